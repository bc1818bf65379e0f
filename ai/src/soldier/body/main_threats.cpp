#include "soldier/body/main_threats.hpp"

namespace sandtable::ai {
namespace {

constexpr Metres imaginedDistance = 25;
/// Out of sight, but not out of danger.
constexpr float concealment = 0.4F;

/// How much of the line from a hiding man's head to a muzzle is free. Until the host answers, a slot that
/// turns its obstacle that way is taken to stop it.
float freeToward(const Context& ctx, const CoverSlot& spot, Vec3 head, Vec3 muzzle, LineKind kind) {
    const Inquiry ray(ctx.world);
    const float free = ctx.world.clearFraction(head, muzzle, kind);
    const bool faces = !ray.answered() && spot.kind != CoverKind::None &&
                       dot(spot.facing, unit(muzzle.xy() - head.xy())) > 0.6F;
    return faces ? 0 : free;
}

bool friendBetween(const Self& self, Vec3 feet, Vec3 enemy) {
    const Vec2 from = feet.xy();
    const Vec2 to = enemy.xy();
    const Vec2 way = unit(to - from);
    const auto clearance = [](Metres along) { return 0.8F + 0.05F * along; };
    const Metres span = distance(from, to);
    bool found = false;
    self.team.forEachClaimIn(Box{from, from}.including(to).grown(clearance(span)), [&](const Claim& claim) {
        const Metres along = std::min(dot(claim.position.xy() - from, way), span);
        const Vec2 off = claim.position.xy() - (from + way * along);
        found =
            found || (dot(off, off) < clearance(along) * clearance(along) && along > 0 &&
                      claim.id != self.id() && atOneHeight(claim.position, mix(feet, enemy, along / span)));
    });
    return found;
}

} // namespace

bool canFireAt(const Context& ctx, Vec3 feet, Vec3 enemy) {
    const Vec3 eye = ctx.physique.eye(feet, Stance::Stand);
    const Vec3 chest = enemy.raised(ctx.commonPhysique.standing * 0.8F);
    const float free = ctx.world.clearFraction(eye, chest, LineKind::Sight);
    if (free >= 1) {
        return true;
    }
    if ((1 - free) * length(enemy - feet) > 2) {
        return false;
    }
    const Vec2 side = perpendicular(unit(enemy.xy() - feet.xy()));
    return ctx.world.clear(eye, chest.moved(side), LineKind::Sight) ||
           ctx.world.clear(eye, chest.moved(-side), LineKind::Sight);
}

MainThreats::MainThreats(const Context& ctx, const Self& self, Vec3 near) {
    // One who is told to watch a door has a wall between him and whoever he has not just seen.
    const std::optional<Vec3>& door = self.orders.move.watches;
    if (door) {
        sources_.add({*door, 0.1F});
    }
    for (const Threat& threat : self.memory.threats()) {
        if (!threat.vacated && (!door || ctx.since(threat.lastSeen) < 4)) {
            const float weight =
                1 / (10 + separation(near, threat.position()) + 2 * ctx.since(threat.updated));
            sources_.addSorted({threat.position(), &threat == self.target ? weight * 1.5F : weight},
                               [](const Source& a, const Source& b) { return a.weight > b.weight; });
        }
    }
    imagined_ = sources_.empty();
    if (imagined_) {
        sources_.add({near.moved(self.watch * imaginedDistance), 1});
    }
    float total = 0;
    for (const Source& source : sources_) {
        total += source.weight;
    }
    for (Source& source : sources_) {
        source.weight /= total;
    }
}

float MainThreats::facing(const CoverSlot& spot) const {
    return spot.kind == CoverKind::None ? 0 : dot(spot.facing, unit(sources_[0].feet.xy() - spot.hide.xy()));
}

bool MainThreats::allBehind(const CoverSlot& spot) const {
    return !imagined_ && spot.kind != CoverKind::None &&
           std::ranges::all_of(sources_, [&](const Source& source) {
               return dot(spot.facing, unit(source.feet.xy() - spot.hide.xy())) < -0.1F;
           });
}

float MainThreats::protection(const Context& ctx, const CoverSlot& spot) const {
    if (imagined_) {
        return clamp01(facing(spot));
    }
    const Vec3 head = ctx.physique.eye(spot.hide, Stance::Crouch);
    float total = 0;
    for (const Source& source : sources_) {
        const Vec3 muzzle = ctx.commonPhysique.eye(source.feet, Stance::Stand);
        const float free = freeToward(ctx, spot, head, muzzle, LineKind::Shot);
        if (free < 1) {
            // Something far off shelters him only until the enemy takes a few steps.
            total += source.weight * (free * length(muzzle - head) < 3 ? 1 : 0.5F);
        } else if (spot.kind != CoverKind::None && freeToward(ctx, spot, head, muzzle, LineKind::Sight) < 1) {
            total += source.weight * concealment;
        }
    }
    // Away from a slot he has no drill of ducking and coming up, so whatever is in the way helps far less.
    return spot.kind == CoverKind::None ? total * 0.3F : total;
}

float MainThreats::shelter(const Context& ctx, const CoverSlot& spot) const {
    const Vec3 head = ctx.physique.eye(spot.hide, Stance::Crouch);
    float total = 0;
    for (const Source& source : sources_) {
        total += imagined_ || freeToward(ctx, spot, head, ctx.commonPhysique.eye(source.feet, Stance::Stand),
                                         LineKind::Sight) < 1
                     ? source.weight
                     : 0;
    }
    return total;
}

float MainThreats::lineOfFire(const Context& ctx, const Self& self, const CoverSlot& spot) const {
    if (imagined_) {
        const Vec3 eye = ctx.physique.eye(spot.fire, Stance::Stand);
        return ctx.world.clearFraction(eye, eye.moved(self.watch * imaginedDistance), LineKind::Sight);
    }
    float worth = 1;
    for (const Source& source : sources_) {
        if (canFireAt(ctx, spot.fire, source.feet) && !friendBetween(self, spot.fire, source.feet)) {
            return worth;
        }
        worth = 0.8F;
    }
    return 0;
}

} // namespace sandtable::ai
