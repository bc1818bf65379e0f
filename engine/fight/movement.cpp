#include "engine/fight/movement.hpp"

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
    const Mechanics& mechanics = field.mechanics();
    float speed = intent.sprint ? mechanics.sprintSpeed : mechanics.walkSpeed;
    speed = intent.stance == ai::Stance::Crouch ? mechanics.crouchSpeed : speed;
    return field.terrain.waterAt(soldier.position()) ? speed * mechanics.wadingShare : speed;
}

} // namespace

void Movement::add(const Combatant& soldier) {
    bodies_.add(soldier.id, soldier.position());
    efforts_.resize(std::max<std::size_t>(efforts_.size(), soldier.id.value));
}

void Movement::steer(const Battlefield& field, Combatant& soldier, const ai::Intent& intent) {
    ai::Body& body = soldier.body;
    body.facing = ai::wrapped(intent.heading);
    body.stance = intent.stance;
    const bool still = intent.move == Vec2{};
    const Vec2 wanted = still ? Vec2{} : limited(intent.move, 1) * topSpeed(field, soldier, intent);
    bodies_.drive(soldier.id, body.velocity + limited(wanted - body.velocity,
                                                      field.mechanics().acceleration * tickLength));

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
    bodies_.squeeze(soldier.id, field.tick - effort.lastJammed < squeezeTime);
}

void Movement::step(Battlefield& field) {
    bodies_.step();
    for (Combatant& soldier : field.soldiers) {
        if (soldier.alive()) {
            const Vec2 position = bodies_.position(soldier.id);
            soldier.body.velocity = limited((position - soldier.position()) / tickLength,
                                            field.mechanics().sprintSpeed + field.mechanics().walkSpeed);
            soldier.body.position = field.terrain.onGround(position);
        }
    }
    field.indexCrowd();
}

} // namespace sandtable
