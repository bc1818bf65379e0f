#pragma once

#include "app/editor/editor.hpp"

namespace sandtable {

inline constexpr int prefabVersion = 1;

/// A file that holds a prefab.
struct PrefabFile {
    std::string name; ///< That of the file, without its extension.
    std::filesystem::path path;
    bool stock = false;
};

/// A piece of a map that can be stamped on any other.
struct Prefab {
    std::filesystem::path path;
    std::string description;
    Node entries;                ///< The YAML of a map that has nothing else, with absolute paths.
    std::vector<Figure> figures; ///< Those of its lowest storey are `onShow`.
    Vec2 anchor;                 ///< The point that goes under the pointer, which is near its middle.
};

/// Where the user's own prefabs are kept. It may not exist yet.
std::filesystem::path prefabFolder();
/// The stock ones and then those in `folder`, each by name.
std::vector<PrefabFile> listPrefabs(const std::filesystem::path& folder);
/// The file in `folder` for a name that the user has typed. Throws `InputError` if no file can have the name.
std::filesystem::path prefabPath(const std::filesystem::path& folder, const std::string& name);

/// Writes the selection, replacing any such file. Throws `InputError`.
void savePrefab(const Editor& editor, const std::filesystem::path& path);
/// Checks it under the rules of the editor's map. Throws `InputError`.
Prefab loadPrefab(const std::filesystem::path& path, const Editor& editor);
/// Adds its entries as one new group, with its lowest storey on `storey`. `folder` is the map's.
Items stampPrefab(Node& root, const std::filesystem::path& folder, const Prefab& prefab,
                  const Transform& pose, Storey storey);

} // namespace sandtable
