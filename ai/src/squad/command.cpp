#include "squad/command.hpp"

namespace sandtable::ai {
namespace {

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

Mission missionIn(SquadState state) {
    if (state == SquadState::Search) {
        return Mission::Seeking;
    }
    return state == SquadState::Retreat ? Mission::Fleeing : Mission::None;
}

/// Why forming up is over, or nothing while it goes on. A squad that has that manoeuvre turned off does
/// without it.
std::optional<Reason> whyFormedUp(const ManoeuvreRunner& manoeuvres) {
    const ManoeuvreRunner::Outcome* formUp = manoeuvres.outcomeOf(behaviourNamed(FormUpManoeuvre::name));
    if (formUp == nullptr) {
        return Reason::LineFormed;
    }
    return formUp->state == ManoeuvreState::Running ? std::nullopt : std::optional(formUp->reason);
}

} // namespace

void Command::fit(const Registry& registry, std::size_t members) {
    front_.reserve(members);
    manoeuvres_.fit(registry);
}

void Command::obey() {
    task_.obey();
    states_.obey();
    manoeuvres_.restart();
}

Situation Command::situationOf(const Context& ctx, const Party& party, bool enemiesExist) {
    return {party,
            states_.state(),
            front_,
            task_,
            positions_,
            states_.rally(),
            contact_.wantedRange(ctx, usesTactics(party.def.control) ? ctx.tuning.squadPatience : 0),
            task_.bound(party) || party.holdsFire != Reason::None,
            states_.breakingContact(ctx, party),
            contact_,
            quarters_,
            enemiesExist};
}

void Command::lookRound(const Context& ctx, const Party& party) const {
    constexpr std::size_t mostLookouts = 24;
    for (const Soldier* member : party.members.first(std::min(party.members.size(), mostLookouts))) {
        // One who has an enemy in view has eyes for nothing else.
        if (const Threat* target = member->target(); target == nullptr || !target->inView()) {
            party.picture().look(ctx, member->body(), state() == SquadState::Search ? 4 : 1);
        }
    }
    for (const Threat& threat : party.memory.threats()) {
        if (const Seconds age = ctx.since(threat.updated);
            age > 1 && age <= 1 + thinkInterval && !threat.vacated) {
            party.picture().noteEnemy(ctx, threat.position());
        }
    }
}

bool Command::engaged(const Context& ctx, const Party& party) const {
    if (party.def.control == Control::Civilian) {
        return FleeManoeuvre::frightened(ctx, party);
    }
    if (standsIn(party.def.control)) {
        return StandInManoeuvre::hasPlay(party, task_);
    }
    // Those who may not fire have no fight unless it is brought to them and they have nowhere to go.
    const bool involved = party.holdsFire == Reason::None ||
                          (!task_.pending(party) && party.underFire(ctx, ctx.tuning.contactTime));
    return contact_.engaged() && !task_.urgent() && involved;
}

void Command::think(const Context& ctx, const Party& party, std::span<Soldier* const> members,
                    bool enemiesExist) {
    const Control control = party.def.control;
    task_.review(ctx, party);
    if (usesTactics(control)) {
        contact_.think(ctx, party);
        quarters_.think(ctx, party);
        progress_.think(ctx, party, engaged(ctx, party) && !task_.bound(party));
    }
    if (control != Control::Dummy && control != Control::Civilian) {
        lookRound(ctx, party);
    }
    if (engaged(ctx, party)) {
        task_.suspend(ctx);
    }
    if (usesTactics(control)) {
        chooseSquadState(ctx, party, members, enemiesExist);
    } else if (control != Control::Dummy) {
        const Transition fight = control == Control::Civilian
                                     ? Transition{SquadState::Retreat, Reason::HeardGunfire}
                                     : Transition{SquadState::Combat};
        states_.enter(ctx, party,
                      engaged(ctx, party) ? fight : task_.duty(ctx, party, state(), enemiesExist));
    }
    manoeuvres_.run(ctx, situationOf(ctx, party, enemiesExist), members);
    brief(ctx, party, members);
}

void Command::chooseSquadState(const Context& ctx, const Party& party, std::span<Soldier* const> members,
                               bool enemiesExist) {
    doubt_.weigh(ctx, party, task_.bound(party));
    const Situation situation = situationOf(ctx, party, enemiesExist);
    engaged(ctx, party) && ctx.tuning.useFrontline > 0 && party.escort == nullptr
        ? front_.update(ctx, party, states_.bearing(situation.holdsGround))
        : front_.dissolve();
    for (Soldier* member : members) {
        member->orders().briefing.lane = front_.laneOf(member->id());
    }
    const std::optional<Transition> next =
        engaged(ctx, party)
            ? states_.nextInFight(ctx, situation, whyFormedUp(manoeuvres_), progress_.stalled(ctx))
            : states_.nextAtPeace(party, task_.duty(ctx, party, state(), enemiesExist), task_.urgent());
    if (!next) {
        return;
    }
    states_.enter(ctx, party, *next);
    if (party.def.control == Control::Individual) {
        return; // His state is not his squad's, and he has nobody to call to.
    }
    announce(ctx, {{}, party.def.id}, next->reason, {next->state, 0, {}});
    if (const Callout callout = calloutFor(*next); callout != Callout::None) {
        (*std::find(members.begin(), members.end(), &party.leader()))->voice().shout(ctx.now, callout);
    }
}

void Command::brief(const Context& ctx, const Party& party, std::span<Soldier* const> members) const {
    const bool standIns = standsIn(party.def.control);
    const bool inContact =
        standIns ? engaged(ctx, party) && party.nearestThreat(party.centre()) != nullptr : contact_.engaged();
    for (Soldier* member : members) {
        Briefing& briefing = member->orders().briefing;
        const Soldier* runner = member->role() == Role::Coverer && !member->orders().fire.assigned
                                    ? party.nearestWho(member->position(), onTheMove)
                                    : nullptr;
        briefing.mission = standIns ? Mission::None : missionIn(state());
        briefing.inContact = inContact;
        briefing.line = front_.line();
        briefing.enemyBearing = front_.enemyBearing();
        briefing.covering = runner != nullptr ? runner->id() : SoldierId{};
        briefing.zoneDoubt = doubt_.level();
        briefing.playerFlanks = front_.clusters().playerFlanks(ctx);
    }
}

void Command::describe(const Context& ctx, std::span<const Soldier* const> members,
                       SquadSnapshot& snapshot) const {
    snapshot.reason = states_.reason();
    front_.describe(ctx, snapshot);
    snapshot.approaches.assign(quarters_.approaches().begin(), quarters_.approaches().end());
    snapshot.closeQuarters = quarters_.inside() && quarters_.enemyInside();
    manoeuvres_.describe(ctx, members, snapshot);
    if (state() == SquadState::Retreat) {
        snapshot.destination = states_.rally().point;
    }
}

std::optional<Seconds> Command::timeInFlight(Moment now) const {
    return states_.fled() ? std::optional(now - contact_.latest()) : std::nullopt;
}

} // namespace sandtable::ai
