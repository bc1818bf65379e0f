#include "engine/content/mesh/gltf_model.hpp"

#include "engine/content/io/json.hpp"
#include "engine/content/io/text.hpp"

#include <fmt/core.h>

#include <cstring>
#include <glib.h>

namespace sandtable::gltf {
namespace {

using Json = nlohmann::json;

constexpr const char* onlyVersionTwo = "only glTF 2 can be read; export the level again as glTF 2.0";

struct Container {
    std::string_view json;
    std::string_view binary{};
};

/// The library could do this, but then its JSON could not be looked over first.
Container splitGlb(std::string_view bytes, const Place& place) {
    const auto slice = [&](std::size_t at, std::size_t size) {
        if (at + size > bytes.size()) {
            throw InputError(place, "the file is cut short; export or copy it again");
        }
        return bytes.substr(at, size);
    };
    const auto word = [&](std::size_t at) {
        std::uint32_t value = 0;
        std::memcpy(&value, slice(at, sizeof value).data(), sizeof value);
        return std::size_t{GUINT32_FROM_LE(value)};
    };
    if (word(4) != 2) {
        throw InputError(place, onlyVersionTwo);
    }
    bytes = slice(0, word(8));
    Container container{slice(20, word(12))};
    if (const std::size_t next = 20 + container.json.size(); next + 8 <= bytes.size()) {
        container.binary = slice(next + 8, word(next));
    }
    // Some exporters pad with zeros, where spaces are asked for.
    container.json = container.json.substr(0, container.json.find_last_not_of('\0') + 1);
    return container;
}

void checkReadable(const Json& root, const Place& place) {
    const Json& version = memberOf(memberOf(root, "asset"), "version");
    if (!version.is_string()) {
        throw InputError(place, "this is not a glTF file: it has no 'asset' with a 'version'");
    }
    if (!version.get<std::string>().starts_with('2')) {
        throw InputError(place, onlyVersionTwo);
    }
    for (const Json& extension : memberOf(root, "extensionsRequired")) {
        const bool draco = extension == "KHR_draco_mesh_compression";
        if (draco || extension == "EXT_meshopt_compression" || extension == "KHR_meshopt_compression") {
            throw InputError(place,
                             fmt::format("its meshes are compressed with {}, which cannot be read; export "
                                         "the level again with compression turned off",
                                         draco ? "Draco" : "meshopt"));
        }
    }
}

/// Without the rest, a faulty material or animation does not matter, and no image is opened.
Json geometryOf(Json root) {
    Json kept = Json::object();
    for (const char* key : {"asset", "scene", "scenes", "nodes", "meshes", "accessors", "bufferViews"}) {
        if (root.contains(key)) {
            kept[key] = std::move(root[key]);
        }
    }
    return kept;
}

std::string bufferBytes(const Json& uri, std::string_view binary, const ReadBuffer& readBuffer) {
    if (!uri.is_string()) {
        return std::string(binary);
    }
    std::string text = uri.get<std::string>();
    if (text.starts_with("data:")) {
        gsize size = 0;
        text = text.substr(text.find(',') + 1) + "\n\n"; // GLib wants at least two characters.
        g_base64_decode_inplace(text.data(), &size);
        return text.substr(0, size);
    }
    const std::unique_ptr<char, void (*)(void*)> path(g_uri_unescape_string(text.c_str(), nullptr), g_free);
    return readBuffer(path ? path.get() : text);
}

/// The library would look for these in the working folder too, and read a file of any size.
std::vector<tinygltf::Buffer> loadBuffers(const Json& list, std::string_view binary, const Place& place,
                                          const ReadBuffer& readBuffer) {
    std::vector<tinygltf::Buffer> buffers;
    std::size_t total = 0;
    for (const Json& entry : list) {
        const std::string bytes =
            bufferBytes(memberOf(entry, "uri"), buffers.empty() ? binary : "", readBuffer);
        total += bytes.size();
        if (total > largestMeshFile) {
            throw InputError(place, fmt::format("its buffers are too large; the limit is {} MB",
                                                largestMeshFile / megabyte));
        }
        buffers.emplace_back().data.assign(bytes.begin(), bytes.end());
    }
    return buffers;
}

} // namespace

tinygltf::Model loadModel(std::string_view bytes, const Place& place, const ReadBuffer& readBuffer) {
    const bool binary = bytes.starts_with("glTF");
    if (!binary && place.file && lowerCased(*place.file).ends_with(".glb") && !bytes.starts_with('{')) {
        throw InputError(place, bytes.empty() ? "the file is empty"
                                              : "this is not a GLB file: it does not start with 'glTF'");
    }
    const Container container = binary ? splitGlb(bytes, place) : Container{bytes};
    Json root = parseJson(binary ? validUtf8(container.json) : decodeText(std::string(bytes), place), place);
    checkReadable(root, place);
    std::vector<tinygltf::Buffer> buffers =
        loadBuffers(memberOf(root, "buffers"), container.binary, place, readBuffer);
    const std::string text = geometryOf(std::move(root)).dump();

    tinygltf::Model model;
    std::string error;
    std::string warning;
    // It reports some faults and goes on, leaving out what they were in.
    if (!tinygltf::TinyGLTF().LoadASCIIFromString(&model, &error, &warning, text.data(),
                                                  static_cast<unsigned>(text.size()), "") ||
        !error.empty()) {
        throw InputError(place, "this glTF file is broken: " +
                                    validUtf8(error.substr(0, std::min<std::size_t>(error.find('\n'), 200))));
    }
    model.buffers = std::move(buffers);
    return model;
}

void failOnMissing(std::string_view list, int index, std::size_t count) {
    throw Fault(fmt::format("it refers to {}[{}], but has {} of them", list, index, count));
}

} // namespace sandtable::gltf
