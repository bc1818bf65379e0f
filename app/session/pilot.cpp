#include "app/session/pilot.hpp"

#include <sandtable/ai/ballistics.hpp>

#include "engine/combat/pickups.hpp"
#include "engine/physics/flight.hpp"
#include <utility>

namespace sandtable {
namespace {

constexpr Degrees throwPitch = 32;
/// A grenade rolls on, so it is thrown to land this share of the way.
constexpr float landingShare = 0.86F;
constexpr Metres stickReach = 26;
constexpr Tick strokeTime = 3 * ticksPerSecond;

template <class Test>
ai::WeaponMode findMode(const Rules& rules, const PlayerFrame& player, Test test) {
    for (const ai::CarriedWeapon& carried : player.weapons) {
        const std::vector<ModeDef>& modes = rules.weapon(carried.id).modes;
        for (std::size_t i = 0; i < modes.size(); ++i) {
            if (carried.supplied(modes[i]) && test(modes[i])) {
                return {carried.id, ModeId::fromIndex(i)};
            }
        }
    }
    return {};
}

/// A map from above gives no height, so he aims at the part that shows of an enemy on his line, or else
/// level.
Vec3 markFor(const Terrain& terrain, const Frame& frame, const SoldierFrame& soldier, Vec2 point) {
    const Vec3 eye = physique.eye(soldier.body.position, soldier.body.stance);
    const Vec2 way = unit(point - soldier.position());
    for (const SightCheck& check : soldier.sight) {
        const ai::Body& enemy = frame.soldier(check.enemy)->body;
        const Vec2 offset = enemy.position.xy() - soldier.position();
        if (check.result == SightResult::Seen && dot(offset, way) > 0 &&
            std::abs(cross(offset, way)) < 1.5F) {
            const Vec3 chest = enemy.position.raised(physique.height(enemy.stance) * 0.65F);
            return {soldier.position() + way * length(offset),
                    terrain.clear(eye, chest, Medium::Solid) ? chest.z
                                                             : physique.eye(enemy.position, enemy.stance).z};
        }
    }
    return {soldier.position() + way * std::max(distance(point, soldier.position()), 20.0F),
            terrain.groundAt(point) + 1.4F};
}

void aimAt(const Terrain& terrain, const Frame& frame, const ModeDef& mode, Vec2 point, ai::Intent& intent) {
    const SoldierFrame& soldier = *frame.soldier(frame.player->soldier);
    const Vec3 eye = physique.eye(soldier.body.position, soldier.body.stance);
    const Vec3 offset =
        (mode.grenade() ? terrain.onGround({point, 0}) : markFor(terrain, frame, soldier, point)) - eye;
    intent.pitch = ai::pitchOf(offset);
    if (mode.grenade() && mode.thrown) {
        intent.pitch = throwPitch;
        intent.power = ai::clamp01(
            ai::speedForArc(length(offset.xy()) * landingShare, offset.z, throwPitch, mode.gravity)
                .value_or(mode.speed) /
            mode.speed);
    } else if (mode.flies() && mode.gravity > 0) {
        const auto shots = ai::intercepts({offset}, {mode.speed, mode.gravity, mode.fuse});
        intent.pitch = shots.empty() ? 45 : ai::pitchOf(shots[mode.lobbed() ? shots.size() - 1 : 0].velocity);
    }
    intent.pitch -= mode.launchPitch;
}

} // namespace

const PickupFrame* pickupInReach(const Frame& frame) {
    const Vec3 feet = frame.soldier(frame.player->soldier)->body.position;
    const PickupFrame* nearest = nullptr;
    for (const PickupFrame& pickup : frame.pickups) {
        if (pickup.returnsIn == 0 &&
            length(pickup.position - feet) <
                (nearest != nullptr ? length(nearest->position - feet) : armsReach)) {
            nearest = &pickup;
        }
    }
    return nearest;
}

Vec2 Pilot::aimPoint(const SoldierFrame& soldier) const {
    return controls.pointer.value_or(
        soldier.position() +
        (controls.stick != Vec2{} ? controls.stick : ai::direction(soldier.body.facing) * 0.6F) * stickReach);
}

ai::WeaponMode Pilot::aimedWith(const Roster& roster, const PlayerFrame& player) const {
    const ai::WeaponMode hand = player.arms.hand;
    if (stroke_ || !hand.weapon) {
        return stroke_ ? stroke_->with : hand;
    }
    const ModeId second = roster.rules().weapon(hand.weapon).otherHalf(hand.mode);
    return {hand.weapon, second && secondFired_ != longAgo ? second : hand.mode};
}

std::vector<Vec3> Pilot::arc(const Roster& roster, const Frame& frame) const {
    const ai::WeaponMode weapon = aimedWith(roster, *frame.player);
    std::vector<Vec3> path;
    if (weapon.weapon && roster.rules().mode(weapon).grenade() && !(stroke_ && stroke_->done)) {
        const ModeDef& mode = roster.rules().mode(weapon);
        const SoldierFrame& soldier = *frame.soldier(frame.player->soldier);
        ai::Intent intent;
        aimAt(roster.level().terrain, frame, mode, aimPoint(soldier), intent);
        fly(roster.level().terrain, mode, physique.eye(soldier.body.position, soldier.body.stance),
            ai::direction(ai::headingOf(aimPoint(soldier) - soldier.position()),
                          intent.pitch + mode.launchPitch) *
                (mode.speed * intent.power),
            &path);
    }
    return path;
}

void Pilot::switchWeapons(const Roster& roster, const Frame& frame, ai::Intent& intent) {
    const PlayerFrame& player = *frame.player;
    const ai::WeaponMode hand = player.arms.hand;
    const auto carries = [&](WeaponId id) {
        return std::any_of(player.weapons.begin(), player.weapons.end(),
                           [&](const ai::CarriedWeapon& w) { return w.id == id; });
    };
    intent.cycle =
        (controls.tapped(Button::NextWeapon) ? 1 : 0) - (controls.tapped(Button::PreviousWeapon) ? 1 : 0);
    intent.drop = controls.tapped(Button::Drop) ? hand.weapon : WeaponId{};
    if (controls.tapped(Button::NextMode) && hand.weapon) {
        intent.mode =
            ModeId::fromIndex((hand.mode.index() + 1) % roster.rules().weapon(hand.weapon).modes.size());
    }
    if (const PickupFrame* pickup = controls.tapped(Button::PickUp) ? pickupInReach(frame) : nullptr) {
        intent.pickUp = pickup->id;
        awaited_ = carries(pickup->weapon) ? WeaponId{} : pickup->weapon;
        intent.drop = awaited_ && player.weapons.size() >= roster.kitOf(player.soldier).carry ? hand.weapon
                                                                                              : WeaponId{};
    } else if (awaited_ && carries(awaited_)) {
        intent.weapon = std::exchange(awaited_, {});
    }
    stroke_ = intent.cycle != 0 || intent.weapon ? std::nullopt : stroke_;
}

void Pilot::beginStroke(const Roster& roster, const Frame& frame) {
    const PlayerFrame& player = *frame.player;
    for (const Button button : {Button::Throw, Button::Melee}) {
        const ai::WeaponMode with = findMode(roster.rules(), player, [&](const ModeDef& mode) {
            return button == Button::Throw ? mode.thrown && mode.grenade() : mode.type == ai::FireType::Melee;
        });
        if (controls.tapped(button) && with.weapon) {
            stroke_ =
                Stroke{with, stroke_ ? stroke_->back : player.arms.hand, button, frame.tick + strokeTime};
        }
    }
}

void Pilot::carryOutStroke(const Frame& frame, ai::Intent& intent) {
    const ArmsStatus& arms = frame.player->arms;
    if (!stroke_->done && pulled_ && arms.shotsFired > 0) {
        stroke_->done = true;
        // Long enough for the authority to have thrown it too, however late.
        stroke_->deadline =
            frame.tick + 4 +
            (frame.playOptions.link.remote
                 ? tickAt(3 * (frame.playOptions.link.latency + frame.playOptions.link.jitter))
                 : 0);
    }
    const bool aiming = stroke_->button == Button::Throw && controls.held(Button::Throw) && !stroke_->done;
    stroke_->deadline += aiming ? 1 : 0;
    const ai::WeaponMode wanted = stroke_->done ? stroke_->back : stroke_->with;
    if (arms.hand != wanted && arms.pendingWeapon != wanted.weapon) {
        intent.weapon = wanted.weapon;
        intent.mode = wanted.mode;
    }
    pulled_ = !stroke_->done && !aiming && arms.hand == wanted;
    intent.trigger = pulled_;
    intent.secondTrigger = false;
    if (frame.tick >= stroke_->deadline) {
        stroke_.reset();
    }
}

ai::Intent Pilot::next(const Roster& roster, const Frame& frame) {
    const SoldierFrame& soldier = *frame.soldier(frame.player->soldier);
    ai::Intent intent;
    intent.move = limited(controls.move, 1);
    intent.trigger = controls.down(Button::Fire);
    intent.secondTrigger = controls.down(Button::SecondFire);
    intent.reload = controls.down(Button::Reload);
    // As for the bots, a sprint is with the weapon down.
    intent.sprint =
        controls.down(Button::Sprint) && intent.move != Vec2{} && !intent.trigger && !intent.secondTrigger;
    crouched_ = crouched_ != controls.tapped(Button::Crouch) && !intent.sprint;
    intent.stance = crouched_ ? ai::Stance::Crouch : ai::Stance::Stand;
    const bool lapsed = intent.trigger || frame.tick - secondFired_ > 2 * ticksPerSecond;
    secondFired_ = intent.secondTrigger ? frame.tick : (lapsed ? longAgo : secondFired_);

    switchWeapons(roster, frame, intent);
    beginStroke(roster, frame);
    const Vec2 point = aimPoint(soldier);
    intent.heading = ai::headingOf(point - soldier.position());
    if (const ai::WeaponMode weapon = aimedWith(roster, *frame.player); weapon.weapon) {
        aimAt(roster.level().terrain, frame, roster.rules().mode(weapon), point, intent);
    }
    if (stroke_) {
        carryOutStroke(frame, intent);
    }
    controls.forgetTaps();
    return intent;
}

} // namespace sandtable
