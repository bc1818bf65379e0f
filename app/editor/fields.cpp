#include "app/editor/fields.hpp"

#include <fmt/format.h>

#include "app/editor/edits.hpp"
#include "engine/content/io/text.hpp"
#include "engine/content/yaml/yaml_writer.hpp"

namespace sandtable {
namespace {

Field textField(std::string key, std::string fallback, std::string help) {
    return {std::move(key), Field::Type::Text, std::move(fallback), std::move(help)};
}

Field selectorField(const std::string& fallback, const Rules& rules) {
    Field field =
        textField("selector", fallback,
                  "How weapons are chosen: by fitness, by a vote table, or by a .lua file beside the map.");
    field.words = {"fitness"};
    for (const SelectorDef& selector : rules.selectors) {
        field.words.push_back(selector.name);
    }
    return field;
}

std::vector<Field> obstacleFields(const Node& entry) {
    std::vector<Field> fields{
        wordField("kind", "wall", obstacleKindNames, "What it does to walking, sight and shots.")};
    const auto is = [&](std::string_view kind) { return sameWord(textIn(entry, "kind"), kind); };
    if (is("platform") || is("ramp")) {
        fields.push_back(
            numberField("height", platformHeight, {0.05, 1000}, "m",
                        "Above the map's floor. Left alone, a ramp rises to the platform at its top."));
    } else if (!is("water") && !is("pit") && !is("no_go")) {
        fields.push_back(numberField("height", is("low") ? 1.1 : 3, {0.05, 1000}, "m",
                                     "A soldier is 1.8 m standing and 0.95 m crouching."));
    }
    if (is("window")) {
        fields.push_back(numberField("sill", 1, {0, 1000}, "m", "Where the opening starts."));
        fields.push_back(numberField("lintel", 2.1, {0.05, 1000}, "m", "Where the opening ends."));
    }
    return fields;
}

std::vector<Field> zoneFields(const Node& entry) {
    std::vector<Field> fields{textField("name", "", "Squads list it by this."),
                              wordField("kind", "", ai::zoneKindNames,
                                        "A squad keeps to a defend zone, retreats to a home area, and mans a "
                                        "fortification while an enemy is in its kill zone.")};
    if (sameWord(textIn(entry, "kind"), "defend")) {
        fields.push_back(numberField("binding", 1, {0, 100}, "", "How fast confidence drains outside it."));
    }
    return fields;
}

Field facingField(const Node& root, const Item& item) {
    return numberField("facing", std::round(facingOf(root, item).value_or(0)), {-360, 360}, "deg",
                       "Clockwise from east.");
}

std::vector<Field> squadFields(const Node& root, const Item& item, const Rules& rules) {
    Field team = textField("team", "", "Any name. All different teams are hostile.");
    team.words = teamsOf(root);
    for (const char* usual : {"blue", "red", "green"}) {
        if (std::find(team.words.begin(), team.words.end(), usual) == team.words.end()) {
            team.words.emplace_back(usual);
        }
    }
    return {textField("name", squadName(root, item.index), "On screen and for --set."),
            team,
            wordField("control", "squad", ai::controlNames,
                      "An individual has no squad layer, and a dummy never fires or reacts. The last four "
                      "stand in for a human player."),
            wordField("alertness", fieldsOf(root, item)->field("patrol") != nullptr ? "unaware" : "alert",
                      namesUpTo<ai::Alertness>(3),
                      "At the start. An unaware squad needs time to notice an enemy."),
            facingField(root, item),
            numberField("courage", 1, {0.01, 100}, "", "Multiplies its members' confidence."),
            selectorField("fitness", rules),
            flagField("merge", true,
                      "Whether it merges with a like squad that comes near, and splits when it scatters.")};
}

std::vector<Field> memberFields(const Node& member, const Rules& rules) {
    const Kit kit = baseKit(member, rules);
    std::vector<Field> fields{wordField("archetype", kit.archetype, namesOf(rules.archetypes),
                                        "Gives the rest, unless it is set here."),
                              wholeField("count", 1, {0, mostSoldiers}, "So many of him."),
                              flagField("player", false, "The app starts with you in control of him.")};
    const std::vector<Field> more = kitFields(kit, rules);
    fields.insert(fields.end(), more.begin(), more.end());
    return fields;
}

Field choiceOf(const Node& root, Section section, std::string key, std::string fallback, std::string help) {
    Field field = wordField(std::move(key), std::move(fallback), {}, std::move(help));
    for (std::size_t i = 0; i < entriesIn(root, section).size(); ++i) {
        field.words.push_back(section == Section::Squads ? squadName(root, i)
                                                         : textIn(entriesIn(root, section)[i], "name"));
    }
    return field;
}

Field teamField(const Node& root, std::string help) {
    return {"team", Field::Type::Word, "(any)", std::move(help), {}, {}, teamsOf(root)};
}

std::vector<Field> triggerFields(const Node& root, const Node& entry) {
    const auto is = [&](const char* key, std::string_view word) {
        return sameWord(textIn(entry, key), word);
    };
    std::vector<Field> fields{
        textField("name", "", "Shown on the timeline."),
        wordField("when", "", conditionNames,
                  "It fires once: on a time, when a zone is entered, or at a count of casualties.")};
    if (is("when", "enter")) {
        fields.push_back(choiceOf(root, Section::Zones, "zone", "", "To be entered."));
    }
    if (is("when", "casualties")) {
        fields.push_back(wholeField("count", 1, {1, mostSoldiers}, "So many dead."));
    }
    if (!is("when", "time")) {
        fields.push_back(teamField(root, "Whose soldiers count."));
    }
    fields.insert(
        fields.end(),
        {numberField("after", 0, {0, 1e5}, "s", "From the start, or from when the condition is met."),
         wordField("do", "", effectNames, "A squad that is spawned stays off the map until then."),
         choiceOf(root, Section::Squads, "squad", "", "To spawn or to order.")});
    if (is("do", "order")) {
        fields.push_back(choiceOf(root, Section::Zones, "to", "(its goal)",
                                  "A zone to go to and hold, in place of a point."));
    }
    return fields;
}

std::vector<Field> objectiveFields(const Node& root, const Node& entry) {
    const bool holds = sameWord(textIn(entry, "kind"), "hold");
    return {
        wordField("kind", "", objectiveKindNames,
                  "A capture needs the zone clear of enemies, and its clock runs back. A hold counts all "
                  "the time that the team has anyone there."),
        choiceOf(root, Section::Zones, "zone", "", "To capture or to hold."),
        teamField(root, "Who wins by it."),
        numberField("seconds",
                    MapObjective::usualTime(holds ? MapObjective::Kind::Hold : MapObjective::Kind::Capture),
                    {0.1, 1e5}, "s", "On its clock.")};
}

std::vector<Field> pickupFields(const Node& entry, const Rules& rules) {
    Field item = wordField("item", entry.field("item") != nullptr ? textIn(*entry.field("item"), "name") : "",
                           namesOf(rules.weapons), "A weapon, or a box that refills every weapon.");
    item.words.insert(item.words.begin(), "ammo");
    return {item, numberField("respawn", 0, {0, 1e6}, "s", "It comes back after this; 0 is never.")};
}

} // namespace

Field numberField(std::string key, double fallback, Range range, std::string unit, std::string help) {
    return {std::move(key), Field::Type::Number, fmt::format("{:g}", fallback), std::move(help),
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

std::vector<Field> kitFields(const Kit& kit, const Rules& rules) {
    return {numberField("skill", kit.skill, {0, 1}, "",
                        "Scales his aim errors and delays: by 1.5 at 0, and by 0.5 at 1."),
            numberField("health", kit.health, {1, 1e6}, "", "An ordinary soldier has 100."),
            numberField("armour", kit.armour, {0, 10000}, "", "100 halves damage to the torso."),
            wordField("role", std::string(nameOf(kit.specialty)), namesUpTo<ai::Specialty>(3),
                      "A marksman and a rusher stay out of the line."),
            selectorField(kit.selector ? rules.selectors[kit.selector.index()].name : "fitness", rules),
            wholeField("carry", static_cast<int>(kit.carry), {1, ai::maxCarriedWeapons},
                       "How many weapons he can hold.")};
}

Kit baseKit(const Node& member, const Rules& rules) {
    const std::string name = textIn(member, "archetype", member.text.empty() ? "rifleman" : member.text);
    const std::optional<std::size_t> found = findName(name, namesOf(rules.archetypes));
    Kit kit = found ? rules.archetypes[*found].kit : Kit{};
    kit.archetype = found ? rules.archetypes[*found].name : name;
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
    const Node& entry = *fieldsOf(root, item);
    if (item.part != Part::Whole) {
        return item.part == Part::Member ? memberFields(entry, rules) : std::vector<Field>{};
    }
    switch (item.section) {
    case Section::Obstacles: return obstacleFields(entry);
    case Section::Zones: return zoneFields(entry);
    case Section::Cover:
        return facingOf(root, item) ? std::vector{facingField(root, item)} : std::vector<Field>{};
    case Section::Pickups: return pickupFields(entry, rules);
    case Section::Triggers: return triggerFields(root, entry);
    case Section::Objectives: return objectiveFields(root, entry);
    case Section::Squads: break;
    }
    return squadFields(root, item, rules);
}

} // namespace sandtable
