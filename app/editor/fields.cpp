#include "app/editor/fields.hpp"

#include "app/editor/edits.hpp"
#include "app/editor/references.hpp"
#include "app/editor/storeys.hpp"
#include "app/editor/walls.hpp"
#include "engine/content/assets/kit_keys.hpp"
#include "engine/content/io/text.hpp"
#include "engine/content/map/map_keys.hpp"
#include "engine/content/yaml/yaml_writer.hpp"
#include <sandtable/core/inspection.hpp>

namespace sandtable {
namespace {

/// The choices for a key that names something else in the map.
std::vector<std::string> choicesFor(KeyType type, const Node& entry, const Node& root, const Rules& rules) {
    std::vector<std::string> choices;
    const auto add = [&](std::span<const std::string_view> names) {
        choices.insert(choices.end(), names.begin(), names.end());
    };
    switch (type) {
    case KeyType::ZoneName: return referenceNames(root, Section::Zones);
    case KeyType::SquadName: return referenceNames(root, Section::Squads);
    case KeyType::DoorName: return referenceNames(root, Section::Obstacles);
    case KeyType::SubjectName: return referenceNames(root, subjectOf(entry));
    case KeyType::FactionName: add(namesOf(rules.factions)); break;
    case KeyType::TeamName: return teamsOf(root);
    case KeyType::ArchetypeName: add(namesOf(rules.archetypes)); break;
    case KeyType::ItemName:
        choices = {"ammo"};
        add(namesOf(rules.weapons));
        break;
    case KeyType::SelectorName:
        choices = {"fitness"};
        add(namesOf(rules.selectors));
        break;
    default: break;
    }
    return choices;
}

/// A field for each plain key that applies to the entry.
std::vector<Field> tableFields(const KeyList& keys, const Node& entry, const Node& root, const Rules& rules) {
    std::vector<Field> fields;
    for (const Key& key : keys.own()) {
        if (key.type == KeyType::Structure || !keys.applies(key, entry)) {
            continue;
        }
        Field field = fieldOf(key);
        field.fallback = KeyList::fallbackOf(key, entry);
        if (key.type != KeyType::Word) {
            field.words = choicesFor(key.type, entry, root, rules);
        }
        if (field.type == Field::Type::Word && !key.derived.empty()) {
            field.fallback = "(" + lowerCased(key.derived) + ")";
        }
        // Without its kind an entry would silently become something else.
        field.required = field.required || key.name == "kind";
        fields.push_back(std::move(field));
    }
    return fields;
}

/// The key must be among the fields.
Field& fieldCalled(std::vector<Field>& fields, std::string_view key) {
    return *std::ranges::find(fields, key, &Field::key);
}

std::vector<Field> squadFields(const Node& root, const Item& item, const Rules& rules) {
    const Node& entry = *fieldsOf(root, item);
    std::vector<Field> fields = tableFields(squadKeys(), entry, root, rules);
    Field& name = fieldCalled(fields, "name");
    name.fallback = squadName(root, item.index);
    name.required = true;
    std::erase(fieldCalled(fields, "follow").words, name.fallback);
    fieldCalled(fields, "alertness").fallback = entry.field("patrol") != nullptr ? "unaware" : "alert";
    fieldCalled(fields, "facing").fallback = numberText(std::round(facingOf(root, item).value_or(0)));
    std::vector<std::string>& teams = fieldCalled(fields, "team").words;
    teams = teamsOf(root);
    for (const char* usual : {"blue", "red", "green"}) {
        if (std::find(teams.begin(), teams.end(), usual) == teams.end()) {
            teams.emplace_back(usual);
        }
    }
    return fields;
}

std::vector<Field> memberFields(const Node& root, const Item& item, const Rules& rules) {
    const Node& member = *fieldsOf(root, item);
    const Kit kit = baseKit(member, factionOf(*fieldsOf(root, item.whole()), rules), rules);
    std::vector<Field> fields = tableFields(memberKeys(), member, root, rules);
    if (!kit.archetype.empty()) {
        fieldCalled(fields, "archetype").fallback = kit.archetype;
    }
    const std::vector<Field> more = kitFields(kit, rules);
    fields.insert(fields.end(), more.begin(), more.end());
    return fields;
}

std::vector<Field> slotFields(const Node& root, const Item& item, const Rules& rules) {
    const std::optional<Degrees> facing = facingOf(root, item);
    std::vector<Field> fields =
        tableFields(facing ? coverSlotKeys() : coverBanKeys(), *fieldsOf(root, item), root, rules);
    // A slot cannot become a ban, which needs a shape.
    std::erase_if(fields, [](const Field& field) { return field.key == "kind"; });
    if (facing) {
        fieldCalled(fields, "facing").fallback = numberText(std::round(*facing));
    }
    return fields;
}

std::vector<Field> obstacleFields(const Node& root, const Item& item, const Rules& rules) {
    std::vector<Field> fields = tableFields(obstacleKeys(), *fieldsOf(root, item), root, rules);
    const std::optional<ObstacleKind> kind = obstacleKindOf(root, item);
    // Only a file makes a mesh.
    std::erase_if(fieldCalled(fields, "kind").words,
                  [&](const std::string& word) { return (word == "mesh") != (kind == ObstacleKind::Mesh); });
    for (Field& field : fields) {
        if (field.key == "height" && (isWall(kind) || isOpening(kind) || kind == ObstacleKind::Stairs)) {
            field.fallback = numberText(storeyHeightOf(root));
        }
        field.fallback = field.key == "facing" ? "auto" : field.fallback;
        field.required = field.required || field.key == "file";
    }
    return fields;
}

std::vector<Field> pickupFields(const Node& root, const Node& entry, const Rules& rules) {
    std::vector<Field> fields = tableFields(pickupKeys(), entry, root, rules);
    if (const Node* item = entry.field("item")) {
        fieldCalled(fields, "item").fallback = textIn(*item, "name");
    }
    return fields;
}

/// Its name, its condition, and then what it does.
std::vector<Field> triggerFields(const Node& root, const Item& item, const Rules& rules) {
    std::vector<Field> fields = tableFields(triggerKeys(), *fieldsOf(root, item), root, rules);
    fields[0].fallback = referenceName(root, item);
    const std::vector<Field> condition = conditionFields(root, *fieldsOf(root, item), rules);
    fields.insert(fields.begin() + 1, condition.begin(), condition.end());
    return fields;
}

std::vector<Field> ownFields(const Node& root, const Item& item, const Rules& rules) {
    const Node& entry = *fieldsOf(root, item);
    if (item.part != Part::Whole) {
        return item.part == Part::Member ? memberFields(root, item, rules) : std::vector<Field>{};
    }
    switch (item.section) {
    case Section::Obstacles: return obstacleFields(root, item, rules);
    case Section::Zones: return tableFields(zoneKeys(), entry, root, rules);
    case Section::Cover: return slotFields(root, item, rules);
    case Section::Pickups: return pickupFields(root, entry, rules);
    case Section::Triggers: return triggerFields(root, item, rules);
    case Section::Objectives: return tableFields(objectiveKeys(), entry, root, rules);
    case Section::Squads: break;
    }
    return squadFields(root, item, rules);
}

Field::Type controlFor(KeyType type) {
    switch (type) {
    case KeyType::Number:
    case KeyType::Structure: return Field::Type::Number;
    case KeyType::Whole: return Field::Type::Whole;
    case KeyType::Flag: return Field::Type::Flag;
    case KeyType::Name:
    case KeyType::Text:
    case KeyType::SelectorName: return Field::Type::Text;
    default: return Field::Type::Word;
    }
}

} // namespace

Field numberField(std::string key, double fallback, Range range, std::string unit, std::string help) {
    return {std::move(key), Field::Type::Number, numberText(fallback), std::move(help),
            range,          std::move(unit)};
}

Field wholeField(std::string key, int fallback, Range range, std::string help) {
    return {std::move(key), Field::Type::Whole, std::to_string(fallback), std::move(help), range};
}

Field flagField(std::string key, bool fallback, std::string help) {
    return {std::move(key), Field::Type::Flag, fallback ? "true" : "false", std::move(help)};
}

Field wordField(std::string key, std::string fallback, std::span<const std::string_view> words,
                std::string help) {
    return {std::move(key),
            Field::Type::Word,
            std::move(fallback),
            std::move(help),
            {},
            {},
            {words.begin(), words.end()}};
}

Field fieldOf(const Key& key) {
    return {std::string(key.name),
            controlFor(key.type),
            key.fallback,
            std::string(key.help),
            key.range,
            std::string(key.unit),
            {key.words.begin(), key.words.end()},
            {},
            key.alwaysRequired()};
}

std::vector<Field> kitFields(const Kit& kit, const Rules& rules) {
    std::vector<Field> fields = tableFields(kitKeys(), {}, {}, rules);
    for (Field& field : fields) {
        field.fallback = kitKeys().textOf(field.key, kit);
    }
    fieldCalled(fields, "selector").fallback =
        kit.selector ? rules.selectors[kit.selector.index()].name : selectorKey().fallback;
    fieldCalled(fields, "carry").fallback = std::to_string(kit.carry);
    fieldCalled(fields, "side_armour").fallback = numberText(kit.armourAtSides());
    fieldCalled(fields, "back_armour").fallback = numberText(kit.armourBehind());
    return fields;
}

std::vector<Field> conditionFields(const Node& root, const Node& condition, const Rules& rules) {
    std::vector<Field> fields = tableFields(conditionKeys(), condition, root, rules);
    fieldCalled(fields, "after").required = sameWord(textIn(condition, "when"), "time");
    return fields;
}

Field weightField(std::string_view manoeuvre, float fallback) {
    constexpr auto helps = std::to_array<std::pair<std::string_view, const char*>>(
        {{"flank", "Sends men round the enemy. At 2 it does so in an even fight too."},
         {"press", "Bounds forward in halves when it has the upper hand."},
         {"withdraw", "Bounds back in halves when it is worried."},
         {"take_turns", "A man who draws fire keeps down while the others answer."},
         {"fortify", "Mans its fortifications."},
         {"search", "Looks for an enemy that it has lost."},
         {"swarm", "They all run at the enemy, from every side and through every door."},
         {"hit_and_run", "Fires for a few seconds, and runs round to another side."}});
    Field field = fieldOf(manoeuvresKey());
    field.key = manoeuvre;
    field.fallback = numberText(fallback);
    const auto* help = std::ranges::find(helps, manoeuvre, [](const auto& row) { return row.first; });
    field.help = help != helps.end() ? help->second : field.help;
    return field;
}

float weightIn(const Faction& faction, std::string_view manoeuvre) {
    const auto own = std::ranges::find(faction.manoeuvres, manoeuvre, &ai::ManoeuvreWeight::name);
    return own != faction.manoeuvres.end() ? own->weight : ai::usualWeightOf(manoeuvre);
}

const Faction& factionOf(const Node& squad, const Rules& rules) {
    return rules.faction(
        FactionId::fromIndex(findName(textIn(squad, "faction"), namesOf(rules.factions)).value_or(0)));
}

Kit baseKit(const Node& member, const Faction& faction, const Rules& rules) {
    const std::string name = textIn(member, "archetype", member.text);
    const std::optional<std::size_t> found = findName(name, namesOf(rules.archetypes));
    Kit kit = found ? rules.archetypes[*found].kit : faction.kit;
    kit.archetype = found ? rules.archetypes[*found].name : (name.empty() ? kit.archetype : name);
    return kit;
}

Node loadoutOf(const Kit& kit, const Rules& rules) {
    Node list = listOf({});
    for (const ai::CarriedWeapon& carried : kit.weapons) {
        const WeaponDef& weapon = rules.weapon(carried.id);
        const ai::CarriedWeapon fresh = weapon.fresh(carried.id);
        Node entry = mapOf({{"name", scalar(weapon.name)}});
        for (std::size_t feed = 0; feed < weapon.feeds.size(); ++feed) {
            const auto note = [&](const char* key, int value, int usual) {
                setValueAt(entry, feed == 0 ? KeyPath{key} : KeyPath{"secondary", key},
                           value != usual ? scalar(value) : Node{});
            };
            note("rounds", carried.ammo[feed].rounds, fresh.ammo[feed].rounds);
            note("spare", carried.ammo[feed].spare, fresh.ammo[feed].spare);
        }
        list.items.push_back(entry.keys.size() > 1 ? entry : scalar(weapon.name));
    }
    return list;
}

std::vector<Field> itemFields(const Node& root, const Item& item, const Rules& rules) {
    std::vector<Field> fields = ownFields(root, item, rules);
    if (const auto storey = std::ranges::find(fields, "storey", &Field::key); storey != fields.end()) {
        storey->fallback = std::to_string(storeyOf(root, item));
    }
    return fields;
}

} // namespace sandtable
