#include "weapons/arc_plan.hpp"
#include "perception/storeys.hpp"

namespace sandtable::ai {
namespace {

/// In order of preference: a flat throw arrives sooner, a steep one clears more.
constexpr std::array<Degrees, 5> throwPitches{35, 48, 62, 22, 12};
/// A throw to another storey has to pass through a window or a stairwell, so it gets more tries.
constexpr std::array<Degrees, 4> upwardPitches{28, 41, 55, 72};
constexpr std::array<Degrees, 4> downwardPitches{0, -12, -25, -45};
constexpr Degrees yawStep = 3;
constexpr int mostYawSteps = 10;

class Planner {
public:
    Planner(const Context& ctx, const ArcRequest& request, ArcTrials& trials)
        : ctx_(ctx), request_(request), mode_(ctx.mode(request.weapon)), trials_(trials),
          inquiry_(ctx.world, Urgency::Soon) {}

    ArcPlan run() {
        trials_.clear();
        tryYaw(0);
        const bool inRange = best_.veto != Reason::OutOfReach;
        const float sine = clamp01(nearEnough() / groundDistance(request_.from, request_.target));
        const Degrees widest = headingOf({std::sqrt(1 - sine * sine), sine});
        for (int step = 1; inRange && step <= mostYawSteps && !settled_ && best_.veto != Reason::None &&
                           yawStep * static_cast<float>(step) <= widest;
             ++step) {
            tryYaw(yawStep * static_cast<float>(step));
            tryYaw(-yawStep * static_cast<float>(step));
        }
        best_.veto = inquiry_.answered() || bestIsSure_ ? best_.veto : Reason::AwaitingAnswer;
        return best_;
    }

private:
    Metres nearEnough() const {
        return std::max(std::max(mode_.blastRadius, mode_.smokeRadius) * 0.6F, 0.5F);
    }

    Flight fly(const ArcPlan& plan, Degrees slip = 0) const {
        return ctx_.world.flight(request_.weapon, mode_, request_.from,
                                 direction(plan.heading + slip, plan.pitch) * (mode_.speed * plan.power));
    }

    bool exposes(Vec3 blast, Vec3 feet) const {
        return ctx_.world.clear(blast.raised(0.2F), feet.raised(ctx_.physique.crouching / 2), LineKind::Shot);
    }

    Vec3 feet() const { return request_.from.raised(ctx_.physique.eyeDrop - ctx_.physique.standing); }
    bool underCeiling() const {
        return !settled_ && !ctx_.world.clear(request_.from, request_.from.raised(2), LineKind::Shot);
    }

    void tryThrows(Degrees yaw, std::span<const Degrees> pitches) {
        const Degrees toTarget = std::max(pitchOf(request_.target - request_.from), 0.0F);
        for (const Degrees pitch : pitches) {
            // Whatever can be lobbed over has been by now; an opening needs a flat throw.
            if (!settled_ && (yaw == 0 || pitch < 40 + toTarget)) {
                tryThrow(yaw, pitch);
            }
        }
    }

    void tryYaw(Degrees yaw) {
        if (mode_.thrown) {
            const Metres rise = request_.target.z - feet().z;
            tryThrows(yaw, throwPitches);
            if (std::abs(rise) > storeyGap) {
                tryThrows(yaw, rise > 0 ? upwardPitches : downwardPitches);
            } else if (yaw == 0 && underCeiling()) {
                tryThrows(yaw, std::array{4.0F});
            }
            return;
        }
        const Motion motion{request_.target - request_.from, {request_.targetVelocity, 0}};
        for (const Intercept& arc : intercepts(motion, {mode_.speed, mode_.gravity, mode_.fuse})) {
            const ArcPlan plan{
                Reason::None, headingOf(arc.velocity.xy()) + yaw, pitchOf(arc.velocity), 1, {}};
            if (!settled_) {
                judge(plan, fly(plan), request_.target.moved(request_.targetVelocity * arc.time));
            }
        }
    }

