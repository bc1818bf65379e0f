#pragma once

#include "tests/bench/gauntlet/site.hpp"

namespace sandtable::gauntlet {

/// Divides one storey into rooms, joins them and furnishes them. Every wall is on a whole metre.
class FloorPlan {
public:
    enum class Use : std::uint8_t { Room, Corridor, Stairwell };

    struct Space {
        Box box;
        Use use = Use::Room;
    };

    /// Both must outlive the plan.
    FloorPlan(Sketch& sketch, ai::Random& random) : sketch_(sketch), random_(random) {}

    /// Adds a space whose walls are drawn already.
    void add(const Box& box, Use use) { spaces_.push_back({box, use}); }
    /// Fills an area, whose own walls are drawn already, with rooms. The first so many cuts may be corridors.
    void divide(const Box& area, int corridors);
    void partition(Vec2 from, Vec2 to);
    /// Cuts doors so that every space can be reached, and most by more than one way.
    void connect();
    /// The middle of each room, and a way round its walls, stay clear.
    void furnish();

    /// The room whose middle is nearest, among those that a squad fits in if there are any.
    Box roomNear(Vec2 point) const;
    const std::vector<Space>& spaces() const { return spaces_; }

private:
    void furnish(const Box& room);
    void cutDoor(const Box& wall, bool betweenCorridors);

    Sketch& sketch_;
    ai::Random& random_;
    std::vector<Space> spaces_;
};

/// The rect of an opening in a wall, which is a box with no width or no depth. `along` is from 0 to 1.
Box openingIn(const Box& wall, float along, Metres width);

/// Where two boxes that do not overlap touch, if that is long enough for a door.
std::optional<Box> wallBetween(const Box& one, const Box& other);

} // namespace sandtable::gauntlet
