#include "engine/fight/fight.hpp"

#include "engine/combat/barriers.hpp"
#include "engine/combat/damage.hpp"
#include "engine/combat/gunfire.hpp"
#include "engine/combat/pickups.hpp"
#include "engine/combat/projectiles.hpp"
#include "engine/fight/fight_state.hpp"
#include "engine/fight/referee.hpp"
#include "engine/fight/traversal.hpp"

namespace sandtable {
namespace {

ai::Setup setupFor(const Level& level, std::uint64_t seed, ai::JobSystem& jobs) {
    return {seed,
            level.map.rules.tuning.ai,
            physique,
            level.map.rules.catalogue(),
            level.zones,
            {},
            {},
            level.map.rules.factionDefs(),
            level.map.relations,
            budgetOf(level.map.rules.tuning.mechanics),
            &jobs};
}

/// A squad with no other orders goes for its team's objective, and one whose goal lies there stays.
void pursueObjective(const Level& level, ai::SquadDef& squad) {
    for (const MapObjective& objective : level.map.objectives) {
        const ai::Zone& zone = level.zones[objective.zone.index()];
        const bool theirs = objective.team ? level.map.alliances.allied(objective.team, squad.team)
                                           : squad.control != ai::Control::Civilian;
        if (theirs && squad.fire != ai::FireDiscipline::Ambush && squad.zones.empty() &&
            squad.patrol.empty() && squad.control != ai::Control::Camper &&
            (!squad.goal || ai::inside(zone, *squad.goal))) {
            squad.goal = squad.goal.value_or(
                level.terrain.onGround({ai::interiorPoint(zone.outline), zone.ground.value_or(0)}));
            squad.zones = {objective.zone};
        }
    }
}

ai::SquadDef squadDefFor(SquadId id, const Level& level) {
    const MapSquad& squad = level.squad(id);
    const Terrain& terrain = level.terrain;
    ai::SquadDef def{id, squad.team,   squad.control, std::nullopt, squad.zones,
                     {}, squad.merges, squad.courage, squad.ratings};
    if (squad.goal) {
        def.goal = terrain.onGround(*squad.goal);
    }
    for (const Vec3 point : squad.patrol) {
        def.patrol.push_back(terrain.onGround(point));
    }
    for (const Vec3 point : squad.waypoints) {
        def.waypoints.push_back(terrain.onGround(point));
    }
    def.alertness = squad.alertness;
    def.manoeuvres = squad.manoeuvres;
    def.faction = squad.faction;
    def.tuning = aiPartOf(squad.tuning);
    def.fire = squad.fire;
    def.follows = {squad.follows};
    pursueObjective(level, def);
    return def;
}

} // namespace

Fight::State::State(FightValues values, const FightOptions& given)
    : FightValues(std::move(values)), level(roster.sharedLevel()), rules(level->map.rules), options(given),
      pool(given.threads), field(level->terrain, rules), world(*level, field, stopwatch, pool.threads()),
      selectors(rules, options.seed), director(world, setupFor(*level, options.seed, pool)) {
    field.explains = options.keepDecisions;
    ai::observeStages(director, &stopwatch);
}

void Fight::State::sense() {
    lookouts.resize(pool.piecesFor(field.soldiers.size()));
    pool.share(field.soldiers.size(), [&](std::size_t piece, std::size_t first, std::size_t last) {
        auto& [scanner, sensed, sightings] = lookouts[piece];
        sensed.clear();
        sightings.clear();
        sensed.reserve(last - first);
        sightings.reserve((last - first) * widestAttention);
        for (std::size_t i = first; i < last; ++i) {
            if (i + 2 < last) {
                __builtin_prefetch(&perceptions[i + 2]);
                perceptions[i + 1].prefetch(field);
            }
            if (field.soldiers[i].alive()) {
                sensed.push_back(perceptions[i].sense(field, field.soldiers[i], scanner, sightings));
            }
        }
    });
    senses.swap(lookouts[0].senses);
    for (const Lookout& lookout : std::span(lookouts).subspan(1)) {
        senses.insert(senses.end(), lookout.senses.begin(), lookout.senses.end());
    }
}

void Fight::State::decide() {
    sense();
    intents.resize(senses.size());
    decisions.clear();
    accepted(director.step(tickLength, senses, intents, options.keepDecisions ? this : nullptr));
    lateAnswers.serve(director, world, field.mechanics());
    for (std::size_t i = 0; player && i < senses.size(); ++i) {
        if (senses[i].id == player->soldier()) {
            intents[i] = player->decide(field, playOptions.link);
        }
    }
}

void Fight::State::act() {
    stopwatch.switchTo(System::Movement);
    field.events.clear();
    field.pickupsGone.clear();
    field.barriersChanged.clear();
    ++field.tick;
    for (const ai::Transfer& transfer : director.transfers()) {
        field.events.push_back(
            {.type = transfer.kind == ai::Transfer::Kind::Merge ? EventType::Merge : EventType::Split,
             .agent = transfer.soldier,
             .weapon = {},
             .from = field.soldier(transfer.soldier).body.position,
             .left = transfer.from,
             .joined = transfer.to});
    }
    for (std::size_t i = 0; i < senses.size(); ++i) {
        Combatant& soldier = field.soldier(senses[i].id);
        suppress(soldier, -field.mechanicsOf(soldier).suppressionDecay * tickLength);
        useLink(field, level->links, soldier, intents[i].use);
        if (soldier.crossing.link) {
            // He needs both hands.
            intents[i].trigger = intents[i].secondTrigger = false;
            intents[i].stance = ai::Stance::Stand;
        }
        movement.steer(field, soldier, intents[i]);
    }
    stopwatch.switchTo(System::Weapons);
    // Shots fly before anyone moves, at the places that the shooters saw.
    for (std::size_t i = 0; i < senses.size(); ++i) {
        handleItems(field, field.soldier(senses[i].id), intents[i]);
        useArms(field, field.soldier(senses[i].id), intents[i]);
    }
    stopwatch.switchTo(System::Movement);
    movement.step(field, world.query());
    stopwatch.switchTo(System::Weapons);
    advanceProjectiles(field);
    applyWounds(field);
    noteChangedGround();
    for (const ai::Senses& living : senses) {
        if (Combatant& soldier = field.soldier(living.id); !soldier.alive()) {
            fumble(field, soldier);
            dismiss(soldier.id, ai::Departure::Killed);
            dropOnDeath(field, soldier);
        }
    }
    tidyPickups(field);
    if (player) {
        player->publish(field);
    }
    stopwatch.switchTo(System::Referee);
    watchTriggers();
}

void Fight::State::noteChangedGround() {
    if (!field.terrain.hasBarriers()) {
        return;
    }
    openDoors(field, level->links);
    std::erase_if(doorsToWork, [&](const auto& door) { return workDoor(field, door.first, door.second); });
    applyBreakages(field);
    if (!field.barriersChanged.empty()) {
        world.update(field.barriersChanged);
    }
    for (const ObstacleId id : field.barriersChanged) {
        accepted(director.groundChanged(level->map.obstacle(id).footprint.bounds));
    }
}

void Fight::State::tellOfDeadlines() {
    const Map& map = level->map;
    for (std::size_t i = 0; i < map.squads.size(); ++i) {
        std::optional<Seconds> left;
        for (std::size_t o = 0; map.squads[i].goal && o < map.objectives.size(); ++o) {
            const ObjectiveStatus& clock = encounter.objectives()[o];
            if (clock.team && map.alliances.hostile(clock.team, map.squads[i].team) && clock.progress > 0 &&
                ai::inside(level->zones[map.objectives[o].zone.index()],
                           level->terrain.onGround(*map.squads[i].goal))) {
                const Seconds toRun = (1 - clock.progress) * map.objectives[o].seconds;
                left = std::min(left.value_or(toRun), toRun);
            }
        }
        // It is refused for a squad that has merged, whose soldiers are under another's orders.
        [[maybe_unused]] const ai::Status status = director.setDeadline(SquadId::fromIndex(i), left);
    }
}

void Fight::State::judge() {
    tally(field, summary.teams);
    measurer.sample(field, director, summary.measures);
    summary.ticks = field.tick;
    summary.agentTicks += senses.size();
    summary.hash = chainHash(summary.hash, field);
    summary.stuck = movement.timesStuck();
    summary.lastStuck = movement.lastStuck();
    selectors.takeErrors(summary.scriptErrors);
    summary.result = encounter.score(field);
    if (!encounter.objectives().empty() && field.tick % ticksPerSecond == 1) {
        tellOfDeadlines();
    }
    if (!summary.result) {
        summary.result = verdict(field, director, summary.teams, [&](const Combatant& soldier) {
            const auto begun = [&](const TeamTally& team) {
                return team.side == soldier.side && team.start > 0;
            };
            return std::ranges::none_of(summary.teams, begun) ||
                   beats.coming(roster.firstSquadOf(soldier.id));
        });
    }
    if (!summary.result && field.tick >= options.timeLimit) {
        summary.result = Result{Outcome::Timeout, {}};
    }
}

Fight::Fight(const LevelPtr& level, const FightOptions& options)
    : state_(std::make_unique<State>(FightValues(level), options)) {
    const Map& map = state_->level->map;
    state_->summary.seed = options.seed;
    state_->summary.hash = ai::Random(options.seed, 0).next();
    state_->summary.teams.resize(map.teams.size());
    state_->summary.measures.resize(map.teams.size());
    for (std::size_t i = 0; i < map.teams.size(); ++i) {
        state_->summary.teams[i].side = map.sideOf(TeamId::fromIndex(i));
    }
    for (std::size_t i = 0; i < map.squads.size(); ++i) {
        accepted(state_->director.addSquad(squadDefFor(SquadId::fromIndex(i), *state_->level)));
    }
    for (const Spawn& spawn : state_->level->spawns) {
        state_->muster(spawn.ground.position);
        if (!map.squads[spawn.squad.index()].reserve) {
            state_->deploy(spawn.id);
        }
    }
    placePickups(state_->field, map.pickups);
    state_->field.indexCrowd();
    state_->judge();
}

Fight::Fight(Fight&&) noexcept = default;
Fight& Fight::operator=(Fight&&) noexcept = default;
Fight::~Fight() = default;

void Fight::apply(const Change::What& change) {
    if (!over()) {
        std::visit(*state_, change);
        state_->field.indexCrowd();
    }
}

std::optional<ai::SpotRating> Fight::probe(SoldierId soldier, Vec3 place) const {
    const std::optional<Vec3> ground = state_->world.nearestGround(place, 0.7F);
    return ground ? ai::rateSpot(state_->director, soldier, *ground) : std::nullopt;
}

void Fight::step() {
    if (!over()) {
        state_->stopwatch.start(System::Senses);
        state_->decide();
        state_->act();
        state_->judge();
        state_->stopwatch.stop(state_->senses.size());
    }
}

const FightOptions& Fight::options() const {
    return state_->options;
}

const Stopwatch& Fight::stopwatch() const {
    return state_->stopwatch;
}

const Summary& Fight::summary() const {
    return state_->summary;
}

std::span<const Event> Fight::events() const {
    return state_->field.events;
}

void Fight::survey(std::vector<Vec3>& moving, std::vector<ai::Frontline>& lines) const {
    moving.clear();
    lines.clear();
    for (const Combatant& soldier : state_->field.soldiers) {
        if (soldier.alive() &&
            length(soldier.body.velocity) > state_->field.mechanicsOf(soldier).crouchSpeed + 0.1F) {
            moving.push_back(soldier.body.position);
        }
    }
    for (const ai::SquadStatus& squad : state_->measurer.squads()) {
        if (squad.frontline) {
            lines.push_back(*squad.frontline);
        }
    }
}

Frame Fight::frame() const {
    Frame rounded = exactFrame();
    quantise(rounded);
    return rounded;
}

Frame Fight::exactFrame() const {
    const Battlefield& field = state_->field;
    Frame frame{
        field.tick,   summary().hash,    summary().result,      {}, {}, {}, state_->director.snapshot(),
        field.events, state_->decisions, summary().scriptErrors};
    frame.soldiers.reserve(field.soldiers.size());
    for (const Combatant& soldier : field.soldiers) {
        const std::span<const ai::CarriedWeapon> carried = soldier.arms.inventory().carried();
        frame.soldiers.push_back({soldier.id,
                                  soldier.team,
                                  soldier.body,
                                  soldier.arms.status(),
                                  {carried.begin(), carried.end()},
                                  soldier.removed});
        frame.soldiers.back().waiting = soldier.waiting;
        frame.soldiers.back().crossing = soldier.crossing.link;
        const std::span<const SightCheck> sight = state_->perceptions[soldier.id.index()].checks();
        frame.soldiers.back().sight.assign(sight.begin(), soldier.alive() ? sight.end() : sight.begin());
    }
    for (const Projectile& p : field.projectiles) {
        const bool grenade = field.rules.mode(p.round.weapon).grenade();
        frame.projectiles.push_back(
            {p.round.shooter, p.round.weapon,
             grenade ? p.path : std::vector{p.path[p.age > 0 ? p.age - 1 : 0], p.position()},
             grenade ? p.age : 1});
    }
    for (const Pickup& p : field.pickups) {
        frame.pickups.push_back({p.id, p.position, p.item.id, p.placed, std::max(p.returns - field.tick, 0)});
    }
    for (const BarrierStatus& barrier : field.barriers) {
        const float health = state_->level->map.obstacle(barrier.id).health;
        frame.barriers.push_back({barrier.id, barrier.state, health > 0 ? barrier.damage / health : 0});
    }
    frame.objectives.assign(state_->encounter.objectives().begin(), state_->encounter.objectives().end());
    frame.player = state_->player ? std::optional(state_->player->frame(field)) : std::nullopt;
    frame.playOptions = state_->playOptions;
    frame.clouds = field.clouds;
    frame.triggers.assign(state_->beats.statuses().begin(), state_->beats.statuses().end());
    return frame;
}

} // namespace sandtable
