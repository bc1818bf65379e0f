#include "soldier/thrower.hpp"

#include "soldier/trigger.hpp"

namespace sandtable::ai {
namespace {

constexpr Seconds replanInterval = 1.5F;
constexpr Seconds longestPhase = 2.5F;
/// Covers the thrower's error, and a friend's next few steps.
constexpr Metres blastMargin = 2.5F;

bool friendInBlast(const Self& self, Vec2 blast, Metres radius) {
    const auto endangered = [&](const auto& other) {
        return other.id != self.id() && distance(other.position, blast) < radius;
    };
    const auto comrades = self.team.comradesAcross(around(blast, radius));
    const auto claims = self.team.claimsAcross(around(blast, radius));
    return std::any_of(comrades.begin(), comrades.end(), endangered) ||
           std::any_of(claims.begin(), claims.end(), endangered);
}

} // namespace

float lobChance(const Context& ctx, const Self& self) {
    const Threat& target = *self.target;
    const Seconds patience = std::max(ctx.tuning.grenadePatience, 0.01F);
    const bool exposed = target.visibility > 0.7F;
    float chance = 1.2F * clamp01(ctx.since(target.stillSince) / patience) * (exposed ? 0.4F : 1);
    for (const Threat& other : self.memory.threats()) {
        if (other.id != target.id && !other.vacated &&
            groundDistance(other.position(), target.position()) < 4) {
            chance *= 1.15F;
        }
    }
    return chance;
}

Reason Thrower::consider(const Context& ctx, const Self& self, WeaponId weapon, Vec3 feet) {
    const Vec3 mark = self.target->position();
    const Metres danger = ctx.facts(weapon)->blastRadius + blastMargin;
    if (self.team.threwRecently(ctx, feet.xy())) {
        return Reason::ThrewRecently;
    }
    if (self.target->uncertainty(ctx) > 3) {
        return Reason::TargetUncertain;
    }
    if (friendInBlast(self, mark.xy(), danger)) {
        return Reason::FriendInBlast;
    }
    if (plan_.veto == Reason::None || ctx.since(planned_) > replanInterval) {
        plan_ = planThrow(ctx, weapon, ctx.physique.eye(feet, Stance::Stand), mark);
        planned_ = ctx.now;
        weapon_ = weapon;
        mark_ = mark;
    }
    return plan_.veto;
}

void Thrower::begin(const Context& ctx, const Self& self) {
    phase_ = Phase::Readying;
    started_ = ctx.now;
    self.team.noteThrow(ctx, self.position().xy());
}

void Thrower::act(const Context& ctx, const Self& self, Aim& aim, Intent& intent) {
    const CarriedWeapon* inHand = weaponInHand(self.senses);
    const bool holding = inHand != nullptr && inHand->id == weapon_;
    if (ctx.since(started_) > longestPhase || (committed() && (!holding || inHand->rounds < rounds_))) {
        phase_ = Phase::Idle;
        return;
    }
    aim.look(ctx, plan_.heading, plan_.pitch);
    intent.weapon = weapon_;
    intent.reload = holding && inHand->rounds <= 0;
    const bool steady = length(self.body().velocity) < 0.3F && self.body().stance == Stance::Stand &&
                        std::abs(wrapped(aim.heading() - plan_.heading)) < 1;
    if (!committed() && holding && inHand->rounds > 0 && steady &&
        self.senses.weaponState == WeaponState::Active) {
        rounds_ = inHand->rounds;
        pullPin(ctx, self, intent);
    }
    intent.power = plan_.power;
}

void Thrower::pullPin(const Context& ctx, const Self& self, Intent& intent) {
    plan_ = planThrow(ctx, weapon_, ctx.physique.eye(self.position(), Stance::Stand), mark_);
    if (plan_.veto != Reason::None ||
        friendInBlast(self, plan_.blast.xy(), ctx.facts(weapon_)->blastRadius + blastMargin)) {
        phase_ = Phase::Idle;
        return;
    }
    const Degrees error = ctx.tuning.grenadeError * clumsiness(self.skill);
    plan_.heading += error * std::clamp(self.random.bell(), -2.0F, 2.0F);
    plan_.power = clamp01(plan_.power * (1 + error / 200 * self.random.bell()));
    phase_ = Phase::Committed;
    started_ = ctx.now;
    intent.trigger = true;
    self.voice.shout(ctx.now, Callout::FragOut);
    announce(ctx, self.author, Reason::BestScore, {Action::Throw, 0, {}});
}

} // namespace sandtable::ai
