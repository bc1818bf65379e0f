#include "engine/content/map/override.hpp"

#include "engine/content/assets/assets.hpp"
#include "engine/content/assets/tuning.hpp"
#include "engine/content/io/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace sandtable {
namespace {

constexpr std::ptrdiff_t deepestPath = 32;

/// Takes `name` and its dot off the front of the path, if it is there. A name may have dots of its own.
bool consume(std::string_view& path, std::string_view name) {
    if (!path.starts_with(name) || (path.size() > name.size() && path[name.size()] != '.')) {
        return false;
    }
    path.remove_prefix(std::min(name.size() + 1, path.size()));
    return true;
}

const AssetSection* sectionCalled(std::string_view key) {
    for (const AssetSection* section : {&weaponSection, &ammoSection, &archetypeSection, &voteSection}) {
        if (sameWord(section->key, key)) {
            return section;
        }
    }
    return nullptr;
}

/// Gives an override of a stock entry the stock spelling, lest a further field make a new entry of it.
void respell(Node& entries, const AssetSection& section, std::string_view stockName) {
    for (std::size_t i = 0; i < entries.keys.size() && entries.entry(stockName) == nullptr; ++i) {
        if (sameWord(entries.keys[i].text, stockName) && !section.standsAlone(entries.items[i])) {
            entries.keys[i].text = stockName;
        }
    }
}

Node& intoList(Node& list, std::string_view& path, const Place& place) {
    std::vector<std::string_view> names;
    Node* best = nullptr;
    Node* alike = nullptr;
    std::string_view bestRest = path;
    const std::string_view step = path.substr(0, path.find('.'));
    for (Node& item : list.items) {
        if (const Node* name = item.field("name")) {
            names.emplace_back(name->text);
            alike = alike == nullptr && sameWord(name->text, step) ? &item : alike;
            std::string_view rest = path;
            if (consume(rest, name->text) && rest.size() < bestRest.size()) {
                best = &item;
                bestRest = rest;
            }
        }
    }
    if (best != nullptr) {
        path = bestRest;
        return *best;
    }
    if (alike != nullptr) {
        consume(path, step);
        return *alike;
    }
    const double position = parseNumber(step).value_or(0);
    if (position < 1 || position > static_cast<double>(list.items.size()) ||
        position != std::floor(position)) {
        const std::string hint =
            names.empty()
                ? fmt::format("use a position from 1 to {} (an entry with a 'count' is still one entry)",
                              list.items.size())
                : suggestion(step, names);
        throw InputError(place, fmt::format("nothing here is called {}; {}", inQuotes(step), hint));
    }
    consume(path, step);
    return list.items[static_cast<std::size_t>(position) - 1];
}

Node& intoMap(Node& map, std::string_view& path, const Place& place) {
    for (std::size_t i = 0; i < map.keys.size(); ++i) {
        if (consume(path, map.keys[i].text)) {
            return map.items[i];
        }
    }
    const std::string_view step = path.substr(0, path.find('.'));
    consume(path, step);
    Node* existing = map.field(step);
    return existing != nullptr ? *existing : map.add(place, step, {Node::Kind::Null, place, {}, {}, {}});
}

/// As `intoMap`, where a name that the map lacks may be a stock one in any letter case.
Node& intoEntries(Node& entries, const AssetSection& section, std::string_view& path, const Place& place) {
    const std::string_view step = path.substr(0, path.find('.'));
    const Assets assets = loadStockAssets();
    const std::vector<std::string_view> stock = keysOf(assets.*section.stock);
    const std::optional<std::size_t> index = findName(step, stock);
    if (index) {
        respell(entries, section, stock[*index]);
    }
    if (!index || entries.entry(step) != nullptr) {
        return intoMap(entries, path, place);
    }
    consume(path, step);
    return entries.entry(stock[*index]) != nullptr
               ? *entries.entry(stock[*index])
               : entries.add(place, stock[*index], {Node::Kind::Null, place, {}, {}, {}});
}

/// `trail` is the keys so far, and `path` starts with the name of a mode. A mode that the weapon lacks is
/// made only by a setting that clearly asks for a new one.
void checkMode(const Node& root, const KeyPath& trail, std::string_view path, const Node& value,
               const Place& place) {
    const Node weapons = mergedEntries(root, loadStockAssets(), weaponSection);
    const Node* modes = valueAt(weapons, std::span(trail).subspan(1));
    const std::vector<std::string_view> known = modes != nullptr ? keysOf(*modes) : keysOf({});
    const std::string_view name = path.substr(0, path.find('.'));
    const bool named = std::any_of(known.begin(), known.end(), [&](std::string_view mode) {
        std::string_view rest = path;
        return sameWord(mode, name) || consume(rest, mode);
    });
    // An unknown weapon is reported when the map is read.
    if (named || weapons.field(trail[1]) == nullptr) {
        return;
    }
    consume(path, name);
    const bool whole = path.empty() && value.is(Node::Kind::Map);
    const bool meant = resemblesMode(name, known)
                           ? whole && declaresMode(value)
                           : whole || sameWord(path, "trigger") || sameWord(path, "type");
    if (!meant) {
        throw InputError(place,
                         fmt::format("unknown mode {} (set a new one whole, as in '={{trigger: semi}}'); {}",
                                     inQuotes(name), suggestion(name, known)));
    }
}

void apply(Node& root, const std::string& text, const Place& place) {
    const std::size_t equals = text.find('=');
    std::string_view path = std::string_view(text).substr(0, equals);
    if (equals == std::string::npos || equals + 1 == text.size() || path.empty() || path.starts_with('.') ||
        path.ends_with('.') || path.find("..") != std::string_view::npos ||
        std::count(path.begin(), path.end(), '.') > deepestPath) {
        throw InputError(
            place, fmt::format("{} is not KEY=VALUE, as in squads.alpha.control=individual", inQuotes(text)));
    }
    Tuning tuning;
    for (const TuningEntry& entry : entriesOf(tuning)) {
        if (sameWord(entry.key, path)) {
            throw InputError(place,
                             fmt::format("unknown key {}; did you mean 'tuning.{}'?", inQuotes(path), path));
        }
    }
    Node value = parseYaml(text.substr(equals + 1), place);
    Node* node = &root;
    KeyPath trail;
    std::string_view parent;
    while (!path.empty()) {
        if (node->is(Node::Kind::Scalar) && sameWord(parent, "members")) {
            // A member written as a bare archetype gets room for other fields.
            const Node archetype = *node;
            *node = {Node::Kind::Map, archetype.place, {}, {}, {}};
            node->add(archetype.place, "archetype", archetype);
        } else if (node->is(Node::Kind::Scalar)) {
            throw InputError(place, fmt::format("{} is a single value, so it has no {}", inQuotes(parent),
                                                inQuotes(path)));
        }
        if (node->is(Node::Kind::List)) {
            node = &intoList(*node, path, place);
            continue;
        }
        const AssetSection* section = trail.empty() ? nullptr : sectionCalled(trail[0]);
        if (section == &weaponSection && trail.size() > 2 && sameWord(trail.back(), "modes")) {
            checkMode(root, trail, path, value, place);
        }
        const std::string_view before = path;
        parent = path.substr(0, path.find('.'));
        node = section != nullptr && trail.size() == 1 ? &intoEntries(*node, *section, path, place)
                                                       : &intoMap(*node, path, place);
        trail.emplace_back(before.substr(0, before.size() - path.size() - (path.empty() ? 0 : 1)));
    }
    *node = std::move(value);
}

} // namespace

