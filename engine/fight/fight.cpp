#include "engine/fight/fight.hpp"

#include "engine/combat/damage.hpp"
#include "engine/combat/gunfire.hpp"
#include "engine/combat/perception.hpp"
#include "engine/combat/pickups.hpp"
#include "engine/combat/projectiles.hpp"
#include "engine/fight/cast.hpp"
#include "engine/fight/level_world.hpp"
#include "engine/fight/movement.hpp"
#include "engine/fight/referee.hpp"
#include "engine/script/selectors.hpp"

namespace sandtable {
namespace {

/// Keeps the engine's random streams apart from the AI's.
constexpr std::uint64_t firstEngineStream = std::uint64_t{2} << 32U;

ai::Setup setupFor(const Map& map, std::uint64_t seed) {
    ai::Setup setup{seed, map.rules.tuning.ai, physique, map.rules.catalogue(), {}};
    for (const MapZone& zone : map.zones) {
        setup.zones.push_back(zone.zone);
    }
    return setup;
}

ai::SquadDef squadDefFor(SquadId id, const MapSquad& squad, const Terrain& terrain) {
    ai::SquadDef def{id, squad.team,   squad.control, std::nullopt, squad.zones,
                     {}, squad.merges, squad.courage, squad.ratings};
    if (squad.goal) {
        def.goal = terrain.onGround(*squad.goal);
    }
    for (const Vec2 point : squad.patrol) {
        def.patrol.push_back(terrain.onGround(point));
    }
    return def;
}

void require(bool accepted) {
    if (!accepted) {
        throw std::logic_error("the AI refused a squad or a soldier of a checked map");
    }
}

} // namespace

struct Fight::State final : ai::DecisionSink {
    LevelPtr level;
    Cast cast;
    Rules rules; ///< The cast's, at an address that the weapons can keep.
    FightOptions options;
    LevelWorld world;
    Selectors selectors;
    ai::Director director;
    Battlefield field;
    Movement movement;
    Measurer measurer;
    Summary summary;
    std::vector<Perception> perceptions; ///< By id.
    std::vector<ai::Senses> senses;      ///< Of the living.
    std::vector<ai::Intent> intents;
    std::vector<ai::Decision> decisions;

    State(LevelPtr shared, const FightOptions& given)
        : level(std::move(shared)), cast(level), rules(cast.rules()), options(given), world(*level, rules),
          selectors(rules, options.seed), director(world, setupFor(level->map, options.seed)),
          field(level->terrain, rules), movement(level->terrain) {}

    void record(const ai::Decision& decision) override { decisions.push_back(decision); }

    ai::SoldierDef defOf(SoldierId id) {
        const Kit& kit = cast.kitOf(id);
        return {id, cast.firstSquadOf(id), kit.skill, selectors.get(kit.selector), kit.specialty};
    }

    void spawn(SoldierId id, Vec3 at) {
        const MapSquad& squad = level->squad(cast.firstSquadOf(id));
        const Kit& kit = cast.kitOf(id);
        const Arms arms({field.rules.weapons, kit.weapons, kit.carry});
        const ai::Body body{at,         {}, ai::wrapped(squad.facing), ai::Stance::Stand, kit.health,
                            kit.armour, 0,  arms.status().hand.weapon};
        field.soldiers.push_back({id, squad.team, body, arms, {options.seed, firstEngineStream + id.value}});
        perceptions.emplace_back();
        movement.add(field.soldiers.back());
        require(director.addSoldier(defOf(id)));
        ++summary.teams[squad.team.index()].start;
        ++summary.teams[squad.team.index()].alive;
    }

    Combatant* living(SoldierId id) {
        return id.index() < field.soldiers.size() && field.soldier(id).alive() ? &field.soldier(id) : nullptr;
    }

    std::optional<Vec3> groundNear(Vec2 point) const {
        const Vec2 size = level->map.size;
        return world.nearestGround({std::clamp(point.x, 0.0F, size.x), std::clamp(point.y, 0.0F, size.y), 0},
                                   10);
    }

    void operator()(const MoveSoldier& move) {
        const std::optional<Vec3> ground = groundNear(move.to);
        if (Combatant* soldier = living(move.soldier); soldier != nullptr && ground) {
            soldier->body.position = *ground;
            soldier->body.velocity = {};
            movement.remove(soldier->id);
            movement.add(*soldier);
            director.displace(soldier->id, *ground);
        }
    }

    void operator()(const SpawnSoldier& recruit) {
        if (cast.enlist(recruit)) {
            spawn(SoldierId::fromIndex(field.soldiers.size()),
                  groundNear(recruit.at).value_or(level->spawns[0].ground.position));
        }
    }

