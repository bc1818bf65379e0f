#include "engine/lab/tune/free_key.hpp"
#include "engine/content/io/text.hpp"
#include "engine/content/map/override.hpp"
#include <fmt/format.h>

namespace sandtable {

namespace {

constexpr std::string_view marker = "sandtable_marker";

/// One step on the way to a value: a key of a mapping, or a place in a list.
struct PathStep {
    std::string key;
    std::size_t index = 0;
};

bool findMarker(const Node& node, std::vector<PathStep>& path) {
    for (std::size_t i = 0; i < node.items.size(); ++i) {
        path.push_back({node.is(Node::Kind::Map) ? node.keys[i].text : "", i});
        if (findMarker(node.items[i], path)) {
            return true;
        }
        path.pop_back();
    }
    return node.text == marker;
}

std::optional<double> numberAlong(const Node& root, std::span<const PathStep> path) {
    const Node* node = &root;
    for (std::size_t i = 0; i < path.size() && node != nullptr; ++i) {
        const bool listed = node->is(Node::Kind::List) && path[i].index < node->items.size();
        node = listed ? &node->items[path[i].index] : valueAt(*node, std::array{path[i].key});
    }
    return node != nullptr ? parseNumber(node->text) : std::nullopt;
}

/// The value of a tunable at the end of a path, as the map has it for a faction or a squad, or else for all.
std::optional<double> tunableAlong(const Map& map, std::span<const PathStep> path) {
    const std::string key = path[path.size() - 2].key + "." + path.back().key;
    const std::optional<std::size_t> faction =
        sameWord(path[0].key, "factions") ? findName(path[1].key, namesOf(map.rules.factions)) : std::nullopt;
    const bool ofSquad = sameWord(path[0].key, "squads") && path[1].index < map.squads.size();
    const Faction& owner = ofSquad ? map.rules.faction(map.squads[path[1].index].faction)
                                   : map.rules.factions[faction.value_or(0)];
    if (const auto own = std::ranges::find(owner.tuning, key, &TuningSetting::key);
        (ofSquad || faction) && own != owner.tuning.end()) {
        return own->value;
    }
    Tuning tuning = map.rules.tuning;
    const std::vector<TuningEntry> entries = entriesOf(tuning);
    const auto entry =
        std::ranges::find_if(entries, [&](const TuningEntry& each) { return sameWord(each.key, key); });
    return entry != entries.end() ? std::optional<double>(*entry->value) : std::nullopt;
}

/// What a squad's courage, or the count or kit of one of its entries, comes to when the map leaves it out.
std::optional<double> squadValueAlong(const Node& root, const Map& map, std::span<const PathStep> path) {
    const MapSquad& squad = map.squads[path[1].index];
    const std::string key = lowerCased(path.back().key);
    if (path.size() != 5 || !sameWord(path[2].key, "members") || key == "count") {
        return key == "courage" || key == "count" || sameWord(path[2].key, "manoeuvres") ? std::optional(1.0)
                                                                                         : std::nullopt;
    }
    std::size_t member = 0;
    for (std::size_t i = 0; i < path[3].index; ++i) {
        member += static_cast<std::size_t>(
            numberAlong(root, std::array{path[0], path[1], path[2], PathStep{"", i}, PathStep{"count"}})
                .value_or(1));
    }
    const Kit& kit = squad.members[std::min(member, squad.members.size() - 1)].kit;
    const std::map<std::string, double> values{
        {"skill", kit.skill}, {"health", kit.health}, {"armour", kit.armour}};
    return values.contains(key) ? std::optional(values.at(key)) : std::nullopt;
}

std::optional<double> presentValue(const Node& root, const Assets& assets, const std::string& key) {
    Node marked = root;
    applyOverrides(marked, std::array{fmt::format("{}={}", key, marker)}, Place::startOf("--free"));
    std::vector<PathStep> path;
    findMarker(marked, path);
    if (const std::optional<double> written = numberAlong(root, path); written || path.size() < 3) {
        return written;
    }
    const Map map = readMap(root, assets);
    if (sameWord(path[path.size() - 3].key, "tuning")) {
        return tunableAlong(map, path);
    }
    for (const AssetSection* section : {&weaponSection, &ammoSection, &archetypeSection, &voteSection}) {
        if (sameWord(path[0].key, section->key)) {
            return numberAlong(mergedEntries(root, assets, *section), std::span(path).subspan(1));
        }
    }
    const bool ofSquad = sameWord(path[0].key, "squads") && path[1].index < map.squads.size() &&
                         !map.squads[path[1].index].members.empty();
    return ofSquad ? squadValueAlong(root, map, path) : std::nullopt;
}

} // namespace

double Dial::valueAt(double share) const {
    const double width = free.range.max - free.range.min;
    const double step = whole ? 1 : std::pow(10.0, std::floor(std::log10(width)) - 2);
    const double value = free.range.min + share * width;
    // So near to the present value, it is no change worth making.
    if (present && std::abs(value - *present) < width / 50 && free.range.holds(*present)) {
        return *present;
    }
    return std::clamp(std::round(value / step) * step, free.range.min, free.range.max);
}

std::string Dial::setting(double value) const {
    return fmt::format("{}={:g}", free.key, value);
}

Dial dialFor(const Node& map, const Assets& assets, const FreeKey& free) {
    Dial dial{free, std::nullopt};
    const auto tryValue = [&](double value) {
        Node varied = map;
        applyOverrides(varied, std::array{dial.setting(value)}, Place::startOf("--free"));
        readMap(varied, assets);
    };
    if (!(free.range.min < free.range.max)) {
        throw InputError(
            Place::startOf("--free"),
            fmt::format("the range of {} must run from a lower value to a higher one", inQuotes(free.key)));
    }
    tryValue(free.range.min);
    tryValue(free.range.max);
    try {
        tryValue(std::lerp(free.range.min, free.range.max, 0.3183));
    } catch (const InputError&) {
        dial.whole = true;
    }
    dial.present = presentValue(map, assets, free.key);
    // A float has more digits as a double than anyone wrote.
    dial.present = dial.present ? parseNumber(fmt::format("{:g}", *dial.present)) : std::nullopt;
    return dial;
}

} // namespace sandtable
