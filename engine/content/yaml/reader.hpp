#pragma once

#include "engine/content/yaml/yaml.hpp"
#include "engine/geometry/types.hpp"

#include <optional>

namespace sandtable {

struct Range {
    double min = 0;
    double max = 0;

    bool holds(double number) const;
};

/// A YAML value being read as a typed one, or a missing one. A getter returns its fallback if the value is
/// missing, and also if it is wrong, after reporting that.
class Value {
public:
    Value(const Node* node, std::string_view name, Report& report)
        : node_(node), name_(name), report_(&report) {}

    explicit operator bool() const { return node_ != nullptr; }
    const Node& node() const { return *node_; }
    Report& report() const { return *report_; }
    void error(const std::string& message) const { report_->error(node_->place, message); }

    float number(Range range, float fallback) const;
    int integer(Range range, int fallback) const;
    bool flag(bool fallback) const;
    std::string text(const std::string& fallback = {}) const;
    /// A user's own name for something: one line that is not empty.
    std::string name(const std::string& fallback = {}) const;
    /// Exactly as many numbers as `form`, such as "[x, y]", has entries; otherwise none.
    std::vector<float> numbers(std::string_view form) const;
    std::optional<Vec2> point() const;
    std::vector<Vec2> points(std::size_t least) const;
    /// `[x, y, height]`, or `[x, y]` at `usualHeight`.
    std::optional<Vec3> position(Metres usualHeight) const;
    std::vector<Vec3> positions(Metres usualHeight) const;
    std::vector<Value> list() const;
    /// The entries of a map whose keys are the user's own names.
    std::vector<std::pair<std::string, Value>> entries() const;

    /// The enumerator at the position of the word among `words`.
    template <class Enum>
    Enum word(std::span<const std::string_view> words, Enum fallback) const {
        return static_cast<Enum>(wordIndex(words, static_cast<std::size_t>(fallback)));
    }

    /// Checks that this is a map with no key but the `known` ones. An empty value counts as an empty map.
    bool expectKeys(std::span<const std::string_view> known) const;
    bool expectKeys(std::initializer_list<std::string_view> known) const {
        return expectKeys({known.begin(), known.size()});
    }
    /// Checks that this is a map or empty.
    bool expectMap() const;
    Value operator[](std::string_view key) const;
    /// As `[]`, and reports the key if it is missing.
    Value required(std::string_view key, std::string_view example) const;

private:
    template <class Point, class Read>
    std::vector<Point> pointList(std::size_t least, Read read) const;
    std::size_t wordIndex(std::span<const std::string_view> words, std::size_t fallback) const;
    void mismatch(std::string_view expected) const;

    const Node* node_;
    std::string_view name_;
    Report* report_;
};

/// The position among `names` of the one that `value` gives. Nothing if it is missing or unknown.
std::optional<std::size_t> lookUp(const Value& value, std::span<const std::string_view> names,
                                  std::string_view noun);
/// As `lookUp`, in any letter case, for the kinds of thing that have stock names. An exact match wins.
std::optional<std::size_t> lookUpStock(const Value& value, std::span<const std::string_view> names,
                                       std::string_view noun);

/// Checks the `version` field of a file, if it has one. Throws for a version newer than `newest`.
void checkVersion(const Value& root, int newest);

/// Reports a key that means nothing on this entry.
void onlyFor(const Value& entry, std::string_view key, bool applies, std::string_view what);

} // namespace sandtable
