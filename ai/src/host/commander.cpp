#include <sandtable/ai/commander.hpp>

#include "host/state.hpp"

namespace sandtable::ai {
namespace {

using Pool = FixedList<Belief, maxThreats>;

/// Keeps the freshest news of each enemy and, of more than a memory holds, the nearest.
void contribute(Pool& pool, const Belief& belief, Vec3 from) {
    Belief* known =
        std::find_if(pool.begin(), pool.end(), [&](const Belief& b) { return b.id == belief.id; });
    if (known != pool.end()) {
        *known = belief.age < known->age ? belief : *known;
    } else if (!pool.add(belief)) {
        const auto nearer = [&](const Belief& a, const Belief& b) {
            return groundDistance(a.position, from) < groundDistance(b.position, from);
        };
        Belief& farthest = *std::max_element(pool.begin(), pool.end(), nearer);
        farthest = std::min(farthest, belief, nearer);
    }
}

/// Whether anyone has fresher news that says otherwise. In a tie, seeing him alive wins, and else his death.
bool contradicted(const Context& ctx, const Squad& squad, const Belief& belief) {
    const auto rank = [](const Belief& b) {
        return std::pair(b.age, b.health <= 0 ? 1 : (b.inView ? 0 : 2));
    };
    return std::any_of(squad.members().begin(), squad.members().end(), [&](const Soldier* member) {
        const std::span<const Belief> his = member->reported(ctx);
        return std::any_of(his.begin(), his.end(), [&](const Belief& b) {
            return b.id == belief.id && (b.health > 0) != (belief.health > 0) && rank(b) < rank(belief);
        });
    });
}

/// The host's beliefs replace the squad's own, so that an enemy whom the host forgets is forgotten.
void brief(const Context& ctx, Squad& squad) {
    Pool pool;
    for (const Soldier* member : squad.members()) {
        for (const Belief& belief : member->reported(ctx)) {
            if (belief.health > 0) {
                contribute(pool, belief, squad.members()[0]->position());
            } else if (!contradicted(ctx, squad, belief)) {
                squad.memory().noteCasualty({belief.id, ctx.now, false});
            }
        }
    }
    pool.removeIf([&](const Belief& belief) { return contradicted(ctx, squad, belief); });
    squad.memory().adopt(ctx, pool, {});
    for (Soldier* member : squad.members()) {
        member->memory().adopt(ctx, pool, member->reported(ctx));
    }
}

} // namespace

Commander::Commander(World& world, Setup setup) : Forces(world, std::move(setup)) {}

Status Commander::step(Seconds dt, std::span<const Report> reports, std::span<MoveOrder> orders,
                       DecisionSink* sink) {
    ForcesState& state = stateOf(*this);
    if (Status status = state.startable(dt, reports.size(), orders.size()); !status) {
        return status;
    }
    if (dt < shortestStep) {
        std::transform(reports.begin(), reports.end(), orders.begin(), [&](const Report& report) {
            const Soldier* soldier = state.soldier(report.id);
            return soldier != nullptr ? soldier->moveOrder() : MoveOrder{};
        });
        return {};
    }
    const ForcesState::Stepping guard(state);
    const Context ctx = state.beginStep(dt, sink);
    for (std::size_t i = 0; i < reports.size(); ++i) {
        state.acting.push_back(state.soldier(reports[i].id));
        const auto faultFor = [&](TeamId team) {
            return state.anyOfTeam(reports[i].beliefs, team)
                       ? "a belief is of his own team; list only enemies"
                       : faultIn(reports[i]);
        };
        if (state.admit(i, reports[i].id, faultFor)) {
            state.acting[i]->receive(ctx, reports[i]);
            if (state.recorder) {
                state.recorder->note(*state.acting[i], {});
            }
        }
    }
    for (Squad& squad : state.roster.squads()) {
        brief(ctx, squad);
    }
    state.leadSquads(ctx, true);
    for (std::size_t i = 0; i < reports.size(); ++i) {
        orders[i] = state.acting[i] != nullptr ? state.acting[i]->relay(ctx) : MoveOrder{};
    }
    return state.endStep(dt);
}

} // namespace sandtable::ai
