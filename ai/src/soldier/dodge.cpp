#include "soldier/dodge.hpp"

namespace sandtable::ai {
namespace {

constexpr Metres safetyMargin = 0.75F;

/// 0 when safe, rising to 1 on top of a grenade.
float peril(const Context& ctx, std::span<const Hazard> hazards, Vec3 feet) {
    float worst = 0;
    for (const Hazard& hazard : hazards) {
        const float nearness = 1 - groundDistance(hazard.position, feet) / (hazard.radius + safetyMargin);
        if (nearness > worst && ctx.world.clear(hazard.position.raised(0.2F),
                                                feet.raised(ctx.physique.standing * 0.8F), LineKind::Shot)) {
            worst = nearness;
        }
    }
    return worst;
}

/// The safest straight dash that does not pass the grenade; in a tie the shortest, and away from the enemy.
Vec3 findRefuge(const Context& ctx, const Self& self) {
    const Vec3 from = self.position();
    const std::span<const Hazard> hazards = self.senses.hazards;
    const Vec2 toEnemy =
        self.target != nullptr ? unit(self.target->position().xy() - from.xy()) : self.order.watch;
    Vec3 best = from;
    float bestCost = 10 * peril(ctx, hazards, from);
    for (int turn = 0; turn < 12; ++turn) {
        const Vec2 way = rotated(toEnemy, 30.0F * static_cast<float>(turn));
        for (const Metres dash : {2.5F, 5.0F, 8.0F}) {
            const Vec3 end = from.moved(way * dash);
            if (!ctx.world.walkable(from, end)) {
                break;
            }
            const float cost = 10 * peril(ctx, hazards, end) + 2 * peril(ctx, hazards, mix(from, end, 0.4F)) +
                               0.05F * dash + 0.3F * dot(way, toEnemy);
            if (cost < bestCost) {
                best = end;
                bestCost = cost;
            }
        }
    }
    return best;
}

} // namespace

std::optional<Vec3> Dodge::refuge(const Context& ctx, const Self& self) {
    const std::span<const Hazard> hazards = self.senses.hazards;
    if (hazards.empty()) {
        *this = {};
        return std::nullopt;
    }
    if (!reactsAt_) {
        reactsAt_ =
            ctx.now + ctx.tuning.aimReaction * clumsiness(self.skill) * self.random.between(0.8F, 2.2F);
    }
    if (ctx.now < *reactsAt_ || ctx.since(checked_) < (refuge_ ? 0.5F : 0.1F)) {
        return refuge_;
    }
    checked_ = ctx.now;
    if (peril(ctx, hazards, refuge_.value_or(self.position())) > 0) {
        if (!refuge_) {
            self.voice.shout(ctx.now, Callout::Grenade);
            announce(ctx, self.author, Reason::GrenadeNear, {Action::Dodge, 0, {}});
        }
        refuge_ = findRefuge(ctx, self);
    }
    return refuge_;
}

} // namespace sandtable::ai
