#pragma once

#include <cstdint>
#include <string_view>

namespace sandtable {

// The reading half of `ai::wordOf` and `ai::chunkOf`. Both throw `CorruptData`.

inline constexpr std::size_t wordSize = 4;

struct Chunk {
    std::string_view tag;
    std::string_view payload;
};

std::uint32_t wordAt(std::string_view bytes, std::size_t at);
Chunk takeChunk(std::string_view& bytes);

} // namespace sandtable
