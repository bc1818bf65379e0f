// Feeds the importer of Moving AI grids.

#include "tests/fuzz/trial.hpp"

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string bytes(reinterpret_cast<const char*>(data), size);
    sandtable::fuzz::tryImport(bytes, ".map", static_cast<int>(size % 3));
    return 0;
}
