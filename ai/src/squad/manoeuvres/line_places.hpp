#pragma once

#include "squad/manoeuvres/manoeuvre.hpp"

namespace sandtable::ai {

/// How far out of his place a soldier may be before it counts, so that a shifting line does not shuffle him.
inline constexpr Metres lineTolerance = 4;

inline bool hasLane(const Soldier& soldier) {
    return soldier.lane().has_value();
}

/// Whether a party has a man of one specialty, who is not needed in the line.
inline bool hasSpecialist(const Party& party, Specialty specialty) {
    return std::any_of(party.members.begin(), party.members.end(), [&](const Soldier* member) {
        return member->specialty() == specialty && !hasLane(*member);
    });
}

/// Whether a soldier is on his way somewhere, and wants covering.
inline bool onTheMove(const Soldier& soldier) {
    return !soldier.inPosition() && soldier.role() != Role::Coverer;
}

/// Sideways from a soldier's station to his lane; negative inside it.
inline Metres outsideHisLane(const Situation& situation, const Soldier& soldier) {
    return situation.line().outsideLane(soldier.lane().value_or(0), soldier.station().xy());
}

/// The depth in the line at which a soldier should be, if the squad may close in.
Metres wantedDepth(const Context& ctx, const Situation& situation, const Soldier& soldier);
/// A soldier's place in his lane, never past the line. If he may close in, it is `eagerness` of the way
/// forward to the wanted range.
Posting placeInLine(const Context& ctx, const Situation& situation, const Soldier& soldier,
                    float eagerness = 1);
/// Keeps one who has no lane at `range` from the enemy, or inside the ground that the squad holds. He is sent
/// when he first takes the role, and then now and again unless he may hunt.
void keepAtRange(const Context& ctx, const Situation& situation, const Crew& crew, const Soldier& soldier,
                 Role role, Metres range);
/// Whether a line soldier at rest is past the line, outside its width, or far behind with no cover.
bool outOfLine(const Context& ctx, const Situation& situation, const Soldier& soldier);

/// How long one who has no lane stays in a place.
inline constexpr Seconds specialistRepost = 8;

} // namespace sandtable::ai
