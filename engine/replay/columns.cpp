#include "engine/replay/columns.hpp"

#include <zstd.h>

namespace sandtable {
namespace {

constexpr std::size_t largestExpanded = std::size_t{256} << 20U;

} // namespace

ColumnReader::ColumnReader(std::string_view bytes, const Vocabulary& vocabulary, const ReadLimits& limits)
    : vocabulary_(vocabulary), limits_(limits) {
    open(bytes, limits.weight);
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

std::string expand(std::string_view packed, std::size_t expected) {
    const std::uint64_t size = ZSTD_getFrameContentSize(packed.data(), packed.size());
    // Text and counted runs never shrink a thousand-fold, so a few bytes cannot claim much memory.
    const std::size_t plausible = std::min(largestExpanded, packed.size() * 1000 + (std::size_t{1} << 20U));
    std::string bytes(size <= std::max(plausible, expected) ? size : 0, 0);
    if (bytes.empty() || ZSTD_decompress(bytes.data(), bytes.size(), packed.data(), packed.size()) != size) {
        throw CorruptData("it does not decompress");
    }
    return bytes;
}

} // namespace sandtable
