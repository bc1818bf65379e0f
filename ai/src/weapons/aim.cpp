#include "weapons/aim.hpp"

#include "weapons/aim_point.hpp"
#include <sandtable/core/portable_math.hpp>

namespace sandtable::ai {
namespace {

/// The error is the radius that holds about two shots in three.
constexpr float deviationsPerError = 1.5F;
constexpr Seconds flinchTime = 0.8F;
/// A soldier who cannot get his aim steady accepts this much more error for each second of waiting.
constexpr Degrees impatiencePerSecond = 2;
constexpr Seconds patience = 1.4F;
/// In the middle of a burst he follows his target, and turns no farther than this for anything else.
constexpr Degrees widestMidBurst = 6;

} // namespace

void Aim::look(const Context& ctx, Degrees heading, Degrees pitch) {
    turnTo(ctx, heading, pitch);
    offset_ = {};
    onTarget_ = std::max(onTarget_ - ctx.dt, 0.0F);
    waitingSince_ = ctx.now;
    hindrance_ = Reason::NoTarget;
    reading_ = {};
}

void Aim::track(const Context& ctx, const Senses& senses, const AimTask& task, Random& random) {
    const Threat& threat = task.threat;
    if (threat.id != target_ || ctx.since(lastTracked_) > 1) {
        onTarget_ = threat.id == target_ ? onTarget_ : 0;
        target_ = threat.id;
        reacted_ = ctx.now + ctx.tuning.aimReaction * clumsiness(task.skill) * random.between(0.6F, 1.4F);
        waitingSince_ = ctx.now;
    }
    lastTracked_ = ctx.now;
    if (senses.damage > 0) {
        lastHit_ = ctx.now;
    }

    const Vec3 eye = ctx.physique.eye(senses.body.position, senses.body.stance);
    const std::optional<Vec3> launch = solve(ctx, eye, task);
    const Vec3 line = launch.value_or(reading_.point - eye);
    const bool facing =
        turnTo(ctx, headingOf(line.xy()), pitchOf(line) - (task.mode.flies() ? task.mode.launchPitch : 0));
    if (facing) {
        onTarget_ = std::min(onTarget_ + ctx.dt, ctx.tuning.aimSettle * 8);
    }
    weighError(ctx, senses, task, reading_.point - eye);
    wander(ctx, random);
    // The weapon adds its recoil by itself.
    offset_ = drift_ * ((reading_.error - senses.recoil) / deviationsPerError);

    if (ctx.now < reacted_) {
        hindrance_ = Reason::Reacting;
    } else if (!launch) {
        hindrance_ = Reason::OutOfReach;
    } else if (!facing || !bodyFaces(ctx)) {
        hindrance_ = Reason::Turning;
    } else if (reading_.error > reading_.firesBelow) {
        hindrance_ = Reason::AimSettling;
    } else {
        const bool settled = onTarget_ >= std::min(ctx.tuning.aimSettle * 4, ctx.tuning.aimPatience);
        hindrance_ = task.unhurried && !settled && task.mode.type != FireType::Melee ? Reason::WaitingForShot
                                                                                     : Reason::None;
    }
}

std::optional<Vec3> Aim::solve(const Context& ctx, Vec3 eye, const AimTask& task) {
    const Threat& threat = task.threat;
    reading_.active = true;
    reading_.part = partToAimAt(task.mode, threat);
    guessing_ = !threat.inView() && task.guess && task.mode.penetrates;
    reading_.reappearing = !threat.inView() && task.reappearsAt && !guessing_;
    if (guessing_ || reading_.reappearing) {
        reading_.point = guessing_ ? *task.guess : *task.reappearsAt;
    } else {
        reading_.point = pointOn(threat.physique(ctx), threat, reading_.part, task.mode.blastRadius > 0);
    }
    reading_.lead.reset();
    if (!task.mode.flies()) {
        return reading_.point - eye;
    }
    Motion motion{reading_.point - eye};
    if (threat.inView()) {
        motion.velocity = {threat.body.velocity, 0};
        motion.acceleration = {threat.acceleration, 0};
    }
    const std::optional<Intercept> meeting = leadFor(ctx, task.mode, motion, task.skill);
    if (meeting && length(motion.velocity) > 0.1F) {
        reading_.lead = eye + meeting->velocity * meeting->time -
                        Vec3{0, 0, task.mode.gravity * meeting->time * meeting->time / 2};
    }
    return meeting ? std::optional(meeting->velocity) : std::nullopt;
}

void Aim::weighError(const Context& ctx, const Senses& senses, const AimTask& task, Vec3 line) {
    const Tuning& tuning = ctx.tuning;
    const ModeFacts& mode = task.mode;
    const Threat& threat = task.threat;
    const float magnification = std::sqrt(mode.zoom);
    const float crossing = threat.inView() ? std::abs(cross(unit(line.xy()), threat.body.velocity)) : 0;
    const Degrees skill = tuning.aimBase * clumsiness(task.skill) / mode.steadiness;
    const Degrees visibility = tuning.aimVisibility * (1 - threat.visibility) / mode.steadiness;
    const Degrees stance = senses.body.stance == Stance::Crouch ? -tuning.aimCrouch * skill : 0;
    reading_.terms = {
        {TermId::Skill, skill},
        {TermId::Tracking,
         tuning.aimAcquire * magnification / mode.handiness * exponential(-onTarget_ / tuning.aimSettle)},
        {TermId::Visibility, visibility},
        {TermId::OwnMotion,
         tuning.aimOwnMotion * magnification / mode.handiness * length(senses.body.velocity)},
        {TermId::TargetMotion, tuning.aimTargetMotion * crossing},
        {TermId::Recoil, senses.recoil},
        {TermId::Flinch, tuning.aimFlinch * clamp01(1 - ctx.since(lastHit_) / flinchTime)},
        {TermId::Suppression, tuning.aimSuppression * senses.body.suppression},
        {TermId::Posture, stance},
        {TermId::Zoom, (skill + visibility + stance) * (1 / magnification - 1)},
    };
    if (task.practice > 0) {
        reading_.terms.add(
            {TermId::Practice, -tuning.practiceGain * task.practice * (sum(reading_.terms) - senses.recoil)});
    }
    reading_.error = sum(reading_.terms);
    const Degrees pointBlank = headingOf({length(line), 1 + mode.blastRadius / 4});
    reading_.firesBelow =
        std::max(tuning.aimFireBelow / (mode.steadiness * magnification), pointBlank) +
        impatiencePerSecond * std::clamp(ctx.since(waitingSince_) - patience - mode.refire, 0.0F, 20.0F);
}

bool Aim::turnTo(const Context& ctx, Degrees heading, Degrees pitch) {
    const Degrees most =
        std::min(ctx.tuning.aimTurnRate, ctx.body != nullptr ? ctx.body->turnRate : largestNumber) * ctx.dt;
    const Degrees turn = wrapped(heading - heading_);
    if (ctx.now < steadyUntil_ && std::abs(turn) > widestMidBurst) {
        return false;
    }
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
