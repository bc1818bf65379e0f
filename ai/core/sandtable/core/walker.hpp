#pragma once

#include <sandtable/ai/fixed_list.hpp>
#include <sandtable/ai/ids.hpp>
#include <sandtable/ai/math.hpp>

#include <bit>
#include <bitset>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace sandtable::ai {

inline std::int64_t toSteps(float value, double stepsPerUnit) {
    constexpr float largest = 1e7F;
    const double scaled = std::isnan(value) ? 0 : std::clamp(value, -largest, largest) * stepsPerUnit;
    return static_cast<std::int64_t>(scaled + std::copysign(0.5, scaled));
}

inline float fromSteps(std::int64_t steps, double stepsPerUnit) {
    return static_cast<float>(static_cast<double>(steps) / stepsPerUnit);
}

/// A leaf for a `Walker` that does nothing, for one that cares for a few things to build on.
struct Bystander {
    static constexpr bool fills = false;

    static int enter(const char* /*name*/) { return 0; }
    static void leave(int /*place*/) {}
    static void keyBy(std::uint32_t /*key*/) {}
    static void real(float& /*value*/, double /*steps*/) {}
    template <class T>
    static void whole(T& /*value*/) {}
    static void length(std::size_t& /*count*/, std::size_t /*itemSize*/, std::size_t /*most*/) {}
};

/// Takes a value apart, down to named numbers, for a `Leaf` that rounds, stores or fills them. A struct takes
/// part by having a `fields(walker, value)`, and a class by a member `serialise(walker)`.
template <class Leaf>
struct Walker {
    /// A real is kept to so many `steps` a unit.
    template <class T>
    void operator()(const char* name, T& value, double steps = 100) {
        const auto place = leaf.enter(name);
        walk(value, steps);
        leaf.leave(place);
    }

    /// Numbers that are kept bit for bit, whatever they are.
    template <std::size_t N>
    void exactly(const char* name, std::array<double, N>& numbers) {
        auto bits = std::bit_cast<std::array<std::uint64_t, N>>(numbers);
        (*this)(name, bits);
        if constexpr (Leaf::fills) {
            numbers = std::bit_cast<std::array<double, N>>(bits);
        }
    }
    /// What follows is likely to be as it was the last time that this key was given.
    void keyBy(std::uint32_t key) { leaf.keyBy(key); }

    /// Tells a leaf that fills values of something that must hold for them to be sound.
    void require(bool holds, const char* what) {
        if constexpr (Leaf::fills) {
            holds ? void() : leaf.fail(what);
        }
    }

    Leaf& leaf;

private:
    template <class T>
    void walk(T& value, double steps) {
        if constexpr (std::is_same_v<T, float>) {
            leaf.real(value, steps);
        } else if constexpr (std::is_scalar_v<T>) {
            leaf.whole(value);
        } else if constexpr (requires { value.serialise(*this); }) {
            value.serialise(*this);
        } else {
            fields(*this, value);
        }
    }

    template <class Tag>
    void walk(Id<Tag>& id, double /*steps*/) {
        leaf.whole(id);
    }

    void walk(Vec2& point, double steps) {
        (*this)("x", point.x, steps);
        (*this)("y", point.y, steps);
    }

    void walk(Vec3& point, double steps) {
        (*this)("x", point.x, steps);
        (*this)("y", point.y, steps);
        (*this)("z", point.z, steps);
    }

    template <std::size_t N>
    void walk(std::bitset<N>& bits, double /*steps*/) {
        std::uint64_t word = bits.to_ullong();
        leaf.whole(word);
        if constexpr (Leaf::fills) {
            bits = word;
        }
    }

    template <class List>
    void walkItems(List& list, double steps) {
        const auto place = leaf.enter("each");
        for (auto& item : list) {
            if constexpr (requires { leaf.fault(); }) {
                if (!leaf.fault().empty()) {
                    break; // A damaged length can be in the millions.
                }
            }
            walk(item, steps);
        }
        leaf.leave(place);
    }

    template <class List>
    void walkResizable(List& list, double steps) {
        std::size_t count = list.size();
        leaf.length(count, sizeof(typename List::value_type), SIZE_MAX);
        if constexpr (Leaf::fills) {
            list.resize(count);
        }
        walkItems(list, steps);
    }

    void walk(std::string& text, double steps) { walkResizable(text, steps); }
    template <class T>
    void walk(std::vector<T>& list, double steps) {
        walkResizable(list, steps);
    }
    template <class T, std::size_t N>
    void walk(std::array<T, N>& list, double steps) {
        walkItems(list, steps);
    }

    template <class T, std::size_t N>
    void walk(FixedList<T, N>& list, double steps) {
        std::size_t count = list.size();
        leaf.length(count, 0, N);
        while (Leaf::fills && list.size() < count) {
            list.add({});
        }
        walkItems(list, steps);
    }

    template <class T>
    void walk(std::optional<T>& maybe, double steps) {
        std::size_t count = maybe ? 1 : 0;
        leaf.length(count, 0, 1);
        if (count > 0) {
            (*this)("value", maybe ? *maybe : maybe.emplace(), steps);
        }
    }

    template <class... Ts>
    void walk(std::variant<Ts...>& choice, double steps) {
        std::size_t index = choice.index();
        leaf.length(index, 0, sizeof...(Ts) - 1);
        walkAlternative<0>(choice, index, steps);
    }

    template <std::size_t I, class Variant>
    void walkAlternative(Variant& choice, std::size_t index, double steps) {
        constexpr std::array<const char*, 10> names{"0", "1", "2", "3", "4", "5", "6", "7", "8", "9"};
        if constexpr (I < std::variant_size_v<Variant>) {
            index == I
                ? (*this)(std::get<I>(names),
                          choice.index() == I ? std::get<I>(choice) : choice.template emplace<I>(), steps)
                : walkAlternative<I + 1>(choice, index, steps);
        }
    }
};

} // namespace sandtable::ai
