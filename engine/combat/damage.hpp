#pragma once

#include "engine/combat/battlefield.hpp"

namespace sandtable {

inline void suppress(Combatant& soldier, float amount) {
    soldier.body.suppression = ai::clamp01(soldier.body.suppression + amount);
}

struct Blast {
    Vec3 centre;
    Metres radius = 0;
    float damage = 0; ///< At the centre; it falls evenly to `edge`.
    float edge = 0;
    float selfShare = 1;
    SoldierId spared{}; ///< Has taken a direct hit instead.
};

inline Blast blastOf(const ModeDef& mode, Vec3 centre) {
    return {centre, mode.blastRadius, mode.splash, std::min(mode.splashEdge, mode.splash), mode.selfSplash};
}

/// Where a blast spreads from: a little over the place where it goes off, unless a ceiling is in the way.
Vec3 burstOf(const Terrain& terrain, Vec3 centre);

/// Wounds and shakes the soldiers whom the blast can reach. Walls stop it, and water smothers it.
void explode(Battlefield& field, const Round& round, const Blast& blast);
/// Allows for the part struck and for armour. The pellets of one round make one wound.
/// The armour that counts is that which he turns toward `from`.
void addWound(Battlefield& field, Wound wound, Vec2 from);
/// Applies the tick's wounds, all at once, with an event for each hit and death. Those who wound a dying
/// soldier on the same tick share what health he had left.
void applyWounds(Battlefield& field);

} // namespace sandtable
