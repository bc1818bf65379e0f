#pragma once

#include "perception/memory.hpp"

#include <sandtable/ai/snapshot.hpp>
#include <sandtable/core/random.hpp>

namespace sandtable::ai {

/// What to aim at, and with what.
struct AimTask {
    const Threat& threat;
    const ModeFacts& mode;
    float skill;
    bool unhurried;                  ///< The threat has not noticed him.
    std::optional<Vec3> reappearsAt; ///< Used while the threat is hidden.
    std::optional<Vec3> guess;       ///< Through a thin wall. It comes before that.
    float practice = 0;              ///< 0..1, against a player who keeps moving.
};

/// Where a soldier points his weapon: he turns at a limited rate, and his error settles with time on target.
class Aim {
public:
    void face(Degrees heading) { heading_ = facing_ = heading; }
    /// Call on each step, before he turns, with the way that the host says his body faces.
    void noteFacing(const Context& ctx, Degrees facing) {
        hostTurns_ = hostTurns_ || facing != facing_ || ctx.body != nullptr;
        obeyed_ = std::abs(wrapped(facing - heading())) < 0.5F;
        facing_ = facing;
    }
    /// Whether the host has turned him to his aim. A host that has never turned him is taken not to report
    /// it.
    bool bodyFaces(const Context& ctx) const {
        // One that does just as he asks is always a step behind him.
        constexpr Degrees widestStep = 20;
        const Degrees lag = std::abs(wrapped(facing_ - heading_)) - std::abs(offset_.x);
        return !hostTurns_ ||
               lag <= (obeyed_ ? std::max(widestStep, ctx.tuning.facingWithin) : ctx.tuning.facingWithin);
    }
    /// Turns toward a direction with no error, and lets go of the target a little.
    void look(const Context& ctx, Degrees heading, Degrees pitch = 0);
    /// Makes the last small correction to a lob.
    void commit(Degrees heading, Degrees pitch) {
        heading_ = heading;
        pitch_ = pitch;
    }
    void track(const Context& ctx, const Senses& senses, const AimTask& task, Random& random);
    /// Starts the wait for a good aim anew.
    void shotFired(Moment now) { waitingSince_ = now; }
    /// Keeps him from swinging round, across whoever is there, before a burst has left the weapon.
    void followThrough(Moment until) { steadyUntil_ = until; }
    void conclude(AimResult result) { reading_.result = result; }

    /// What still stands between the soldier and a shot, if anything.
    Reason hindrance() const { return hindrance_; }
    Degrees heading() const { return heading_ + offset_.x; }
    Degrees pitch() const { return pitch_ + offset_.y; }
    /// Where the shot is meant to arrive.
    Vec3 mark() const { return reading_.lead.value_or(reading_.point); }
    /// Whether the mark is a guess at a man behind a thin wall.
    bool guessing() const { return guessing_; }
    const AimReading& reading() const { return reading_; }

    void serialise(auto& w) {
        w("heading", heading_);
        w("facing", facing_);
        w("host_turns", hostTurns_);
        w("pitch", pitch_);
        w("offset", offset_);
        w("drift", drift_);
        w("next_drift", nextDrift_);
        w("target", target_);
        w("on_target", onTarget_);
        w("reacted", reacted_);
        w("last_tracked", lastTracked_);
        w("waiting_since", waitingSince_);
        w("last_hit", lastHit_);
        w("steady_until", steadyUntil_);
        w("hindrance", hindrance_);
        w("guessing", guessing_);
        w("reading", reading_);
    }

private:
    /// The line along which to launch; nothing if no shot can reach.
    std::optional<Vec3> solve(const Context& ctx, Vec3 eye, const AimTask& task);
    void weighError(const Context& ctx, const Senses& senses, const AimTask& task, Vec3 line);
    bool turnTo(const Context& ctx, Degrees heading, Degrees pitch);
    void wander(const Context& ctx, Random& random);

    Degrees heading_ = 0;
    Degrees pitch_ = 0;
    Degrees facing_ = 0; ///< Of his body, by the host's word.
    bool hostTurns_ = false;
    bool obeyed_ = false; ///< On this step his body faces as he last asked.
    Vec2 offset_;         ///< The error of this step, in heading and pitch.
    Vec2 drift_;          ///< The direction of that error, in standard deviations.
    Moment nextDrift_;
    SoldierId target_;
    Seconds onTarget_ = 0;
    Moment reacted_;
    Moment lastTracked_;
    Moment waitingSince_;
    Moment lastHit_;
    Moment steadyUntil_;
    Reason hindrance_ = Reason::NoTarget;
    bool guessing_ = false;
    AimReading reading_;
};

} // namespace sandtable::ai
