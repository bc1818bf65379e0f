#include "weapons/throw_plan.hpp"

#include <sandtable/ai/ballistics.hpp>

namespace sandtable::ai {
namespace {

/// In order of preference: a flat throw arrives sooner, a steep one clears more.
constexpr std::array<Degrees, 4> pitches{35, 48, 62, 12};

Vec3 blastOf(const Context& ctx, WeaponId weapon, Vec3 hand, const ThrowPlan& plan, Degrees slip = 0) {
    return ctx.world.arcEnd(
        weapon, hand, direction(plan.heading + slip, plan.pitch) * (ctx.facts(weapon)->speed * plan.power));
}

bool hurts(const Context& ctx, Vec3 blast, Vec3 feet, Metres radius) {
    return groundDistance(blast, feet) < radius &&
           ctx.world.clear(blast.raised(0.2F), feet.raised(ctx.physique.crouching / 2), LineKind::Shot);
}

/// Throws at the target, then once more short by as much as the first throw rolled past it.
ThrowPlan planAtPitch(const Context& ctx, WeaponId weapon, Vec3 hand, Vec3 target, Degrees pitch) {
    const WeaponFacts& facts = *ctx.facts(weapon);
    const Vec2 line = target.xy() - hand.xy();
    ThrowPlan plan{Reason::OutOfReach, headingOf(line), pitch, 1, {}};
    Metres range = length(line);
    for (int attempt = 0; attempt < 2; ++attempt) {
        const std::optional<float> speed = speedForArc(range, target.z - hand.z, pitch, facts.gravity);
        if (!speed || *speed > facts.speed * 1.05F) {
            break;
        }
        ThrowPlan next = plan;
        next.power = std::min(*speed / facts.speed, 1.0F);
        next.blast = blastOf(ctx, weapon, hand, next);
        next.veto = hurts(ctx, next.blast, target, facts.blastRadius / 2) ? Reason::None : Reason::ArcBlocked;
        if (plan.veto != Reason::None || next.veto == Reason::None) {
            plan = next;
        }
        const Metres past = dot(next.blast.xy() - target.xy(), unit(line));
        if (past < 1) {
            break;
        }
        range -= past * 0.75F;
    }
    return plan;
}

bool mayBounceBack(const Context& ctx, WeaponId weapon, Vec3 hand, const ThrowPlan& plan) {
    const auto atOwnFeet = [&](Vec3 blast) {
        return groundDistance(blast, hand) < ctx.facts(weapon)->blastRadius;
    };
    const Degrees slip = ctx.tuning.grenadeError * 2;
    return atOwnFeet(plan.blast) || atOwnFeet(blastOf(ctx, weapon, hand, plan, slip)) ||
           atOwnFeet(blastOf(ctx, weapon, hand, plan, -slip));
}

/// A throw that only just clears the target's cover falls short of it half the time.
bool forgivesAWeakArm(const Context& ctx, WeaponId weapon, Vec3 hand, Vec3 target, ThrowPlan plan) {
    plan.power *= 1 - ctx.tuning.grenadeError / 200;
    return hurts(ctx, blastOf(ctx, weapon, hand, plan), target, ctx.facts(weapon)->blastRadius);
}

} // namespace

ThrowPlan planThrow(const Context& ctx, WeaponId weapon, Vec3 hand, Vec3 target) {
    ThrowPlan best{Reason::OutOfReach, 0, 0, 1, {}};
    for (const Degrees pitch : pitches) {
        ThrowPlan plan = planAtPitch(ctx, weapon, hand, target, pitch);
        if (plan.veto == Reason::None && mayBounceBack(ctx, weapon, hand, plan)) {
            plan.veto = Reason::SelfInBlast;
        }
        if (plan.veto == Reason::None && forgivesAWeakArm(ctx, weapon, hand, target, plan)) {
            return plan;
        }
        if (best.veto != Reason::None && plan.veto != Reason::OutOfReach) {
            best = plan;
        }
    }
    return best;
}

} // namespace sandtable::ai
