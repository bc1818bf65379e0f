#pragma once

#include "squad/manoeuvres/manoeuvre.hpp"

namespace sandtable::ai {

/// The places round a leader where a companion could be, on one thought.
class CompanionPlaces {
public:
    /// The party must have an escort. `trail` is where the leader has lately walked.
    CompanionPlaces(const Context& ctx, const Situation& situation, std::span<const Vec3> trail);

    /// Why the place that he holds or is heading for will no longer do, if so.
    Reason whyLeave(const Soldier& companion) const;
    /// If no place will do, it is the latest part of the trail that is far enough from the leader.
    CoverSlot findFor(const Soldier& companion);

private:
    /// Why a place is in the leader's way, if it is. A new place must be clear by a `margin`.
    Reason checkPlace(Vec3 place, Metres margin) const;
    void gatherCandidates();

    const Context& ctx_;
    const Situation& situation_;
    const Soldier& leader_;
    std::span<const Vec3> trail_;
    const Threat* enemy_; ///< The nearest to the leader, while they fight.
    Metres wanted_;       ///< From the leader.
    FixedList<Vec3, 16> doors_;
    FixedList<CoverSlot, 64> candidates_;
};

} // namespace sandtable::ai
