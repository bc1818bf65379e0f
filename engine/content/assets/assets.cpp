#include "engine/content/assets/assets.hpp"

#include "engine/content/io/files.hpp"
#include "engine/content/io/folders.hpp"
#include "engine/content/io/text.hpp"
#include "engine/content/yaml/reader.hpp"
#include "engine/content/yaml/yaml_writer.hpp"

#include <fmt/core.h>
#include <sandtable/core/spelling.hpp>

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

/// A misspelt mode would become a new one, and leave the one that was meant as it was.
void checkModeNames(const Node& base, const Node& patch, Report& report, std::vector<Diagnostic>& warnings) {
    const Node* inherited = base.field("modes");
    const std::vector<std::string_view> known = inherited != nullptr ? keysOf(*inherited) : keysOf({});
    const Node* given = patch.field("modes");
    for (std::size_t i = 0; given != nullptr && i < given->keys.size(); ++i) {
        const Node& name = given->keys[i];
        if (findName(name.text, known) || declaresMode(given->items[i])) {
            continue;
        }
        const std::string message =
            fmt::format("unknown mode {} (if it is a new one, give it a 'trigger'); {}", inQuotes(name.text),
                        suggestion(name.text, known));
        if (resemblesMode(name.text, known)) {
            report.error(name.place, message);
        } else if (!base.keys.empty()) {
            warnings.push_back({name.place, message, Severity::Warning});
        }
    }
    if (base.field("secondary") != nullptr && patch.field("secondary") != nullptr) {
        checkModeNames(*base.field("secondary"), *patch.field("secondary"), report, warnings);
    }
}

/// Works out the entries that start from an earlier one.
Node resolved(const Node& entries, const AssetSection& section) {
    Report report;
    std::vector<Diagnostic> ignored;
    Node all = withOverrides({}, {&entries, section.noun, report}, section, ignored);
    report.throwIfAny();
    return all;
}

/// The name under which an override is filed.
std::string nameFor(const Value& key, const Node& fields, const Node& entries, const AssetSection& section,
                    std::vector<Diagnostic>& warnings) {
    std::string name = key.name();
    const Node* alike = entries.entry(name) == nullptr ? entries.field(name) : nullptr;
    if (alike == nullptr) {
        return name;
    }
    const std::string& known = entries.keys[static_cast<std::size_t>(alike - entries.items.data())].text;
    if (!section.standsAlone(fields)) {
        return known;
    }
    if (fields.field("base") == nullptr) {
        warnings.push_back({key.node().place,
                            fmt::format("{} has '{}', so it is a new {} beside {}; to change that one, write "
                                        "its name exactly",
                                        inQuotes(name), section.essential, section.noun, inQuotes(known)),
                            Severity::Warning});
    }
    return name;
}

} // namespace

std::vector<std::string_view> keysOf(const Node& map) {
    std::vector<std::string_view> keys;
    keys.reserve(map.keys.size());
    for (const Node& key : map.keys) {
        keys.emplace_back(key.text);
    }
    return keys;
}

bool declaresMode(const Node& fields) {
    return fields.field("trigger") != nullptr || fields.field("type") != nullptr;
}

bool resemblesMode(std::string_view name, std::span<const std::string_view> modes) {
    return ai::nearestName(name, modes) || ai::nearestName(lowerCased(name), modes);
}

Node withOverrides(Node entries, const Value& overrides, const AssetSection& section,
                   std::vector<Diagnostic>& warnings) {
    if (!overrides.expectMap()) {
        return entries;
    }
    const Node& patch = overrides.node();
    if (patch.keys.size() > mostEntries) {
        overrides.error(fmt::format("too many entries; a map may define {}", mostEntries));
        return entries;
    }
    for (std::size_t i = 0; i < patch.keys.size(); ++i) {
        const std::string name = nameFor({&patch.keys[i], section.noun, overrides.report()}, patch.items[i],
                                         entries, section, warnings);
        const Value fields(&patch.items[i], patch.keys[i].text, overrides.report());
        if (!fields.expectMap()) {
            continue;
        }
        const std::string baseName = fields["base"].name(name);
        const Node* base = entries.entry(baseName);
        base = base == nullptr && fields["base"] ? entries.field(baseName) : base;
        // A map from before these were stock may have a whole entry of its own by one of their names.
        constexpr std::array<std::string_view, 3> laterStock{"smoke", "claws", "heavy"};
        if (std::ranges::count(laterStock, name) > 0 && fields[section.essential] && !fields["base"]) {
            base = nullptr;
        }
        if (base == nullptr && (fields["base"] || !fields[section.essential])) {
            overrides.report().error(
                fields["base"] ? fields["base"].node().place : patch.keys[i].place,
                fmt::format("unknown {} {} (a new one needs '{}', or a 'base' from above it); {}",
                            section.noun, inQuotes(baseName), section.essential,
                            suggestion(baseName, keysOf(entries))));
            continue;
        }
        Node* existing = entries.entry(name);
        Node merged = base != nullptr ? *base : Node{};
        if (Node* label = base != existing ? merged.field("label") : nullptr) {
            label->text = asTitle(name);
        }
        checkModeNames(merged, fields.node(), overrides.report(), warnings);
        overlay(merged, fields.node());
        removeField(merged, "base");
        (existing != nullptr ? *existing : entries.add(patch.keys[i].place, name, {})) = std::move(merged);
    }
    return entries;
}

Node mergedEntries(const Node& map, const Assets& assets, const AssetSection& section) {
    Report errors;
    std::vector<Diagnostic> warnings;
    return withOverrides(assets.*section.stock, {map.field(section.key), section.key, errors}, section,
                         warnings);
}

Assets loadAssets(const fs::path& folder) {
    return {resolved(loadFolder(folder, "weapons"), weaponSection),
            resolved(loadSection(folder / "ammo.yaml", "ammo"), ammoSection),
            resolved(loadFolder(folder, "archetypes"), archetypeSection),
            resolved(loadSection(folder / "votes.yaml", "votes"), voteSection),
            loadSection(folder / "tuning.yaml", "tuning"),
            fs::exists(folder / "factions.yaml") ? loadSection(folder / "factions.yaml", "factions")
                                                 : Node{}};
}

Assets loadStockAssets() {
    return loadAssets(dataFolder() / "assets");
}

} // namespace sandtable
