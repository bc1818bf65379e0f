#include "engine/content/import/import.hpp"

#include "engine/content/import/moving_ai.hpp"
#include "engine/content/import/tiled_import.hpp"
#include "engine/content/import/tiled_names.hpp"
#include "engine/content/io/text.hpp"

namespace sandtable {
namespace {

bool hasExtension(const std::filesystem::path& path, std::initializer_list<std::string_view> extensions) {
    return std::any_of(extensions.begin(), extensions.end(),
                       [&](std::string_view each) { return sameWord(path.extension().string(), each); });
}

/// The Tiled reader also takes the files that are mistaken for maps, to say what they are.
bool isFromTiled(const std::filesystem::path& path) {
    return hasExtension(path, {".tmx", ".tmj", ".json", ".xml", ".tsx", ".tsj", ".tx", ".tj", ".world",
                               ".tiled-project", ".gz"});
}

} // namespace

bool isImportable(const std::filesystem::path& path) {
    return hasExtension(path, {".map", ".tmx", ".tmj", ".json"});
}

Imported importLevel(const std::filesystem::path& path, const ImportOptions& options) {
    ImportOptions whole = options;
    if (whole.output.empty()) {
        whole.output = std::filesystem::path(path).replace_extension(".yaml");
    }
    return isFromTiled(path) ? tiled::importMap(path, whole) : importMovingAi(path, whole);
}

std::vector<NameSeen> namesInLevel(const std::filesystem::path& path) {
    return isFromTiled(path) ? tiled::namesIn(tiled::Drawing(path)) : std::vector<NameSeen>();
}

} // namespace sandtable
