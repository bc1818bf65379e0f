#pragma once

#include "engine/geometry/types.hpp"

#include <optional>
#include <string>

namespace sandtable {

/// Writes JSON on one line, straight into a string. A trace has millions of values, and building a tree of
/// them first would take longer than the fight.
class JsonWriter {
public:
    JsonWriter& key(std::string_view name);
    JsonWriter& beginObject() { return open('{'); }
    JsonWriter& endObject() { return close('}'); }
    JsonWriter& beginArray() { return open('['); }
    JsonWriter& endArray() { return close(']'); }

    JsonWriter& null() { return raw("null"); }
    JsonWriter& boolean(bool value) { return raw(value ? "true" : "false"); }
    JsonWriter& text(std::string_view value);
    template <class Integer>
    JsonWriter& integer(Integer value) {
        return raw(std::to_string(value));
    }
    /// Rounded, with no trailing zeros; null if not finite.
    JsonWriter& number(double value, int decimals = 2);
    JsonWriter& point(Vec2 value, int decimals = 2) {
        return beginArray().number(value.x, decimals).number(value.y, decimals).endArray();
    }
    /// Null for none.
    template <class Tag>
    JsonWriter& id(ai::Id<Tag> value) {
        return value ? integer(value.value) : null();
    }
    JsonWriter& hash(std::uint64_t value);

    const std::string& str() const { return out_; }

    /// Text that is JSON already.
    JsonWriter& raw(std::string_view token);

private:
    JsonWriter& open(char bracket);
    JsonWriter& close(char bracket);

    std::string out_;
    bool needsComma_ = false;
};

} // namespace sandtable
