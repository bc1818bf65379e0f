#pragma once

#include "squad/manoeuvres/manoeuvre.hpp"

namespace sandtable::ai {

/// Gets a party through one door. They stack on both sides of it while the rest cover it and whatever has not
/// been cleared, open it from the side and take a quick look, throw grenades in if an enemy is believed to be
/// there, and then go in turn to different corners. If the room is strongly held, they first thin it out from
/// the door.
class DoorDrill {
public:
    void begin(const Context& ctx, const Situation& situation, const Crew& crew, Crew::List members,
               const Approach& door);
    /// False once it is over.
    bool run(const Context& ctx, const Situation& situation, const Crew& crew, Crew::List members);

    const Approach& door() const { return door_; }
    Moment began() const { return began_; }
    /// Whether it is too late to try another door.
    bool committed() const { return phase_ != Phase::Stacking; }
    /// False only if they have gone in with no enemy known of.
    bool expectedAFight() const { return expectedAFight_ || phase_ != Phase::Entering; }
    Rationale doing() const;

    enum class Phase : std::uint8_t { Stacking, Opening, Peeking, Throwing, Slicing, Entering };
    friend constexpr Phase lastOf(Phase /*any*/) { return Phase::Entering; }

    void serialise(auto& w) {
        w("door", door_);
        w("phase", phase_);
        w("began", began_);
        w("phase_ends", phaseEnds_);
        w("rear_guard", rearGuard_);
        w("peeker", peeker_);
        w("expected_a_fight", expectedAFight_);
        w("sliced", sliced_);
        w("volleys", volleys_);
    }

private:
    void enterPhase(const Context& ctx, Phase phase, Seconds longest);
    /// Returns whether he has a place beside the door.
    bool stack(const Context& ctx, const Situation& situation, const Crew& crew,
               const Soldier& soldier) const;
    bool stacked(const Context& ctx, const Situation& situation, Crew::List members) const;
    void open(const Context& ctx, const Crew& crew, Crew::List members);
    /// With the door open: a look, grenades or the entry, whichever is called for.
    void goOn(const Context& ctx, const Situation& situation, const Crew& crew, Crew::List members);
    /// Whether so many are believed to be inside that going in would only feed them one man at a time.
    bool tooStrong(const Context& ctx, const Party& party, Crew::List members) const;
    /// Has them fight from outside the door, each taking the room a slice at a time.
    void slice(const Context& ctx, const Crew& crew, Crew::List members);
    void awaitPeek(const Context& ctx, const Situation& situation, const Crew& crew, Crew::List members);
    void awaitGrenades(const Context& ctx, const Situation& situation, const Crew& crew, Crew::List members);
    void enter(const Context& ctx, const Situation& situation, const Crew& crew, Crew::List members);
    bool entered(const Context& ctx, const Situation& situation, Crew::List members) const;
    RegionId nearRoom(const Context& ctx) const { return ctx.ground.regionAt(ctx, door_.past(-1.3F)); }
    RegionId farRoom(const Context& ctx) const { return ctx.ground.regionAt(ctx, door_.past(1.3F)); }
    /// The enemies who are believed to be beyond the door, and near it.
    FixedList<Vec3, maxThreats> enemiesWithin(const Context& ctx, const Party& party) const;

    Approach door_;
    Phase phase_ = Phase::Stacking;
    Moment began_;
    Moment phaseEnds_;
    SoldierId rearGuard_;
    SoldierId peeker_;
    bool expectedAFight_ = false;
    bool sliced_ = false;
    int volleys_ = 0; ///< Of grenades, that have been tried.
};

} // namespace sandtable::ai
