#pragma once

#include "soldier/soldier.hpp"

namespace sandtable::ai {

/// Soldiers who act together, as a behaviour sees them: a whole squad, or one soldier with the squad layer
/// off.
struct Party {
    const SquadDef& def;
    std::span<Soldier* const> members; ///< Never empty, in order of id.
    const Memory& memory;
    Random& random;

    Vec2 centre() const;
    /// Null if he is not a member.
    Soldier* member(SoldierId id) const;
    /// The member nearest to the centre, whose position is on walkable ground when the centre may not be.
    Soldier& leader() const;
    /// Null when no threat is believed to be anywhere.
    const Threat* nearestThreat(Vec2 to) const;
    /// The squad's zone of that kind nearest to a point, or none.
    ZoneId nearestZone(const Context& ctx, ZoneKind kind, Vec2 to) const;
    /// The ground that the squad must hold: a defend zone, else a home area, else none.
    ZoneId groundToHold(const Context& ctx, Vec2 to) const;
};

/// Gives a soldier a role and a place, and records why.
void assign(const Context& ctx, Soldier& soldier, Role role, const Posting& posting, Reason reason);

} // namespace sandtable::ai
