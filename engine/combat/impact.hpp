#pragma once

#include "engine/combat/battlefield.hpp"

namespace sandtable {

/// Where a line passes through a soldier.
struct Impact {
    SoldierId victim;
    float fraction = 0; ///< Of the line.
    ai::BodyPart part = ai::BodyPart::Torso;
};

using Impacts = ai::FixedList<Impact, 8>;

/// The first soldiers on a line, nearest first, leaving out the shooter. If it takes `duration` to fly and
/// has just been flown, each is taken to have been moving meanwhile.
Impacts impactsAlong(const Battlefield& field, SoldierId shooter, Vec3 from, Vec3 to, Seconds duration = 0);
/// Wounds the victim with a pellet or a direct hit, which has `share` of its force left.
void strike(Battlefield& field, const Round& round, const Impact& impact, float share);
/// Suppresses the enemies whom a line passes close to, and tells them where it came from.
void suppressAlong(Battlefield& field, const Round& round, Vec3 from, Vec3 to);

} // namespace sandtable
