#pragma once

#include "squad/manoeuvres/door_drill.hpp"

namespace sandtable::ai {

/// Takes a building one room at a time, toward the enemy or the goal. At each door that leads somewhere
/// unknown it runs a `DoorDrill`.
class ClearRoomsManoeuvre : public ManoeuvreDefaults {
public:
    static constexpr const char* name = "clear_rooms";
    static constexpr bool allowedIn(SquadState state) {
        return keepsLine(state) || state == SquadState::Press || state == SquadState::Advance ||
               state == SquadState::Search;
    }

    ManoeuvreBid bid(const Context& ctx, const Situation& situation);
    ManoeuvreResult lead(const Context& ctx, const Situation& situation, Crew& crew);
    void end(const Context& /*ctx*/) { drill_.reset(); }
    void describe(SquadSnapshot& snapshot) const {
        snapshot.destination = drill_ ? std::optional(drill_->door().position) : std::nullopt;
    }

    void serialise(auto& w) {
        w("drill", drill_);
        w("next", next_);
        w("shares_room", sharesRoom_);
        w("looked", looked_);
        w("last", last_);
        w("last_ended", lastEnded_);
    }

private:
    /// Finds the first door on the way that needs a drill.
    void lookAhead(const Context& ctx, const Situation& situation);

    /// Whether there is such a door, and no march to make first.
    bool nearEnough(const Situation& situation) const;

    std::optional<DoorDrill> drill_;
    std::optional<Approach> next_;
    bool sharesRoom_ = false; ///< With an enemy.
    Moment looked_;
    std::optional<Approach> last_;
    Moment lastEnded_;
};

} // namespace sandtable::ai
