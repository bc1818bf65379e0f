#include "engine/content/assets.hpp"

#include "engine/content/files.hpp"
#include "engine/content/folders.hpp"
#include "engine/content/reader.hpp"
#include "engine/content/text.hpp"
#include "engine/content/yaml_writer.hpp"

#include <fmt/core.h>
#include <sandtable/internal/spelling.hpp>

#include <algorithm>

namespace sandtable {
namespace {

namespace fs = std::filesystem;

constexpr int assetVersion = 1;
constexpr std::size_t mostEntries = 1000;

/// The value under `section` in an asset file.
Node loadSection(const fs::path& path, std::string_view section) {
    const Node root = loadYaml(path);
    Report report;
    const Value file(&root, "the file", report);
    checkVersion(file, assetVersion);
    file.expectKeys({"version", section});
    const bool present = file[section].expectMap();
    report.throwIfAny();
    return present ? file[section].node() : Node{};
}

Node loadFolder(const fs::path& folder, std::string_view section) {
    std::vector<fs::path> files;
    std::error_code error;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder / section, error)) {
        if (entry.path().extension() == ".yaml" && !entry.path().filename().string().starts_with('.')) {
            files.push_back(entry.path());
        }
    }
    if (error) {
        throw InputError(Place::startOf((folder / section).string()),
                         "cannot read the assets: " + error.message());
    }
    std::sort(files.begin(), files.end());
    Node all;
    for (const fs::path& path : files) {
        const Node entries = loadSection(path, section);
        for (std::size_t i = 0; i < entries.keys.size(); ++i) {
            const Node& key = entries.keys[i];
            if (all.entry(key.text) != nullptr) {
                throw InputError(key.place, fmt::format("{} is also defined in another file; keep one",
                                                        inQuotes(key.text)));
            }
            all.add(key.place, key.text, entries.items[i]);
        }
    }
    return all;
}

std::vector<std::string_view> keysOf(const Node& map) {
    std::vector<std::string_view> keys;
    keys.reserve(map.keys.size());
    for (const Node& key : map.keys) {
        keys.emplace_back(key.text);
    }
    return keys;
}

/// A misspelt mode would become a new one, and leave the one that was meant as it was.
void checkModeNames(const Node& base, const Node& patch, Report& report) {
    const Node* known = base.field("modes");
    const Node* given = patch.field("modes");
    for (std::size_t i = 0; known != nullptr && given != nullptr && i < given->keys.size(); ++i) {
        const Node& name = given->keys[i];
        const bool meant = known->field(name.text) != nullptr ||
                           given->items[i].field("trigger") != nullptr ||
                           given->items[i].field("type") != nullptr;
        if (const auto nearest = meant ? std::nullopt : ai::nearestName(name.text, keysOf(*known))) {
            report.error(name.place, fmt::format("unknown mode {} (if it is a new one, give it a "
                                                 "'trigger'); did you mean {}?",
                                                 inQuotes(name.text), inQuotes(*nearest)));
        }
    }
    if (base.field("secondary") != nullptr && patch.field("secondary") != nullptr) {
        checkModeNames(*base.field("secondary"), *patch.field("secondary"), report);
    }
}

/// Works out the entries that start from an earlier one.
Node resolved(const Node& entries, std::string_view noun, std::string_view essential) {
    Report report;
    Node all = withOverrides({}, {&entries, noun, report}, noun, essential);
    report.throwIfAny();
    return all;
}

} // namespace

Node withOverrides(Node entries, const Value& overrides, std::string_view noun, std::string_view essential) {
    if (!overrides.expectMap()) {
        return entries;
    }
    const Node& patch = overrides.node();
    if (patch.keys.size() > mostEntries) {
        overrides.error(fmt::format("too many entries; a map may define {}", mostEntries));
        return entries;
    }
    for (std::size_t i = 0; i < patch.keys.size(); ++i) {
        const std::string name = Value(&patch.keys[i], noun, overrides.report()).name();
        const Value fields(&patch.items[i], patch.keys[i].text, overrides.report());
        if (!fields.expectMap()) {
            continue;
        }
        const std::string baseName = fields["base"].name(name);
        const Node* base = entries.entry(baseName);
        if (base == nullptr && (fields["base"] || !fields[essential])) {
            overrides.report().error(
                fields["base"] ? fields["base"].node().place : patch.keys[i].place,
                fmt::format("unknown {} {} (a new one needs '{}', or a 'base' from above it); {}", noun,
                            inQuotes(baseName), essential, suggestion(baseName, keysOf(entries))));
            continue;
        }
        Node merged = base != nullptr ? *base : Node{};
        if (Node* label = baseName != name ? merged.field("label") : nullptr) {
            label->text = asTitle(name);
        }
        checkModeNames(merged, fields.node(), overrides.report());
        overlay(merged, fields.node());
        removeField(merged, "base");
        Node* existing = entries.entry(name);
        (existing != nullptr ? *existing : entries.add(patch.keys[i].place, name, {})) = std::move(merged);
    }
    return entries;
}

Assets loadAssets(const fs::path& folder) {
    return {resolved(loadFolder(folder, "weapons"), "weapon", "type"),
            resolved(loadSection(folder / "ammo.yaml", "ammo"), "ammunition", "damage"),
            resolved(loadFolder(folder, "archetypes"), "archetype", "weapons"),
            resolved(loadSection(folder / "votes.yaml", "votes"), "vote table", "features"),
            loadSection(folder / "tuning.yaml", "tuning")};
}

Assets loadStockAssets() {
    return loadAssets(dataFolder() / "assets");
}

} // namespace sandtable
