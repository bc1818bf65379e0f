#include "app/editor/tools/prefabs.hpp"

#include "app/editor/groups.hpp"
#include "app/editor/map_files.hpp"
#include "app/editor/storeys.hpp"
#include "engine/content/io/files.hpp"
#include "engine/content/io/folders.hpp"
#include "engine/content/io/text.hpp"
#include "engine/content/yaml/yaml_writer.hpp"

#include <fmt/format.h>

namespace sandtable {
namespace {

constexpr std::size_t longestPrefabName = 60;

void addPrefabsIn(const std::filesystem::path& folder, bool stock, std::vector<PrefabFile>& files) {
    const std::ptrdiff_t before = std::ssize(files);
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error);
         !error && entry != std::filesystem::directory_iterator(); entry.increment(error)) {
        const std::filesystem::path& path = entry->path();
        const std::string extension = lowerCased(path.extension().string());
        if ((extension == ".yaml" || extension == ".yml") && !path.filename().string().starts_with('.')) {
            files.push_back({validUtf8(path.stem().string()), path, stock});
        }
    }
    std::ranges::sort(files.begin() + before, files.end(), {}, &PrefabFile::name);
}

Items everythingIn(const Node& root) {
    const std::vector<Item> items = allItems(root);
    return {items.begin(), items.end()};
}

/// Points are kept on their map, so a prefab is handled as the largest map that there can be.
void giveLargestSize(Node& root) {
    setField(root, "size", pointNode({largestMapSide, largestMapSide}));
}

void checkPrefabKeys(const Node& file, const Place& start) {
    const Node* version = file.field("prefab");
    if (version == nullptr) {
        throw InputError(start,
                         fmt::format("this is not a prefab, which starts with 'prefab: {}'", prefabVersion));
    }
    if (parseNumber(version->text) != prefabVersion) {
        throw InputError(version->place, fmt::format("this Sandtable reads prefabs of version {}, and this "
                                                     "one is {}; a higher one needs a newer Sandtable",
                                                     prefabVersion, inQuotes(version->text)));
    }
    std::vector<std::string_view> known{"prefab", "description", "storey_height"};
    known.insert(known.end(), sectionKeys.begin(), sectionKeys.end());
    for (const Node& key : file.keys) {
        if (!findName(key.text, known)) {
            throw InputError(key.place, fmt::format("a prefab has no {}; {}", inQuotes(key.text),
                                                    suggestion(key.text, known)));
        }
    }
}

/// Its squads may be of archetypes, and carry weapons, that only the map has.
void checkPrefabAsMap(Node entries, const Editor& editor) {
    for (const char* rules : {"weapons", "ammo", "votes", "archetypes"}) {
        if (const Node* own = editor.document().root().field(rules)) {
            setField(entries, rules, *own);
        }
    }
    readMap(entries, editor.assets());
}

/// A file may be called what a group may not.
std::string groupNameFor(const std::string& prefab) {
    std::string name = lowerCased(validUtf8(prefab));
    std::ranges::replace_if(
        name, [](unsigned char c) { return c <= ' ' || c == '-'; }, '_');
    return name.empty() || name.size() > longestPrefabName ? "prefab" : name;
}

} // namespace

std::filesystem::path prefabFolder() {
    return userFolder() / "prefabs";
}

std::vector<PrefabFile> listPrefabs(const std::filesystem::path& folder) {
    std::vector<PrefabFile> files;
    addPrefabsIn(dataFolder() / "assets" / "prefabs", true, files);
    addPrefabsIn(folder, false, files);
    return files;
}

std::filesystem::path prefabPath(const std::filesystem::path& folder, const std::string& name) {
    const std::size_t first = name.find_first_not_of(' ');
    const Place place = Place::startOf(folder.string());
    if (first == std::string::npos) {
        throw InputError(place, "type a name for the prefab");
    }
    const std::string trimmed = name.substr(first, name.find_last_not_of(' ') + 1 - first);
    if (trimmed[0] == '.' || trimmed.find_first_of("/\\") != std::string::npos) {
        throw InputError(place, "a prefab's name cannot have a slash in it, or start with a dot");
    }
    if (trimmed.size() > longestPrefabName) {
        throw InputError(place, "that name is too long for a prefab");
    }
    return folder / (trimmed + ".yaml");
}

void savePrefab(const Editor& editor, const std::filesystem::path& path) {
    const Node& root = editor.document().root();
    Node file = mapOf({{"prefab", scalar(prefabVersion)}, {"storey_height", scalar(storeyHeightOf(root))}});
    giveLargestSize(file);
    pasteClip(file, clipOf(root, editor.selectionWithFittings()));
    const std::optional<Box> box = boundsOf(file, everythingIn(file));
    if (!box) {
        throw InputError(root.place, "select something on the map first");
    }
    const Items kept = everythingIn(file);
    transformItems(file, kept, {.shift = {-std::floor(box->min.x), -std::floor(box->min.y)}});
    shiftOnto(file, kept, 0);
    setGroup(file, kept, "");
    removeField(file, "size");
    std::error_code ignored; // The write fails with the reason.
    std::filesystem::create_directories(path.parent_path(), ignored);
    rebaseFiles(file, folderOfMap(editor.document().path()), folderOfMap(path));
    writeFile(path, toYaml(file));
}

Prefab loadPrefab(const std::filesystem::path& path, const Editor& editor) {
    Node file = loadYaml(path);
    const Place start = Place::startOf(path.string());
    checkPrefabKeys(file, start);
    Prefab prefab{path, textIn(file, "description"), std::move(file), {}, {}};
    Node& entries = prefab.entries;
    removeField(entries, "prefab");
    giveLargestSize(entries);
    checkPrefabAsMap(entries, editor);
    rebaseFiles(entries, folderOfMap(path), {});
    shiftOnto(entries, everythingIn(entries), 0);
    std::optional<Box> box;
    for (const Item& item : allItems(entries)) {
        if (std::optional<Shape> shape = figureOf(entries, item)) {
            box = box.value_or(boundsOf(*shape))
                      .including(boundsOf(*shape).min)
                      .including(boundsOf(*shape).max);
            prefab.figures.push_back(
                {item, std::move(*shape), storeyOf(entries, item), isOnStorey(entries, item, 0)});
        }
    }
    if (!box) {
        throw InputError(start, "this prefab is empty; give it some 'obstacles'");
    }
    // Whole metres keep its walls on the grid, whichever way it is turned.
    prefab.anchor = {std::round(box->centre().x), std::round(box->centre().y)};
    return prefab;
}

Items stampPrefab(Node& root, const std::filesystem::path& folder, const Prefab& prefab,
                  const Transform& pose, Storey storey) {
    Node entries = prefab.entries;
    setStoreyHeight(entries, scalar(storeyHeightOf(root)));
    rebaseFiles(entries, {}, folder);
    setGroup(entries, everythingIn(entries), "");
    Items stamped = pasteClip(root, entries);
    transformItems(root, stamped, pose);
    shiftStoreys(root, stamped, storey);
    if (!stamped.empty() && stamped.begin()->whole() != stamped.rbegin()->whole()) {
        setGroup(root, stamped, freeGroupName(root, groupNameFor(prefab.path.stem().string())));
    }
    return stamped;
}

} // namespace sandtable
