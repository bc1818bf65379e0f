#include "engine/content/assets.hpp"

#include "engine/content/files.hpp"
#include "engine/content/text.hpp"

#include <fmt/core.h>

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

Node* entryNamed(Node& entries, std::string_view name) {
    const auto found = std::find_if(entries.keys.begin(), entries.keys.end(),
                                    [&](const Node& key) { return key.text == name; });
    return found == entries.keys.end()
               ? nullptr
               : &entries.items[static_cast<std::size_t>(found - entries.keys.begin())];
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
            if (entryNamed(all, key.text) != nullptr) {
                throw InputError(key.place, fmt::format("{} is also defined in another file; keep one",
                                                        inQuotes(key.text)));
            }
            all.add(key.place, key.text, entries.items[i]);
        }
    }
    return all;
}

/// The stock entries with a map's laid over them. An entry with a new name has to have the `essential` field,
/// or a `base` to start from, so that a misspelt override is not taken for a new entry.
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
        std::vector<std::string_view> names;
        for (const Node& key : entries.keys) {
            names.emplace_back(key.text);
        }
        const std::string baseName = fields["base"].name(name);
        const Node* base = entryNamed(entries, baseName);
        if (base == nullptr && (fields["base"] || !fields[essential])) {
            overrides.report().error(fields["base"] ? fields["base"].node().place : patch.keys[i].place,
                                     fmt::format("unknown {} {} (a new one needs '{}' or 'base'); {}", noun,
                                                 inQuotes(baseName), essential, suggestion(baseName, names)));
            continue;
        }
        Node merged = base != nullptr ? *base : Node{};
        if (Node* label = baseName != name ? merged.field("label") : nullptr) {
            label->text = asTitle(name);
        }
        overlay(merged, fields.node());
        if (const Node* used = merged.field("base")) {
            const auto at = used - merged.items.data();
            merged.keys.erase(merged.keys.begin() + at);
            merged.items.erase(merged.items.begin() + at);
        }
        Node* existing = entryNamed(entries, name);
        (existing != nullptr ? *existing : entries.add(patch.keys[i].place, name, {})) = std::move(merged);
    }
    return entries;
}

std::optional<ai::CarriedWeapon> readCarried(const Value& entry, std::span<const WeaponDef> weapons) {
    const bool detailed = entry.node().is(Node::Kind::Map);
    if (detailed) {
        entry.expectKeys({"name", "rounds", "clips"});
    }
    const Value nameValue = detailed ? entry.required("name", "rifle") : entry;
    const std::string name = nameValue.name();
    const auto found =
        std::find_if(weapons.begin(), weapons.end(), [&](const WeaponDef& w) { return w.name == name; });
    if (found == weapons.end()) {
        if (!name.empty()) {
            nameValue.error(
                fmt::format("unknown weapon {}; {}", inQuotes(name), suggestion(name, namesOf(weapons))));
        }
        return std::nullopt;
    }
    return ai::CarriedWeapon{
        WeaponId::fromIndex(static_cast<std::size_t>(found - weapons.begin())),
        entry["rounds"].integer({0, static_cast<double>(found->magazine)}, found->magazine),
        entry["clips"].integer({0, 1000}, found->clips)};
}

} // namespace

Assets loadAssets(const fs::path& folder) {
    return {loadFolder(folder, "weapons"), loadFolder(folder, "archetypes"),
            loadSection(folder / "tuning.yaml", "tuning")};
}

Assets loadStockAssets() {
    return loadAssets(dataFolder() / "assets");
}

void readKit(const Value& fields, std::span<const WeaponDef> weapons, Kit& kit) {
    kit.skill = fields["skill"].number({0, 1}, kit.skill);
    kit.health = fields["health"].number({1, 1e6}, kit.health);
    kit.armour = fields["armour"].number({0, 10000}, kit.armour);
    if (fields["weapons"]) {
        kit.weapons.clear();
    }
    for (const Value& entry : fields["weapons"].list()) {
        const std::optional<ai::CarriedWeapon> weapon = readCarried(entry, weapons);
        if (!weapon) {
            continue;
        }
        if (std::any_of(kit.weapons.begin(), kit.weapons.end(),
                        [&](const ai::CarriedWeapon& w) { return w.id == weapon->id; })) {
            entry.error("this weapon is listed twice; for more ammunition set its 'rounds' or 'clips'");
        } else if (kit.weapons.size() == ai::maxCarriedWeapons) {
            entry.error(fmt::format("too many weapons; a soldier carries at most {}", ai::maxCarriedWeapons));
        } else {
            kit.weapons.push_back(*weapon);
        }
    }
}

Rules readRules(const Value& map, const Assets& assets) {
    Rules rules;
    Report& report = map.report();
    readTuning({&assets.tuning, "tuning", report}, rules.tuning);
    readTuning(map["tuning"], rules.tuning);

    const Node weapons = withOverrides(assets.weapons, map["weapons"], "weapon", "type");
    for (std::size_t i = 0; i < weapons.keys.size(); ++i) {
        const std::string& name = weapons.keys[i].text;
        rules.weapons.push_back(readWeapon(name, {&weapons.items[i], name, report}));
    }
    const Node archetypes = withOverrides(assets.archetypes, map["archetypes"], "archetype", "weapons");
    for (std::size_t i = 0; i < archetypes.keys.size(); ++i) {
        Archetype archetype{archetypes.keys[i].text, {}};
        const Value fields(&archetypes.items[i], archetypes.keys[i].text, report);
        fields.expectKeys({"label", "skill", "health", "armour", "weapons"});
        archetype.kit.label = fields["label"].name(asTitle(archetype.name));
        readKit(fields, rules.weapons, archetype.kit);
        rules.archetypes.push_back(std::move(archetype));
    }
    return rules;
}

} // namespace sandtable
