#include "engine/replay/columns.hpp"

#include <zstd.h>

namespace sandtable {
namespace {

constexpr std::size_t largestExpanded = std::size_t{256} << 20U;
constexpr std::size_t mostColumns = 10'000;

std::uint64_t takeNumber(std::string_view& in) {
    std::uint64_t value = 0;
    for (unsigned shift = 0; shift < 64 && !in.empty(); shift += 7) {
        const auto byte = static_cast<unsigned char>(in.front());
        in.remove_prefix(1);
        value |= std::uint64_t{byte & 0x7FU} << shift;
        if (byte < 0x80) {
            return value;
        }
    }
    throw Unsound("a number is cut short");
}

std::string_view takeBytes(std::string_view& in) {
    const std::uint64_t size = takeNumber(in);
    if (size > in.size()) {
        throw Unsound("a column is cut short");
    }
    return std::exchange(in, in.substr(size)).substr(0, size);
}

} // namespace

ColumnReader::ColumnReader(std::string_view bytes, const Vocabulary& vocabulary, const ReadLimits& limits)
    : vocabulary_(vocabulary), limits_(limits) {
    const std::uint64_t count = takeNumber(bytes);
    if (count > mostColumns) {
        throw Unsound("there are too many columns");
    }
    std::vector<std::string_view> names(count);
    std::generate(names.begin(), names.end(), [&] { return takeBytes(bytes); });
    std::map<std::string_view, std::string_view> stored;
    for (const std::string_view name : names) {
        stored[name] = takeBytes(bytes);
    }
    offer(std::move(stored));
}

std::uint64_t ColumnReader::takeDifference() {
    std::string_view& unread = *column().unread;
    const std::uint64_t folded = takeNumber(unread);
    column().zeros = folded == 0 ? takeNumber(unread) : 0;
    return folded >> 1U ^ (0 - (folded & 1U));
}

std::uint64_t ColumnReader::takeUpTo(std::uint64_t most) {
    const std::uint64_t value = take();
    if (value > most) {
        throw Unsound("'" + column().path + "' is out of range");
    }
    return value;
}

void ColumnReader::length(std::size_t& count, std::size_t itemSize, std::size_t most) {
    count = column().unread ? takeUpTo(itemSize > 0 ? (limits_.weight - weight()) / itemSize : most) : 0;
    addWeight(count * itemSize);
}

std::string compress(std::string_view bytes) {
    std::string packed(ZSTD_compressBound(bytes.size()), 0);
    const std::size_t size = ZSTD_compress(packed.data(), packed.size(), bytes.data(), bytes.size(),
                                           bytes.size() < 150'000 ? 9 : 2);
    if (ZSTD_isError(size) != 0) {
        throw std::bad_alloc();
    }
    return packed.substr(0, size);
}

std::string expand(std::string_view packed) {
    const std::uint64_t size = ZSTD_getFrameContentSize(packed.data(), packed.size());
    // Text and counted runs never shrink a thousand-fold, so a few bytes cannot claim much memory.
    std::string bytes(
        size <= std::min(largestExpanded, packed.size() * 1000 + (std::size_t{1} << 20U)) ? size : 0, 0);
    if (bytes.empty() || ZSTD_decompress(bytes.data(), bytes.size(), packed.data(), packed.size()) != size) {
        throw Unsound("it does not decompress");
    }
    return bytes;
}

} // namespace sandtable
