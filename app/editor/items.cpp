#include "app/editor/items.hpp"

#include <fmt/format.h>

#include "app/editor/references.hpp"
#include "engine/content/io/text.hpp"
#include "engine/content/map/map_keys.hpp"
#include "engine/content/yaml/yaml_writer.hpp"

namespace sandtable {
namespace {

float numberOf(const Node& node) {
    return static_cast<float>(std::clamp(parseNumber(node.text).value_or(0), -1e5, 1e5));
}

void assignNumber(Node& node, float value) {
    if (!parseNumber(node.text) || std::abs(numberOf(node) - value) > 0.001F) {
        node = scalar(value);
    }
}

std::vector<float> numbersOf(std::span<const Node> list) {
    std::vector<float> numbers;
    std::transform(list.begin(), list.end(), std::back_inserter(numbers), numberOf);
    return numbers;
}

void assignNumbers(Node& list, std::initializer_list<float> values) {
    list = list.is(Node::Kind::List) ? std::move(list) : listOf({});
    list.items.resize(values.size());
    for (std::size_t i = 0; i < values.size(); ++i) {
        assignNumber(list.items[i], std::data(values)[i]);
    }
}

Node& fieldFor(Node& entry, std::string_view key) {
    return entry.field(key) != nullptr ? *entry.field(key) : entry.add({}, key, {});
}

/// A third number, which is its height, stays.
void assignPoint(Node& point, Vec2 at) {
    if (point.items.size() == 3) {
        assignNumber(point.items[0], at.x);
        assignNumber(point.items[1], at.y);
    } else {
        assignNumbers(point, {at.x, at.y});
    }
}

/// A list of points, or one point alone.
std::vector<Vec2> pointsIn(const Node& entry, std::string_view key) {
    std::span<const Node> list = listIn(entry, key);
    list = !list.empty() && list[0].is(Node::Kind::Scalar) ? std::span(entry.field(key), 1) : list;
    std::vector<Vec2> points;
    for (const Node& point : list) {
        if (point.items.size() == 2 || point.items.size() == 3) {
            points.push_back({numberOf(point.items[0]), numberOf(point.items[1])});
        }
    }
    return points;
}

/// When a point comes or goes, the others keep their text. A new one is as high as the one before it.
void assignPoints(Node& entry, std::string_view key, std::span<const Vec2> points) {
    const std::vector<Vec2> old = pointsIn(entry, key);
    std::vector<Node>& list = growableList(entry, key);
    if (old.size() == 1 && list[0].is(Node::Kind::Scalar)) {
        Node only = listOf({});
        std::ranges::transform(list, std::back_inserter(only.items),
                               [](const Node& n) { return scalar(n.text); });
        list = {std::move(only)};
    } else if (list.size() != old.size()) {
        list = pointsNode(old).items;
    }
    const auto at = list.begin() +
                    (std::mismatch(old.begin(), old.end(), points.begin(), points.end()).first - old.begin());
    if (points.size() > old.size()) {
        const bool raised = at != list.begin() && std::prev(at)->items.size() == 3;
        const Node added = raised ? listOf({{}, {}, scalar(std::prev(at)->items[2].text)}) : Node{};
        list.insert(at, points.size() - old.size(), added);
    } else {
        list.erase(at, at + (std::ssize(old) - std::ssize(points)));
    }
    for (std::size_t i = 0; i < points.size(); ++i) {
        assignPoint(list[i], points[i]);
    }
}

bool isSlot(const Node& entry, Section section) {
    return section == Section::Cover && !sameWord(textIn(entry, "kind"), "ban");
}

bool isClimbEntry(const Node& entry, Section section) {
    const std::string kind = textIn(entry, "kind");
    return section == Section::Obstacles && (sameWord(kind, "ladder") || sameWord(kind, "drop"));
}

bool isMeshEntry(const Node& entry, Section section) {
    return section == Section::Obstacles && sameWord(textIn(entry, "kind"), "mesh");
}

bool isRoute(const Item& item) {
    return item.part == Part::Patrol || item.part == Part::Goal;
}

std::string entryLabel(const Node& root, const Item& item) {
    const Node& entry = entriesIn(root, item.section)[item.index];
    switch (item.section) {
    case Section::Obstacles:
        return asTitle(textIn(entry, "kind", "wall")) + (entry.field("name") != nullptr
                                                             ? ": " + textIn(entry, "name")
                                                             : fmt::format(" {}", item.index + 1));
    case Section::Zones: return fmt::format("{}: {}", asTitle(textIn(entry, "kind")), textIn(entry, "name"));
    case Section::Cover: return fmt::format("Cover {} {}", textIn(entry, "kind", "slot"), item.index + 1);
    case Section::Pickups:
        return "Pickup: " + (entry.field("item") != nullptr
                                 ? textIn(*entry.field("item"), "name", textIn(entry, "item"))
                                 : "");
    case Section::Triggers:
        return "Trigger: " + textIn(entry, "name", textIn(entry, "when") + ", " + textIn(entry, "do"));
    case Section::Objectives:
        return fmt::format("{}: {}", asTitle(textIn(entry, "kind")), textIn(entry, "zone"));
    case Section::Squads: break;
    }
    return asTitle(squadName(root, item.index));
}

} // namespace

std::string textIn(const Node& entry, std::string_view key, std::string_view fallback) {
    const Node* field = entry.field(key);
    return std::string(field != nullptr && field->is(Node::Kind::Scalar) ? field->text : fallback);
}

float numberIn(const Node& entry, std::string_view key, float fallback) {
    return entry.field(key) != nullptr ? numberOf(*entry.field(key)) : fallback;
}

void setNumber(Node& entry, std::string_view key, float value) {
    assignNumber(fieldFor(entry, key), value);
}

std::span<const Node> listIn(const Node& entry, std::string_view key) {
    const Node* list = entry.field(key);
    return list != nullptr && list->is(Node::Kind::List) ? list->items : std::span<const Node>();
}

std::vector<Node>& growableList(Node& entry, std::string_view key) {
    Node& list = fieldFor(entry, key);
    if (!list.is(Node::Kind::List)) {
        list = listOf({});
    }
    return list.items;
}

std::span<const Node> entriesIn(const Node& root, Section section) {
    return listIn(root, sectionKeys[static_cast<std::size_t>(section)]);
}

const Node* fieldsOf(const Node& root, const Item& item) {
    const std::span<const Node> entries = entriesIn(root, item.section);
    if (item.index >= entries.size()) {
        return nullptr;
    }
    const Node& entry = entries[item.index];
    if (item.part == Part::Member) {
        const std::span<const Node> members = listIn(entry, "members");
        return item.member < members.size() ? &members[item.member] : nullptr;
    }
    return item.part == Part::KillZone ? entry.field("kill_zone") : &entry;
}

Node& editableFields(Node& root, const Item& item) {
    Node& entry = growableList(root, sectionKeys[static_cast<std::size_t>(item.section)]).at(item.index);
    if (item.part != Part::Member) {
        return item.part == Part::KillZone ? fieldFor(entry, "kill_zone") : entry;
    }
    Node& member = growableList(entry, "members").at(item.member);
    if (member.is(Node::Kind::Scalar)) {
        member = mapOf({{"archetype", member}});
    }
    return member;
}

std::vector<Item> partsOf(const Node& root, const Item& whole) {
    const Node* entry = fieldsOf(root, whole);
    if (entry == nullptr) {
        return {};
    }
    std::vector<Item> parts{whole};
    using Keyed = std::pair<const char*, Part>;
    for (const Keyed& part : {Keyed{"kill_zone", Part::KillZone},
                              {"fire", Part::Fire},
                              {"goal", Part::Goal},
                              {"patrol", Part::Patrol}}) {
        if (entry->field(part.first) != nullptr &&
            (part.second != Part::Fire || whole.section == Section::Cover)) {
            parts.push_back({whole.section, whole.index, part.second});
        }
    }
    for (std::size_t i = 0; i < listIn(*entry, "members").size(); ++i) {
        parts.push_back({whole.section, whole.index, Part::Member, i});
    }
    return parts;
}

std::vector<Item> allItems(const Node& root) {
    std::vector<Item> items;
    for (std::size_t s = 0; s < sectionKeys.size(); ++s) {
        const auto section = static_cast<Section>(s);
        for (std::size_t i = 0; i < entriesIn(root, section).size(); ++i) {
            const std::vector<Item> parts = partsOf(root, {section, i});
            items.insert(items.end(), parts.begin(), parts.end());
        }
    }
    return items;
}

std::optional<Item> itemAt(const Node& root, const Place& place) {
    const auto countUpTo = [&](std::span<const Node> nodes) {
        return static_cast<std::size_t>(std::count_if(nodes.begin(), nodes.end(), [&](const Node& node) {
            return std::pair{node.place.line, node.place.column} <= std::pair{place.line, place.column};
        }));
    };
    const std::size_t keys = place.file == root.place.file ? countUpTo(root.keys) : 0;
    for (std::size_t s = 0; keys > 0 && s < sectionKeys.size(); ++s) {
        const auto section = static_cast<Section>(s);
        if (sameWord(root.keys[keys - 1].text, sectionKeys[s]) && countUpTo(entriesIn(root, section)) > 0) {
            return Item{section, countUpTo(entriesIn(root, section)) - 1};
        }
    }
    return std::nullopt;
}

std::string squadName(const Node& root, std::size_t index) {
    return textIn(entriesIn(root, Section::Squads)[index], "name", fmt::format("squad_{}", index + 1));
}

std::string labelOf(const Node& root, const Item& item) {
    const Node* fields = fieldsOf(root, item);
    if (fields == nullptr || item.part == Part::Whole) {
        return fields != nullptr ? entryLabel(root, item) : "";
    }
    if (item.part == Part::Member) {
        const std::string count = textIn(*fields, "count", "1");
        return asTitle(textIn(*fields, "archetype",
                              fields->text.empty()
                                  ? textIn(*fieldsOf(root, item.whole()), "faction", "rifleman")
                                  : fields->text)) +
               (count != "1" ? " × " + count : "");
    }
    constexpr std::array names{"", "Kill zone", "Firing point", "Goal", "Patrol"};
    return names.at(static_cast<std::size_t>(item.part));
}

std::optional<ObstacleKind> obstacleKindOf(const Node& root, const Item& item) {
    const Node* entry = item.section == Section::Obstacles ? fieldsOf(root, item) : nullptr;
    const std::optional<std::size_t> kind =
        entry != nullptr ? findName(textIn(*entry, "kind", "wall"), obstacleKindNames) : std::nullopt;
    return kind ? std::optional(static_cast<ObstacleKind>(*kind)) : std::nullopt;
}

bool rises(const Node& root, const Item& item) {
    const std::optional<ObstacleKind> kind = obstacleKindOf(root, item);
    return kind == ObstacleKind::Ramp || kind == ObstacleKind::Stairs;
}

std::string_view pointKey(const Node& fields, const Item& item) {
    switch (item.part) {
    case Part::Fire: return "fire";
    case Part::Goal: return "goal";
    case Part::Patrol: return "patrol";
    default: break;
    }
    return item.section >= Section::Pickups || isSlot(fields, item.section) ||
                   isClimbEntry(fields, item.section) || isMeshEntry(fields, item.section)
               ? "at"
               : "";
}

Vec2 sizeOf(const Node& root) {
    const std::vector<Vec2> size = pointsIn(root, "size");
    return size.empty() ? Vec2{1, 1} : Vec2{std::max(size[0].x, 1.0F), std::max(size[0].y, 1.0F)};
}

std::optional<Shape> shapeIn(const Node& entry) {
    if (const std::vector<float> r = numbersOf(listIn(entry, "rect")); r.size() == 4) {
        return RectShape{{r[0], r[1]}, {r[2], r[3]}, numberIn(entry, "angle", 0)};
    }
    if (const std::vector<float> c = numbersOf(listIn(entry, "circle")); c.size() == 3) {
        return CircleShape{{c[0], c[1]}, c[2]};
    }
    if (std::vector<Vec2> corners = pointsIn(entry, "polygon"); !corners.empty()) {
        return PolygonShape{std::move(corners)};
    }
    if (std::vector<Vec2> points = pointsIn(entry, "line"); !points.empty()) {
        return LineShape{std::move(points), numberIn(entry, "thickness", LineShape{}.thickness)};
    }
    return std::nullopt;
}

void assignShape(Node& entry, const Shape& shape) {
    if (const std::optional<Shape> old = shapeIn(entry); old && old->index() != shape.index()) {
        for (const std::string_view key : namesOf(shapeKeys().own())) {
            removeField(entry, key);
        }
    }
    const auto setUnlessUsual = [&](std::string_view key, float value, float usual) {
        if (std::abs(numberIn(entry, key, usual) - value) > 0.004F) {
            std::abs(value - usual) < 0.005F ? removeField(entry, key) : setNumber(entry, key, value);
        }
    };
    if (const auto* rect = std::get_if<RectShape>(&shape)) {
        assignNumbers(fieldFor(entry, "rect"), {rect->corner.x, rect->corner.y, rect->size.x, rect->size.y});
        setUnlessUsual("angle", rect->angle, 0);
    } else if (const auto* circle = std::get_if<CircleShape>(&shape)) {
        assignNumbers(fieldFor(entry, "circle"), {circle->centre.x, circle->centre.y, circle->radius});
    } else if (const auto* line = std::get_if<LineShape>(&shape)) {
        assignPoints(entry, "line", line->points);
        setUnlessUsual("thickness", line->thickness, LineShape{}.thickness);
    } else {
        assignPoints(entry, "polygon", std::get<PolygonShape>(shape).corners);
    }
}

std::optional<Shape> figureOf(const Node& root, const Item& item) {
    const Node* fields = fieldsOf(root, item);
    if (fields == nullptr || pointKey(*fields, item).empty()) {
        return fields != nullptr ? shapeIn(*fields) : std::nullopt;
    }
    std::vector<Vec2> points = pointsIn(*fields, pointKey(*fields, item));
    if (points.empty() && item == Item{Section::Triggers, item.index} && fields->field("goal") == nullptr) {
        return CircleShape{placeAmongLinks(root, item.index), 0};
    }
    if (points.empty()) {
        return isMeshEntry(*fields, item.section) ? std::optional<Shape>(CircleShape{}) : std::nullopt;
    }
    return isRoute(item) ? Shape(LineShape{std::move(points), 0}) : CircleShape{points[0], 0};
}

void setFigure(Node& root, const Item& item, const Shape& figure) {
    const Vec2 size = sizeOf(root);
    Node& fields = editableFields(root, item);
    const std::string_view key = pointKey(fields, item);
    if (key.empty()) {
        assignShape(fields, figure);
        return;
    }
    std::vector<Vec2> points = isRoute(item) ? std::get<LineShape>(figure).points
                                             : std::vector{std::get<CircleShape>(figure).centre};
    for (Vec2& point : points) {
        if (!isMeshEntry(fields, item.section)) {
            point = {std::clamp(point.x, 0.0F, size.x), std::clamp(point.y, 0.0F, size.y)};
        }
    }
    if (item.part == Part::Patrol || points.size() > 1) {
        assignPoints(fields, key, points);
        return;
    }
    Node& only = fieldFor(fields, key);
    if (!only.items.empty() && only.items[0].is(Node::Kind::List)) {
        // A route that is down to one point is written as that point.
        assignPoints(fields, key, points);
        const std::vector<Node> numbers = only.items[0].items;
        only = listOf({});
        std::ranges::transform(numbers, std::back_inserter(only.items),
                               [](const Node& n) { return scalar(n.text); });
    }
    assignPoint(only, points[0]);
}

std::optional<Degrees> facingOf(const Node& root, const Item& item) {
    const Node* entry = item.part == Part::Whole ? fieldsOf(root, item) : nullptr;
    if (entry != nullptr && isClimbEntry(*entry, item.section)) {
        return numberIn(*entry, "facing", 0);
    }
    if (entry == nullptr || (item.section != Section::Squads && !isSlot(*entry, item.section))) {
        return std::nullopt;
    }
    const std::vector<Vec2> at = pointsIn(*entry, "at");
    const std::vector<Vec2> goal = pointsIn(*entry, "goal");
    return numberIn(*entry, "facing",
                    at.empty() ? 0 : ai::headingOf((goal.empty() ? sizeOf(root) / 2 : goal[0]) - at[0]));
}

} // namespace sandtable
