#include "fights.hpp"
#include "rulebooks.hpp"
#include <sandtable/ai/tree.hpp>

namespace sandtable::c {

namespace {

void addGround(Call& call, const st_ai_def& def, Fight& fight, ai::Setup& setup) {
    call.each(def.zones, def.zone_count, [&](const st_zone& zone) {
        setup.zones.push_back({enumFrom<ai::ZoneKind>(zone.kind),
                               listFrom(call.plain(zone.outline, zone.outline_count, "outline")),
                               zone.binding,
                               listFrom(call.plain(zone.kill_zone, zone.kill_zone_count, "kill_zone")),
                               optionalIf(zone.has_ground, zone.ground), zone.tolerance});
    });
    call.each(def.teams, def.team_count, [&](const st_team_def& team) {
        if (team.ally_count > 0 || team.neutral != 0) {
            setup.teams.push_back({{team.id},
                                   idsFrom<ai::TeamId>(call.plain(team.allies, team.ally_count, "allies")),
                                   team.neutral != 0});
        }
        if (team.name != nullptr) {
            fight.teamNames.push_back({{team.id}, team.name});
        }
    });
}

void addBehaviours(Call& call, const st_ai_def& def, Fight& fight, ai::Setup& setup) {
    for (const ai::VoteTable& table : fight.rules.votes) {
        fight.selectors[table.name] = std::make_unique<ai::VotingSelector>(table, fight.rules.weapons);
    }
    for (const ai::DecisionTree& tree : fight.rules.trees) {
        fight.selectors[tree.name] = std::make_unique<ai::TreeSelector>(tree, fight.rules.weapons);
    }
    call.each(def.selectors, def.selector_count, [&](const st_selector_def& selector) {
        if (call.needs(selector.name, "a selector's name") &&
            call.needs(selector.score, "a selector's score")) {
            fight.selectors[selector.name] = std::make_unique<CallbackSelector>(selector);
        }
    });
    call.each(def.roles, def.role_count, [&](const st_role_def& role) {
        if (call.needs(role.name, "a role's name") && call.needs(role.post, "a role's post")) {
            fight.roles.emplace(role.name, role);
        }
    });
    call.each(def.actions, def.action_count, [&](const st_action_def& action) {
        if (call.needs(action.decide, "an action's decide") && call.needs(action.step, "an action's step")) {
            setup.actions.push_back({&fight.actions.emplace_back(action),
                                     action.before != nullptr ? action.before : ai::ActionDef().before});
        }
    });
    call.each(def.manoeuvres, def.manoeuvre_count, [&](const st_manoeuvre_def& manoeuvre) {
        if (call.needs(manoeuvre.bid, "a manoeuvre's bid") &&
            call.needs(manoeuvre.lead, "a manoeuvre's lead")) {
            setup.manoeuvres.push_back(&fight.manoeuvres.emplace_back(manoeuvre));
        }
    });
}

void build(Call& call, const st_ai_def& def, Fight& fight) {
    ai::Setup setup{.seed = def.seed,
                    .tuning = fight.rules.tuning,
                    .physique = fromC(def.physique),
                    .weapons = fight.rules.weapons,
                    .factions = fight.rules.factions,
                    .jobs = &fight.jobs.emplace(def)};
    addGround(call, def, fight, setup);
    addBehaviours(call, def, fight, setup);
    if (fight.world->wantsSampling() && (!fight.world->sampled || setup.jobs->threads() > 1)) {
        call.fail(ST_RESULT_REFUSED,
                  fight.world->sampled
                      ? "a sampled world finds one route at a time, so it cannot be used with run_jobs"
                      : "the world has no routes; give it some, or sample it first");
    }
    fight.keepsDecisions = def.keeps_decisions != 0;
    def.commander != 0 ? void(fight.commander.emplace(*fight.world, std::move(setup)))
                       : void(fight.director.emplace(*fight.world, std::move(setup)));
    call.take(fight.forces().health());
}

ai::SquadDef squadFrom(Call& call, const Fight& fight, const st_squad_def& s) {
    return {.id = {s.id},
            .team = {s.team},
            .control = enumFrom<ai::Control>(s.control),
            .goal = optionalIf(s.has_goal, fromC(s.goal)),
            .zones = idsFrom<ai::ZoneId>(call.plain(s.zones, s.zone_count, "zones")),
            .patrol = listFrom(call.plain(s.patrol, s.patrol_count, "patrol")),
            .merges = s.merges != 0,
            .courage = s.courage,
            .ratings = listFrom(call.plain(s.ratings, s.rating_count, "ratings")),
            .waypoints = listFrom(call.plain(s.waypoints, s.waypoint_count, "waypoints")),
            .alertness = enumFrom<ai::Alertness>(s.alertness),
            .manoeuvres =
                settingsFrom<ai::ManoeuvreWeight>(call.plain(s.manoeuvres, s.manoeuvre_count, "manoeuvres")),
            .faction = factionFrom(call, fight, s.faction),
            .tuning = settingsFrom<ai::TuningOverride>(call.plain(s.tuning, s.tuning_count, "tuning")),
            .fire = enumFrom<ai::FireDiscipline>(s.fire),
            .follows = {{s.follows_squad}, {s.follows_soldier}}};
}

} // namespace

ai::FactionId factionFrom(Call& call, const Fight& fight, const char* name) {
    return name != nullptr && named(call, fight.rules.factions, name, "faction") != nullptr
               ? ai::factionNamed(fight.rules.factions, name)
               : ai::FactionId{};
}

ai::SoldierDef soldierFrom(Call& call, Fight& fight, const st_soldier_def& soldier) {
    const st_body_def& body = soldier.body;
    ai::SoldierDef def{.id = {soldier.id},
                       .squad = {soldier.squad},
                       .skill = soldier.skill,
                       .specialty = enumFrom<ai::Specialty>(soldier.specialty),
                       .tuning = settingsFrom<ai::TuningOverride>(
                           call.plain(soldier.tuning, soldier.tuning_count, "tuning")),
                       .body = optionalIf(soldier.has_body, ai::BodyDef{fromC(body.physique), body.walk_speed,
                                                                        body.sprint_speed, body.turn_rate})};
    const auto selector = fight.selectors.find(fromC(soldier.selector));
    const auto role = fight.roles.find(fromC(soldier.role));
    def.selector = selector != fight.selectors.end() ? selector->second.get() : nullptr;
    def.role = role != fight.roles.end() ? &role->second : nullptr;
    if (soldier.selector != nullptr && def.selector == nullptr) {
        call.fail(ST_RESULT_BAD_ARGUMENT,
                  "there is no selector '" + fromC(soldier.selector) + "' in the rulebook or in st_ai_def");
    }
    if (soldier.role != nullptr && def.role == nullptr) {
        call.fail(ST_RESULT_BAD_ARGUMENT, "there is no role '" + fromC(soldier.role) + "' in st_ai_def");
    }
    return def;
}

} // namespace sandtable::c

