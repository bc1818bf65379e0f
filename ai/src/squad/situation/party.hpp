#pragma once

#include "soldier/soldier.hpp"

namespace sandtable::ai {

/// What a squad of companions knows of its leader on one thought.
struct Escort {
    const Soldier& leader;
    std::span<const Soldier* const> company; ///< The leader, and those of another squad who are with him.
    bool companyPresses = false;
    std::optional<Vec3> post; ///< Where he has told them to wait.
};

/// Soldiers who act together, as a manoeuvre sees them: a whole squad, or one soldier with the squad layer
/// off.
struct Party {
    const SquadDef& def;
    std::span<const Soldier* const> members; ///< Never empty, in order of id.
    const Memory& memory;
    Random& random;
    /// The members, and any who are of the same squad but not led with them. A man can see where they stand.
    std::span<const Soldier* const> company;
    const Escort* escort = nullptr;  ///< Null unless they follow a leader who is in the fight.
    Reason holdsFire = Reason::None; ///< Why they may not fire, if so.

    /// Some of the members, who are not none.
    Party only(std::span<const Soldier* const> some) const {
        return {def, some, memory, random, company, escort, holdsFire};
    }
    /// Its team's.
    Picture& picture() const { return members[0]->team().picture(); }
    Vec2 centre() const;
    /// The centre, at the height of the leader. A mean height might lie between two storeys.
    Vec3 middle() const { return {centre(), leader().station().z}; }
    /// Null if he is not a member.
    const Soldier* member(SoldierId id) const;
    /// The member nearest to the centre, whose position is on walkable ground when the centre may not be.
    const Soldier& leader() const;
    /// The member nearest to a point of those who pass a test; null if none does.
    template <class Test>
    const Soldier* nearestWho(Vec3 to, Test test) const {
        const Soldier* nearest = nullptr;
        for (const Soldier* member : members) {
            if (test(*member) && (nearest == nullptr ||
                                  separation(member->position(), to) < separation(nearest->position(), to))) {
                nearest = member;
            }
        }
        return nearest;
    }
    /// Whether any member has been shot at or hurt within so long.
    bool underFire(const Context& ctx, Seconds within) const {
        return std::ranges::any_of(members,
                                   [&](const Soldier* s) { return ctx.since(s->lastUnderFire()) < within; });
    }
    /// Whether they follow a leader who is closing on the enemy.
    bool leaderPresses() const;
    /// Null when no threat is believed to be anywhere.
    const Threat* nearestThreat(Vec2 to) const;
    /// As that, with another storey counting as farther off.
    const Threat* nearestThreat(Vec3 to) const;
    /// The squad's zone of that kind nearest to a point, or none.
    ZoneId nearestZone(const Context& ctx, ZoneKind kind, Vec3 to) const;
    /// The ground that the squad must hold: a defend zone, else a home area, else none.
    ZoneId groundToHold(const Context& ctx, Vec3 to) const;
};

Confidence confidenceOf(std::span<const Soldier* const> members);

} // namespace sandtable::ai
