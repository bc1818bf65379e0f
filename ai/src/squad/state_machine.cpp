#include "squad/state_machine.hpp"

#include "squad/manoeuvres/line_places.hpp"
#include "squad/situation/zones.hpp"

namespace sandtable::ai {
namespace {

constexpr Seconds rallyInterval = 4;
/// Forming up again soon after would only move the line that the squad is trying to keep to.
constexpr Seconds reformInterval = 20;

/// These tell one way of holding from another, so a change to or from them is a change of state.
bool namesDuty(Reason reason) {
    return reason == Reason::Following || reason == Reason::LyingInWait;
}

bool gotClear(const Context& ctx, const Party& party) {
    const Threat* nearest = party.nearestThreat(party.centre());
    return nearest == nullptr ||
           distance(nearest->position().xy(), party.centre()) > 1.6F * ctx.tuning.engageRange;
}

std::optional<Transition> beginPress(std::optional<SquadState> state, Reason reason) {
    return state == SquadState::Press ? std::nullopt : std::optional(Transition{SquadState::Press, reason});
}

std::optional<Transition> endFormUp(std::optional<Reason> formedUp) {
    if (!formedUp) {
        return std::nullopt;
    }
    // If the squad never formed up, it is the contact that explains its fighting.
    const bool tried =
        *formedUp != Reason::TurnedOff && *formedUp != Reason::NobodyLeft && *formedUp != Reason::None;
    return Transition{SquadState::Combat, tried ? *formedUp : Reason::ContactMade};
}

} // namespace

Bearing StateMachine::bearing(bool holdsGround) const {
    const bool givesNoGround = state_ == SquadState::Retreat || state_ == SquadState::LastStand ||
                               (holdsGround && state_ != SquadState::Press);
    return {givesNoGround ? FrontMode::Far : FrontMode::Close, state_ == SquadState::Press,
            state_ == SquadState::Retreat && rally_.home ? std::optional(rally_.point.xy()) : std::nullopt};
}

bool StateMachine::breakingContact(const Context& ctx, const Party& party) const {
    return fled_ && (state_ == SquadState::Regroup || gotClear(ctx, party));
}

std::optional<Transition> StateMachine::nextAtPeace(const Party& party, Transition duty, bool underOrders) {
    fled_ = fled_ && confidenceOf(party.members) < Confidence::Neutral;
    if (fled_) {
        duty = {SquadState::Regroup, Reason::ContactLost};
    } else if (fighting(state()) && !underOrders && !namesDuty(duty.reason)) {
        duty.reason = Reason::ContactLost;
    }
    const bool renamed = duty.reason != reason_ && (namesDuty(duty.reason) || namesDuty(reason_));
    return state_ != duty.state || renamed ? std::optional(duty) : std::nullopt;
}

std::optional<Transition> StateMachine::nextInFight(const Context& ctx, const Situation& situation,
                                                    std::optional<Reason> formedUp, bool stalled) {
    if (situation.party.escort != nullptr) {
        return besideLeader(ctx, situation.party);
    }
    const Confidence confidence = confidenceOf(situation.party.members);
    // To break off a fight is for a squad to decide. One who fights alone stands, which is no worse for his
    // side.
    // One that is cornered, with no ground to hold, would rather break out than wait for ever.
    const bool breaksOut = stalled && (state_ == SquadState::LastStand || state_ == SquadState::Press);
    // An ambush counts on surprise, so it is not called off for the odds before that has told.
    constexpr Seconds surpriseLasts = 8;
    const bool hiding = situation.party.holdsFire == Reason::LyingInWait ||
                        (!fighting(state()) && reason_ == Reason::LyingInWait);
    hidden_ = hiding ? ctx.now : hidden_;
    const bool worried = confidence < Confidence::Neutral && !breaksOut &&
                         ctx.since(hidden_) > surpriseLasts && situation.party.def.control == Control::Squad;
    if (situation.task.shortOfTime()) {
        return beginPress(state(), Reason::ShortOfTime);
    }
    if (!fighting(state())) {
        return worried ? whileWorried(ctx, situation) : Transition{SquadState::FormUp, Reason::ContactMade};
    }
    const bool mayChange = ctx.since(entered_) >= ctx.tuning.squadDwell;
    if ((mayChange || state_ == SquadState::FormUp) && worried) {
        return whileWorried(ctx, situation);
    }
    const bool intruder = enemyInHome(ctx, situation.party);
    if (mayChange && situation.party.holdsFire == Reason::None &&
        (confidence > Confidence::Neutral || intruder || stalled)) {
        const Reason boldness = confidence > Confidence::Neutral ? Reason::Confident : Reason::NoProgress;
        return beginPress(state(), intruder ? Reason::EnemyInHome : boldness);
    }
    if (state_ == SquadState::FormUp) {
        return endFormUp(formedUp);
    }
    return mayChange ? whileSteady(ctx, situation) : std::nullopt;
}

std::optional<Transition> StateMachine::besideLeader(const Context& ctx, const Party& party) const {
    const Transition wanted = party.leaderPresses() ? Transition{SquadState::Press, Reason::LeaderPresses}
                                                    : Transition{SquadState::Combat, Reason::Following};
    const Seconds leastStay = state_ == SquadState::Press ? ctx.tuning.squadDwell : 1;
    return state_ != wanted.state && (!fighting(state()) || ctx.since(entered_) > leastStay)
               ? std::optional(wanted)
               : std::nullopt;
}

std::optional<Transition> StateMachine::whileWorried(const Context& ctx, const Situation& situation) {
    const Party& party = situation.party;
    const bool retreating = state_ == SquadState::Retreat;
    if (state_ == SquadState::LastStand) {
        return std::nullopt;
    }
    if (allAtHome(ctx, party)) {
        return Transition{SquadState::LastStand, Reason::ReachedHome};
    }
    if (retreating && ctx.since(rallySought_) < rallyInterval) {
        return std::nullopt;
    }
    rallySought_ = ctx.now;
    if (const std::optional<Rally> rally = findRally(ctx, party, situation.line(), situation.positions)) {
        rally_ = *rally;
        return retreating ? std::nullopt : std::optional(Transition{SquadState::Retreat, Reason::Worried});
    }
    // Those who are on their way home run on, though the first of them may be there already.
    const bool nearlyHome = rally_.home && ctx.since(entered_) < 3 * rallyInterval;
    if (retreating && (nearlyHome || breakingContact(ctx, party))) {
        return std::nullopt;
    }
    return Transition{SquadState::LastStand, party.nearestZone(ctx, ZoneKind::Home, party.middle())
                                                 ? Reason::CutOff
                                                 : Reason::Cornered};
}

std::optional<Transition> StateMachine::whileSteady(const Context& ctx, const Situation& situation) const {
    if (state_ == SquadState::LastStand && allAtHome(ctx, situation.party)) {
        return std::nullopt; // Only the upper hand brings it out again.
    }
    if (state_ == SquadState::Press && situation.holdsGround) {
        return Transition{SquadState::FormUp, Reason::BackToZone};
    }
    if (state_ != SquadState::Combat) {
        return Transition{SquadState::Combat,
                          state_ == SquadState::Press ? Reason::ConfidenceFaded : Reason::ConfidenceReturned};
    }
    const std::span<const Soldier* const> members = situation.party.members;
    const auto strays = std::count_if(members.begin(), members.end(),
                                      [&](const Soldier* s) { return outOfLine(ctx, situation, *s); });
    const bool reform = static_cast<std::size_t>(strays) * 2 > members.size() &&
                        ctx.since(formed_) > reformInterval && !situation.quarters.inside();
    return reform ? std::optional(Transition{SquadState::FormUp, Reason::OutOfLine}) : std::nullopt;
}

void StateMachine::enter(const Context& ctx, const Party& party, Transition transition) {
    const SquadState next = transition.state;
    // Time spent forming up counts toward the least time in the fight that follows.
    entered_ = state_ == SquadState::FormUp && next == SquadState::Combat ? entered_ : ctx.now;
    formed_ = next == SquadState::FormUp ? ctx.now : formed_;
    if (fighting(next)) {
        fled_ = (next == SquadState::Retreat || (fled_ && next == SquadState::LastStand)) &&
                !party.groundToHold(ctx, party.middle());
    }
    state_ = next;
    reason_ = transition.reason;
}

} // namespace sandtable::ai