    /// Throws at the target, and if it rolls past him, once more a little short.
    void tryThrow(Degrees yaw, Degrees pitch) {
        const Vec3 mark =
            request_.target.moved(request_.targetVelocity * (mode_.bounce > 0 ? mode_.fuse / 2 : 1));
        const Vec2 line = mark.xy() - request_.from.xy();
        Metres range = length(line) * direction(yaw).x;
        for (int attempt = 0; attempt < 2 && !settled_; ++attempt) {
            const std::optional<float> speed =
                speedForArc(range, mark.z - request_.from.z, pitch, mode_.gravity);
            if (!speed || *speed > mode_.speed * 1.05F) {
                return;
            }
            const ArcPlan plan{
                Reason::None, headingOf(line) + yaw, pitch, std::min(*speed / mode_.speed, 1.0F), {}};
            const Flight flight = fly(plan);
            const Metres past = dot(flight.end.xy() - mark.xy(), direction(plan.heading));
            if (attempt == 1 || past < nearEnough()) {
                judge(plan, flight, mark);
                return;
            }
            range -= past * 0.6F;
        }
    }

    Reason faultOf(const ArcPlan& plan, const Flight& flight, Vec3 mark) const {
        const auto atOwnFeet = [&](Vec3 blast) {
            return length(blast - request_.from) < mode_.dangerRadius() * (request_.stepsAside ? 0.62F : 1) &&
                   !floorBetween(ctx_, blast, feet());
        };
        if (atOwnFeet(flight.end)) {
            return Reason::SelfInBlast;
        }
        if ((mode_.blastRadius > 0 && !exposes(flight.end, mark)) ||
            length(flight.end - mark) > nearEnough()) {
            const bool stopped = groundDistance(request_.from, flight.firstContact) <
                                     groundDistance(request_.from, mark) - 0.3F &&
                                 flight.firstContact.z > mark.z + 0.1F;
            return stopped ? Reason::ArcBlocked : Reason::MissesTarget;
        }
        const Degrees slip = ctx_.tuning.grenadeError * 2;
        return atOwnFeet(fly(plan, slip).end) || atOwnFeet(fly(plan, -slip).end) ? Reason::BouncesBack
                                                                                 : Reason::None;
    }

    void judge(ArcPlan plan, const Flight& flight, Vec3 mark) {
        // One good arc that rests on no guess is enough, whatever is still unknown of the others.
        const Inquiry own(ctx_.world);
        plan.veto = faultOf(plan, ctx_.world.rationed() ? fly(plan) : flight, mark);
        const bool sure = plan.veto == Reason::None && own.answered();
        plan.blast = flight.end;
        if (plan.veto == Reason::None) {
            // One that only just clears the target's cover falls short of it half the time, so look on.
            ArcPlan weak = plan;
            weak.power *= 1 - ctx_.tuning.grenadeError / 200;
            settled_ = !mode_.thrown || mode_.blastRadius <= 0 || exposes(fly(weak).end, mark);
        }
        note(plan, flight);
        if (settled_ || best_.veto != Reason::None) {
            best_ = plan;
            bestIsSure_ = sure;
        }
        // To search on by guesswork would only flood the host with rays.
        constexpr std::uint32_t mostArcGuesses = 60;
        settled_ = settled_ || inquiry_.unanswered() > mostArcGuesses;
    }

    void note(const ArcPlan& plan, const Flight& flight) {
        const Vec2 launch = direction(plan.pitch) * (mode_.speed * plan.power);
        const Seconds rising =
            std::clamp(launch.y / mode_.gravity, 0.0F,
                       groundDistance(request_.from, flight.firstContact) / std::max(launch.x, 0.01F));
        const ArcTrial trial{request_.from,
                             request_.from.z + launch.y * rising - mode_.gravity * rising * rising / 2,
                             flight, plan.veto};
        if (!trials_.add(trial) && plan.veto == Reason::None) {
            trials_[trials_.size() - 1] = trial;
        }
    }

    const Context& ctx_;
    const ArcRequest& request_;
    const ModeFacts& mode_;
    ArcTrials& trials_;
    Inquiry inquiry_;
    ArcPlan best_{Reason::OutOfReach, 0, 0, 1, {}};
    bool bestIsSure_ = false;
    bool settled_ = false;
};

} // namespace

ArcPlan planArc(const Context& ctx, const ArcRequest& request, ArcTrials& trials) {
    return Planner(ctx, request, trials).run();
}

} // namespace sandtable::ai
