// Feeds the importer of Tiled maps, as XML or as JSON.

#include "tests/fuzz/trial.hpp"

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string bytes(reinterpret_cast<const char*>(data), size);
    sandtable::fuzz::tryImport(bytes, bytes.starts_with('<') ? ".tmx" : ".tmj", 0);
    return 0;
}
