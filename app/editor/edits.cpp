#include "app/editor/edits.hpp"

#include <fmt/format.h>

#include "app/editor/references.hpp"
#include "app/editor/storeys.hpp"
#include "app/editor/trigger_edits.hpp"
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

/// The four that a new squad has give way to its faction's own kit, or a horde would carry rifles.
void fitMembersToFaction(Node& squad) {
    if (squad.field("members") != nullptr && sameContent(*squad.field("members"), usualMembers()) &&
        !sameWord(textIn(squad, "faction", "army"), "army")) {
        setField(squad, "members",
                 listOf({mapOf({{"count", scalar(static_cast<double>(usualMembers().items.size()))}})}));
    }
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

void giveHoldATeam(Node& objective, const std::vector<std::string>& teams) {
    if (sameWord(textIn(objective, "kind"), "hold") && objective.field("team") == nullptr) {
        setField(objective, "team", scalar(teams.empty() ? "" : teams.back()));
    }
}

} // namespace

Node usualMembers() {
    return listOf({scalar("rifleman"), scalar("rifleman"), scalar("gunner"), scalar("grenadier")});
}

bool areAllied(const Node& root, const std::string& a, const std::string& b) {
    const auto lists = [&](const std::string& team, const std::string& ally) {
        const Node* allies = valueAt(root, KeyPath{"teams", team, "allies"});
        return allies != nullptr &&
               (allies->text == ally || std::ranges::count(allies->items, ally, &Node::text) > 0);
    };
    return lists(a, b) || lists(b, a);
}

void setAllied(Node& root, const std::string& a, const std::string& b, bool allied) {
    for (const auto& [team, ally] : {std::pair{a, b}, {b, a}}) {
        const KeyPath path{"teams", team, "allies"};
        const Node* old = valueAt(root, path);
        std::vector<Node> allies = old == nullptr
                                       ? std::vector<Node>()
                                       : (old->is(Node::Kind::Scalar) ? std::vector{*old} : old->items);
        const bool adds = allied && team == a;
        if (std::erase_if(allies, [&ally = ally](const Node& name) { return name.text == ally; }) > 0 ||
            adds) {
            adds ? allies.push_back(scalar(ally)) : void();
            setValueAt(root, path, allies.empty() ? Node{} : listOf(std::move(allies)));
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
        // A trigger with no place of its own goes along with what it links.
        const bool carried = items.size() > 1 && item == Item{Section::Triggers, item.index} &&
                             fieldsOf(root, item)->field("at") == nullptr;
        if (const std::optional<Shape> figure = carried ? std::nullopt : figureOf(root, item)) {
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
        } else if ((item->part == Part::Goal && !sameWord(textIn(entry, "do"), "order")) ||
                   item->part == Part::Patrol) {
            removeField(entry, item->part == Part::Goal ? "goal" : "patrol");
        } else if (item->part == Part::Fire) {
            removeField(entry, "fire");
        } else {
            gone.insert(item->whole());
        }
    }
    if (!gone.empty() && gone.rbegin()->section >= Section::Squads) {
        pinNames(root);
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
        taken.insert(textIn(entries[i], "name", referenceName(root, {section, i})));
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
    if (item.section == Section::Triggers && key != "name") {
        setTriggerField(root, item.index, {}, key, std::move(value));
        return;
    }
    if (key == "storey") {
        const bool follows = item.part == Part::Member && value.is(Node::Kind::Null);
        const double storey = std::clamp(parseNumber(value.text).value_or(0), 0.0, double{highestStorey});
        moveToStorey(root, item, follows ? storeyOf(root, item.whole()) : static_cast<Storey>(storey));
        // A member on his squad's storey is left with none of his own.
        const Node* own = fieldsOf(root, item)->field(key);
        value = own != nullptr ? *own : Node{};
    }
    const std::optional<Shape> figure = figureOf(root, item);
    const std::string before =
        key == "name" ? referenceName(root, item) : textIn(editableFields(root, item), key);
    const std::string after = value.text;
    value.is(Node::Kind::Null) ? removeField(editableFields(root, item), key)
                               : setField(editableFields(root, item), key, std::move(value));
    if (item.section == Section::Objectives) {
        giveHoldATeam(editableFields(root, item), teamsOf(root));
    } else if (key == "faction") {
        fitMembersToFaction(editableFields(root, item));
    } else if (key == "name") {
        for (const char* users : {"squads", "triggers", "objectives"}) {
            for (Node& entry : editableList(root, users)) {
                renameReferences(entry, item.section, {{before, referenceName(root, item)}});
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
