#include "engine/blunders/evidence.hpp"

namespace sandtable {
namespace {

/// A round that stops this far short of a man may have been stopped by his own cover.
constexpr Metres coverDepth = 6;
/// How far past the end of a round to look for whom it was meant.
constexpr Metres lookBeyond = 30;
/// He can step this far out from behind a corner.
constexpr Metres leanOut = 1.4F;

/// How far to one side a round may pass and still be aimed at a man.
Metres aimedWithin(Metres range) {
    return std::min(2.5F + 0.04F * range, 7.0F);
}

/// How near a round must pass for him to know that it is meant for him.
Metres feltWithin(Metres range) {
    return std::min(1.2F + 0.015F * range, 2.5F);
}

} // namespace

void Evidence::note(std::span<const Event> events) {
    for (const Event& event : events) {
        if (event.type == EventType::Shot || event.type == EventType::Throw) {
            firing_.resize(std::max<std::size_t>(firing_.size(), event.agent.value));
            Volley& volley = firing_[event.agent.index()];
            volley = {event.agent, volley.rounds + 1, event.to, event.weapon};
        } else if (event.type == EventType::Hit) {
            hits_.push_back(event);
        } else if ((event.type == EventType::Door || event.type == EventType::Destroyed) && event.obstacle &&
                   level.map.obstacle(event.obstacle).isBarrier()) {
            terrain.setState(event.obstacle,
                             event.type == EventType::Door ? event.state : BarrierState::Destroyed);
        }
    }
}

bool Evidence::judged(const ObservedSoldier& soldier) const {
    const bool mapped = soldier.id.index() < level.spawns.size();
    const ai::Control control =
        mapped ? level.squad(level.spawns[soldier.id.index()].squad).control : ai::Control::Squad;
    return !soldier.byHuman && soldier.role != ai::Role::Player && control <= ai::Control::Individual;
}

void Evidence::weigh(Tick now) {
    tick = now;
    records_.resize(std::max(records_.size(), soldiers.size()));
    firing_.resize(std::max(firing_.size(), soldiers.size()));
    if (std::exchange(crowdSizedFor_, soldiers.size()) != soldiers.size()) {
        crowd_ = {terrain.size(), cellForCrowd(terrain.size(), std::max<std::size_t>(soldiers.size(), 1))};
    }
    crowd_.fill([&](auto put) {
        for (const ObservedSoldier& each : soldiers) {
            if (each.alive()) {
                put(crowd_.cellAt(each.feet().xy()), each.id);
            }
        }
    });
    for (const ObservedSoldier& each : soldiers) {
        squads_.resize(std::max<std::size_t>(squads_.size(), each.squad.value + 1));
    }
    friendlyHits.clear();
    for (const Event& hit : hits_) {
        weighHit(hit);
    }
    hits_.clear();
    volleys.clear();
    for (Volley& each : std::span(firing_).first(soldiers.size())) {
        Volley volley = std::exchange(each, {});
        if (volley.rounds == 0) {
            continue;
        }
        records_[volley.shooter.index()].fired = tick;
        const ModeDef& mode = level.map.rules.mode(volley.weapon);
        if (!mode.grenade() && mode.type != ai::FireType::Melee && soldier(volley.shooter).alive()) {
            weigh(volley);
            volleys.push_back(volley);
        }
    }
}

void Evidence::weighHit(const Event& hit) {
    if (std::max(hit.agent, hit.other).index() >= soldiers.size()) {
        return;
    }
    const ObservedSoldier& shooter = soldier(hit.agent);
    const ObservedSoldier& victim = soldier(hit.other);
    records_[victim.id.index()].damageTaken += hit.damage;
    if (hostile(shooter, victim)) {
        records_[shooter.id.index()].damageDealt += hit.damage;
        firing_[shooter.id.index()].useful = true;
    } else if (shooter.id != victim.id) {
        friendlyHits.push_back({shooter.id, victim.id, hit.damage});
    }
}

bool Evidence::canBeReached(const ObservedSoldier& shooter, const ObservedSoldier& enemy,
                            Medium medium) const {
    const Vec3 eye = physique.eye(shooter.feet(), ai::Stance::Stand);
    const Vec3 head = physique.eye(enemy.feet(), ai::Stance::Stand);
    const RayHit direct = terrain.cast(eye, head, medium);
    // To shoot his cover to pieces is to reach him in the end.
    if (!direct.hit() || (direct.barrier && level.map.obstacle(direct.barrier).health > 0)) {
        return true;
    }
    const Vec2 side = perpendicular(unit(head.xy() - eye.xy())) * leanOut;
    return std::ranges::any_of(std::array{head.moved(side), head.moved(-side)}, [&](Vec3 out) {
        return terrain.clear(eye, out, medium) && terrain.clear(head, out, Medium::Solid);
    });
}

void Evidence::noteAttack(const ObservedSoldier& shooter, const ObservedSoldier& victim) {
    SquadRecord& squad = squads_[victim.squad.value];
    squad.attackers.removeIf([&](const Attacker& attacker) { return attacker.id == shooter.id; });
    squad.attackers.addSorted({shooter.id, tick},
                              [](const Attacker& a, const Attacker& b) { return a.tick > b.tick; });
    squad.contact = squads_[shooter.squad.value].contact = tick;
}

void Evidence::weigh(Volley& volley) {
    const ObservedSoldier& shooter = soldier(volley.shooter);
    const ModeDef& mode = level.map.rules.mode(volley.weapon);
    const Vec2 from = shooter.feet().xy();
    const Metres flown = distance(from, volley.to.xy());
    const Vec2 way = unit(volley.to.xy() - from, ai::direction(shooter.body.facing));
    const Metres farthest = std::min(flown * 2.5F + lookBeyond, length(terrain.size()));
    Metres nearest = farthest;
    const auto consider = [&](const ObservedSoldier& enemy) {
        const Metres range = dot(enemy.feet().xy() - from, way);
        const Metres aside = std::abs(cross(way, enemy.feet().xy() - from));
        if (!hostile(enemy, shooter) || range <= 0 || range > farthest || aside > aimedWithin(range)) {
            return;
        }
        volley.toward = range < nearest ? enemy.id : volley.toward;
        nearest = std::min(nearest, range);
        const bool felt = aside < feltWithin(range) && range < flown + 1;
        // A round that goes into the ground halfway is a poor shot, and no more.
        if ((volley.useful && !felt) || range > mode.reach + coverDepth ||
            range > flown * 2.5F + coverDepth ||
            !canBeReached(shooter, enemy, mode.penetrates ? Medium::Penetrating : Medium::Solid)) {
            return;
        }
        volley.useful = true;
        noteAttack(shooter, enemy);
        if (felt && terrain.clear(shooter.eye(), enemy.feet().raised(0.5F), Medium::Solid)) {
            records_[enemy.id.index()].exposed = tick;
            records_[enemy.id.index()].exposedTo = shooter.id;
        }
    };
    crowd_.forEachCellNear(from, from + way * farthest, aimedWithin(farthest), [&](std::size_t cell) {
        for (const SoldierId id : crowd_.in(cell)) {
            consider(soldier(id));
        }
    });
}

} // namespace sandtable
