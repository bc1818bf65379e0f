#include "app/editor/storeys.hpp"

#include "app/editor/edits.hpp"
#include "engine/content/io/text.hpp"
#include "engine/content/map/map_keys.hpp"
#include "engine/content/map/override.hpp"
#include "engine/content/yaml/yaml_writer.hpp"

#include <fmt/format.h>

namespace sandtable {
namespace {

constexpr Metres sameHeight = 0.006F; // Numbers are written to a hundredth.

/// The points of a field that holds one point or a list of them. `Fields` is `Node`, const or not.
template <class Fields>
std::span<Fields> pointNodes(Fields& fields, const Item& item) {
    const std::string_view key = pointKey(fields, item);
    Fields* list = key.empty() ? nullptr : fields.field(key);
    if (list == nullptr || list->items.empty()) {
        return {};
    }
    return list->items[0].is(Node::Kind::List) ? std::span<Fields>(list->items) : std::span<Fields>(list, 1);
}

std::optional<Metres> writtenHeight(const Node& point) {
    const std::optional<double> z = point.items.size() == 3 ? parseNumber(point.items[2].text) : std::nullopt;
    return z ? std::optional(static_cast<float>(std::clamp(*z, -1e5, 1e5))) : std::nullopt;
}

Storey storeyAtHeight(const Node& root, Metres height) {
    // Only the map knows where one storey gives way to the next.
    thread_local Map scale;
    scale.storeyHeight = storeyHeightOf(root);
    return scale.storeyAt(height);
}

Storey writtenStorey(const Node& fields) {
    return static_cast<Storey>(std::clamp(numberIn(fields, "storey", 0), 0.0F, float{highestStorey}));
}

Metres floorHeightOf(const Node& root, const Node& fields) {
    return static_cast<float>(writtenStorey(fields)) * storeyHeightOf(root);
}

/// The height of the item's first point, or `usual` if it gives none.
Metres heightOr(const Node& root, const Item& item, Metres usual) {
    const std::span<const Node> points = pointNodes(*fieldsOf(root, item), item);
    return points.empty() ? usual : writtenHeight(points[0]).value_or(usual);
}

/// The height that a point of the item has if it gives none, as the map's reader works it out.
Metres inheritedHeight(const Node& root, const Item& item) {
    const Node& entry = *fieldsOf(root, item.whole());
    if (item.part == Part::Whole) {
        return floorHeightOf(root, entry);
    }
    if (item.part == Part::Member && fieldsOf(root, item)->field("storey") != nullptr) {
        return floorHeightOf(root, *fieldsOf(root, item));
    }
    const Item first{item.section, item.index, Part::Member};
    if (item.part != Part::Member && entry.field("at") == nullptr && fieldsOf(root, first) != nullptr) {
        return heightOr(root, first, inheritedHeight(root, first));
    }
    return heightOr(root, item.whole(), floorHeightOf(root, entry));
}

std::vector<Metres> heightsOf(const Node& root, const Item& item) {
    if (fieldsOf(root, item) == nullptr) {
        return {0};
    }
    const Metres inherited = inheritedHeight(root, item);
    std::vector<Metres> heights;
    for (const Node& point : pointNodes(*fieldsOf(root, item), item)) {
        heights.push_back(writtenHeight(point).value_or(inherited));
    }
    return heights.empty() ? std::vector{inherited} : heights;
}

/// A point gets a third number only if it needs one.
void setHeights(Node& root, const Item& item, std::span<const Metres> heights) {
    if (pointNodes(*fieldsOf(root, item), item).empty()) {
        return;
    }
    const Metres inherited = inheritedHeight(root, item);
    const std::span<Node> points = pointNodes(editableFields(root, item), item);
    for (std::size_t i = 0; i < std::min(points.size(), heights.size()); ++i) {
        if (std::abs(writtenHeight(points[i]).value_or(inherited) - heights[i]) > sameHeight) {
            points[i].items.resize(2);
            if (std::abs(heights[i] - inherited) > sameHeight) {
                points[i].items.push_back(scalar(heights[i]));
            }
        }
    }
}

void shiftStoreyKey(Node& root, const Item& item, int rise) {
    const std::span<const Node> points = pointNodes(*fieldsOf(root, item), item);
    if (!points.empty() && writtenHeight(points[0]) && fieldsOf(root, item)->field("storey") == nullptr) {
        return; // Its author places it by height.
    }
    const bool member = item.part == Part::Member;
    const Storey usual = member ? storeyAtHeight(root, heightsOf(root, item.whole())[0]) : 0;
    const Storey storey =
        std::clamp(storeyAtHeight(root, inheritedHeight(root, item)) + rise, 0, highestStorey);
    Node& fields = editableFields(root, item);
    storey == usual ? removeField(fields, "storey") : setField(fields, "storey", scalar(storey));
}

void checkRise(const Node& root, const Item& item, int rise) {
    for (const Storey storey : storeysOf(root, item)) {
        if (storey + rise < 0 || storey + rise > highestStorey) {
            throw InputError(root.place, rise < 0 ? labelOf(root, item) + " would go below the ground"
                                                  : fmt::format("the highest storey is {}", highestStorey));
        }
    }
}

void shiftEntry(Node& root, const Item& whole, const Items& moving, int rise) {
    std::vector<std::pair<Item, std::vector<Metres>>> wanted;
    for (const Item& part : partsOf(root, whole)) {
        std::vector<Metres> heights = heightsOf(root, part);
        if (moving.contains(part)) {
            checkRise(root, part, rise);
            for (Metres& height : heights) {
                height += static_cast<float>(rise) * storeyHeightOf(root);
            }
        }
        // A route inherits its height from the rest, so it is settled last.
        const bool route = part.part == Part::Goal || part.part == Part::Patrol;
        wanted.emplace(route || part == whole ? wanted.end() : wanted.begin() + 1, part, std::move(heights));
    }
    for (const auto& [part, heights] : wanted) {
        const bool ownStorey =
            part == whole || (part.part == Part::Member &&
                              (!moving.contains(whole) || fieldsOf(root, part)->field("storey") != nullptr));
        if (ownStorey && moving.contains(part)) {
            shiftStoreyKey(root, part, rise);
        }
        setHeights(root, part, heights);
    }
}

} // namespace

Metres storeyHeightOf(const Node& root) {
    static const Key& key = mapKeys()["storey_height"];
    static const auto usual = static_cast<float>(parseNumber(key.fallback).value_or(0));
    return std::max(numberIn(root, key.name, usual), static_cast<float>(key.range.min));
}

std::vector<Storey> storeysOf(const Node& root, const Item& item) {
    std::vector<Storey> storeys;
    for (const Metres height : heightsOf(root, item)) {
        storeys.push_back(storeyAtHeight(root, height));
    }
    return storeys;
}

Storey storeyOf(const Node& root, const Item& item) {
    return storeysOf(root, item).back();
}

bool isOnStorey(const Node& root, const Item& item, Storey storey) {
    return std::ranges::count(storeysOf(root, item), storey) > 0;
}

void shiftStoreys(Node& root, const Items& items, int rise) {
    Items moving = withFollowers(root, items);
    Items entries;
    for (const Item& item : items) {
        entries.insert(item.whole());
        if (item.part == Part::KillZone) {
            moving.insert(item.whole());
        }
    }
    // A trigger or an objective has no storey, though a trigger's goal has a height.
    std::erase_if(
        moving, [](const Item& item) { return item.section > Section::Squads && item.part == Part::Whole; });
    for (const Item& whole : rise != 0 ? entries : Items{}) {
        shiftEntry(root, whole, moving, rise);
    }
}

void shiftOnto(Node& root, const Items& items, Storey storey) {
    std::optional<Storey> lowest;
    for (const Item& item : withFollowers(root, items)) {
        if (item.part != Part::Goal && item.part != Part::Patrol && figureOf(root, item)) {
            lowest = std::min(lowest.value_or(highestStorey), storeyOf(root, item));
        }
    }
    const int rise = storey - lowest.value_or(storey);
    Items moving = items;
    std::erase_if(moving, [&](const Item& item) {
        return (item.part == Part::Goal || item.part == Part::Patrol) &&
               std::ranges::min(storeysOf(root, item)) + rise < 0;
    });
    shiftStoreys(root, moving, rise);
}

void moveToStorey(Node& root, const Item& item, Storey storey) {
    shiftStoreys(root, {item}, storey - storeyOf(root, item));
}

void setPointStorey(Node& root, const Item& route, std::size_t point, Storey storey) {
    std::vector<Metres> heights = heightsOf(root, route);
    heights.at(point) = static_cast<float>(storey) * storeyHeightOf(root);
    setHeights(root, route, heights);
}

void setStoreyHeight(Node& root, const Node& value) {
    const Metres before = storeyHeightOf(root);
    setValueAt(root, KeyPath{"storey_height"}, value);
    const Metres after = storeyHeightOf(root);
    for (const Item& item : allItems(root)) {
        if (pointNodes(*fieldsOf(root, item), item).empty()) {
            continue;
        }
        for (Node& point : pointNodes(editableFields(root, item), item)) {
            const Metres height = writtenHeight(point).value_or(0);
            if (height > 0 && std::abs(height - nearestStep(height, before)) < sameHeight &&
                after != before) {
                point.items[2] = scalar(std::round(height / before) * after);
            }
        }
    }
}

} // namespace sandtable
