#include "soldier/gunnery.hpp"

#include "soldier/reloading.hpp"
#include "weapons/aim_point.hpp"

namespace sandtable::ai {
namespace {

/// With no news of the target for this long he stops aiming at the place, if he has somewhere to go.
constexpr Seconds attentionSpan = 5;
/// He counts as firing for this long after a burst.
constexpr Seconds firingAfterglow = 1.2F;

using Carried = FixedList<CarriedWeapon, maxCarriedWeapons>;

/// A weapon that has most of its reload ahead counts as empty, and one that is nearly done as loaded.
Carried asUsable(const Context& ctx, const Self& self, Seconds reloading) {
    Carried carried;
    for (CarriedWeapon weapon : self.senses.weapons) {
        if (self.senses.weaponState == WeaponState::Reloading && weapon.id == self.body().weapon &&
            ctx.facts(weapon.id) != nullptr) {
            const std::size_t index = ctx.mode({weapon.id, self.senses.mode}).feed;
            const FeedFacts& feed = ctx.facts(weapon.id)->feeds[index];
            const int total = weapon.ammo[index].total();
            const int rounds = feed.reload - reloading > 1 ? 0 : std::min(total, feed.magazine);
            weapon.ammo[index] =
                feed.reloadKind == ReloadKind::Round ? weapon.ammo[index] : Ammo{rounds, total - rounds};
        }
        carried.add(weapon);
    }
    return carried;
}

AimResult resultOf(Reason notFiring) {
    switch (notFiring) {
    case Reason::None: return AimResult::Fire;
    case Reason::NoAmmo:
    case Reason::Reloading: return AimResult::Empty;
    case Reason::LineBlocked:
    case Reason::AllyInLine:
    case Reason::SelfInBlast:
    case Reason::FriendInBlast:
    case Reason::InWater:
    case Reason::OutOfReach: return AimResult::Blocked;
    default: return AimResult::Aim;
    }
}

} // namespace

void Gunnery::think(const Context& ctx, const Self& self, std::optional<Vec3> footing, bool inCover) {
    band_ = rangeBandOf(ctx, self.senses.weapons);
    const Vec3 eye = ctx.physique.eye(self.position(), self.body().stance);
    reappearsAt_ = self.target != nullptr ? reappearance(ctx, eye, *self.target) : std::nullopt;
    guess_ = self.target != nullptr ? guessThroughWall(ctx, eye, *self.target) : std::nullopt;
    if (!footing) {
        thrower_.abandon();
    }
    if (thrower_.busy()) {
        return;
    }

    const Carried carried = asUsable(ctx, self, ctx.since(lastReady_));
    rate(ctx, self, carried, inCover);
    vetLobs(ctx, self, footing);
    if (const std::optional<WeaponMode> needy = weaponToTopUp(ctx, self)) {
        selection_.insist(ctx, self.author, *needy, Reason::ToppingUp);
        return;
    }
    if (self.senses.weaponState == WeaponState::Reloading && !choice().situation.urgent) {
        return;
    }
    const bool firing =
        ctx.since(trigger_.lastPulled()) < firingAfterglow && self.target != nullptr && self.target->inView();
    selection_.choose(ctx, self.author, carried, firing);
    const WeaponRating* best = selection_.best();
    if (best != nullptr && best->option == selection_.wanted() && ctx.mode(best->option).lobbed()) {
        thrower_.begin(ctx, self);
    }
}

void Gunnery::rate(const Context& ctx, const Self& self, std::span<const CarriedWeapon> carried,
                   bool inCover) {
    using Beliefs = FixedList<Belief, maxThreats>;
    const Beliefs beliefs = selection_.byFitness() ? Beliefs() : self.memory.beliefs(ctx);
    const WeaponSituation situation =
        situation_.read(ctx, self, inCover, trigger_.lastPulled(), !selection_.byFitness());
    selection_.rate({ctx.weapons, carried, situation, self.id(), self.body(), self.confidence,
                     self.target != nullptr ? self.target->id : SoldierId{}, beliefs});
}

void Gunnery::vetLobs(const Context& ctx, const Self& self, std::optional<Vec3> footing) {
    for (const WeaponRating* best = selection_.best(); best != nullptr && ctx.mode(best->option).lobbed();
         best = selection_.best()) {
        Reason veto = footing ? Reason::None : Reason::OnTheMove;
        if (self.body().suppression > ctx.tuning.coverPinnedAbove) {
            veto = Reason::Pinned;
        }
        veto = veto == Reason::None ? thrower_.consider(ctx, self, best->option, *footing) : veto;
        if (veto == Reason::None) {
            return;
        }
        selection_.veto(best->option, veto);
    }
}

Reason Gunnery::act(const Context& ctx, const Self& self, Reason held, Vec2 gaze, Intent& intent) {
    lastReady_ = self.senses.weaponState != WeaponState::Reloading ? ctx.now : lastReady_;
    intent.weapon = selection_.wanted().weapon;
    intent.mode = selection_.wanted().mode;
    if (held == Reason::Dodging) {
        thrower_.abandon();
    }
    Reason notFiring = Reason::Throwing;
    if (thrower_.busy()) {
        thrower_.act(ctx, self, aim_, intent);
    } else {
        notFiring = shoot(ctx, self, held, gaze, intent);
    }
    aim_.conclude(resultOf(notFiring));
    intent.heading = aim_.heading();
    intent.pitch = aim_.pitch();
    return notFiring;
}

Reason Gunnery::shoot(const Context& ctx, const Self& self, Reason held, Vec2 gaze, Intent& intent) {
    const CarriedWeapon* weapon =
        ctx.facts(self.body().weapon) != nullptr ? self.carried(self.body().weapon) : nullptr;
    if (weapon == nullptr) {
        aim_.look(ctx, headingOf(gaze));
        return Reason::NoAmmo;
    }
    const ModeFacts& mode = ctx.mode({weapon->id, self.senses.mode});
    const bool running = held == Reason::Sprinting || held == Reason::Dodging;
    const bool fresh = self.target != nullptr && ctx.since(self.target->updated) < attentionSpan;
    const bool tracking =
        self.target != nullptr && !running && (fresh || (intent.move == Vec2{} && !scanning()));
    if (tracking) {
        aim_.track(
            ctx, self.senses,
            {*self.target, mode, self.skill, choice().situation.stealth, reappearsAt_, guess_, self.practice},
            self.random);
    } else {
        aim_.look(ctx, headingOf(gaze));
    }

    const WeaponState state = self.senses.weaponState;
    if (state == WeaponState::Equipping || state == WeaponState::PuttingDown ||
        (intent.weapon && intent.weapon != weapon->id) ||
        (intent.mode && self.senses.mode && intent.mode != self.senses.mode)) {
        return Reason::Switching;
    }
    intent.reload = wantsReload(ctx, self, held != Reason::None);
    // Only a gap in the covering fire is worth telling the others of.
    if (intent.reload && state == WeaponState::Active && fresh &&
        (self.order.traits().suppresses || mode.suits(Usage::Suppress) >= 1)) {
        self.voice.mention(ctx.now, Callout::Reloading);
    }
    if (intent.reload || state == WeaponState::Reloading) {
        return Reason::Reloading;
    }
    if (held != Reason::None) {
        return held;
    }
    if (!tracking) {
        return self.target == nullptr ? Reason::NoTarget : Reason::TargetHidden;
    }
    const Reason reason = trigger_.decide(ctx, self, *weapon, aim_);
    intent.trigger = reason == Reason::None;
    return reason;
}

} // namespace sandtable::ai
