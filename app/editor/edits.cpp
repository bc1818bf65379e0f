#include "app/editor/edits.hpp"

#include <fmt/format.h>

#include "app/editor/storeys.hpp"
#include "app/editor/walls.hpp"
#include "engine/content/io/text.hpp"
#include "engine/content/map/map_keys.hpp"
#include "engine/content/map/override.hpp"
#include "engine/content/yaml/yaml_writer.hpp"
#include <utility>

namespace sandtable {
namespace {

std::vector<Node>& growableSection(Node& root, Section section) {
    return growableList(root, sectionKeys[static_cast<std::size_t>(section)]);
}

/// Adds no field, unlike `growableList`.
std::span<Node> editableList(Node& entry, std::string_view key) {
    return listIn(entry, key).empty() ? std::span<Node>() : growableList(entry, key);
}

/// A trigger or an objective goes with the zone or the squad that it names, and no longer minds a team that
/// is gone.
void dropLooseEncounters(Node& root, const std::set<std::string>& zones, std::span<const std::string> teams) {
    std::set<std::string> squads;
    for (std::size_t i = 0; i < entriesIn(root, Section::Squads).size(); ++i) {
        squads.insert(squadName(root, i));
    }
    for (const char* key : {"triggers", "objectives"}) {
        for (Node& entry : editableList(root, key)) {
            if (std::find(teams.begin(), teams.end(), textIn(entry, "team")) == teams.end()) {
                removeField(entry, "team");
            }
        }
        const auto loose = [&](const Node& entry) {
            const auto lacks = [&](const char* field, const std::set<std::string>& names) {
                return entry.field(field) != nullptr && !names.contains(textIn(entry, field));
            };
            return lacks("zone", zones) || lacks("to", zones) || lacks("squad", squads) ||
                   (sameWord(textIn(entry, "kind"), "hold") && entry.field("team") == nullptr);
        };
        if (!listIn(root, key).empty()) {
            std::erase_if(growableList(root, key), loose);
        }
    }
}

/// Gives a trigger or an objective the fields that it now needs, and takes away those that it cannot have.
void fitEncounter(Node& root, const Item& item, std::string_view changed) {
    const std::span<const Node> zones = entriesIn(root, Section::Zones);
    const std::string zone = zones.empty() ? "" : textIn(zones[0], "name");
    const std::vector<std::string> teams = teamsOf(root);
    const Vec2 middle = sizeOf(root) / 2;
    Node& entry = editableFields(root, item);
    const auto is = [&](const char* key, std::string_view word) {
        return sameWord(textIn(entry, key), word);
    };
    const auto keep = [&](std::string_view key, bool allowed, bool needed, const Node& usual) {
        if (!allowed) {
            removeField(entry, key);
        } else if (needed && entry.field(key) == nullptr) {
            setField(entry, key, usual);
        }
    };
    if (item.section == Section::Objectives) {
        keep("team", true, is("kind", "hold"), scalar(teams.empty() ? "" : teams.back()));
        return;
    }
    if (is("when", "enter") && zones.empty()) {
        throw InputError(root.place, "draw a zone first");
    }
    for (const Key& key : triggerKeys().own()) {
        keep(key.name, triggerKeys().applies(key, entry), false, {});
    }
    keep("zone", true, is("when", "enter"), scalar(zone));
    keep("after", changed != "when" || is("when", "time"), is("when", "time"), scalar(30));
    keep("goal", is("do", "order") && entry.field("to") == nullptr, true, pointNode(middle));
}

/// `before` is the figure that it had as its old kind.
void fitFieldsToKind(Node& root, const Item& item, const std::optional<Shape>& before) {
    Node& entry = editableFields(root, item);
    const std::string kind = textIn(entry, "kind", "wall");
    const bool point = !pointKey(entry, item).empty();
    for (const Key& key : item.section == Section::Zones ? zoneKeys().own() : obstacleKeys().own()) {
        if (key.only.key == "kind" && !(point && (key.name == "at" || key.name == "facing"))) {
            removeField(entry, key.name);
        }
    }
    if (before && point != isPoint(*before)) {
        const Vec2 middle = boundsOf(*before).centre();
        for (const Key& key : shapeKeys().own()) {
            removeField(entry, key.name);
        }
        setFigure(root, item, point ? Shape(CircleShape{middle}) : rectAlong(middle, {4, 1.6F}, 0));
    }
    if (sameWord(kind, "fortification")) {
        addKillZone(root, item);
    }
}

} // namespace

void renameReferences(Node& entry, Section named, const Renaming& names) {
    if (named != Section::Zones && named != Section::Squads) {
        return;
    }
    for (const char* key :
         named == Section::Zones ? std::vector{"zones", "zone", "to"} : std::vector{"squad"}) {
        Node* field = entry.field(key);
        for (Node& name : field == nullptr || field->is(Node::Kind::Scalar)
                              ? std::span(field, field != nullptr ? 1 : 0)
                              : std::span(field->items)) {
            if (const auto found = names.find(name.text); found != names.end()) {
                name = scalar(found->second);
            }
        }
    }
}

void dropLooseEnds(Node& root) {
    std::set<std::string> zones;
    for (const Node& zone : entriesIn(root, Section::Zones)) {
        zones.insert(textIn(zone, "name"));
    }
    const std::vector<std::string> teams = teamsOf(root);
    dropLooseEncounters(root, zones, teams);
    if (!listIn(root, "expect").empty()) {
        std::erase_if(growableList(root, "expect"), [&](const Node& entry) {
            return entry.field("team") != nullptr &&
                   std::find(teams.begin(), teams.end(), textIn(entry, "team")) == teams.end();
        });
    }
    for (Node& squad : editableList(root, "squads")) {
        const Node before = squad;
        for (const Node& zone : listIn(before, "zones")) {
            if (!zones.contains(zone.text)) {
                bindZone(squad, zone.text, false);
            }
        }
        for (const Node& team :
             before.field("ratings") != nullptr ? before.field("ratings")->keys : std::span<const Node>()) {
            if (std::find(teams.begin(), teams.end(), team.text) == teams.end()) {
                setValueAt(squad, KeyPath{"ratings", team.text}, {});
            }
        }
    }
}

void pinSquadNames(Node& root) {
    const std::span<const Node> squads = entriesIn(root, Section::Squads);
    const std::span<const Node> triggers = entriesIn(root, Section::Triggers);
    const bool byPosition = std::any_of(triggers.begin(), triggers.end(), [&](const Node& trigger) {
        return std::none_of(squads.begin(), squads.end(), [&](const Node& squad) {
            return textIn(squad, "name") == textIn(trigger, "squad");
        });
    });
    for (std::size_t i = 0; byPosition && i < squads.size(); ++i) {
        if (squads[i].field("name") == nullptr) {
            setField(editableFields(root, {Section::Squads, i}), "name", scalar(squadName(root, i)));
        }
    }
}

Items withFollowers(const Node& root, const Items& items) {
    Items all = items;
    for (const Item& item : items) {
        for (const Item& part : item.part == Part::Whole ? partsOf(root, item) : std::vector<Item>{}) {
            if (part.part != Part::Goal && part.part != Part::Patrol) {
                all.insert(part);
            }
        }
    }
    return all;
}

std::optional<Box> boundsOf(const Node& root, const Items& items) {
    std::optional<Box> all;
    for (const Item& item : withFollowers(root, items)) {
        if (const std::optional<Shape> figure = figureOf(root, item)) {
            const Box box = boundsOf(*figure);
            all = all.value_or(box).including(box.min).including(box.max);
        }
    }
    return all;
}

void transformItems(Node& root, const Items& items, const Transform& transform) {
    for (const Item& item : withFollowers(root, items)) {
        const std::optional<Degrees> facing = facingOf(root, item);
        if (const std::optional<Shape> figure = figureOf(root, item)) {
            Shape moved = transformed(*figure, transform, rises(root, item));
            const auto* rect = std::get_if<RectShape>(&*figure);
            if (rect != nullptr && items.size() > 1 && isOpening(obstacleKindOf(root, item)) &&
                std::abs(transform.stretch.x * transform.stretch.y) != 1) {
                moved = rectAlong(boundsOf(moved).centre(), rect->size, transform.ofHeading(rect->angle));
            }
            setFigure(root, item, moved);
        }
        // A ladder that finds its own way goes on doing so when its building turns.
        const bool automatic = item.section == Section::Obstacles && items.size() > 1 &&
                               fieldsOf(root, item)->field("facing") == nullptr;
        if (facing && transform.turns() && !automatic) {
            setNumber(editableFields(root, item), "facing", std::round(transform.ofHeading(*facing)));
        }
    }
}

Item addEntry(Node& root, Section section, Node entry) {
    std::vector<Node>& entries = growableSection(root, section);
    entries.push_back(std::move(entry));
    return {section, entries.size() - 1};
}

Items removeItems(Node& root, const Items& items) {
    Items gone;
    for (auto item = items.rbegin(); item != items.rend(); ++item) {
        Node& entry = editableFields(root, item->whole());
        if (item->part == Part::Member && listIn(entry, "members").size() > 1) {
            std::vector<Node>& members = growableList(entry, "members");
            members.erase(members.begin() + static_cast<std::ptrdiff_t>(item->member));
        } else if ((item->part == Part::Goal && item->section == Section::Squads) ||
                   item->part == Part::Patrol) {
            removeField(entry, item->part == Part::Goal ? "goal" : "patrol");
        } else if (item->part == Part::Fire) {
            removeField(entry, "fire");
        } else {
            gone.insert(item->whole());
        }
    }
    if (std::any_of(gone.begin(), gone.end(),
                    [](const Item& item) { return item.section == Section::Squads; })) {
        pinSquadNames(root);
    }
    for (auto item = gone.rbegin(); item != gone.rend(); ++item) {
        std::vector<Node>& entries = growableSection(root, item->section);
        entries.erase(entries.begin() + static_cast<std::ptrdiff_t>(item->index));
    }
    dropLooseEnds(root);
    return gone;
}

std::string freeName(const Node& root, Section section, const std::string& wanted) {
    std::set<std::string> taken;
    const std::span<const Node> entries = entriesIn(root, section);
    for (std::size_t i = 0; i < entries.size(); ++i) {
        taken.insert(section == Section::Squads ? squadName(root, i) : textIn(entries[i], "name"));
    }
    return nameOutside(taken, wanted);
}

std::string nameOutside(const std::set<std::string>& taken, const std::string& wanted) {
    const std::size_t last = wanted.find_last_not_of("0123456789");
    const std::string stem =
        last != std::string::npos && wanted[last] == '_' ? wanted.substr(0, last) : wanted;
    std::string name = wanted;
    for (int number = 2; taken.contains(name); ++number) {
        name = fmt::format("{}_{}", stem, number);
    }
    return name;
}

void setProperty(Node& root, const Item& item, std::string_view key, Node value) {
    if (key == "storey") {
        const bool follows = item.part == Part::Member && value.is(Node::Kind::Null);
        const double storey = std::clamp(parseNumber(value.text).value_or(0), 0.0, double{highestStorey});
        moveToStorey(root, item, follows ? storeyOf(root, item.whole()) : static_cast<Storey>(storey));
        // A member on his squad's storey is left with none of his own.
        const Node* own = fieldsOf(root, item)->field(key);
        value = own != nullptr ? *own : Node{};
    }
    const std::optional<Shape> figure = figureOf(root, item);
    const std::string before = key == "name" && item.section == Section::Squads
                                   ? squadName(root, item.index)
                                   : textIn(editableFields(root, item), key);
    const std::string after = value.text;
    value.is(Node::Kind::Null) ? removeField(editableFields(root, item), key)
                               : setField(editableFields(root, item), key, std::move(value));
    if (item.section > Section::Squads) {
        fitEncounter(root, item, key);
    } else if (key == "name") {
        for (const char* users : {"squads", "triggers", "objectives"}) {
            for (Node& entry : editableList(root, users)) {
                renameReferences(entry, item.section, {{before, after}});
            }
        }
    } else if (key == "kind" && !sameWord(before, after)) {
        fitFieldsToKind(root, item, figure);
    } else if (key == "team") {
        dropLooseEnds(root);
    }
    if (Node& member = editableFields(root, item);
        item.part == Part::Member && member.keys.size() == 1 && member.field("archetype") != nullptr) {
        member = scalar(textIn(member, "archetype"));
    }
}

bool isBound(const Node& squad, std::string_view zone) {
    const std::span<const Node> zones = listIn(squad, "zones");
    return std::any_of(zones.begin(), zones.end(), [&](const Node& name) { return name.text == zone; });
}

void bindZone(Node& squad, const std::string& zone, bool bound) {
    std::vector<Node>& zones = growableList(squad, "zones");
    if (!bound) {
        std::erase_if(zones, [&](const Node& name) { return name.text == zone; });
    } else if (!isBound(squad, zone)) {
        zones.push_back(scalar(zone));
    }
    if (zones.empty()) {
        removeField(squad, "zones");
    }
}

void addKillZone(Node& root, const Item& fortification) {
    constexpr Metres side = 12;
    constexpr Metres standOff = 5;
    const Box box = boundsOf(figureOf(root, fortification).value_or(CircleShape{}));
    const Vec2 inward = sizeOf(root) / 2 - box.centre();
    const Vec2 way = std::abs(inward.x) >= std::abs(inward.y) ? Vec2{std::copysign(1.0F, inward.x), 0}
                                                              : Vec2{0, std::copysign(1.0F, inward.y)};
    const Vec2 corner = box.centre() + way * (std::abs(dot(way, box.size())) / 2 + standOff + side / 2) -
                        Vec2{side, side} / 2;
    setFigure(root, {Section::Zones, fortification.index, Part::KillZone},
              RectShape{{std::round(corner.x), std::round(corner.y)}, {side, side}});
}

std::vector<std::string> teamsOf(const Node& root) {
    std::vector<std::string> teams;
    for (const Node& squad : entriesIn(root, Section::Squads)) {
        if (std::find(teams.begin(), teams.end(), textIn(squad, "team")) == teams.end()) {
            teams.push_back(textIn(squad, "team"));
        }
    }
    return teams;
}

} // namespace sandtable
