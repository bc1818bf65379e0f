#include "weapons/aim_point.hpp"
#include "perception/storeys.hpp"

namespace sandtable::ai {
namespace {

/// The head is a small mark, worth trying only when armour stops at least half of a round.
constexpr float heavyArmour = 100;
/// A burst that climbs this far is started low.
constexpr Degrees strongClimb = 1.5F;
constexpr Seconds longestAbsence = 4;
/// A man who goes behind a wall is presumed to walk on for this long.
constexpr Seconds keepsGoingFor = 1.5F;
constexpr double rakePeriod = 3.7; // seconds
constexpr Metres widestRake = 2.5F;

} // namespace

BodyPart partToAimAt(const ModeFacts& mode, const Threat& threat) {
    if (!threat.inView()) {
        return BodyPart::Torso;
    }
    const bool whole = threat.visibility > 0.9F;
    const bool climbs =
        mode.trigger == TriggerKind::Auto && mode.climb * static_cast<float>(mode.burst - 1) >= strongClimb;
    if (whole && (mode.blastRadius > 0 || climbs)) {
        return BodyPart::Legs;
    }
    return threat.body.armour * mode.armourEffect >= heavyArmour && mode.blastRadius <= 0 ? BodyPart::Head
                                                                                          : BodyPart::Torso;
}

Vec3 pointOn(const Physique& physique, const Threat& threat, BodyPart part, bool blast) {
    if (!threat.inView()) {
        return threat.position().raised(physique.standing * 0.78F);
    }
    const Metres height = physique.height(threat.body.stance);
    if (part == BodyPart::Legs) {
        return threat.position().raised(height * (blast ? 0.08F : 0.35F));
    }
    return threat.position().raised(part == BodyPart::Head
                                        ? height - physique.eyeDrop
                                        : height * (1 - 0.4F * std::max(threat.visibility, 0.5F)));
}

std::optional<Vec3> reappearance(const Context& ctx, Vec3 eye, const Threat& threat) {
    const float speed = length(threat.body.velocity);
    const Seconds gone = ctx.since(threat.updated);
    if (threat.inView() || speed < 1 || gone > longestAbsence || threat.body.stance == Stance::Crouch) {
        return std::nullopt;
    }
    const Inquiry rough(ctx.world, Urgency::Never);
    bool hidden = false;
    for (int step = 0; static_cast<float>(step) < 2 * speed * longestAbsence; ++step) {
        const Metres along = static_cast<float>(step) / 2;
        const Vec3 feet = threat.position().moved(threat.body.velocity * (along / speed));
        const Vec3 chest = feet.raised(threat.physique(ctx).standing * 0.7F);
        if (!ctx.world.clear(eye, chest, LineKind::Sight)) {
            hidden = true;
        } else if (hidden) {
            // If he should have come out well before now, he has stopped.
            const bool due = gone < along / speed + 1;
            const std::optional<Vec3> out =
                due ? walkFrom(ctx, threat.position(), (feet - threat.position()).xy()) : std::nullopt;
            return out ? std::optional(chest.raised(out->z - feet.z)) : std::nullopt;
        }
    }
    return std::nullopt;
}

std::optional<Vec3> guessThroughWall(const Context& ctx, Vec3 eye, const Threat& threat) {
    const Seconds gone = ctx.since(threat.updated);
    if (threat.inView() || gone >= ctx.tuning.throughWallTime) {
        return std::nullopt;
    }
    const auto screened = [&](Vec3 point) {
        const Inquiry rays(ctx.world);
        return ctx.world.clear(eye, point, LineKind::Shot) && !ctx.world.clear(eye, point, LineKind::Sight) &&
               rays.answered();
    };
    // This is low enough to hit a man who crouches.
    const Vec3 last = threat.position().raised(threat.physique(ctx).crouching * 0.9F);
    const float speed = length(threat.body.velocity);
    const Vec2 way = speed > 1 ? threat.body.velocity / speed : Vec2{};
    if (!screened(last.moved(way))) {
        return std::nullopt;
    }
    // This runs from 0 to 1 and back, so that he sweeps the wall to and fro.
    const auto rake = static_cast<float>(std::abs(2 * std::fmod(ctx.now.seconds / rakePeriod, 1.0) - 1));
    if (speed <= 1) {
        const Vec2 across = perpendicular(unit(last.xy() - eye.xy()));
        const Vec3 guess =
            last.moved(across * (std::min(threat.uncertainty(ctx), widestRake) * (2 * rake - 1)));
        return screened(guess) ? guess : last;
    }
    const Metres walked = speed * std::min(gone + 0.1F, longestAbsence);
    Metres hidden = 1;
    while (hidden < walked && screened(last.moved(way * (hidden + 1)))) {
        ++hidden;
    }
    if (gone < keepsGoingFor && walked <= hidden) {
        return last.moved(way * walked);
    }
    // A man who takes cover is likeliest to stop a few steps in, so the far end gets few of the rounds.
    return last.moved(way * (0.5F + hidden * rake * (rake < 0.85F ? 0.65F : 1)));
}

std::optional<Intercept> leadFor(const Context& ctx, const ModeFacts& mode, const Motion& target,
                                 float skill) {
    const Projectile projectile{mode.speed, mode.gravity, mode.fuse};
    if (skill < ctx.tuning.aimFirstOrderSkill) {
        return intercept({target.offset, target.velocity}, projectile, Lead::Iteration, 1);
    }
    return intercept(target, projectile,
                     skill < ctx.tuning.aimSecondOrderSkill ? Lead::FirstOrder : Lead::SecondOrder);
}

} // namespace sandtable::ai
