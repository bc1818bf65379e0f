// Feeds the importer of Universal VTT files.

#include "tests/fuzz/trial.hpp"

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string bytes(reinterpret_cast<const char*>(data), size);
    sandtable::fuzz::tryImport(bytes, ".dd2vtt", 0);
    return 0;
}
