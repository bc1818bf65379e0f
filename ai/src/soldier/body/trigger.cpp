#include "soldier/body/trigger.hpp"

#include "soldier/body/line_check.hpp"

#include "soldier/body/main_threats.hpp"
#include <sandtable/core/weapon_rating.hpp>

namespace sandtable::ai {
namespace {

/// At a man behind a thin wall, or to keep down the head of one who has just ducked.
bool worthFiringBlind(const Context& ctx, const Self& self, const CarriedWeapon& weapon,
                      const ModeFacts& mode, const Aim& aim) {
    const Seconds interest =
        (self.orders.move.traits().suppresses ? 6.0F : 1.5F) * mode.suits(Usage::Suppress);
    const bool suppressing = !aim.reading().reappearing && ctx.since(self.target->updated) < interest &&
                             self.target->uncertainty(ctx) < 4 &&
                             canFireAt(ctx, self.position(), self.target->position());
    return (aim.guessing() || suppressing) && supplyOf(*ctx.facts(weapon.id), weapon, mode) > 0.3F &&
           length(self.target->position() - self.position()) <
               std::min(mode.range, 2 * ctx.tuning.engageRange);
}

Reason checkTarget(const Context& ctx, const Self& self, const CarriedWeapon& weapon, const ModeFacts& mode,
                   const Aim& aim) {
    const Threat& target = *self.target;
    if (mode.lobbed()) {
        return Reason::WrongUsage;
    }
    const Metres range = length(target.position() - self.position());
    if (range > mode.reach) {
        return Reason::OutOfReach;
    }
    if (self.orders.fire.exposure == Exposure::Absent) {
        return Reason::BreakingContact;
    }
    // One who is still coming is worth waiting for, unless the fight is already on.
    const bool early = ctx.since(self.wounds.lastUnderFire) > 5 && !self.orders.briefing.inContact &&
                       self.orders.move.traits().patient &&
                       (length(self.body().velocity) > 0.5F || ctx.since(target.stillSince) < 4);
    if (target.notYet(ctx, range / mode.zoom) && !self.orders.briefing.inContact &&
        ctx.since(self.wounds.lastUnderFire) > 5) {
        return Reason::LettingHimCome;
    }
    if (early && range > std::min(mode.range, ctx.tuning.engageRange * 1.3F * mode.zoom)) {
        return Reason::LettingHimCome;
    }
    if (!target.inView() && !worthFiringBlind(ctx, self, weapon, mode, aim)) {
        return Reason::TargetHidden;
    }
    return Reason::None;
}

} // namespace

Reason Trigger::decide(const Context& ctx, const Self& self, const CarriedWeapon& weapon, Aim& aim) {
    const ModeFacts& mode = ctx.mode({weapon.id, self.senses.mode});
    const bool held = ctx.since(lastPulled_) < ctx.dt * 1.5F;
    if (held) {
        // A weapon that uses no ammunition gives no sign of each shot, and needs no pauses.
        countShots(ctx, self, mode, aim,
                   mode.cost > 0 ? std::max(rounds_ - weapon.ammoFor(mode).rounds, 0) / mode.cost : 0);
        aim.shotFired(ctx.now);
    }
    if (!weapon.loaded(mode)) {
        return Reason::NoAmmo;
    }
    if (const Reason reason = checkTarget(ctx, self, weapon, mode, aim); reason != Reason::None) {
        return reason;
    }
    const bool automatic = mode.trigger == TriggerKind::Auto;
    const bool windingUp = held && mode.windUp > 0 && rounds_ == weapon.ammoFor(mode).rounds;
    if (ctx.now < pauseEnds_ ||
        (!automatic && !windingUp && (held || self.senses.weaponState != WeaponState::Active))) {
        return Reason::BurstPause;
    }
    // Recoil does not cut a burst short.
    const bool hurried = (held && aim.hindrance() == Reason::AimSettling) ||
                         (self.orders.fire.opensFire && aim.hindrance() == Reason::WaitingForShot);
    if (aim.hindrance() != Reason::None && !hurried) {
        return aim.hindrance();
    }
    if (const Reason unsafe = checkLine(ctx, self, {weapon.id, self.senses.mode}, aim);
        unsafe != Reason::None) {
        return unsafe;
    }
    if (burstLeft_ <= 0 || (automatic && !held)) {
        const bool close = length(self.target->position() - self.position()) < ctx.tuning.sprayRange;
        const float shots = static_cast<float>(mode.burst) * ctx.tuning.burstScale *
                            self.random.between(0.7F, 1.4F) * (close ? 2.0F : 1.0F);
        burstLeft_ =
            mode.trigger == TriggerKind::Burst ? 1 : std::max(static_cast<int>(std::lround(shots)), 1);
    }
    if (mode.trigger == TriggerKind::Burst) {
        aim.followThrough(ctx.now + (mode.refire * static_cast<float>(mode.burst - 1) + 2 * ctx.dt));
    }
    rounds_ = weapon.ammoFor(mode).rounds;
    lastPulled_ = ctx.now;
    lastChance_ = self.target->inView() ? ctx.now : lastChance_;
    return Reason::None;
}

void Trigger::countShots(const Context& ctx, const Self& self, const ModeFacts& mode, const Aim& aim,
                         int shots) {
    burstLeft_ -= shots;
    if (burstLeft_ <= 0) {
        const Seconds burstLength =
            mode.trigger == TriggerKind::Burst ? mode.refire * static_cast<float>(mode.burst - 1) : 0;
        const float stretch = self.target->inView() || aim.guessing() ? 1 : 1.6F;
        pauseEnds_ =
            ctx.now + (burstLength + ctx.tuning.burstPause * stretch * self.random.between(0.6F, 1.4F));
    }
}

} // namespace sandtable::ai