using namespace sandtable;
using namespace sandtable::c;

st_result st_create_ai(st_world world, st_rulebook rulebook, const st_ai_def* def, st_ai* ai) {
    return Rulebooks::with(rulebook.id, [&](Call& call, const RulebookObject& rules) {
        auto fight = std::make_shared<Fight>();
        fight->world = Worlds::find(call, world.id);
        if (!fight->world) {
            return;
        }
        ++fight->world->users;
        fight->rules = rules.book;
        build(call, call.read(def), *fight);
        if (call.needs(ai, "ai")) {
            ai->id = Fights::add(std::move(fight));
        }
    });
}

st_result st_destroy_ai(st_ai ai) {
    return Fights::with(ai.id, [&](Call& call, const Fight& fight) {
        fight.stepping ? call.fail(ST_RESULT_REFUSED, "an AI cannot be destroyed from inside its step")
                       : Fights::remove(call, ai.id);
    });
}

st_result st_apply_rulebook(st_ai ai, st_rulebook rulebook) {
    return Fights::with(ai.id, [&](Call& call, Fight& fight) {
        const std::shared_ptr<RulebookObject> rules = Rulebooks::find(call, rulebook.id);
        const auto apply = [&](const ai::Rulebook& book) {
            ai::Status status = fight.director ? fight.director->setWeapons(book.weapons) : ai::Status{};
            status = status ? fight.forces().setTuning(book.tuning) : status;
            return status ? fight.forces().setFactions(book.factions) : status;
        };
        if (rules) {
            call.take(apply(rules->book));
            call.ok() ? void(fight.rules = rules->book) : call.take(apply(fight.rules));
        }
    });
}

