#include "host/state.hpp"

namespace sandtable::ai {

ForcesState::ForcesState(World& host, Setup given)
    : world(host), setup(std::move(given)), health(checkSetup(setup)), roster(setup.seed) {}

Context ForcesState::beginStep(Seconds dt, DecisionSink* sink) {
    now = now + dt;
    begin(Stage::Beliefs);
    for (auto& entry : sides) {
        entry.second.team.roll().start();
    }
    acting.clear();
    return context(dt, recorder ? recorder->listen(sink) : sink);
}

void ForcesState::refuse(std::size_t i, SoldierId id, const char* wrong) {
    acting[i] = nullptr;
    if (fault) {
        fault = {nameOf(id) + ": " + wrong};
    }
}

void ForcesState::leadSquads(const Context& ctx, bool enemiesUnlisted) {
    for (auto& entry : sides) {
        entry.second.team.roll().finish();
    }
    begin(Stage::Squads);
    roster.regroup(ctx);
    for (Squad& squad : roster.squads()) {
        if (!squad.empty()) {
            squad.step(ctx, enemiesUnlisted || sides[squad.def().team].soldiers < soldiers.size());
        }
    }
    begin(Stage::Soldiers);
}

Status ForcesState::endStep(Seconds dt) {
    if (recorder) {
        recorder->note(roster.transfers());
        if (recorder->due()) {
            recorder->write(recorder->status() ? snapshot() : Snapshot{});
        }
        recorder->advance(dt);
    }
    if (const char* wrong = world.takeFault(); wrong != nullptr && fault) {
        fault = {wrong};
    }
    return std::exchange(fault, {});
}

Snapshot ForcesState::snapshot() {
    const Context ctx = context();
    Snapshot out;
    out.soldiers.reserve(soldiers.size());
    for (const auto& each : soldiers) {
        out.soldiers.push_back(each->snapshot(ctx));
    }
    for (const Squad& squad : roster.squads()) {
        if (!squad.empty()) {
            out.squads.push_back(squad.snapshot(ctx));
        }
    }
    return out;
}

void observeStages(Forces& forces, StageObserver* observer) {
    stateOf(forces).observer = observer;
}

std::optional<Seconds> timeInFlight(const Forces& forces, SoldierId soldier) {
    ForcesState& state = stateOf(forces);
    const Soldier* found = state.soldier(soldier);
    return found != nullptr && !found->driven() ? state.roster.find(found->squad())->timeInFlight(state.now)
                                                : std::nullopt;
}

std::optional<SpotRating> rateSpot(const Forces& forces, SoldierId id, Vec3 place) {
    ForcesState& state = stateOf(forces);
    Soldier* soldier = state.soldier(id);
    return soldier != nullptr ? std::optional(soldier->rateSpot(state.context(), place)) : std::nullopt;
}

} // namespace sandtable::ai