void applyOverrides(Node& root, std::span<const std::string> overrides, Place place) {
    for (const std::string& text : overrides) {
        apply(root, text, place);
        ++place.line;
    }
}

const Node* valueAt(const Node& root, std::span<const std::string> path) {
    const Node* node = &root;
    for (std::size_t i = 0; i < path.size() && node != nullptr; ++i) {
        node = node->entry(path[i]) != nullptr ? node->entry(path[i]) : node->field(path[i]);
    }
    return node;
}

void setValueAt(Node& root, std::span<const std::string> path, Node value) {
    if (path.empty()) {
        root = std::move(value);
        return;
    }
    if (!root.is(Node::Kind::Map)) {
        root = {Node::Kind::Map, root.place, {}, {}, {}};
    }
    if (const AssetSection* section = sectionCalled(path[0]);
        section != nullptr && path.size() > 2 && root.field(path[0]) != nullptr) {
        respell(*root.field(path[0]), *section, path[1]);
    }
    const Node* found = valueAt(root, path.first(1));
    const std::ptrdiff_t at = found != nullptr ? found - root.items.data() : std::ssize(root.items);
    Node& child =
        found != nullptr ? root.items[static_cast<std::size_t>(at)] : root.add(root.place, path[0], {});
    setValueAt(child, path.subspan(1), std::move(value));
    if (child.is(Node::Kind::Null) || (child.is(Node::Kind::Map) && child.keys.empty())) {
        root.keys.erase(root.keys.begin() + at);
        root.items.erase(root.items.begin() + at);
    }
}

} // namespace sandtable
