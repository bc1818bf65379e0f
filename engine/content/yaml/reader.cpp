#include "engine/content/yaml/reader.hpp"

#include "engine/content/io/text.hpp"

#include <fmt/core.h>

namespace sandtable {
namespace {

/// Far beyond any map, and small enough for exact geometry.
constexpr Range coordinates{-100'000, 100'000};
constexpr std::size_t longestName = 100;
constexpr std::size_t mostPoints = 20'000;

std::string shown(const Node& node) {
    switch (node.kind) {
    case Node::Kind::Scalar: return inQuotes(node.text);
    case Node::Kind::List: return fmt::format("a list of {}", node.items.size());
    case Node::Kind::Map: return "a map";
    case Node::Kind::Null: break;
    }
    return "empty";
}

std::optional<double> numberIn(const Node& node, Range range) {
    const std::optional<double> value = node.is(Node::Kind::Scalar) ? parseNumber(node.text) : std::nullopt;
    return value && range.holds(*value) ? value : std::nullopt;
}

} // namespace

bool Range::holds(double number) const {
    // Compared as floats, since the bounds of a tunable are floats.
    return std::abs(number) < 1e30 && static_cast<float>(number) >= static_cast<float>(min) &&
           static_cast<float>(number) <= static_cast<float>(max);
}

void Value::mismatch(std::string_view expected) const {
    error(fmt::format("'{}' must be {}, but it is {}", name_, expected, shown(*node_)));
}

float Value::number(Range range, float fallback) const {
    if (node_ == nullptr) {
        return fallback;
    }
    const std::optional<double> value = numberIn(*node_, range);
    if (!value) {
        mismatch(fmt::format("a number from {:g} to {:g}", range.min, range.max));
    }
    return value ? static_cast<float>(*value) : fallback;
}

int Value::integer(Range range, int fallback) const {
    if (node_ == nullptr) {
        return fallback;
    }
    const std::optional<double> value = numberIn(*node_, range);
    if (!value || *value != std::floor(*value)) {
        mismatch(fmt::format("a whole number from {:.0f} to {:.0f}", range.min, range.max));
        return fallback;
    }
    return static_cast<int>(*value);
}

bool Value::flag(bool fallback) const {
    if (node_ == nullptr) {
        return fallback;
    }
    const auto among = [&](std::initializer_list<std::string_view> words) {
        return std::any_of(words.begin(), words.end(),
                           [&](std::string_view word) { return sameWord(node_->text, word); });
    };
    const bool yes = among({"true", "yes", "on"});
    if (!yes && !among({"false", "no", "off"})) {
        mismatch("true or false");
        return fallback;
    }
    return yes;
}

std::string Value::text(const std::string& fallback) const {
    if (node_ == nullptr || node_->is(Node::Kind::Null)) {
        return fallback;
    }
    if (!node_->is(Node::Kind::Scalar)) {
        mismatch("text");
        return fallback;
    }
    return node_->text;
}

std::string Value::name(const std::string& fallback) const {
    if (node_ == nullptr) {
        return fallback;
    }
    const std::string& text = node_->text;
    if (text.empty() || text.size() > longestName ||
        std::any_of(text.begin(), text.end(), [](char c) { return static_cast<unsigned char>(c) < ' '; })) {
        mismatch(fmt::format("a name of 1 to {} characters on one line", longestName));
        return fallback;
    }
    return text;
}

std::size_t Value::wordIndex(std::span<const std::string_view> words, std::size_t fallback) const {
    if (node_ == nullptr) {
        return fallback;
    }
    const std::optional<std::size_t> found = findName(node_->text, words);
    if (!found) {
        error(fmt::format("'{}' cannot be {}; {}", name_, shown(*node_), suggestion(node_->text, words)));
    }
    return found.value_or(fallback);
}

std::vector<float> Value::numbers(std::string_view form) const {
    if (node_ == nullptr) {
        return {};
    }
    const auto count = static_cast<std::size_t>(std::count(form.begin(), form.end(), ',')) + 1;
    if (!node_->is(Node::Kind::List) || node_->items.size() != count) {
        mismatch(form);
        return {};
    }
    std::vector<float> values;
    for (const Node& item : node_->items) {
        const std::optional<double> value = numberIn(item, coordinates);
        if (!value) {
            report_->error(item.place,
                           fmt::format("'{}' must be {} in metres, each at most 100000, but this is {}",
                                       name_, form, shown(item)));
            return {};
        }
        values.push_back(static_cast<float>(*value));
    }
    return values;
}

std::optional<Vec2> Value::point() const {
    const std::vector<float> xy = numbers("[x, y]");
    return xy.empty() ? std::nullopt : std::optional(Vec2{xy[0], xy[1]});
}

template <class Point, class Read>
std::vector<Point> Value::pointList(std::size_t least, Read read) const {
    if (node_ == nullptr) {
        return {};
    }
    if (!node_->is(Node::Kind::List) || node_->items.size() < least || node_->items.size() > mostPoints ||
        node_->items[0].is(Node::Kind::Scalar)) {
        mismatch(fmt::format("a list of {} to {} points, as in [[x, y], ...]", least, mostPoints));
        return {};
    }
    std::vector<Point> points;
    for (const Value& item : list()) {
        const std::optional<Point> point = read(item);
        if (!point) {
            return {};
        }
        points.push_back(*point);
    }
    return points;
}

std::vector<Vec2> Value::points(std::size_t least) const {
    return pointList<Vec2>(least, [](const Value& item) { return item.point(); });
}

std::optional<Vec3> Value::position(Metres usualHeight) const {
    if (node_ != nullptr && node_->is(Node::Kind::List) && node_->items.size() == 3) {
        const std::vector<float> xyz = numbers("[x, y, height]");
        return xyz.empty() ? std::nullopt : std::optional(Vec3{xyz[0], xyz[1], xyz[2]});
    }
    const std::optional<Vec2> xy = point();
    return xy ? std::optional(Vec3{*xy, usualHeight}) : std::nullopt;
}

std::vector<Vec3> Value::positions(Metres usualHeight) const {
    return pointList<Vec3>(1, [&](const Value& item) { return item.position(usualHeight); });
}

std::vector<Value> Value::list() const {
    if (node_ == nullptr || node_->is(Node::Kind::Null)) {
        return {};
    }
    if (!node_->is(Node::Kind::List)) {
        mismatch("a list");
        return {};
    }
    std::vector<Value> values;
    values.reserve(node_->items.size());
    for (const Node& item : node_->items) {
        values.emplace_back(&item, name_, *report_);
    }
    return values;
}

std::vector<std::pair<std::string, Value>> Value::entries() const {
    std::vector<std::pair<std::string, Value>> found;
    const std::size_t count = expectMap() ? node_->keys.size() : 0;
    for (std::size_t i = 0; i < count; ++i) {
        const Node& key = node_->keys[i];
        found.emplace_back(Value(&key, name_, *report_).name(), Value(&node_->items[i], key.text, *report_));
    }
    return found;
}

bool Value::expectMap() const {
    if (node_ != nullptr && !node_->is(Node::Kind::Map) && !node_->is(Node::Kind::Null)) {
        error(fmt::format("expected 'key: value' entries for '{}', but this is {}", name_, shown(*node_)));
        return false;
    }
    return node_ != nullptr;
}

bool Value::expectKeys(std::span<const std::string_view> known) const {
    if (!expectMap()) {
        return false;
    }
    for (std::size_t i = 0; i < node_->keys.size(); ++i) {
        const Node& key = node_->keys[i];
        if (std::none_of(known.begin(), known.end(),
                         [&](std::string_view name) { return sameWord(name, key.text); })) {
            report_->error(key.place, fmt::format("unknown key {} in '{}'; {}", inQuotes(key.text), name_,
                                                  suggestion(key.text, known)));
        } else if (node_->field(key.text) != &node_->items[i]) {
            report_->error(key.place, fmt::format("{} is given twice; keep one", inQuotes(key.text)));
        }
    }
    return true;
}

Value Value::operator[](std::string_view key) const {
    return {node_ != nullptr ? node_->field(key) : nullptr, key, *report_};
}

Value Value::required(std::string_view key, std::string_view example) const {
    const Value value = (*this)[key];
    if (!value) {
        error(fmt::format("'{}' is missing; add it, as in '{}: {}'", key, key, example));
    }
    return value;
}

std::optional<std::size_t> lookUp(const Value& value, std::span<const std::string_view> names,
                                  std::string_view noun) {
    const std::string name = value.name();
    const auto found = std::find(names.begin(), names.end(), name);
    if (name.empty()) {
        return std::nullopt;
    }
    if (found == names.end()) {
        value.error(fmt::format("unknown {} {}; {}", noun, inQuotes(name), suggestion(name, names)));
        return std::nullopt;
    }
    return static_cast<std::size_t>(found - names.begin());
}

std::optional<std::size_t> lookUpStock(const Value& value, std::span<const std::string_view> names,
                                       std::string_view noun) {
    const std::optional<std::size_t> found = value ? findName(value.node().text, names) : std::nullopt;
    return found ? found : lookUp(value, names, noun);
}

void checkVersion(const Value& root, int newest) {
    const Value version = root["version"];
    const int number = version.integer({1, 1e6}, 1);
    if (number > newest) {
        throw InputError(version.node().place,
                         fmt::format("version {} needs a newer Sandtable; this one reads up to version {}",
                                     number, newest));
    }
}

void onlyFor(const Value& entry, std::string_view key, bool applies, std::string_view what) {
    if (entry[key] && !applies) {
        entry[key].error(fmt::format("'{}' applies only to {}; remove it", key, what));
    }
}

} // namespace sandtable
