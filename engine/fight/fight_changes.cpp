#include "engine/fight/fight_state.hpp"

#include <tuple>
#include <utility>

namespace sandtable {
namespace {

/// Keep the engine's random streams apart from the AI's, the scripts' and each other.
constexpr std::uint64_t firstEngineStream = std::uint64_t{2} << 32U;
constexpr std::uint64_t firstLinkStream = std::uint64_t{4} << 32U;

} // namespace

void Fight::State::adoptRules() {
    rules.tuning = roster.rules().tuning;
    std::copy(roster.rules().weapons.begin(), roster.rules().weapons.end(), rules.weapons.begin());
    accepted(director.setTuning(rules.tuning.ai));
    accepted(director.setWeapons(rules.catalogue()));
    accepted(director.setFactions(roster.rules().factionDefs()));
    accepted(director.setBudget(budgetOf(rules.tuning.mechanics)));
    selectors.weaponsChanged();
}

ai::SoldierDef Fight::State::defOf(SoldierId id) {
    const Kit& kit = roster.kitOf(id);
    return {id,
            roster.firstSquadOf(id),
            kit.skill,
            options.selector != nullptr ? options.selector : selectors.get(kit.selector),
            kit.specialty,
            nullptr,
            aiPartOf(kit.tuning)};
}

void Fight::State::muster(Vec3 at) {
    const auto id = SoldierId::fromIndex(field.soldiers.size());
    const MapSquad& squad = level->squad(roster.firstSquadOf(id));
    const ai::Body body{at, {}, ai::wrapped(squad.facing), ai::Stance::Stand, 0, 0, 0, {}};
    field.soldiers.push_back({id,
                              squad.team,
                              body,
                              longAgo,
                              true,
                              Arms({rules.weapons, {}, 1}),
                              {options.seed, firstEngineStream + id.value}});
    field.soldiers.back().waiting = true;
    field.soldiers.back().side = level->map.sideOf(squad.team);
    field.soldiers.back().faction = squad.faction;
    perceptions.emplace_back();
}

void Fight::State::deploy(SoldierId id) {
    Combatant& soldier = field.soldier(id);
    const Kit& kit = roster.kitOf(id);
    soldier.removed = soldier.waiting = false;
    soldier.arms = Arms({rules.weapons, kit.weapons, kit.carry});
    soldier.body.health = kit.health;
    wearArmour(soldier, kit);
    tuneBody(soldier);
    // An ambush is in hiding before anyone has had a first look.
    soldier.lurking = level->squad(roster.firstSquadOf(id)).fire == ai::FireDiscipline::Ambush;
    soldier.body.weapon = soldier.arms.status().hand.weapon;
    movement.add(soldier, world.query());
    accepted(director.addSoldier(defOf(id)));
    ++summary.teams[soldier.team.index()].start;
    ++summary.teams[soldier.team.index()].alive;
}

void Fight::State::dismiss(SoldierId id, ai::Departure how) {
    movement.remove(field.soldier(id), world.query());
    accepted(director.removeSoldier(id, how));
    if (player && player->soldier() == id) {
        player.reset();
    }
}

void Fight::State::tuneBody(Combatant& soldier) {
    field.setMechanics(soldier, tuned(rules.tuning, roster.tuningOf(soldier.id, soldier.faction)).mechanics);
}

std::optional<Vec3> Fight::State::groundNear(Vec3 point) const {
    const Vec2 size = level->map.size;
    return world.nearestGround(field.terrain.onGround({std::clamp(point.x, 0.0F, size.x),
                                                       std::clamp(point.y, 0.0F, size.y), point.z}),
                               10);
}

void Fight::State::operator()(const MoveSoldier& move) {
    const std::optional<Vec3> ground = groundNear({move.to, move.height});
    if (Combatant* soldier = living(move.soldier); soldier != nullptr && ground) {
        movement.remove(*soldier, world.query());
        soldier->body.position = *ground;
        soldier->body.velocity = {};
        movement.add(*soldier, world.query());
        accepted(director.displace(soldier->id, *ground));
    }
}

void Fight::State::operator()(const SpawnSoldier& recruit) {
    if (roster.enlist(recruit)) {
        muster(groundNear({recruit.at, recruit.height}).value_or(level->spawns[0].ground.position));
        deploy(field.soldiers.back().id);
        if (recruit.player) {
            (*this)(TakeControl{field.soldiers.back().id});
        }
    }
}

void Fight::State::operator()(const RemoveSoldier& removal) {
    if (Combatant* soldier = living(removal.soldier)) {
        soldier->body.health = 0;
        soldier->removed = true;
        --summary.teams[soldier->team.index()].alive;
        dismiss(soldier->id, ai::Departure::Left);
    }
}

void Fight::State::operator()(const OrderSquad& order) {
    // On a branch the squad may have merged into another, and then the order comes to nothing.
    if (order.zone) {
        std::ignore = director.hold(order.squad, order.zone);
    } else if (const std::optional<Vec3> goal = groundNear({order.goal, order.height})) {
        std::ignore = director.order(order.squad, *goal);
    }
}

void Fight::State::operator()(const SetRule& change) {
    const Roster before = roster;
    if (!roster.tryToRevise(change)) {
        return;
    }
    adoptRules();
    field.ownMechanics.clear();
    for (Combatant& soldier : field.soldiers) {
        soldier.mechanics = 0;
        if (soldier.alive()) {
            refit(soldier, before.kitOf(soldier.id), roster.kitOf(soldier.id), rules);
            tuneBody(soldier);
            ai::SoldierDef def = defOf(soldier.id);
            def.squad = {};
            accepted(director.updateSoldier(def));
        }
    }
}

void Fight::State::operator()(const TakeControl& control) {
    if (player) {
        Combatant& last = field.soldier(player->soldier());
        last.driven = last.invulnerable = false;
        accepted(director.setDriven(player->soldier(), false));
        player.reset();
    }
    if (Combatant* soldier = living(control.soldier)) {
        player.emplace(*soldier,
                       ai::Random(options.seed, firstLinkStream + static_cast<std::uint64_t>(field.tick)));
        soldier->driven = true;
        soldier->invulnerable = playOptions.invulnerable;
        accepted(director.setDriven(soldier->id, true));
    }
}

void Fight::State::operator()(const PressButtons& buttons) {
    if (player) {
        player->press(buttons.intent);
    }
}

void Fight::State::operator()(const SetPlayOptions& given) {
    playOptions = given;
    if (player) {
        field.soldier(player->soldier()).invulnerable = given.invulnerable;
    }
}

void Fight::State::operator()(const OrderCompanions& order) {
    if (!player) {
        return;
    }
    std::vector<SquadId> companions;
    for (const ai::SquadSnapshot& squad : director.snapshot().squads) {
        // A squad has no leader until its first thought, which a paused fight may not have reached.
        const bool willFollow = !squad.leader && squad.id.index() < level->map.squads.size() &&
                                level->squad(squad.id).follows == director.squadOf(player->soldier());
        if (squad.leader == player->soldier() || willFollow) {
            companions.push_back(squad.id);
        }
    }
    if (companions.empty()) {
        companions.push_back(director.squadOf(player->soldier()));
        accepted(director.changeSquad(companions[0], {.follows = ai::Leader{.soldier = player->soldier()}}));
    }
    for (const SquadId id : companions) {
        if (!order.wait) {
            accepted(director.rejoin(id));
        } else if (const std::optional<Vec3> place = order.place ? groundNear(*order.place) : std::nullopt) {
            accepted(director.order(id, *place));
        } else if (field.tick == 0) {
            // The AI has not yet been told where anybody stands.
            accepted(director.order(id, level->squad(id).at));
        } else {
            accepted(director.halt(id));
        }
    }
}

} // namespace sandtable
