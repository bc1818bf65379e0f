#include <sandtable/ai/director.hpp>

#include "host/checks.hpp"
#include "host/state.hpp"

namespace sandtable::ai {
namespace {

/// Fetches the soldier who comes next but one, and whatever the next one points to.
void lookAhead(const ForcesState& state, std::size_t i, std::size_t last, std::span<const Senses> senses,
               Stage stage) {
    constexpr std::size_t fitInTheCache = 200;
    const std::vector<ForcesState::Turn>& turns = state.turns;
    if (turns.size() < fitInTheCache) {
        return;
    }
    if (i + 2 < last && turns[i + 2].soldier != nullptr) {
        stage == Stage::Beliefs ? turns[i + 2].soldier->prefetchForSensing()
                                : turns[i + 2].soldier->prefetchForActing();
    }
    if (i + 2 < last && stage == Stage::Beliefs) {
        prefetch(senses[turns[i + 2].input].sightings);
        prefetch(senses[turns[i + 2].input].sounds);
        prefetch(senses[turns[i + 2].input].weapons);
    }
    if (i + 1 < last && turns[i + 1].soldier != nullptr) {
        turns[i + 1].soldier->prefetchDetails(state.armies.now, senses[turns[i + 1].input]);
    }
}

/// The part of sensing that writes to what soldiers share.
void report(ForcesState& state, const Context& ctx, const ForcesState::Turn& turn, const Senses& senses) {
    if (turn.soldier != nullptr) {
        turn.soldier->reportToTeam(ctx, senses.damage);
        if (state.recorder) {
            state.recorder->note(*turn.soldier, senses);
        }
    }
}

void perceive(ForcesState& state, const Context& ctx, ForcesState::Turn& turn, Piece& piece,
              const Senses& senses) {
    const auto faultFor = [&](TeamId team) {
        return state.anyNoEnemy(senses.sightings, team) || state.anyNoEnemy(senses.sounds, team)
                   ? "a sighting or a sound is of his own team, an ally or a neutral; list only enemies"
                   : faultIn(senses, ctx.weapons);
    };
    if (!state.admit(turn, piece, faultFor)) {
        return;
    }
    const Context his = turn.soldier->own(ctx);
    turn.soldier->sense(his, senses);
    turn.soldier->perceive(his, senses, [&](SoldierId id) { return state.armies.mannerOf(id); });
    piece.callsHost =
        piece.callsHost || turn.soldier->def().selector != nullptr || turn.soldier->def().role != nullptr;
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

void perceiveAll(ForcesState& state, const Context& ctx, std::span<const Senses> senses) {
    const bool several = state.pieces.several();
    state.pieces.run(
        ctx, [](const Piece& /*any*/) { return false; },
        [&](const Context& own, Piece& piece, std::size_t /*index*/) {
            for (std::size_t i = piece.first; i < piece.last; ++i) {
                ForcesState::Turn& turn = state.turns[i];
                lookAhead(state, i, piece.last, senses, Stage::Beliefs);
                perceive(state, own, turn, piece, senses[turn.input]);
                if (!several) {
                    report(state, ctx, turn, senses[turn.input]);
                }
            }
        });
    for (std::size_t i = 0; several && i < state.turns.size(); ++i) {
        if (i + 4 < state.turns.size() && state.turns[i + 4].soldier != nullptr) {
            state.turns[i + 4].soldier->prefetchForSensing();
        }
        report(state, ctx, state.turns[i], senses[state.turns[i].input]);
    }
}

void decideAll(ForcesState& state, const Context& ctx, std::span<const Senses> senses,
               std::span<Intent> intents) {
    const auto callsHost = [&](const Piece& piece) {
        return piece.callsHost || !state.registry.actions.empty();
    };
    state.pieces.run(ctx, callsHost, [&](const Context& own, Piece& piece, std::size_t /*index*/) {
        for (std::size_t i = piece.first; i < piece.last; ++i) {
            const ForcesState::Turn& turn = state.turns[i];
            lookAhead(state, i, piece.last, senses, Stage::Soldiers);
            if (turn.soldier != nullptr) {
                intents[turn.input] = state.decide(own, i, piece, senses[turn.input]);
            }
        }
    });
    for (const ForcesState::Turn& turn : state.turns) {
        if (turn.soldier == nullptr) {
            intents[turn.input] = standingStill(state, senses[turn.input]);
        }
    }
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
    perceiveAll(state, ctx, senses);
    state.leadSquads(ctx, false);
    decideAll(state, ctx, senses, intents);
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
