#include <sandtable/ai/director.hpp>

#include "host/checks.hpp"
#include "host/state.hpp"

namespace sandtable::ai {
namespace {

/// Fetches the soldier who comes next but one, and whatever the next one points to.
void lookAhead(const ForcesState& state, std::size_t i, std::span<const Senses> senses, Stage stage) {
    constexpr std::size_t fitInTheCache = 200;
    const std::vector<Soldier*>& acting = state.acting;
    if (acting.size() < fitInTheCache) {
        return;
    }
    if (i + 2 < acting.size() && acting[i + 2] != nullptr) {
        stage == Stage::Beliefs ? acting[i + 2]->prefetchForSensing() : acting[i + 2]->prefetchForActing();
    }
    if (i + 2 < acting.size() && stage == Stage::Beliefs) {
        prefetch(senses[i + 2].sightings);
        prefetch(senses[i + 2].sounds);
        prefetch(senses[i + 2].weapons);
    }
    if (i + 1 < acting.size() && acting[i + 1] != nullptr) {
        acting[i + 1]->prefetchDetails(state.now, senses[i + 1]);
    }
}

void perceive(ForcesState& state, const Context& ctx, Soldier& who, const Senses& senses) {
    who.sense(ctx, senses);
    // How a soldier carries himself can be seen.
    who.perceive(ctx, senses, [&](SoldierId id) {
        if (id.value < state.manners.size()) {
            return state.manners[id.value];
        }
        const Soldier* seen = state.soldier(id);
        return seen != nullptr ? seen->manner() : Manner{};
    });
    if (state.recorder) {
        state.recorder->note(who, senses);
    }
}

/// As the host has him, or failing that, as he last was.
Intent standingStill(const ForcesState& state, const Senses& senses) {
    if (usable(senses.body.facing) && senses.body.stance <= Stance::Crouch) {
        return {.heading = senses.body.facing, .stance = senses.body.stance};
    }
    const Soldier* known = state.soldier(senses.id);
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
    const Context ctx = state.beginStep(dt, sink);
    for (const Senses& sensed : senses) {
        state.acting.push_back(state.soldier(sensed.id));
    }
    for (std::size_t i = 0; i < senses.size(); ++i) {
        lookAhead(state, i, senses, Stage::Beliefs);
        const auto faultFor = [&](TeamId team) {
            return state.anyOfTeam(senses[i].sightings, team) || state.anyOfTeam(senses[i].sounds, team)
                       ? "a sighting or a sound is of his own team; list only enemies"
                       : faultIn(senses[i], ctx.weapons);
        };
        if (state.admit(i, senses[i].id, faultFor)) {
            perceive(state, ctx, *state.acting[i], senses[i]);
        }
    }
    state.leadSquads(ctx, false);
    for (std::size_t i = 0; i < senses.size(); ++i) {
        lookAhead(state, i, senses, Stage::Soldiers);
        if (Soldier* soldier = state.acting[i]) {
            intents[i] = soldier->act(ctx, senses[i]);
            if (soldier->id().value < state.manners.size()) {
                state.manners[soldier->id().value] = soldier->manner();
            }
        } else {
            intents[i] = standingStill(state, senses[i]);
        }
    }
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
