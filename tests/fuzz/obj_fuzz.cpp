// Feeds the reader of OBJ files, and the advice on what it reads.

#include "engine/content/import/mesh_advice.hpp"
#include "engine/content/mesh/obj.hpp"

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string bytes(reinterpret_cast<const char*>(data), size);
    using namespace sandtable;
    try {
        adviceOn(readObj(bytes, {}), 1, UpAxis::Y);
    } catch (const InputError&) { // Refusing is the right answer to most inputs.
    }
    return 0;
}