    void operator()(const RemoveSoldier& removal) {
        if (Combatant* soldier = living(removal.soldier)) {
            soldier->body.health = 0;
            soldier->removed = true;
            --summary.teams[soldier->team.index()].alive;
            movement.remove(soldier->id);
            director.removeSoldier(soldier->id, ai::Departure::Left);
        }
    }

    void operator()(const OrderSquad& order) {
        if (const std::optional<Vec3> goal = groundNear(order.goal)) {
            director.order(order.squad, *goal);
        }
    }

    void operator()(const SetRule& change) {
        const Cast before = cast;
        if (!cast.tryToRevise(change)) {
            return;
        }
        rules.tuning = cast.rules().tuning;
        std::copy(cast.rules().weapons.begin(), cast.rules().weapons.end(), rules.weapons.begin());
        director.setTuning(rules.tuning.ai);
        director.setWeapons(rules.catalogue());
        selectors.weaponsChanged();
        for (Combatant& soldier : field.soldiers) {
            if (soldier.alive()) {
                refit(soldier, before.kitOf(soldier.id), cast.kitOf(soldier.id), rules);
                director.updateSoldier(defOf(soldier.id));
            }
        }
    }

    /// Everyone decides from the same state, before anyone acts.
    void decide() {
        senses.clear();
        for (Combatant& soldier : field.soldiers) {
            if (soldier.alive()) {
                senses.push_back(perceptions[soldier.id.index()].sense(field, soldier));
            }
        }
        intents.resize(senses.size());
        decisions.clear();
        director.step(tickLength, senses, intents, options.keepDecisions ? this : nullptr);
    }

    void act() {
        field.events.clear();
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
            suppress(soldier, -field.mechanics().suppressionDecay * tickLength);
            movement.steer(field, soldier, intents[i]);
        }
        // Shots fly before anyone moves, at the places that the shooters saw.
        for (std::size_t i = 0; i < senses.size(); ++i) {
            handleItems(field, field.soldier(senses[i].id), intents[i]);
            useArms(field, field.soldier(senses[i].id), intents[i]);
        }
        movement.step(field);
        advanceProjectiles(field);
        applyWounds(field);
        for (const ai::Senses& living : senses) {
            if (Combatant& soldier = field.soldier(living.id); !soldier.alive()) {
                fumble(field, soldier);
                dropOnDeath(field, soldier);
                movement.remove(soldier.id);
                director.removeSoldier(soldier.id, ai::Departure::Killed);
            }
        }
        tidyPickups(field);
    }

    void judge() {
        tally(field, summary.teams);
        measurer.sample(field, director, summary.measures);
        summary.ticks = field.tick;
        summary.agentTicks += senses.size();
        summary.hash = chainHash(summary.hash, field);
        summary.stuck = movement.timesStuck();
        selectors.takeErrors(summary.scriptErrors);
        summary.result = verdict(field, director, summary.teams);
        if (!summary.result && field.tick >= options.timeLimit) {
            summary.result = Result{Outcome::Timeout, {}};
        }
    }
};

Fight::Fight(LevelPtr level, const FightOptions& options)
    : state_(std::make_unique<State>(std::move(level), options)) {
    const Map& map = state_->level->map;
    state_->field.explains = options.keepDecisions;
    state_->summary.seed = options.seed;
    state_->summary.hash = ai::Random(options.seed, 0).next();
    state_->summary.teams.resize(map.teams.size());
    state_->summary.measures.resize(map.teams.size());
    for (std::size_t i = 0; i < map.squads.size(); ++i) {
        require(state_->director.addSquad(
            squadDefFor(SquadId::fromIndex(i), map.squads[i], state_->level->terrain)));
    }
    for (const Spawn& spawn : state_->level->spawns) {
        state_->spawn(spawn.id, spawn.ground.position);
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

std::optional<ai::SpotRating> Fight::probe(SoldierId soldier, Vec2 place) const {
    const std::optional<Vec3> ground = state_->world.nearestGround({place, 0}, 0.7F);
    return ground ? state_->director.rateSpot(soldier, *ground) : std::nullopt;
}

void Fight::step() {
    if (!over()) {
        state_->decide();
        state_->act();
        state_->judge();
    }
}

const FightOptions& Fight::options() const {
    return state_->options;
}

const Summary& Fight::summary() const {
    return state_->summary;
}

std::span<const Event> Fight::events() const {
    return state_->field.events;
}

Frame Fight::frame() const {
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
    quantise(frame);
    return frame;
}

} // namespace sandtable
