#include "engine/content/import/tiled/tiled_tile_data.hpp"

#include "engine/content/io/text.hpp"

#include <fmt/core.h>
#include <glib.h>
#include <zlib.h>
#include <zstd.h>

namespace sandtable::tiled {
namespace {

/// Empty unless it comes to exactly `size` bytes.
std::string inflated(std::string packed, const std::string& method, std::size_t size) {
    if (method.empty()) {
        return packed;
    }
    std::string bytes(size, 0);
    if (method == "zstd") {
        return ZSTD_decompress(bytes.data(), size, packed.data(), packed.size()) == size ? bytes : "";
    }
    z_stream stream{};
    stream.next_in = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_in = static_cast<uInt>(packed.size());
    stream.next_out = reinterpret_cast<Bytef*>(bytes.data());
    stream.avail_out = static_cast<uInt>(size);
    constexpr int zlibOrGzip = 32 + MAX_WBITS;
    const bool whole = inflateInit2(&stream, zlibOrGzip) == Z_OK &&
                       inflate(&stream, Z_FINISH) == Z_STREAM_END && stream.avail_out == 0;
    inflateEnd(&stream);
    return whole ? bytes : "";
}

std::vector<std::uint32_t> fromBase64(std::string text, const std::string& compression, std::size_t count) {
    gsize size = 0;
    if (text.size() > 1) { // GLib takes anything shorter for a fault in the program.
        g_base64_decode_inplace(text.data(), &size);
    }
    text.resize(size);
    const std::string bytes = inflated(std::move(text), compression, 4 * count);
    std::vector<std::uint32_t> gids(bytes.size() / 4);
    for (std::size_t i = 0; i < 4 * gids.size(); ++i) {
        gids[i / 4] |= std::uint32_t{static_cast<unsigned char>(bytes[i])} << (8 * (i % 4));
    }
    return gids;
}

} // namespace

std::vector<double> numbersIn(const Json& list) {
    std::vector<double> numbers;
    if (list.is_array()) {
        for (const Json& item : list) {
            numbers.push_back(item.is_number() ? item.get<double>() : -1);
        }
        return numbers;
    }
    std::string text = textOf(list);
    std::replace_if(
        text.begin(), text.end(), [](char c) { return c == ',' || c == '\n' || c == '\r'; }, ' ');
    for (const std::string_view word : splitWords(text)) {
        numbers.push_back(parseNumber(word).value_or(-1));
    }
    return numbers;
}

std::vector<std::uint32_t> gidsOf(const Json& layer, const Json& holder, std::size_t count,
                                  const Origin& origin) {
    const Json& data = fieldIn(holder, "data");
    std::vector<std::uint32_t> gids;
    if (textIn(layer, "encoding") == "base64" && data.is_string()) {
        gids = fromBase64(data.get<std::string>(), textIn(layer, "compression"), count);
    } else {
        for (const double gid : numbersIn(data)) {
            if (gid < 0 || gid > UINT32_MAX) {
                origin.fail(fmt::format("tile number {} is not a tile's id; save the map again from Tiled",
                                        gids.size() + 1));
            }
            gids.push_back(static_cast<std::uint32_t>(gid));
        }
    }
    if (gids.size() != count) {
        origin.fail(
            fmt::format("its tiles do not match its size of {}; save the map again from Tiled", count));
    }
    return gids;
}

} // namespace sandtable::tiled
