#pragma once

#include "engine/fight/frame_fields.hpp"

#include <cstring>
#include <utility>

namespace sandtable::test {

/// Every number in a frame, bit for bit, each with the name of its field.
class FrameBits : public ai::Bystander {
public:
    explicit FrameBits(Frame frame) { Walker<FrameBits>{*this}("frame", frame); }

    /// The name of the first field in which another frame differs; empty if it is the same.
    std::string firstDifference(const FrameBits& other) const {
        const auto mine = std::ranges::mismatch(numbers_, other.numbers_).in1;
        return mine != numbers_.end() ? std::string(mine->first.first) + "." + mine->first.second : "";
    }

    // The rest is for the walker.
    using Field = std::pair<const char*, const char*>; ///< The name of its record, and its own.

    Field enter(const char* name) { return std::exchange(field_, {field_.second, name}); }
    void leave(Field outer) { field_ = outer; }
    void real(float& value, double /*steps*/) { whole(value); }
    void length(std::size_t& count, std::size_t /*itemSize*/, std::size_t /*most*/) { whole(count); }
    template <class T>
    void whole(T& value) {
        static_assert(sizeof(T) <= sizeof(std::uint64_t));
        std::memcpy(&numbers_.emplace_back(field_, 0).second, &value, sizeof(T));
    }

private:
    Field field_{"", ""};
    std::vector<std::pair<Field, std::uint64_t>> numbers_;
};

} // namespace sandtable::test
