#pragma once

#include "engine/geometry/types.hpp"

#include <sandtable/core/random.hpp>

#include <array>
#include <optional>
#include <string>
#include <vector>

namespace sandtable::gauntlet {

/// A level with no squads on it, and the places that a fight there needs.
struct Site {
    std::string ground;           ///< YAML, with the size and the obstacles.
    std::array<Vec3, 2> starts{}; ///< Of a meeting: west, then east. An attack comes from the first.
    std::array<Vec3, 2> goals{};  ///< Likewise.
    Vec3 post{};                  ///< Where the defenders start, and the attackers go.
    Box held{};                   ///< The ground that is defended.
    int heldStorey = 0;
    std::optional<Box> strongpoint{}; ///< On that storey. It covers the ground to its west.
};

enum class Scenario : std::uint8_t { Meeting, Attack };

inline constexpr std::array scenarios{Scenario::Meeting, Scenario::Attack};

/// A whole map, with squads `west` and `east` of the same six soldiers, whom the seed picks.
std::string mapText(const Site& site, Scenario scenario, std::uint64_t seed);

/// Writes the obstacles of a generated site, and keeps them out of each other's way.
class Sketch {
public:
    explicit Sketch(Vec2 size);

    // Each `more` is further keys, with a comma before each.
    void rect(std::string_view kind, const Box& box, std::string_view more = "");
    void line(std::string_view kind, const std::vector<Vec2>& points, std::string_view more = "");
    void circle(std::string_view kind, Vec2 centre, Metres radius);

    /// Takes the ground if none of it is taken on this storey.
    bool claim(const Box& box);
    void reserve(const Box& box) { taken_.push_back(box); }

    /// What follows is drawn one storey higher.
    void goUp();

    const std::string& text() const { return text_; }

private:
    void add(std::string_view kind, std::string_view shape, std::string_view more);

    std::string text_;
    std::vector<Box> taken_;
    int storey_ = 0;
};

inline Box boxAt(Vec2 centre, Vec2 size) {
    return {centre - size / 2, centre + size / 2};
}

inline Vec2 middleOf(const Box& box) {
    return (box.min + box.max) / 2;
}

inline std::vector<Vec2> outlineOf(const Box& box) {
    return {box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}, box.min};
}

inline Vec2 pointIn(ai::Random& random, const Box& box) {
    return {random.between(box.min.x, box.max.x), random.between(box.min.y, box.max.y)};
}

inline bool chance(ai::Random& random, float share) {
    return random.uniform() < share;
}

inline Metres wholeMetres(ai::Random& random, Metres least, Metres most) {
    return std::floor(random.between(least, most + 1));
}

} // namespace sandtable::gauntlet
