#include "weapons/aim.hpp"

namespace sandtable::ai {
namespace {

/// The error is the radius that holds about two shots in three.
constexpr float deviationsPerError = 1.5F;
constexpr Seconds flinchTime = 0.8F;
/// A soldier who cannot get his aim steady accepts this much more error for each second of waiting.
constexpr Degrees impatiencePerSecond = 2;
constexpr Seconds patience = 1.4F;

/// The middle of what shows of a threat; for a hidden one, where his chest will be when he stands up.
Vec3 aimPoint(const Physique& physique, const Threat& threat) {
    if (!threat.inView()) {
        return threat.position().raised(physique.standing * 0.78F);
    }
    return threat.position().raised(physique.height(threat.body.stance) * (1 - 0.4F * threat.visibility));
}

} // namespace

void Aim::look(const Context& ctx, Degrees heading, Degrees pitch) {
    turnTo(ctx, heading, pitch);
    offset_ = {};
    onTarget_ = std::max(onTarget_ - ctx.dt, 0.0F);
    waitingSince_ = ctx.now;
    hindrance_ = Reason::NoTarget;
    reading_ = {};
}

void Aim::track(const Context& ctx, const Senses& senses, const Threat& threat, float skill, Random& random) {
    const Tuning& tuning = ctx.tuning;
    if (threat.id != target_ || ctx.since(lastTracked_) > 1) {
        onTarget_ = threat.id == target_ ? onTarget_ : 0;
        target_ = threat.id;
        reacted_ = ctx.now + tuning.aimReaction * clumsiness(skill) * random.between(0.6F, 1.4F);
        waitingSince_ = ctx.now;
    }
    lastTracked_ = ctx.now;
    if (senses.damage > 0) {
        lastHit_ = ctx.now;
    }

    const Vec3 point = aimPoint(ctx.physique, threat);
    const Vec3 line = point - ctx.physique.eye(senses.body.position, senses.body.stance);
    const bool facing = turnTo(ctx, headingOf(line.xy()), pitchOf(line));
    if (facing) {
        onTarget_ = std::min(onTarget_ + ctx.dt, tuning.aimSettle * 5);
    }

    const WeaponFacts* facts = ctx.facts(senses.body.weapon);
    const float steadiness = facts != nullptr ? facts->steadiness : 1;
    const float crossing = threat.inView() ? std::abs(cross(unit(line.xy()), threat.body.velocity)) : 0;
    reading_.active = true;
    reading_.point = point;
    reading_.terms = {
        {TermId::Skill, tuning.aimBase * clumsiness(skill) / steadiness},
        {TermId::Tracking, tuning.aimAcquire * std::exp(-onTarget_ / tuning.aimSettle)},
        {TermId::Visibility, tuning.aimVisibility * (1 - threat.visibility) / steadiness},
        {TermId::OwnMotion, tuning.aimOwnMotion * length(senses.body.velocity)},
        {TermId::TargetMotion, tuning.aimTargetMotion * crossing},
        {TermId::Recoil, senses.recoil},
        {TermId::Flinch, tuning.aimFlinch * clamp01(1 - ctx.since(lastHit_) / flinchTime)},
        {TermId::Suppression, tuning.aimSuppression * senses.body.suppression},
    };
    reading_.error = sum(reading_.terms);
    const Degrees pointBlank = std::atan2(1.0F, length(line)) / radiansPerDegree;
    reading_.firesBelow = std::max(tuning.aimFireBelow / steadiness, pointBlank) +
                          impatiencePerSecond * std::clamp(ctx.since(waitingSince_) - patience, 0.0F, 20.0F);

    wander(ctx, random);
    offset_ = drift_ * (reading_.error / deviationsPerError);

    if (ctx.now < reacted_) {
        hindrance_ = Reason::Reacting;
    } else if (!facing) {
        hindrance_ = Reason::Turning;
    } else {
        hindrance_ = reading_.error > reading_.firesBelow ? Reason::AimSettling : Reason::None;
    }
}

bool Aim::turnTo(const Context& ctx, Degrees heading, Degrees pitch) {
    const Degrees most = ctx.tuning.aimTurnRate * ctx.dt;
    const Degrees turn = wrapped(heading - heading_);
    heading_ = wrapped(heading_ + std::clamp(turn, -most, most));
    pitch_ += std::clamp(pitch - pitch_, -most, most);
    return std::abs(turn) <= most;
}

void Aim::wander(const Context& ctx, Random& random) {
    if (ctx.now >= nextDrift_) {
        drift_ = {random.bell(), random.bell()};
        nextDrift_ = ctx.now + random.between(0.08F, 0.2F);
    }
}

} // namespace sandtable::ai