st_result st_add_squad(st_ai ai, const st_squad_def* squad) {
    return Fights::with(ai.id, [&](Call& call, Fight& fight) {
        const ai::SquadDef def = squadFrom(call, fight, call.read(squad));
        call.take(call.ok() ? fight.forces().addSquad(def) : ai::Status{});
    });
}

st_result st_remove_squad(st_ai ai, uint32_t squad) {
    return withForces(ai, [&](Call& /*call*/, ai::Forces& forces) { return forces.removeSquad({squad}); });
}

st_result st_add_soldier(st_ai ai, const st_soldier_def* soldier) {
    return Fights::with(ai.id, [&](Call& call, Fight& fight) {
        const ai::SoldierDef def = soldierFrom(call, fight, call.read(soldier));
        call.take(call.ok() ? fight.forces().addSoldier(def) : ai::Status{});
    });
}

st_result st_update_soldier(st_ai ai, const st_soldier_def* soldier) {
    return Fights::with(ai.id, [&](Call& call, Fight& fight) {
        const ai::SoldierDef def = soldierFrom(call, fight, call.read(soldier));
        call.take(call.ok() ? fight.forces().updateSoldier(def) : ai::Status{});
    });
}

st_result st_remove_soldier(st_ai ai, uint32_t soldier, st_departure how) {
    return withForces(ai, [&](Call& /*call*/, ai::Forces& forces) {
        return how == ST_DEPARTURE_KILLED || how == ST_DEPARTURE_LEFT
                   ? forces.removeSoldier({soldier}, enumFrom<ai::Departure>(how))
                   : ai::Status{"the departure is no value of its enum"};
    });
}

st_result st_displace(st_ai ai, uint32_t soldier, const st_vec3* place) {
    return withForces(ai, [&](Call& call, ai::Forces& forces) {
        return call.needs(place, "place") ? forces.displace({soldier}, fromC(*place)) : ai::Status{};
    });
}

st_result st_set_driven(st_ai ai, uint32_t soldier, st_bool driven) {
    return withForces(
        ai, [&](Call& /*call*/, ai::Forces& forces) { return forces.setDriven({soldier}, driven != 0); });
}

st_result st_order(st_ai ai, uint32_t squad, const st_vec3* goal) {
    return withForces(ai, [&](Call& call, ai::Forces& forces) {
        return call.needs(goal, "goal") ? forces.order({squad}, fromC(*goal)) : ai::Status{};
    });
}

st_result st_hold(st_ai ai, uint32_t squad, uint32_t zone) {
    return withForces(ai, [&](Call& /*call*/, ai::Forces& forces) { return forces.hold({squad}, {zone}); });
}

st_result st_halt(st_ai ai, uint32_t squad) {
    return withForces(ai, [&](Call& /*call*/, ai::Forces& forces) { return forces.halt({squad}); });
}

st_result st_rejoin(st_ai ai, uint32_t squad) {
    return withForces(ai, [&](Call& /*call*/, ai::Forces& forces) { return forces.rejoin({squad}); });
}

st_result st_change_squad(st_ai ai, uint32_t squad, const st_squad_change* change) {
    return Fights::with(ai.id, [&](Call& call, Fight& fight) {
        const st_squad_change given = call.read(change);
        const ai::SquadChange wanted{
            optionalIf(given.has_fire, enumFrom<ai::FireDiscipline>(given.fire)),
            optionalIf(toC(given.faction != nullptr), factionFrom(call, fight, given.faction)),
            optionalIf(given.has_goal, fromC(given.goal)),
            optionalIf(given.sets_zones,
                       idsFrom<ai::ZoneId>(call.plain(given.zones, given.zone_count, "zones"))),
            optionalIf(given.sets_leader, ai::Leader{{given.follows_squad}, {given.follows_soldier}})};
        call.take(call.ok() ? fight.forces().changeSquad({squad}, wanted) : ai::Status{});
    });
}

st_result st_set_deadline(st_ai ai, uint32_t squad, const float* seconds) {
    return withForces(ai, [&](Call& /*call*/, ai::Forces& forces) {
        return forces.setDeadline({squad}, seconds != nullptr ? std::optional(*seconds) : std::nullopt);
    });
}

st_result st_ground_changed(st_ai ai, const st_box* area) {
    return withForces(ai, [&](Call& call, ai::Forces& forces) {
        return call.needs(area, "area") ? forces.groundChanged(fromC(*area)) : ai::Status{};
    });
}
