#include "app/editor/map_files.hpp"

#include "engine/content/yaml/yaml_writer.hpp"

namespace sandtable {

std::filesystem::path folderOfMap(const std::filesystem::path& map) {
    std::error_code ignored;
    return map.empty() ? map : std::filesystem::absolute(map, ignored).parent_path();
}

std::string pathFromFolder(const std::filesystem::path& file, const std::filesystem::path& folder) {
    std::error_code ignored;
    const std::filesystem::path whole = std::filesystem::absolute(file, ignored);
    if (folder.empty()) {
        return whole.lexically_normal().string();
    }
    // The system takes ".." from where a folder really is, so links in the folders are followed.
    return (std::filesystem::proximate(whole.parent_path(), folder, ignored) / whole.filename())
        .lexically_normal()
        .string();
}

bool rebaseFiles(Node& root, const std::filesystem::path& from, const std::filesystem::path& to) {
    bool changed = false;
    const auto rebase = [&](Node* name) {
        const std::string written = name != nullptr ? name->text : "";
        // An absolute path that its author wrote still holds.
        if (written.empty() || (!from.empty() && std::filesystem::path(written).is_absolute())) {
            return;
        }
        if (const std::string path = pathFromFolder(from / written, to); path != written) {
            *name = scalar(path);
            changed = true;
        }
    };
    if (from == to) {
        return false;
    }
    if (Node* backdrop = root.field("backdrop")) {
        rebase(backdrop->field("file"));
    }
    if (Node* included = root.field("include")) {
        rebase(included);
        for (Node& name : included->items) {
            rebase(&name);
        }
    }
    for (std::size_t i = 0; i < entriesIn(root, Section::Obstacles).size(); ++i) {
        rebase(editableFields(root, {Section::Obstacles, i}).field("file"));
    }
    return changed;
}

} // namespace sandtable
