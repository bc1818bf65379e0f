#include "perception/vigilance.hpp"

namespace sandtable::ai {
namespace {

constexpr float suspicionPerFootstep = 0.12F;
/// Footsteps alone never make him sure.
constexpr float surestByEar = 0.9F;

/// How much of the way to being sure of an enemy a second's look takes him.
float noticeRate(const Context& ctx, const Body& own, const Sighting& sighting) {
    const Vec2 offset = sighting.body.position.xy() - own.position.xy();
    const float nearness =
        ctx.tuning.noticeRange / std::max(length(sighting.body.position - own.position), 1.0F);
    const float motion = 0.5F + length(sighting.body.velocity) / 6;
    const float centrality = 0.6F + 0.4F * dot(unit(offset), direction(own.facing));
    return sighting.visibility * nearness * nearness * motion * centrality *
           (sighting.body.stance == Stance::Crouch ? 0.5F : 1);
}

} // namespace

Vigilance::Vigilance(Alertness start)
    : calms_(start != Alertness::Alert), level_(start), suspicion_(static_cast<float>(start) / 2) {}

void Vigilance::become(const Context& ctx, Author author, Alertness level, Reason reason) {
    if (level != level_) {
        level_ = level;
        changed_ = ctx.now;
        announce(ctx, author, reason, {level, suspicion_, {}});
    }
}

void Vigilance::alarm(const Context& ctx, Author author, Reason reason, std::optional<Vec3> place) {
    if (level_ != Alertness::Alert) {
        startled_ = reason != Reason::Spotted ? ctx.now : startled_;
        suspicion_ = 1;
        troubled_ = ctx.now;
        clue_ = place ? Clue{*place, ctx.now} : clue_;
        become(ctx, author, Alertness::Alert, reason);
    }
}

void Vigilance::sense(const Context& ctx, Author author, const Senses& senses, bool minded) {
    if (!calms_) {
        return;
    }
    if (level_ == Alertness::Alert) {
        troubled_ = minded ? ctx.now : troubled_;
        if (ctx.since(troubled_) > ctx.tuning.calmTime) {
            suspicion_ = ctx.tuning.suspiciousAbove;
            clue_.reset();
            become(ctx, author, Alertness::Suspicious, Reason::AllQuiet);
        }
        return;
    }
    const auto shot =
        std::find_if(senses.sounds.begin(), senses.sounds.end(), [](const Sound& s) { return s.gunfire; });
    const bool attacked = senses.damage > 0 || senses.body.suppression > 0 || !senses.hazards.empty();
    if (attacked || shot != senses.sounds.end()) {
        alarm(ctx, author, attacked ? Reason::Attacked : Reason::HeardShots,
              shot != senses.sounds.end() ? shot->position : senses.body.position);
    } else {
        grow(ctx, author, senses);
    }
}

void Vigilance::grow(const Context& ctx, Author author, const Senses& senses) {
    float most = 0;
    Vec3 place;
    Reason reason = Reason::Glimpsed;
    for (const Sighting& sighting : senses.sightings) {
        if (const float gain = noticeRate(ctx, senses.body, sighting) * ctx.dt;
            gain > most && sighting.body.health > 0) {
            most = gain;
            place = sighting.body.position;
        }
    }
    if (!senses.sounds.empty() && suspicion_ + suspicionPerFootstep < surestByEar) {
        most += suspicionPerFootstep;
        place = senses.sounds[0].position;
        reason = Reason::HeardSteps;
    }
    suspicion_ = clamp01(suspicion_ + most - ctx.dt / ctx.tuning.suspicionTime);
    if (suspicion_ >= 1) {
        alarm(ctx, author, Reason::Spotted, place);
    } else if (most > 0 && suspicion_ >= ctx.tuning.suspiciousAbove) {
        // Once roused, he stays so for long enough to go and look.
        suspicion_ = level_ == Alertness::Unaware ? std::max(suspicion_, 0.5F) : suspicion_;
        clue_ = Clue{place, ctx.now};
        become(ctx, author, Alertness::Suspicious, reason);
    } else if (suspicion_ <= 0) {
        clue_.reset();
        become(ctx, author, Alertness::Unaware, Reason::AllQuiet);
    }
}

} // namespace sandtable::ai
