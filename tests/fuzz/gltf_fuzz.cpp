// Feeds the reader of glTF files, as text or binary. Any buffer that one names holds the same bytes.

#include "engine/content/import/mesh_advice.hpp"
#include "engine/content/mesh/gltf.hpp"

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string bytes(reinterpret_cast<const char*>(data), size);
    using namespace sandtable;
    try {
        adviceOn(
            readGltf(bytes, {}, [&](const std::string& /*path*/) -> const std::string& { return bytes; }), 1,
            UpAxis::Y);
    } catch (const InputError&) { // Refusing is the right answer to most inputs.
    }
    return 0;
}
