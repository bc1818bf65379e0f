#include "host/state.hpp"

#include "ground/ground_report.hpp"
#include "host/registration.hpp"
#include <set>

namespace sandtable::ai {

ForcesState::ForcesState(World& host, Setup given)
    : world(host), setup(std::move(given)), health(checkSetup(setup)), armies(setup) {
    health = health ? readRegistry(setup, registry) : health;
    health = health ? checkFactions(setup.factions, registry) : health;
    actionTable = actionTableOf(registry);
    if (health) {
        applyBudget();
    }
}

void ForcesState::begin(Stage stage) const {
    if (observer != nullptr) {
        observer->begin(stage);
    }
}

Context ForcesState::beginStep(Seconds dt, DecisionSink* sink) {
    armies.now = armies.now + dt;
    const auto before = [](const Turn& a, const Turn& b) {
        return std::pair(a.id, a.input) < std::pair(b.id, b.input);
    };
    if (!std::is_sorted(turns.begin(), turns.end(), before)) {
        std::sort(turns.begin(), turns.end(), before);
    }
    pieces.divide(turns.size(), handler == Handler::Library ? setup.jobs : nullptr, world);
    begin(Stage::Beliefs);
    armies.forEachTeam([](TeamId /*id*/, Team& team) { team.allies().start(); });
    return context(dt, recorder ? recorder->listen(sink) : sink);
}

void ForcesState::refuse(Turn& turn, Piece& piece, const char* wrong) {
    turn.soldier = nullptr;
    if (piece.fault) {
        piece.fault = {nameOf(turn.id) + ": " + wrong};
    }
}

void ForcesState::surveyGround(const Context& ctx) {
    if (setup.tuning.surveyWork > 0 && armies.survey.due(ctx)) {
        armies.survey.forgetWants(ctx);
        for (const Turn& turn : turns) {
            if (turn.soldier != nullptr && !turn.soldier->passive()) {
                armies.survey.want(ctx, turn.soldier->footing());
            }
        }
    }
    armies.survey.step(ctx);
    armies.forEachTeam([&](TeamId /*id*/, Team& team) { team.picture().step(ctx); });
}

const Squad* ForcesState::leadersSquad(const Squad& companions) {
    const Leader leader = companions.def().follows;
    if (!leader.soldier) {
        return leader.squad ? armies.roster.successorOf(leader.squad) : nullptr;
    }
    const Soldier* soldier = armies.soldier(leader.soldier);
    return soldier != nullptr ? armies.roster.find(soldier->squad()) : nullptr;
}

void ForcesState::retune() {
    for (Squad& squad : armies.roster.squads()) {
        squad.retune(context());
    }
}

bool ForcesState::sidesAreApart(const Context& ctx) {
    // Decisions go out in the order of the squads, and every side looks at the claims of the neutrals.
    if (!pieces.several() || ctx.sink != nullptr || !registry.manoeuvres.empty() ||
        armies.alliances.neutralSide()) {
        return false;
    }
    const auto followsAStranger = [&](const Squad& squad) {
        const Squad* leaders = leadersSquad(squad);
        return leaders != nullptr &&
               armies.alliances.sideOf(leaders->def().team) != armies.alliances.sideOf(squad.def().team);
    };
    return std::ranges::none_of(pieces.all(), &Piece::callsHost) &&
           std::ranges::none_of(armies.roster.squads(), followsAStranger);
}

void ForcesState::leadSquads(const Context& ctx, bool enemiesUnlisted) {
    armies.forEachTeam([](TeamId /*id*/, Team& team) { team.allies().finish(); });
    begin(Stage::Squads);
    surveyGround(ctx);
    armies.roster.regroup(ctx);
    armies.roster.passNews(ctx);
    const auto lead = [&](const Context& own, std::size_t share, std::size_t shares) {
        for (Squad& squad : armies.roster.squads()) {
            const TeamId team = squad.def().team;
            if ((shares == 1 || armies.alliances.sideOf(team).value % shares == share) && !squad.empty()) {
                squad.step(own, enemiesUnlisted || armies.hasEnemies(team), leadersSquad(squad));
            }
        }
    };
    if (sidesAreApart(ctx)) {
        pieces.run(
            ctx, [](const Piece& /*any*/) { return false; },
            [&](const Context& own, Piece& /*piece*/, std::size_t index) {
                lead(own, index, pieces.all().size());
            });
    } else {
        lead(ctx, 0, 1);
    }
    begin(Stage::Soldiers);
}

Status ForcesState::endStep(Seconds dt) {
    spendBudget();
    if (recorder) {
        recorder->note(armies.roster.transfers());
        if (recorder->due()) {
            recorder->write(recorder->status() ? snapshot() : Snapshot{});
        }
        recorder->advance(dt);
    }
    const char* wrong = world.takeFault();
    for (const auto& piece : pieces.all()) {
        if (!piece->fault) {
            return piece->fault;
        }
    }
    return wrong != nullptr ? Status{wrong} : Status{};
}

Snapshot ForcesState::snapshot() {
    const Inquiry idle(world, Urgency::Never);
    const Context ctx = context();
    Snapshot out{.actions = actionTable};
    out.soldiers.reserve(armies.soldiers().size());
    for (const auto& each : armies.soldiers()) {
        out.soldiers.push_back(each->snapshot(each->own(ctx)));
    }
    for (const Squad& squad : armies.roster.squads()) {
        if (!squad.empty()) {
            out.squads.push_back(squad.snapshot(ctx));
        }
    }
    const GroundReport report(ctx, out.ground);
    std::set<TeamId> allies;
    for (const SquadSnapshot& squad : out.squads) {
        if (armies.alliances.sideOf(squad.team) != squad.team) {
            allies.insert(squad.team);
        }
    }
    armies.forEachTeam([&](TeamId id, const Team& team) { report.add(id, team.picture()); });
    for (const TeamId id : allies) {
        report.add(id, armies.team(armies.alliances.sideOf(id)).picture());
    }
    return out;
}

void observeStages(Forces& forces, StageObserver* observer) {
    stateOf(forces).observer = observer;
}

std::optional<Seconds> timeInFlight(const Forces& forces, SoldierId soldier) {
    ForcesState& state = stateOf(forces);
    const Soldier* found = state.armies.soldier(soldier);
    return found != nullptr && !found->driven()
               ? state.armies.roster.find(found->squad())->timeInFlight(*found, state.armies.now)
               : std::nullopt;
}

Confidence confidenceOf(const Forces& forces, SoldierId soldier) {
    const Soldier* found = stateOf(forces).armies.soldier(soldier);
    return found != nullptr ? found->morale().level() : Confidence::Neutral;
}

Alertness awarenessOf(const Forces& forces, SoldierId soldier) {
    const Soldier* found = stateOf(forces).armies.soldier(soldier);
    const bool roused =
        found != nullptr && (found->vigilance().changed() != Moment{} || found->lastUnderFire() != Moment{} ||
                             !found->memory().threats().empty());
    return roused ? found->vigilance().level() : Alertness::Unaware;
}

std::optional<SpotRating> rateSpot(const Forces& forces, SoldierId id, Vec3 place) {
    ForcesState& state = stateOf(forces);
    const Inquiry idle(state.world, Urgency::Never);
    Soldier* soldier = state.armies.soldier(id);
    return soldier != nullptr ? std::optional(soldier->rateSpot(soldier->own(state.context()), place))
                              : std::nullopt;
}

} // namespace sandtable::ai
