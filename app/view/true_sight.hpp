#pragma once

#include "engine/fight/frame.hpp"
#include "engine/fight/level.hpp"

namespace sandtable {

/// What the player's soldier can see at one moment.
class TrueSight {
public:
    /// The frame must have a player, and outlive this. `senses` are his own.
    TrueSight(const Level& level, const Frame& frame, const Mechanics& senses);

    /// Whether a point is within his range and his field of view, with nothing in between.
    bool sees(Vec3 point) const;
    /// He always knows where his own side is. An enemy shows exactly when the fight says that he is seen.
    bool sees(const SoldierFrame& other) const;
    bool isFriend(TeamId team) const { return map_.alliances.allied(team, viewer_.team); }
    /// How far he sees along a heading at the height of his eye, if he stands at `at`.
    Metres reach(Vec2 at, Degrees heading) const;
    Vec2 position() const { return viewer_.position(); }

private:
    Metres rangeToward(Degrees heading) const;

    const Map& map_;
    const SoldierFrame& viewer_;
    Mechanics senses_;
    Terrain terrain_;
};

} // namespace sandtable
