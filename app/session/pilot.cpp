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

/// The first enemy in sight along his line. In a building it is the one nearest the pointer, since a line on
/// the plan can cross men on several storeys. Null if there is none.
const ai::Body* enemyToward(const Frame& frame, const SoldierFrame& soldier, Vec2 point, bool layered) {
    const Vec2 way = unit(point - soldier.position());
    const ai::Body* found = nullptr;
    for (const SightCheck& check : soldier.sight) {
        const ai::Body& enemy = frame.soldier(check.enemy)->body;
        const Vec2 offset = enemy.position.xy() - soldier.position();
        if (check.result == SightResult::Seen && dot(offset, way) > 0 &&
            std::abs(cross(offset, way)) < 1.5F &&
            (found == nullptr ||
             (layered && distance(enemy.position.xy(), point) < distance(found->position.xy(), point)))) {
            found = &enemy;
        }
    }
    return found;
}

/// A map from above gives no height, so he aims at the part that shows of an enemy on his line, or else
/// at the height of a man on the `ground` that he points at.
Vec3 markFor(const Terrain& terrain, const Frame& frame, const SoldierFrame& soldier, Vec3 ground) {
    const Vec3 eye = physique.eye(soldier.body.position, soldier.body.stance);
    const Vec2 way = unit(ground.xy() - soldier.position());
    if (const ai::Body* enemy = enemyToward(frame, soldier, ground.xy(), terrain.layered())) {
        const Vec3 chest = enemy->position.raised(physique.height(enemy->stance) * 0.65F);
        return {soldier.position() + way * distance(enemy->position.xy(), soldier.position()),
                terrain.clear(eye, chest, Medium::Solid) ? chest.z
                                                         : physique.eye(enemy->position, enemy->stance).z};
    }
    // On his own level he aims well beyond a pointer that is near, so as not to fire into the floor.
    const bool otherLevel = terrain.layered() && std::abs(ground.z - soldier.body.position.z) > 1;
    return {soldier.position() +
                way * std::max(distance(ground.xy(), soldier.position()), otherLevel ? 1.0F : 20.0F),
            ground.z + 1.4F};
}

void aimThrow(const Terrain& terrain, const ModeDef& mode, Vec3 eye, Vec3 ground, ai::Intent& intent) {
    const Vec3 offset = ground - eye;
    const auto powerAt = [&](Degrees pitch) {
        return ai::clamp01(ai::speedForArc(length(offset.xy()) * landingShare, offset.z, pitch, mode.gravity)
                               .value_or(mode.speed) /
                           mode.speed);
    };
    const auto missAt = [&](Degrees pitch) {
        const Vec3 velocity =
            ai::direction(ai::headingOf(offset.xy()), pitch) * (mode.speed * powerAt(pitch));
        return length(fly(terrain, mode, eye, velocity, nullptr).end - ground);
    };
    intent.pitch = throwPitch;
    if (terrain.layered()) {
        // A flatter throw passes under a ceiling or through a window, and a steeper one reaches a roof.
        // Either must be clearly better, so that the arc does not jump about.
        constexpr Metres margin = 1.5F;
        Metres least = missAt(throwPitch);
        for (const Degrees pitch : {18.0F, 8.0F, 50.0F, -5.0F, 65.0F}) {
            if (const Metres miss = least > margin ? missAt(pitch) : least; miss < least - margin) {
                least = miss;
                intent.pitch = pitch;
            }
        }
    }
    intent.power = powerAt(intent.pitch);
}

void aimAt(const Terrain& terrain, const Frame& frame, const ModeDef& mode, Vec3 pointed,
           ai::Intent& intent) {
    const SoldierFrame& soldier = *frame.soldier(frame.player->soldier);
    const Vec3 eye = physique.eye(soldier.body.position, soldier.body.stance);
    const Vec3 ground = terrain.onGround(pointed);
    const Vec3 offset = (mode.grenade() ? ground : markFor(terrain, frame, soldier, ground)) - eye;
    intent.pitch = ai::pitchOf(offset);
    if (mode.grenade() && mode.thrown) {
        aimThrow(terrain, mode, eye, ground, intent);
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

const Link* linkInReach(const Level& level, const Frame& frame) {
    const SoldierFrame& soldier = *frame.soldier(frame.player->soldier);
    const std::optional<LinkId> id = level.links.empty() || soldier.crossing
                                         ? std::nullopt
                                         : linkAtHand(level, terrainAt(level, frame), soldier.body);
    return id ? &level.links[id->index()] : nullptr;
}

Vec3 Pilot::pointedAt(const SoldierFrame& soldier) const {
    return {aimPoint(soldier), controls.pointer ? controls.pointerHeight : soldier.body.position.z};
}

LinkId Pilot::linkToUse(const Level& level, const Frame& frame) {
    // One press is one crossing, or he would turn round at the top of a ladder and climb down again.
    crossed_ = controls.held(Button::PickUp) && (crossed_ || frame.soldier(frame.player->soldier)->crossing);
    const Link* link = controls.down(Button::PickUp) && !crossed_ ? linkInReach(level, frame) : nullptr;
    return link != nullptr ? link->id : LinkId{};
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
        const Terrain terrain = terrainAt(roster.level(), frame);
        aimAt(terrain, frame, mode, pointedAt(soldier), intent);
        fly(terrain, mode, physique.eye(soldier.body.position, soldier.body.stance),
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
    if (const PickupFrame* pickup =
            controls.tapped(Button::PickUp) && !intent.use ? pickupInReach(frame) : nullptr) {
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

std::optional<OrderCompanions> Pilot::order(const Frame& frame) const {
    if (controls.tapped(Button::GoThere)) {
        return OrderCompanions{true, pointedAt(*frame.soldier(frame.player->soldier))};
    }
    const bool wait = controls.tapped(Button::HoldHere);
    return wait || controls.tapped(Button::FollowMe) ? std::optional(OrderCompanions{wait}) : std::nullopt;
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

    intent.use = linkToUse(roster.level(), frame);
    switchWeapons(roster, frame, intent);
    beginStroke(roster, frame);
    const Vec2 point = aimPoint(soldier);
    intent.heading = ai::headingOf(point - soldier.position());
    if (const ai::WeaponMode weapon = aimedWith(roster, *frame.player); weapon.weapon) {
        aimAt(terrainAt(roster.level(), frame), frame, roster.rules().mode(weapon), pointedAt(soldier),
              intent);
    }
    if (stroke_) {
        carryOutStroke(frame, intent);
    }
    controls.forgetTaps();
    return intent;
}

} // namespace sandtable
