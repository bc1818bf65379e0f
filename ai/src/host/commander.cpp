#include <sandtable/ai/commander.hpp>

#include "host/state.hpp"

namespace sandtable::ai {
namespace {

using Pool = FixedList<Belief, maxThreats>;

/// What the host says that each soldier believes, on one step.
struct Reported {
    const ForcesState& state;
    std::span<const Report> reports;

    /// Nothing for one who misses the step.
    std::span<const Belief> by(const Soldier& soldier) const {
        const auto turn = std::ranges::lower_bound(state.turns, soldier.id(), {}, &ForcesState::Turn::id);
        return turn != state.turns.end() && turn->soldier == &soldier ? reports[turn->input].beliefs
                                                                      : std::span<const Belief>();
    }
};

Senses sensesOf(const ForcesState::Turn& turn) {
    return {.id = turn.id, .body = turn.soldier->body()};
}

/// Keeps the freshest news of each enemy and, of more than a memory holds, the nearest.
void contribute(Pool& pool, const Belief& belief, Vec3 from) {
    Belief* known =
        std::find_if(pool.begin(), pool.end(), [&](const Belief& b) { return b.id == belief.id; });
    if (known != pool.end()) {
        *known = belief.age < known->age ? belief : *known;
    } else if (!pool.add(belief)) {
        const auto nearer = [&](const Belief& a, const Belief& b) {
            return length(a.position - from) < length(b.position - from);
        };
        Belief& farthest = *std::max_element(pool.begin(), pool.end(), nearer);
        farthest = std::min(farthest, belief, nearer);
    }
}

/// Whether anyone has fresher news that says otherwise. In a tie, seeing him alive wins, and else his death.
bool contradicted(const Reported& reported, const Squad& squad, const Belief& belief) {
    const auto rank = [](const Belief& b) {
        return std::pair(b.age, b.health <= 0 ? 1 : (b.inView ? 0 : 2));
    };
    return std::any_of(squad.members().begin(), squad.members().end(), [&](const Soldier* member) {
        const std::span<const Belief> his = reported.by(*member);
        return std::any_of(his.begin(), his.end(), [&](const Belief& b) {
            return b.id == belief.id && (b.health > 0) != (belief.health > 0) && rank(b) < rank(belief);
        });
    });
}

/// The host's beliefs replace the squad's own, so that an enemy whom the host forgets is forgotten.
void brief(const Context& ctx, const Reported& reported, Squad& squad) {
    Pool pool;
    for (const Soldier* member : squad.members()) {
        for (const Belief& belief : reported.by(*member)) {
            if (belief.health > 0) {
                contribute(pool, belief, squad.members()[0]->position());
            } else if (!contradicted(reported, squad, belief)) {
                squad.memory().noteCasualty({belief.id, ctx.now, false});
            }
        }
    }
    pool.removeIf([&](const Belief& belief) { return contradicted(reported, squad, belief); });
    squad.memory().adopt(ctx, pool, {});
    for (Soldier* member : squad.members()) {
        member->memory().adopt(ctx, pool, reported.by(*member));
    }
}

void receive(ForcesState& state, const Context& ctx, ForcesState::Turn& turn, const Report& report) {
    const auto faultFor = [&](TeamId team) {
        return state.anyNoEnemy(report.beliefs, team)
                   ? "a belief is of his own team, an ally or a neutral; list only enemies"
                   : faultIn(report);
    };
    if (!state.admit(turn, *state.pieces.all()[0], faultFor)) {
        return;
    }
    turn.soldier->receive(turn.soldier->own(ctx), report);
    if (state.recorder) {
        state.recorder->note(*turn.soldier, {});
    }
}

} // namespace

Commander::Commander(World& world, Setup setup) : Forces(world, std::move(setup)) {
    stateOf(*this).handler = Handler::Host;
}

Status Commander::step(Seconds dt, std::span<const Report> reports, std::span<MoveOrder> orders,
                       DecisionSink* sink) {
    ForcesState& state = stateOf(*this);
    if (Status status = state.startable(dt, reports.size(), orders.size()); !status) {
        return status;
    }
    if (dt < shortestStep) {
        std::transform(reports.begin(), reports.end(), orders.begin(), [&](const Report& report) {
            const Soldier* soldier = state.armies.soldier(report.id);
            return soldier != nullptr ? soldier->moveOrder() : MoveOrder{};
        });
        return {};
    }
    const ForcesState::Stepping guard(state);
    const Context ctx = state.beginStep(dt, reports, sink);
    for (ForcesState::Turn& turn : state.turns) {
        receive(state, ctx, turn, reports[turn.input]);
    }
    for (Squad& squad : state.armies.roster.squads()) {
        brief(ctx, {state, reports}, squad);
    }
    state.leadSquads(ctx, true);
    for (std::size_t i = 0; i < state.turns.size(); ++i) {
        if (state.turns[i].soldier != nullptr) {
            state.decide(ctx, i, *state.pieces.all()[0], sensesOf(state.turns[i]));
        }
    }
    state.commit(ctx, sensesOf);
    for (const ForcesState::Turn& turn : state.turns) {
        orders[turn.input] = turn.soldier != nullptr ? turn.soldier->moveOrder() : MoveOrder{};
    }
    return state.endStep(dt);
}

} // namespace sandtable::ai
