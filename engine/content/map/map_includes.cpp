#include "engine/content/map/map_includes.hpp"
#include "engine/content/io/text.hpp"
#include "engine/content/map/map_keys.hpp"
#include "engine/content/yaml/yaml_writer.hpp"
#include <fmt/format.h>
#include <fmt/ranges.h>

namespace sandtable {

namespace {

namespace fs = std::filesystem;

constexpr std::size_t mostIncludedFiles = 64;

/// A script is found from the map's folder, so the path that an included file gives has to lead there.
void rebaseScripts(Node& node, const fs::path& folder) {
    if (Node* selector = node.field("selector");
        selector != nullptr && sameWord(fs::path(selector->text).extension().string(), ".lua")) {
        selector->text = (folder / selector->text).lexically_normal().string();
    }
    for (Node& item : node.items) {
        rebaseScripts(item, folder);
    }
}

class Includer {
public:
    Includer(Report& report, fs::path mapFile)
        : report_(report), mapFolder_(mapFile.parent_path()), chain_{std::move(mapFile)} {}

    /// `folder` is that of the file, from the map's.
    void includeAllOf(const Node& file, const fs::path& folder) {
        const Value list = Value(&file, "the file", report_)["include"];
        for (const Value& name :
             list&& list.node().is(Node::Kind::Scalar) ? std::vector{list} : list.list()) {
            std::string path = name.name();
            std::ranges::replace(path, '\\', '/');
            if (!path.empty()) {
                include(name, folder / path);
            }
        }
    }

    Node rules;
    std::vector<fs::path> files;

private:
    void include(const Value& name, const fs::path& relative) {
        const fs::path path = (mapFolder_ / relative).lexically_normal();
        const auto same = [&](const fs::path& other) {
            std::error_code ignored;
            return fs::equivalent(path, other, ignored);
        };
        if (std::error_code ignored; !fs::is_regular_file(path, ignored)) {
            throw InputError(
                name.node().place,
                fmt::format(
                    "there is no file {} to include; a path starts from the folder of the file that names it",
                    inQuotes(path.string())));
        }
        if (const auto first = std::ranges::find_if(chain_, same); first != chain_.end()) {
            std::vector<std::string> circle;
            std::transform(first, chain_.end(), std::back_inserter(circle),
                           [](const fs::path& each) { return inQuotes(each.filename().string()); });
            throw InputError(
                name.node().place,
                fmt::format("these files include each other, in a circle: {} and again {}; take out this one",
                            fmt::join(circle, ", "), circle[0]));
        }
        if (std::ranges::any_of(files, same)) {
            return;
        }
        if (files.size() == mostIncludedFiles) {
            throw InputError(name.node().place,
                             fmt::format("too many included files; the limit is {}", mostIncludedFiles));
        }
        files.push_back(path);
        Node file = loadYaml(path, &report_);
        if (!check(file, name)) {
            return;
        }
        chain_.push_back(path);
        includeAllOf(file, relative.parent_path());
        chain_.pop_back();
        rebaseScripts(file, relative.parent_path());
        layRulesOver(rules, file);
    }

    /// Another map may be included for its rules, so any key of a map is allowed.
    bool check(const Node& file, const Value& name) {
        const Value root(&file, "an included file", report_);
        checkVersion(root, mapVersion);
        if (!root.expectKeys(namesOf(mapKeys().own()))) {
            return false;
        }
        if (!root["include"] && std::ranges::none_of(includedSections, [&](const char* section) {
                return bool(root[section]);
            })) {
            name.error(fmt::format(
                "{} has nothing to include; it needs 'factions', 'archetypes', 'weapons', 'ammo' or 'votes'",
                inQuotes(name.node().text)));
        }
        return std::ranges::all_of(includedSections, [&](const char* section) {
            return !root[section] || root[section].expectMap();
        });
    }

    Report& report_;
    fs::path mapFolder_;
    std::vector<fs::path> chain_; ///< The map, and the files that are being read for it.
};

} // namespace

void layRulesOver(Node& included, const Node& own) {
    for (const char* section : includedSections) {
        const Node* more = own.field(section);
        if (more == nullptr || more->is(Node::Kind::Null)) {
            continue;
        }
        if (included.field(section) == nullptr || !more->is(Node::Kind::Map)) {
            setField(included, section, *more);
        } else {
            overlay(*included.field(section), *more);
        }
    }
}

std::optional<Node> withIncludes(const Node& root, const Assets& assets, Report& report, Map& map) {
    if (root.field("include") == nullptr) {
        return std::nullopt;
    }
    if (assets.scripts) {
        throw InputError(root.field("include")->place, "the map in a replay cannot include other files");
    }
    Includer includer(report, root.place.file ? *root.place.file : "");
    includer.includeAllOf(root, {});
    map.includedFiles = includer.files;
    map.included = std::make_shared<const Node>(includer.rules);
    layRulesOver(includer.rules, root);
    Node expanded = root;
    removeField(expanded, "include");
    for (std::size_t i = 0; i < includer.rules.keys.size(); ++i) {
        setField(expanded, includer.rules.keys[i].text, std::move(includer.rules.items[i]));
    }
    return expanded;
}

} // namespace sandtable
