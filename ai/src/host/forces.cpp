#include "host/checks.hpp"
#include "host/registration.hpp"
#include "host/state.hpp"
#include "positions/placement.hpp"
#include "rulebook/wording.hpp"

namespace sandtable::ai {
namespace {

/// Runs `change` on a soldier, if there is one and he may be changed now.
template <class Change>
Status withSoldier(ForcesState& state, SoldierId id, Change change) {
    if (Status status = state.ready(); !status) {
        return status;
    }
    Soldier* soldier = state.armies.soldier(id);
    return within(nameOf(id), soldier != nullptr ? change(*soldier) : Status{"there is no such soldier"});
}

template <class Change>
Status withSquad(ForcesState& state, SquadId id, Change change) {
    if (Status status = state.ready(); !status) {
        return status;
    }
    Squad* squad = state.armies.roster.find(id);
    return within(nameOf(id), squad != nullptr ? change(*squad) : Status{"there is no such squad"});
}

template <class Order>
Status command(ForcesState& state, SquadId id, Order order) {
    return withSquad(state, id, [&](Squad& squad) {
        return squad.mergedInto ? Status{"it has merged into " + nameOf(squad.mergedInto)} : order(squad);
    });
}

Status reassign(ForcesState& state, Soldier& soldier, SquadId id) {
    Squad& from = *state.armies.roster.find(soldier.squad());
    Squad* to = state.armies.roster.find(id);
    if (to == nullptr || to->def().team != from.def().team || to->def().control != from.def().control) {
        return {nameOf(id) + " does not exist, or has another team or control"};
    }
    if (to != &from) {
        from.leave(soldier);
        from.reshuffle();
        to->join(state.context(), soldier);
        to->reshuffle();
        if (soldier.placed() && !soldier.detached()) {
            soldier.standEasy(state.context());
        }
    }
    return {};
}

/// So that nobody takes a newcomer for the dead man who had his id.
void revive(ForcesState& state, SoldierId id) {
    for (const auto& soldier : state.armies.soldiers()) {
        soldier->memory().forget(id);
    }
    for (Squad& squad : state.armies.roster.squads()) {
        squad.memory().forget(id);
    }
}

void enlist(ForcesState& state, const SoldierDef& def, Squad& squad) {
    if (state.armies.mayBeReused(def.id)) {
        revive(state, def.id);
    }
    Soldier& recruit = state.armies.add(
        state.registry, std::make_unique<Soldier>(def, squad.def(), state.setup.seed, state.handler));
    state.armies.noteManner(recruit);
    squad.join(state.context(), recruit);
    squad.reshuffle();
}

} // namespace

ForcesState& stateOf(const Forces& forces) {
    return *forces.state_;
}

Forces::Forces(World& world, Setup setup) : state_(std::make_unique<ForcesState>(world, std::move(setup))) {}
Forces::Forces(Forces&&) noexcept = default;
Forces& Forces::operator=(Forces&&) noexcept = default;
Forces::~Forces() = default;

Status Forces::health() const {
    return state_->health;
}

Status Forces::addSquad(const SquadDef& squad) {
    Status status = state_->ready();
    status = status ? within(nameOf(squad.id), checkSquad(squad, state_->setup)) : status;
    status = status ? within(nameOf(squad.id), checkWeights(squad.manoeuvres, state_->registry)) : status;
    SquadDef def = squad;
    if (state_->armies.alliances.neutral(def.team) && def.control != Control::Dummy) {
        def.control = Control::Civilian;
    }
    if (status && !state_->armies.roster.add(state_->context(), def)) {
        return {nameOf(squad.id) + ": its id is taken; " + std::to_string(nextSquadId().value) + " is free"};
    }
    return status;
}

Status Forces::removeSquad(SquadId id) {
    return withSquad(*state_, id, [&](const Squad& squad) {
        if (!squad.empty()) {
            return Status{"it still has soldiers"};
        }
        state_->armies.roster.remove(id);
        return Status{};
    });
}

Status Forces::addSoldier(const SoldierDef& soldier) {
    return withSquad(*state_, soldier.squad, [&](Squad& squad) {
        const Status status =
            state_->armies.soldier(soldier.id) != nullptr ? Status{"his id is taken"} : checkSoldier(soldier);
        if (status) {
            enlist(*state_, soldier, squad);
        }
        return within(nameOf(soldier.id), status);
    });
}

Status Forces::updateSoldier(const SoldierDef& soldier) {
    return withSoldier(*state_, soldier.id, [&](Soldier& found) {
        Status status = checkSoldier(soldier);
        status = status && soldier.squad ? reassign(*state_, found, soldier.squad) : status;
        if (status) {
            found.retrain(soldier);
            found.retune(state_->context(), state_->armies.roster.find(found.squad())->tuning());
        }
        return status;
    });
}

Status Forces::removeSoldier(SoldierId id, Departure how) {
    return withSoldier(*state_, id, [&](const Soldier& soldier) {
        Squad& squad = *state_->armies.roster.find(soldier.squad());
        squad.leave(soldier);
        if (how == Departure::Killed) {
            squad.mourn(state_->context(), soldier);
        }
        if (state_->recorder) {
            state_->recorder->noteDeparture(id, how);
        }
        state_->armies.remove(id);
        return Status{};
    });
}

Status Forces::displace(SoldierId id, Vec3 to) {
    return withSoldier(*state_, id, [&](Soldier& soldier) {
        if (!usable(to)) {
            return Status{"the place is not finite"};
        }
        soldier.displace(state_->context(), to);
        return Status{};
    });
}

Status Forces::setDriven(SoldierId id, bool driven) {
    return withSoldier(*state_, id, [&](Soldier& soldier) {
        soldier.setDriven(state_->context(), driven);
        state_->armies.roster.find(soldier.squad())->reshuffle();
        return Status{};
    });
}

Status Forces::order(SquadId id, Vec3 goal) {
    return command(*state_, id, [&](Squad& squad) {
        if (!usable(goal)) {
            return Status{"the goal is not finite"};
        }
        squad.order(goal);
        return Status{};
    });
}

Status Forces::hold(SquadId id, ZoneId zone) {
    return command(*state_, id, [&](Squad& squad) {
        if (zone.index() >= state_->setup.zones.size()) {
            return Status{"the zone is not in Setup::zones"};
        }
        const Zone& ground = state_->setup.zones[zone.index()];
        const Metres level = ground.ground.value_or(squad.empty() ? 0 : squad.members()[0]->footing().z);
        squad.order(
            heartOf(state_->context(), ground, level).value_or(Vec3{interiorPoint(ground.outline), level}),
            zone);
        return Status{};
    });
}

Status Forces::halt(SquadId id) {
    return command(*state_, id, [&](Squad& squad) {
        if (!squad.def().follows) {
            return Status{"it follows nobody"};
        }
        squad.halt();
        return Status{};
    });
}

Status Forces::rejoin(SquadId id) {
    return command(*state_, id, [&](Squad& squad) {
        if (!squad.def().follows) {
            return Status{"it follows nobody"};
        }
        squad.change(state_->context(), {.follows = squad.def().follows});
        return Status{};
    });
}

Status Forces::changeSquad(SquadId id, const SquadChange& change) {
    return command(*state_, id, [&](Squad& squad) {
        Status status = checkSquad(changed(squad.def(), change), state_->setup);
        if (status) {
            squad.change(state_->context(), change);
        }
        return status;
    });
}

Status Forces::setDeadline(SquadId id, std::optional<Seconds> left) {
    return command(*state_, id, [&](Squad& squad) {
        if (left && !usable(*left)) {
            return Status{"the time is not finite"};
        }
        squad.setDeadline(left ? std::optional(state_->armies.now + *left) : std::nullopt);
        return Status{};
    });
}

Status Forces::groundChanged(Box area) {
    Status status = state_->ready();
    if (status &&
        !(usable(area.min) && usable(area.max) && area.min.x <= area.max.x && area.min.y <= area.max.y)) {
        return {"the area is not finite, or is inside out"};
    }
    if (status) {
        state_->armies.survey.groundChanged(area);
        state_->armies.rays.forget(area);
        state_->armies.routes.forget(area);
        // Each looks into it on his next thought, and those fall on different steps.
        for (const auto& soldier : state_->armies.soldiers()) {
            soldier->groundChanged(area);
        }
        for (Squad& squad : state_->armies.roster.squads()) {
            squad.groundChanged(area);
        }
    }
    return status;
}

Status Forces::setTuning(const Tuning& tuning) {
    Status status = state_->ready();
    status = status ? checkTuning(tuning) : status;
    if (status) {
        state_->setup.tuning = tuning;
        state_->retune();
    }
    return status;
}

Status Forces::setFactions(std::vector<FactionDef> factions) {
    Status status = state_->ready();
    if (status && factions.size() < state_->setup.factions.size()) {
        return {"there must be at least as many factions as before"};
    }
    status = status ? checkFactions(factions, state_->registry) : status;
    if (status) {
        state_->setup.factions = std::move(factions);
        state_->retune();
    }
    return status;
}

SquadId Forces::squadOf(SoldierId id) const {
    const Soldier* soldier = state_->armies.soldier(id);
    return soldier != nullptr ? soldier->squad() : SquadId{};
}

SquadId Forces::nextSquadId() const {
    return state_->armies.roster.nextId();
}

std::span<const Transfer> Forces::transfers() const {
    return state_->armies.roster.transfers();
}

void Forces::status(std::vector<SoldierStatus>& soldiers, std::vector<SquadStatus>& squads) const {
    soldiers.clear();
    for (const auto& soldier : state_->armies.soldiers()) {
        soldiers.push_back(soldier->status(state_->armies.now));
    }
    squads.clear();
    for (const Squad& squad : state_->armies.roster.squads()) {
        if (!squad.empty()) {
            squads.push_back(squad.status());
        }
    }
}

Snapshot Forces::snapshot() const {
    // Half-way through a step, a squad may be between two states.
    return state_->stepping ? Snapshot{} : state_->snapshot();
}

Status Forces::startCapture(ByteSink sink, const CaptureDef& def) {
    Status status = state_->ready();
    status = status ? checkOutlines(def.obstacles) : status;
    if (!status || !sink || (state_->recorder && state_->recorder->status())) {
        return status ? Status{sink ? "a capture is running already" : "the sink is empty"} : status;
    }
    const ForcesState::Stepping guard(*state_);
    state_->recorder = std::make_unique<Recorder>(std::move(sink), def, state_->setup, state_->world);
    status = state_->recorder->status();
    if (!status) {
        state_->recorder.reset();
    }
    return status;
}

void Forces::noteShot(const Shot& shot) {
    if (state_->recorder && usable(shot.end) && usable(shot.damage)) {
        state_->recorder->note(shot);
    }
}

Status Forces::stopCapture() {
    Status status = state_->ready();
    if (status && state_->recorder) {
        const ForcesState::Stepping guard(*state_);
        state_->recorder->finish(state_->snapshot());
        status = state_->recorder->status();
        state_->recorder.reset();
    }
    return status;
}

} // namespace sandtable::ai
