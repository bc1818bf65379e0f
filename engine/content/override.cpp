#include "engine/content/override.hpp"

#include "engine/content/text.hpp"
#include "engine/content/tuning.hpp"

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

Node& intoList(Node& list, std::string_view& path, const Place& place) {
    std::vector<std::string_view> names;
    Node* best = nullptr;
    std::string_view bestRest = path;
    for (Node& item : list.items) {
        if (const Node* name = item.field("name")) {
            names.emplace_back(name->text);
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
    const std::string_view step = path.substr(0, path.find('.'));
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
        if (entry.key == path) {
            throw InputError(place,
                             fmt::format("unknown key {}; did you mean 'tuning.{}'?", inQuotes(path), path));
        }
    }
    Node* node = &root;
    std::string_view parent;
    while (!path.empty()) {
        if (node->is(Node::Kind::Scalar) && parent == "members") {
            // A member written as a bare archetype gets room for other fields.
            const Node archetype = *node;
            *node = {Node::Kind::Map, archetype.place, {}, {}, {}};
            node->add(archetype.place, "archetype", archetype);
        } else if (node->is(Node::Kind::Scalar)) {
            throw InputError(place, fmt::format("{} is a single value, so it has no {}", inQuotes(parent),
                                                inQuotes(path)));
        }
        const bool list = node->is(Node::Kind::List);
        parent = list ? parent : path.substr(0, path.find('.'));
        node = list ? &intoList(*node, path, place) : &intoMap(*node, path, place);
    }
    *node = parseYaml(text.substr(equals + 1), place);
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
