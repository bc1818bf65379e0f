#include "soldier/body/situation.hpp"

#include "soldier/body/lob_planner.hpp"

#include <sandtable/core/weapon_rating.hpp>

namespace sandtable::ai {
namespace {

/// For this long after a shot either way, the enemy is presumed to know of him.
constexpr Seconds notoriety = 15;
/// A soldier who has just ducked still treats his target as one that he can see.
constexpr Seconds afterimage = 3;

bool hasScope(const Context& ctx, const Self& self) {
    return std::any_of(
        self.senses.weapons.begin(), self.senses.weapons.end(), [&](const CarriedWeapon& weapon) {
            const WeaponFacts* facts = ctx.facts(weapon.id);
            return facts != nullptr &&
                   std::any_of(facts->modes.begin(), facts->modes.end(), [&](const ModeFacts& mode) {
                       return mode.zoom > 1 && mode.suits(Usage::Scan) > 0 && weapon.supplied(mode);
                   });
        });
}

Usage usageFor(const Context& ctx, const Self& self, const WeaponSituation& situation) {
    if (situation.obstruction == Obstruction::Thin &&
        ctx.since(self.target->updated) < ctx.tuning.throughWallTime) {
        return Usage::Suppress; // Only a volume of fire finds a man behind a wall.
    }
    const bool still = length(self.body().velocity) < 0.5F;
    if (self.target == nullptr || ctx.since(self.target->updated) > 2 * afterimage) {
        return still && (self.target == nullptr || situation.distance > ctx.tuning.longDistance) &&
                       hasScope(ctx, self)
                   ? Usage::Scan
                   : Usage::Direct;
    }
    if (situation.distance < ctx.tuning.sprayRange) {
        return Usage::Spray;
    }
    if (situation.distance > ctx.tuning.snipeRange * (hasScope(ctx, self) ? 0.6F : 1e6F)) {
        return Usage::Snipe;
    }
    return self.orders.move.traits().suppresses ? Usage::Suppress : Usage::Direct;
}

void readGround(const Context& ctx, const Self& self, WeaponSituation& situation) {
    const Vec3 from = self.position();
    const Vec3 to = self.target->position();
    situation.targetWading = ctx.world.inWater(to);
    for (const float share : {0.25F, 0.5F, 0.75F}) {
        situation.waterBetween = situation.waterBetween || ctx.world.inWater(mix(from, to, share));
    }
    const Vec3 eye = ctx.physique.eye(from, Stance::Stand);
    const Vec3 chest = to.raised(self.target->physique(ctx).standing * 0.78F);
    if (!situation.visible && !ctx.world.clear(eye, chest, LineKind::Sight)) {
        situation.obstruction =
            ctx.world.clear(eye, chest, LineKind::Shot) ? Obstruction::Thin : Obstruction::Solid;
    }
}

} // namespace

WeaponSituation SituationSense::read(const Context& ctx, const Self& self, bool inCover, Moment lastFired,
                                     bool features) {
    WeaponSituation situation;
    const WeaponFacts* held = ctx.facts(self.body().weapon);
    situation.inHand = self.body().weapon;
    situation.putDown = held != nullptr ? held->putDown : 0;
    situation.wading = ctx.world.inWater(self.position());
    situation.stealth = ctx.since(std::max(lastFired, self.wounds.lastUnderFire)) > notoriety;
    if (const Threat* target = self.target) {
        firstContact_ = firstContact_.value_or(ctx.now);
        const Vec2 toUs = self.position().xy() - target->position().xy();
        situation.distance = length(toUs);
        situation.rise = target->position().z - self.position().z;
        situation.targetArmour = target->body.armour;
        situation.visible = ctx.since(target->lastSeen) < afterimage;
        situation.urgent = target->inView() && (situation.distance < 2 * ctx.tuning.sprayRange ||
                                                (!inCover && self.body().suppression > 0));
        situation.lobChance = lobChance(ctx, self);
        const bool oblivious = target->source != BeliefSource::Heard && target->body.suppression <= 0 &&
                               dot(direction(target->body.facing), unit(toUs)) < 0.2F;
        situation.stealth = situation.stealth && oblivious;
        situation.urgent = situation.urgent && !situation.stealth;
        readGround(ctx, self, situation);
    }
    situation.progress = firstContact_ ? clamp01(ctx.since(*firstContact_) / ctx.tuning.longFight) : 0;
    situation.usage = usageFor(ctx, self, situation);
    if (features) {
        readFeatures(ctx, self, situation);
    }
    situation.stealth = situation.stealth && self.target != nullptr;
    return situation;
}

void SituationSense::readFeatures(const Context& ctx, const Self& self, WeaponSituation& situation) {
    if (ctx.since(roomChecked_) > 1) {
        roomChecked_ = ctx.now;
        int open = 0;
        for (int i = 0; i < 8; ++i) {
            open += walkFrom(ctx, self.position(), direction(45.0F * static_cast<float>(i)) * 4) ? 1 : 0;
        }
        cramped_ = open <= 3;
    }
    const std::span<const Threat> threats = self.memory.threats();
    const auto current = std::count_if(threats.begin(), threats.end(), [&](const Threat& t) {
        return !t.vacated && ctx.since(t.updated) < afterimage;
    });
    const Vec2 ahead = self.target != nullptr ? unit(self.target->position().xy() - self.position().xy())
                                              : direction(self.body().facing);
    const float closing = dot(self.body().velocity, ahead);
    setDistanceFeatures(situation, ctx.tuning.shortDistance, ctx.tuning.longDistance);
    situation.set(Feature::MultipleEnemies, current > 1);
    situation.set(Feature::MovingForward, closing > 1);
    situation.set(Feature::MovingBackward, closing < -1);
    situation.set(Feature::RestrictedMovement, cramped_);
    situation.set(Feature::Ambush, situation.stealth && length(self.body().velocity) < 0.5F &&
                                       self.orders.briefing.mission == Mission::None);
    situation.set(Feature::Seek, self.orders.briefing.mission == Mission::Seeking);
    situation.set(Feature::Fleeing, self.orders.briefing.mission == Mission::Fleeing);
}

} // namespace sandtable::ai
