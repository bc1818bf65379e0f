#include "soldier/thrower.hpp"

namespace sandtable::ai {
namespace {

constexpr Seconds replanInterval = 1.5F;
constexpr Seconds slack = 1.5F;
/// Covers the thrower's error, and a friend's next few steps.
constexpr Metres blastMargin = 2.5F;

} // namespace

float lobChance(const Context& ctx, const Self& self) {
    const Threat& target = *self.target;
    // One who went down under heavy fire is not coming up again, and has to be flushed out.
    const bool pinned = !target.inView() && target.body.suppression > ctx.tuning.coverPinnedAbove * 0.7F;
    const Seconds patience = std::max(ctx.tuning.grenadePatience * (pinned ? 0.5F : 1), 0.01F);
    const bool exposed = target.visibility > 0.7F;
    float chance = (pinned ? 1.5F : 1.25F) * std::clamp(ctx.since(target.stillSince) / patience, 0.1F, 1.0F) *
                   (exposed ? 0.4F : 1);
    for (const Threat& other : self.memory.threats()) {
        if (other.id != target.id && !other.vacated &&
            groundDistance(other.position(), target.position()) < 4) {
            chance *= 1.15F;
        }
    }
    return chance;
}

std::span<const ArcTrial> Thrower::trials(const Context& ctx) const {
    return ctx.since(planned_) < 2 * replanInterval ? std::span<const ArcTrial>(*trials_)
                                                    : std::span<const ArcTrial>();
}

Reason Thrower::plan(const Context& ctx, const Self& self, Vec3 feet) {
    const Threat& target = *self.target;
    // Shifting round his cover is not going anywhere.
    const bool travelling = target.inView() && ctx.since(target.stillSince) < 1.5F;
    plan_ = planArc(ctx,
                    {weapon_, ctx.physique.eye(feet, Stance::Stand), target.position(),
                     travelling ? target.body.velocity : Vec2{}},
                    *trials_);
    planned_ = ctx.now;
    if (plan_.veto == Reason::None &&
        self.team.anyoneNear(plan_.blast.xy(), ctx.mode(weapon_).blastRadius + blastMargin, self.id())) {
        plan_.veto = Reason::FriendInBlast;
    }
    return plan_.veto;
}

Reason Thrower::consider(const Context& ctx, const Self& self, WeaponMode weapon, Vec3 feet) {
    if (self.team.threwRecently(ctx, feet.xy())) {
        return Reason::ThrewRecently;
    }
    if (self.target->uncertainty(ctx) > 3) {
        return Reason::TargetUncertain;
    }
    if (self.team.anyoneNear(self.target->position().xy(), ctx.mode(weapon).blastRadius + blastMargin,
                             self.id())) {
        return Reason::FriendInBlast;
    }
    if (plan_.veto != Reason::None && ctx.since(planned_) < replanInterval) {
        return plan_.veto;
    }
    weapon_ = weapon;
    return plan(ctx, self, feet);
}

void Thrower::begin(const Context& ctx, const Self& self) {
    const WeaponFacts& facts = *ctx.facts(weapon_.weapon);
    const ModeFacts& mode = ctx.mode(weapon_);
    const WeaponFacts* held = ctx.facts(self.body().weapon);
    phase_ = Phase::Readying;
    deadline_ = ctx.now +
                (slack + (held != nullptr ? held->putDown : 0) + facts.equip + facts.feeds[mode.feed].reload);
    self.team.noteThrow(ctx, self.position().xy());
}

void Thrower::act(const Context& ctx, const Self& self, Aim& aim, Intent& intent) {
    const ModeFacts& mode = ctx.mode(weapon_);
    const CarriedWeapon* weapon = self.carried(weapon_.weapon);
    const bool holding = weapon != nullptr && self.body().weapon == weapon_.weapon;
    const bool released = committed() && (!holding || weapon->ammoFor(mode).rounds < rounds_ ||
                                          self.senses.weaponState != WeaponState::Firing);
    if (weapon == nullptr || ctx.now > deadline_ || released || (!committed() && self.target == nullptr)) {
        phase_ = Phase::Idle;
        return;
    }
    aim.look(ctx, plan_.heading, plan_.pitch - mode.launchPitch);
    intent.weapon = weapon_.weapon;
    intent.mode = weapon_.mode;
    intent.reload = holding && !weapon->loaded(mode);
    intent.trigger = committed() && !mode.thrown;
    const bool steady = length(self.body().velocity) < 0.3F && self.body().stance == Stance::Stand &&
                        std::abs(wrapped(aim.heading() - plan_.heading)) < 1 &&
                        std::abs(aim.pitch() + mode.launchPitch - plan_.pitch) < 1;
    if (!committed() && holding && weapon->loaded(mode) && steady &&
        self.senses.weaponState == WeaponState::Active) {
        rounds_ = weapon->ammoFor(mode).rounds;
        pullPin(ctx, self, aim, intent);
    }
    intent.power = plan_.power;
}

void Thrower::pullPin(const Context& ctx, const Self& self, Aim& aim, Intent& intent) {
    const ModeFacts& mode = ctx.mode(weapon_);
    if (plan(ctx, self, self.position()) != Reason::None) {
        phase_ = Phase::Idle;
        return;
    }
    const Degrees error = ctx.tuning.grenadeError * clumsiness(self.skill);
    plan_.heading += error * std::clamp(self.random.bell(), -2.0F, 2.0F);
    if (mode.thrown) {
        plan_.power = clamp01(plan_.power * (1 + error / 200 * self.random.bell()));
    } else {
        plan_.pitch += error / 6 * self.random.bell();
    }
    aim.commit(plan_.heading, plan_.pitch - mode.launchPitch);
    phase_ = Phase::Committed;
    deadline_ = ctx.now + (slack + mode.windUp);
    intent.trigger = true;
    self.voice.shout(ctx.now, Callout::FragOut);
    announce(ctx, self.author, Reason::BestScore, {Action::Throw, 0, {}});
}

} // namespace sandtable::ai
