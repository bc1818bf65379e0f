#pragma once

#include "squad/manoeuvres/manoeuvre.hpp"

namespace sandtable::ai {

/// What a soldier is to watch from a room.
struct PostWish {
    RegionId room;
    Vec3 watch;
    Vec2 axis{};                ///< Through the portal that he watches, if it is one. He keeps off it.
    Metres range = 6;           ///< The best distance from it.
    ZoneId zone{};              ///< To keep inside.
    std::optional<Vec3> from{}; ///< Where he will come from, if not where he stands.
    float shyness = 0.6F;       ///< The worth of being off the axis, where cover is worth 1.
};

/// The best place in a room from which to fire on something: in cover, apart from the others, out of their
/// way and at an angle to their fire.
std::optional<CoverSlot> findPost(const Context& ctx, const Situation& situation, const Soldier& soldier,
                                  const PostWish& wish);

/// Sends a soldier to a post, unless he has it already.
void sendToPost(const Context& ctx, const Crew& crew, const Soldier& soldier, Role role,
                const CoverSlot& post, Vec3 watch, Reason why);

/// Runs on a long way, and walks with his weapon up on a short one or with the enemy about.
Pace paceTo(const Soldier& soldier, Vec3 place);

} // namespace sandtable::ai
