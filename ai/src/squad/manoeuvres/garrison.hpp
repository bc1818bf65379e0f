#pragma once

#include "squad/manoeuvres/manoeuvre.hpp"

namespace sandtable::ai {

/// Holds a room: its doors, stairs and windows are covered with crossing fire from inside. When it is losing,
/// it falls back to the next room.
class GarrisonManoeuvre : public ManoeuvreDefaults {
public:
    static constexpr const char* name = "garrison";
    static constexpr bool allowedIn(SquadState state) { return state == SquadState::Hold || fighting(state); }

    ManoeuvreBid bid(const Context& ctx, const Situation& situation) const;
    ManoeuvreResult lead(const Context& ctx, const Situation& situation, Crew& crew);
    /// A garrison forms no line, even against an enemy who is outside.
    static void describe(SquadSnapshot& snapshot) { snapshot.closeQuarters = true; }

    void serialise(auto& w) {
        w("keep", keep_);
        w("expected", expected_);
        w("watched", watched_);
        w("held", held_);
        w("planned", planned_);
        w("checked", checked_);
        w("fell_back", fellBack_);
        w("strength", strength_);
    }

private:
    /// The portals that are worth watching, the most pressing first.
    Approaches findWatches(const Context& ctx, const Situation& situation, RegionId keep) const;
    void postAll(const Context& ctx, const Situation& situation, const Crew& crew, Crew::List members,
                 RegionId keep) const;
    /// Moves the keep one room away from the enemy, if there is such a room.
    bool fallBack(const Context& ctx, const Situation& situation, RegionId keep);

    Vec3 keep_;                    ///< A place in the room that it holds.
    std::optional<Vec3> expected_; ///< Where the enemy is taken to be until there is news of him.
    Approaches watched_;
    Moment held_; ///< When it began.
    Moment planned_;
    Moment checked_;
    Moment fellBack_;
    std::size_t strength_ = 0; ///< When it took the room.
};

} // namespace sandtable::ai
