#include "squad/squad_command.hpp"

#include "soldier/placement.hpp"
#include "squad/covering.hpp"
#include "squad/specialists.hpp"
#include <utility>

namespace sandtable::ai {
namespace {

constexpr Seconds rallyInterval = 4;
/// Forming up again soon after would only move the line that the squad is trying to keep to.
constexpr Seconds reformInterval = 20;

Callout calloutFor(Transition transition) {
    switch (transition.state) {
    case SquadState::FormUp:
        return transition.reason == Reason::ContactMade ? Callout::Contact : Callout::FormUp;
    case SquadState::Press: return Callout::Push;
    case SquadState::Retreat: return Callout::FallBack;
    case SquadState::LastStand: return Callout::LastStand;
    case SquadState::Search: return Callout::Search;
    default: return Callout::None;
    }
}

bool gotClear(const Context& ctx, const Party& party) {
    return distance(party.nearestThreat(party.centre())->position().xy(), party.centre()) >
           1.6F * ctx.tuning.engageRange;
}

void digIn(const Context& ctx, const Party& party) {
    for (Soldier* member : party.members) {
        const Vec3 here = member->station();
        Posting posting{here, ctx.tuning.coverRadius, Pace::Run, true, false, {}};
        const ZoneId home = party.nearestZone(ctx, ZoneKind::Home, here.xy());
        if (home && distanceOutside(ctx.zones[home.index()].outline, here.xy()) < 1) {
            posting.zone = home;
        }
        member->order().post(Role::Guard, posting);
        member->order().mayMove = true;
        member->order().mayHunt = false;
    }
}

} // namespace

void SquadCommand::think(const Context& ctx, const Party& party, bool enemiesExist) {
    contact_.think(ctx, party);
    zoneDuty_.weighDoubt(ctx, party, !errand_.pending(party));
    if (contact_.engaged() && !errand_.urgent()) {
        errand_.suspend(ctx, party);
        fight(ctx, party);
    } else {
        standDown(ctx, party, enemiesExist);
    }
    for (Soldier* member : party.members) {
        member->order().mission = missionIn(*state_);
        member->order().inContact = contact_.engaged();
    }
    reshuffled_ = false;
}

void SquadCommand::standDown(const Context& ctx, const Party& party, bool enemiesExist) {
    if (front_.line() || reshuffled_ || state_ == SquadState::Regroup) {
        flanking_.lead(ctx, party, true);
        front_.dissolve(party);
        rally_.reset();
        for (Soldier* member : party.members) {
            member->order().mayMove = true;
            member->order().mayHunt = false;
            member->order().assigned = {};
            member->order().playerFlanks = 0;
            member->order().covering = {};
            member->order().turn = Turn::His;
        }
    }
    fled_ = fled_ && confidenceOf(party.members) < Confidence::Neutral;
    if (fled_) {
        if (state_ != SquadState::Regroup) {
            change(ctx, party, {SquadState::Regroup, Reason::ContactLost});
            takeUpGuard(ctx, party, false);
        }
        for (Soldier* member : party.members) {
            member->order().turn = Turn::Away;
        }
        return;
    }
    Transition next = errand_.think(ctx, party, enemiesExist);
    if (state_ && fighting(*state_) && !errand_.urgent()) {
        next.reason = Reason::ContactLost;
    }
    if (state_ != next.state) {
        change(ctx, party, next);
    }
}

void SquadCommand::fight(const Context& ctx, const Party& party) {
    const bool holdsGround = !errand_.pending(party) && !party.def.zones.empty();
    const bool givesNoGround = state_ == SquadState::Retreat || state_ == SquadState::LastStand ||
                               (holdsGround && state_ != SquadState::Press);
    const bool goingHome = state_ == SquadState::Retreat && rally_->home;
    front_.update(ctx, party,
                  {givesNoGround ? FrontMode::Far : FrontMode::Close, state_ == SquadState::Press,
                   goingHome ? std::optional(rally_->point.xy()) : std::nullopt});
    const Engagement engagement{*front_.line(), contact_.wantedRange(ctx, ctx.tuning.squadPatience),
                                holdsGround};
    const std::optional<Transition> next = nextInFight(ctx, party, engagement);
    if (next) {
        change(ctx, party, *next);
    }
    flanking_.lead(ctx, party, state_ != SquadState::Press && (state_ != SquadState::Combat || holdsGround));
    if (next || (reshuffled_ && state_ != SquadState::Combat)) {
        begin(ctx, party, engagement);
    }

    if (state_ == SquadState::Retreat) {
        bounding_.retreat(ctx, party, engagement.line, rally_->point, rally_->home);
    } else if (state_ == SquadState::Press) {
        flanking_.send(ctx, party, front_);
        bounding_.press(ctx, party, engagement.line);
        postSpecialists(ctx, party, {engagement.line, engagement.wantedRange, false}, true);
    } else if (state_ != SquadState::LastStand) {
        zoneDuty_.manFortifications(ctx, party);

        state_ == SquadState::FormUp ? firingLine_.formUp(ctx, party, engagement)
                                     : firingLine_.hold(ctx, party, engagement);
        postSpecialists(ctx, party, engagement, false);
    }
    directFire(ctx, party, front_.clusters());
    if (fled_ && gotClear(ctx, party)) {
        // It has got clear, and to go on firing would only keep the fight alive.
        for (Soldier* member : party.members) {
            member->order().turn = Turn::Away;
        }
    }
}

std::optional<Transition> SquadCommand::nextInFight(const Context& ctx, const Party& party,
                                                    const Engagement& engagement) {
    const Confidence confidence = confidenceOf(party.members);
    const bool worried = confidence < Confidence::Neutral;
    if (!state_ || !fighting(*state_)) {
        return fled_ && worried ? whileWorried(ctx, party, engagement.line)
                                : Transition{SquadState::FormUp, Reason::ContactMade};
    }
    if (ctx.since(entered_) < ctx.tuning.squadDwell) {
        return state_ == SquadState::FormUp ? whileSteady(ctx, party, engagement) : std::nullopt;
    }
    if (worried) {
        return whileWorried(ctx, party, engagement.line);
    }
    const bool intruder = enemyInHome(ctx, party);
    if (confidence > Confidence::Neutral || intruder) {
        const Transition press{SquadState::Press, intruder ? Reason::EnemyInHome : Reason::Confident};
        return state_ == SquadState::Press ? std::nullopt : std::optional(press);
    }
    return whileSteady(ctx, party, engagement);
}

std::optional<Transition> SquadCommand::whileWorried(const Context& ctx, const Party& party,
                                                     const Frontline& line) {
    if (state_ == SquadState::LastStand) {
        return std::nullopt;
    }
    if (allAtHome(ctx, party)) {
        return Transition{SquadState::LastStand, Reason::ReachedHome};
    }
    if (state_ == SquadState::Retreat && ctx.since(rallySought_) < rallyInterval) {
        return std::nullopt;
    }
    rallySought_ = ctx.now;
    const std::optional<Rally> rally = findRally(ctx, party, line);
    if (rally) {
        rally_ = rally;
        return state_ == SquadState::Retreat
                   ? std::nullopt
                   : std::optional(Transition{SquadState::Retreat, Reason::Worried});
    }
    if (state_ == SquadState::Retreat && fled_ && gotClear(ctx, party)) {
        return std::nullopt;
    }
    // Those who are on their way home run on, though the first of them may be there already.
    if (state_ == SquadState::Retreat && rally_->home && ctx.since(entered_) < 3 * rallyInterval) {
        return std::nullopt;
    }
    return Transition{SquadState::LastStand, party.nearestZone(ctx, ZoneKind::Home, party.centre())
                                                 ? Reason::CutOff
                                                 : Reason::Cornered};
}

std::optional<Transition> SquadCommand::whileSteady(const Context& ctx, const Party& party,
                                                    const Engagement& engagement) const {
    const auto members = party.members;
    if (state_ == SquadState::FormUp) {
        if (firingLine_.formed()) {
            return Transition{SquadState::Combat, Reason::LineFormed};
        }
        return ctx.since(entered_) > ctx.tuning.formUpTime
                   ? std::optional(Transition{SquadState::Combat, Reason::OutOfTime})
                   : std::nullopt;
    }
    if (state_ == SquadState::LastStand && allAtHome(ctx, party)) {
        return std::nullopt; // Only the upper hand brings it out again.
    }
    if (state_ == SquadState::Press && engagement.holdsGround) {
        return Transition{SquadState::FormUp, Reason::BackToZone};
    }
    if (state_ != SquadState::Combat) {
        return Transition{SquadState::Combat,
                          state_ == SquadState::Press ? Reason::ConfidenceFaded : Reason::ConfidenceReturned};
    }
    const auto strays = std::count_if(members.begin(), members.end(),
                                      [&](const Soldier* s) { return outOfLine(ctx, *s, engagement); });
    const bool reform =
        static_cast<std::size_t>(strays) * 2 > members.size() && ctx.since(formed_) > reformInterval;
    return reform ? std::optional(Transition{SquadState::FormUp, Reason::OutOfLine}) : std::nullopt;
}

void SquadCommand::begin(const Context& ctx, const Party& party, const Engagement& engagement) {
    const bool homeless = !party.groundToHold(ctx, party.centre());
    fled_ = homeless && (state_ == SquadState::Retreat || (fled_ && state_ == SquadState::LastStand));

    if (state_ == SquadState::FormUp) {
        formed_ = ctx.now;
        firingLine_.startForming(ctx, party, engagement);
    } else if (state_ == SquadState::Press || state_ == SquadState::Retreat) {
        bounding_.start(ctx, party, state_ == SquadState::Retreat);
    } else if (state_ == SquadState::LastStand) {
        digIn(ctx, party);
    }
}

void SquadCommand::change(const Context& ctx, const Party& party, Transition transition) {
    // Time spent forming up counts toward the least time in the fight that follows.
    entered_ = state_ == SquadState::FormUp && transition.state == SquadState::Combat ? entered_ : ctx.now;
    state_ = transition.state;
    reason_ = transition.reason;
    announce(ctx, {{}, party.def.id}, transition.reason, {transition.state, 0, {}});
    if (const Callout callout = calloutFor(transition); callout != Callout::None) {
        party.leader().voice().shout(ctx.now, callout);
    }
}

void SquadCommand::summarise(SquadStatus& status) const {
    status.state = state_.value_or(SquadState::Hold);
    status.frontline = front_.line();
}

void SquadCommand::describe(const Context& ctx, SquadSnapshot& snapshot) const {
    snapshot.reason = reason_;
    front_.describe(ctx, snapshot);
    snapshot.flanks = flanking_.describe();
    snapshot.destination =
        state_ == SquadState::Retreat ? std::optional(rally_->point) : errand_.destination();
}

std::optional<Seconds> SquadCommand::timeInFlight(Moment now) const {
    return fled_ ? std::optional(now - contact_.latest()) : std::nullopt;
}

} // namespace sandtable::ai
