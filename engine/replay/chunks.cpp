#include "engine/replay/chunks.hpp"

#include "engine/replay/columns.hpp"

#include <zlib.h>

namespace sandtable {
namespace {

std::uint64_t checksum(std::string_view bytes) {
    return crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
}

} // namespace

std::uint32_t wordAt(std::string_view bytes, std::size_t at) {
    if (bytes.size() < at + wordSize) {
        throw CorruptData("it is cut short");
    }
    std::uint32_t value = 0;
    for (std::size_t i = wordSize; i-- > 0;) {
        value = value << 8U | static_cast<unsigned char>(bytes[at + i]);
    }
    return value;
}

Chunk takeChunk(std::string_view& bytes) {
    const std::size_t size = wordAt(bytes, wordSize);
    if (wordAt(bytes, 2 * wordSize + size) != checksum(bytes.substr(0, 2 * wordSize + size))) {
        throw CorruptData("a checksum is wrong");
    }
    const Chunk chunk{bytes.substr(0, wordSize), bytes.substr(2 * wordSize, size)};
    bytes.remove_prefix(3 * wordSize + size);
    return chunk;
}

} // namespace sandtable
