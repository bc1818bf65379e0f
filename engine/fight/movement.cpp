#include "engine/fight/movement.hpp"
#include "engine/fight/traversal.hpp"

namespace sandtable {
namespace {

constexpr Tick stuckAfter = 5 * ticksPerSecond;
/// Stopping for no longer than this, to think of another way, is still trying.
constexpr Tick longestBreather = ticksPerSecond / 2;
/// Discs wedge in a doorway where people would turn sideways, so one who is jammed squeezes past the others.
constexpr Tick jammedAfter = 3 * ticksPerSecond / 2;
constexpr Tick squeezeTime = ticksPerSecond / 2;
constexpr Metres leastProgress = 0.5F;

float topSpeed(const Battlefield& field, const Combatant& soldier, const ai::Intent& intent) {
    const Mechanics& mechanics = field.mechanicsOf(soldier);
    float speed = intent.sprint ? mechanics.sprintSpeed : mechanics.walkSpeed;
    speed = intent.stance == ai::Stance::Crouch ? mechanics.crouchSpeed : speed;
    return field.terrain.waterAt(soldier.body.position) ? speed * mechanics.wadingShare : speed;
}

} // namespace

void Movement::add(Combatant& soldier, const NavQuery& query) {
    bodies_.add(soldier.id, soldier.body.position);
    efforts_.resize(std::max<std::size_t>(efforts_.size(), soldier.id.value));
    if (const std::optional<NavPoint> ground = query.nearest(soldier.body.position, 1)) {
        efforts_[soldier.id.index()].ground = *ground;
        soldier.airspace = query.mesh().patchOf(ground->polygon).airspace;
    }
}

void Movement::remove(Combatant& soldier, const NavQuery& query) {
    bodies_.remove(soldier.id);
    if (const LinkId id = std::exchange(soldier.crossing, {}).link) {
        const Link& link = query.mesh().links()[id.index()];
        const bool level = std::abs(link.from.z - link.to.z) < 1;
        soldier.body.position =
            (level ? link.reversedFor(soldier.body.position) : link.to.z < link.from.z) ? link.to : link.from;
    }
}

void Movement::steer(const Battlefield& field, Combatant& soldier, const ai::Intent& intent) {
    ai::Body& body = soldier.body;
    body.facing = ai::wrapped(intent.heading);
    body.stance = intent.stance;
    soldier.lurking = intent.lurk && intent.stance == ai::Stance::Crouch;
    const bool still = intent.move == Vec2{} || soldier.crossing.link;
    const Vec2 wanted = still ? Vec2{} : limited(intent.move, 1) * topSpeed(field, soldier, intent);
    bodies_.drive(soldier.id, body.velocity + limited(wanted - body.velocity,
                                                      field.mechanicsOf(soldier).acceleration * tickLength));

    Effort& effort = efforts_[soldier.id.index()];
    const bool stuck = field.tick - effort.since >= stuckAfter;
    effort.lastTried = still ? effort.lastTried : field.tick;
    if (field.tick - effort.lastTried > longestBreather ||
        distance(effort.from, soldier.position()) >= leastProgress) {
        effort.from = soldier.position();
        effort.since = field.tick;
    } else if (stuck) {
        ++timesStuck_;
        lastStuck_ = soldier.id;
        effort.since = field.tick;
    }
    effort.lastJammed = field.tick - effort.since > jammedAfter ? field.tick : effort.lastJammed;
    bodies_.squeeze(soldier.id, field.tick - effort.lastJammed < squeezeTime || soldier.crossing.link);
}

Vec3 Movement::carry(const Battlefield& field, const NavQuery& query, Combatant& soldier) {
    NavPoint& ground = efforts_[soldier.id.index()].ground;
    if (soldier.crossing.link) {
        const Link& link = query.mesh().links()[soldier.crossing.link.index()];
        if (const std::optional<Vec3> place = placeOnLink(field, link, soldier)) {
            return *place;
        }
        const Vec3 end = std::exchange(soldier.crossing, {}).reversed ? link.from : link.to;
        ground = query.nearest(end, 1, {.rise = 1}).value_or(ground);
    } else if (const Vec2 wanted = bodies_.position(soldier.id); wanted != ground.position.xy()) {
        ground = query.slide(ground, wanted);
    }
    soldier.airspace = ground.polygon != 0 ? query.mesh().patchOf(ground.polygon).airspace : IslandId{};
    return ground.position;
}

void Movement::step(Battlefield& field, const NavQuery& query) {
    bodies_.step();
    const bool layered = field.terrain.layered();
    for (Combatant& soldier : field.soldiers) {
        if (!soldier.alive()) {
            continue;
        }
        const Vec2 pushed = bodies_.position(soldier.id);
        const Vec3 position =
            layered ? carry(field, query, soldier) : Vec3{pushed, field.terrain.groundAt(pushed)};
        if (layered) {
            bodies_.place(soldier.id, position);
        }
        soldier.body.velocity =
            limited((position.xy() - soldier.position()) / tickLength,
                    field.mechanicsOf(soldier).sprintSpeed + field.mechanicsOf(soldier).walkSpeed);
        soldier.body.position = position;
    }
    field.indexCrowd();
}

} // namespace sandtable
