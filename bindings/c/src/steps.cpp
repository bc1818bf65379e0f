#include "fights.hpp"

#include <utility>

namespace sandtable::c {

namespace {

/// Marks a fight as stepping, so that a callback cannot overwrite the buffers that the step is reading.
class StepScope {
public:
    StepScope(Call& call, Fight& fight, bool rightKind)
        : fight_(fight), outer_(std::exchange(fight.stepping, true)) {
        if (outer_ || !rightKind) {
            call.fail(ST_RESULT_REFUSED,
                      outer_ ? "nothing can be changed from inside a step"
                             : "a commander is stepped by st_command, and any other AI by st_step");
        } else {
            fight.decisions.clear();
        }
    }
    StepScope(const StepScope&) = delete;
    StepScope& operator=(const StepScope&) = delete;
    ~StepScope() { fight_.stepping = outer_; }

private:
    Fight& fight_;
    bool outer_;
};

/// Empties a buffer and makes room for all that the inputs list, so that no span into it goes stale.
template <class Input, class Item>
void makeRoom(Call& call, const Input* inputs, std::uint32_t count, std::uint32_t Input::*listed,
              std::vector<Item>& buffer) {
    std::uint64_t total = 0;
    call.each(inputs, count, [&](const Input& input) { total += input.*listed; });
    if (total > Call::longestArray) {
        call.fail(ST_RESULT_BAD_ARGUMENT, "the lists of one step have more than 16,777,216 elements");
    }
    buffer.clear();
    if (call.ok() && total > buffer.capacity()) {
        buffer.reserve(static_cast<std::size_t>(2 * total));
    }
}

template <class C, class Item>
std::span<const Item> append(Call& call, const C* items, std::uint32_t count, std::vector<Item>& buffer) {
    const std::size_t first = buffer.size();
    const auto add = [&](const C& item) { buffer.push_back(fromC(item)); };
    if constexpr (requires { items->size; }) {
        call.each(items, count, add);
    } else {
        std::ranges::for_each(call.plain(items, count, "weapons"), add);
    }
    return std::span(buffer).subspan(first);
}

void readSenses(Call& call, const st_senses* senses, std::uint32_t count, Fight& fight) {
    auto& work = fight.work;
    makeRoom(call, senses, count, &st_senses::weapon_count, work.weapons);
    makeRoom(call, senses, count, &st_senses::sighting_count, work.sightings);
    makeRoom(call, senses, count, &st_senses::sound_count, work.sounds);
    makeRoom(call, senses, count, &st_senses::hazard_count, work.hazards);
    makeRoom(call, senses, count, &st_senses::loot_count, work.loot);
    work.senses.clear();
    call.each(senses, count, [&](const st_senses& s) {
        work.senses.push_back({{s.id},
                               fromC(s.body),
                               append(call, s.weapons, s.weapon_count, work.weapons),
                               s.carry_limit,
                               {s.mode},
                               enumFrom<ai::WeaponState>(s.weapon_state),
                               s.recoil,
                               s.damage,
                               append(call, s.sightings, s.sighting_count, work.sightings),
                               append(call, s.sounds, s.sound_count, work.sounds),
                               append(call, s.hazards, s.hazard_count, work.hazards),
                               append(call, s.loot, s.loot_count, work.loot),
                               {s.crossing}});
    });
}

/// Steps the forces, and writes the results even if one soldier's input was unsound.
template <class Forces, class Input, class Result, class C>
void stepAndWrite(Call& call, Fight& fight, Forces& forces, float dt, const std::vector<Input>& inputs,
                  std::vector<Result>& results, C* out) {
    if (!call.ok() || (!inputs.empty() && call.strideOf(out) == 0)) {
        return;
    }
    results.assign(inputs.size(), {});
    const ai::Status status = forces.step(dt, inputs, results, fight.keepsDecisions ? &fight : nullptr);
    for (std::size_t i = 0; i < results.size(); ++i) {
        call.write(out, toC(results[i]), i);
    }
    call.take(status);
}

} // namespace

} // namespace sandtable::c

using namespace sandtable;
using namespace sandtable::c;

st_result st_step(st_ai ai, float dt, const st_senses* senses, st_intent* intents, uint32_t count) {
    return Fights::with(ai.id, [&](Call& call, Fight& fight) {
        if (const StepScope scope(call, fight, fight.director.has_value()); call.ok() && fight.director) {
            readSenses(call, senses, count, fight);
            stepAndWrite(call, fight, *fight.director, dt, fight.work.senses, fight.work.intents, intents);
        }
    });
}

st_result st_command(st_ai ai, float dt, const st_report* reports, st_move_order* orders, uint32_t count) {
    return Fights::with(ai.id, [&](Call& call, Fight& fight) {
        if (const StepScope scope(call, fight, fight.commander.has_value()); call.ok() && fight.commander) {
            makeRoom(call, reports, count, &st_report::belief_count, fight.work.beliefs);
            fight.work.reports.clear();
            call.each(reports, count, [&](const st_report& r) {
                fight.work.reports.push_back({{r.id},
                                              fromC(r.body),
                                              append(call, r.beliefs, r.belief_count, fight.work.beliefs),
                                              r.strength,
                                              r.range,
                                              r.has_shot != 0});
            });
            stepAndWrite(call, fight, *fight.commander, dt, fight.work.reports, fight.work.orders, orders);
        }
    });
}

st_result st_set_budget(st_ai ai, const st_budget* budget) {
    return withForces(ai, [&](Call& call, ai::Forces& forces) {
        if (budget == nullptr) {
            return forces.setBudget(std::nullopt);
        }
        const st_budget given = call.read(budget);
        return call.ok() ? forces.setBudget(ai::Budget{given.rays, given.routes, given.deferred != 0})
                         : ai::Status{};
    });
}

st_result st_get_queries(st_ai ai, st_queries* queries) {
    return Fights::with(ai.id, [&](Call& call, Fight& fight) {
        auto& lent = fight.lent;
        call.write(queries,
                   {sizeof *queries, lend(fight.forces().rayQueries(), lent.rays), countOf(lent.rays),
                    lend(fight.forces().routeQueries(), lent.routes), countOf(lent.routes)});
    });
}

st_result st_answer_rays(st_ai ai, const st_ray_query* answers, uint32_t count) {
    return Fights::with(ai.id, [&](Call& call, Fight& fight) {
        fight.work.rays.clear();
        const std::span<const ai::RayQuery> rays = append(call, answers, count, fight.work.rays);
        call.take(call.ok() ? fight.forces().answerRays(rays) : ai::Status{});
    });
}

st_result st_answer_route(st_ai ai, const st_route_query* query, const st_route* route) {
    return Fights::with(ai.id, [&](Call& call, Fight& fight) {
        auto& work = fight.work;
        work.corners.clear();
        work.links.clear();
        const ai::RouteQuery asked = fromC(call.read(query));
        const ai::RouteStatus status = routeFrom(call, call.read(route), work.corners, work.links);
        call.take(call.ok() ? fight.forces().answerRoute(asked, status, work.corners, work.links)
                            : ai::Status{});
    });
}
