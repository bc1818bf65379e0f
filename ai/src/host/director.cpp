#include <sandtable/ai/director.hpp>

#include "host/checks.hpp"
#include "host/state.hpp"

namespace sandtable::ai {
namespace {

/// Fetches the soldier who comes next but one, and whatever the next one points to.
void lookAhead(const ForcesState& state, std::size_t i, std::span<const Senses> senses, Stage stage) {
    constexpr std::size_t fitInTheCache = 200;
    const std::vector<ForcesState::Turn>& turns = state.turns;
    if (turns.size() < fitInTheCache) {
        return;
    }
    if (i + 2 < turns.size() && turns[i + 2].soldier != nullptr) {
        stage == Stage::Beliefs ? turns[i + 2].soldier->prefetchForSensing()
                                : turns[i + 2].soldier->prefetchForActing();
    }
    if (i + 2 < turns.size() && stage == Stage::Beliefs) {
        prefetch(senses[turns[i + 2].input].sightings);
        prefetch(senses[turns[i + 2].input].sounds);
        prefetch(senses[turns[i + 2].input].weapons);
    }
    if (i + 1 < turns.size() && turns[i + 1].soldier != nullptr) {
        turns[i + 1].soldier->prefetchDetails(state.armies.now, senses[turns[i + 1].input]);
    }
}

void perceive(ForcesState& state, const Context& ctx, ForcesState::Turn& turn, const Senses& senses) {
    const auto faultFor = [&](TeamId team) {
        return state.anyNoEnemy(senses.sightings, team) || state.anyNoEnemy(senses.sounds, team)
                   ? "a sighting or a sound is of his own team, an ally or a neutral; list only enemies"
                   : faultIn(senses, ctx.weapons);
    };
    if (!state.admit(turn, faultFor)) {
        return;
    }
    const Context his = ctx.tunedBy(turn.soldier->tuning());
    turn.soldier->sense(his, senses);
    turn.soldier->perceive(his, senses, [&](SoldierId id) { return state.armies.mannerOf(id); });
    if (state.recorder) {
        state.recorder->note(*turn.soldier, senses);
    }
}

/// As the host has him, or failing that, as he last was.
Intent standingStill(const ForcesState& state, const Senses& senses) {
    if (usable(senses.body.facing) && senses.body.stance <= Stance::Crouch) {
        return {.heading = senses.body.facing, .stance = senses.body.stance};
    }
    const Soldier* known = state.armies.soldier(senses.id);
    return known != nullptr ? Intent{.heading = known->body().facing, .stance = known->body().stance}
                            : Intent{};
}

} // namespace

Director::Director(World& world, Setup setup) : Forces(world, std::move(setup)) {}

Status Director::step(Seconds dt, std::span<const Senses> senses, std::span<Intent> intents,
                      DecisionSink* sink) {
    ForcesState& state = stateOf(*this);
    if (Status status = state.startable(dt, senses.size(), intents.size()); !status) {
        return status;
    }
    if (dt < shortestStep) {
        std::transform(senses.begin(), senses.end(), intents.begin(),
                       [&](const Senses& sensed) { return standingStill(state, sensed); });
        return {};
    }
    const ForcesState::Stepping guard(state);
    const Context ctx = state.beginStep(dt, senses, sink);
    for (std::size_t i = 0; i < state.turns.size(); ++i) {
        lookAhead(state, i, senses, Stage::Beliefs);
        perceive(state, ctx, state.turns[i], senses[state.turns[i].input]);
    }
    state.leadSquads(ctx, false);
    for (std::size_t i = 0; i < state.turns.size(); ++i) {
        lookAhead(state, i, senses, Stage::Soldiers);
        const ForcesState::Turn& turn = state.turns[i];
        intents[turn.input] = turn.soldier != nullptr ? state.decide(ctx, turn, senses[turn.input])
                                                      : standingStill(state, senses[turn.input]);
    }
    state.commit(ctx, [&](const ForcesState::Turn& turn) -> const Senses& { return senses[turn.input]; });
    return state.endStep(dt);
}

Status Director::setWeapons(std::vector<WeaponFacts> weapons) {
    std::vector<WeaponFacts>& old = stateOf(*this).setup.weapons;
    Status status = stateOf(*this).ready();
    if (status && !std::equal(old.begin(), old.end(), weapons.begin(), weapons.end(),
                              [](const WeaponFacts& a, const WeaponFacts& b) {
                                  return a.modes.size() == b.modes.size();
                              })) {
        return {"there must be as many weapons as before, each with as many modes"};
    }
    status = status ? checkWeapons(weapons) : status;
    if (status) {
        old = std::move(weapons);
    }
    return status;
}

} // namespace sandtable::ai
