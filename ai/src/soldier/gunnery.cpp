#include "soldier/gunnery.hpp"

namespace sandtable::ai {
namespace {

/// With no news of the target for this long he stops aiming at the place, if he has somewhere to go.
constexpr Seconds attentionSpan = 5;

WeaponSituation situationOf(const Context& ctx, const Self& self) {
    if (self.target == nullptr) {
        return {};
    }
    const Metres range = groundDistance(self.position(), self.target->position());
    Usage usage = Usage::Direct;
    if (range < ctx.tuning.sprayRange) {
        usage = Usage::Spray;
    } else if (self.order.role == Role::Coverer && !self.target->inView()) {
        usage = Usage::Suppress;
    } else if (range > ctx.tuning.snipeRange) {
        usage = Usage::Snipe;
    }
    return {usage, range, self.target->inView() && range < 2 * ctx.tuning.sprayRange, lobChance(ctx, self)};
}

Reason busyWith(WeaponState state) {
    if (state == WeaponState::Reloading) {
        return Reason::Reloading;
    }
    return state == WeaponState::Equipping || state == WeaponState::PuttingDown ? Reason::Switching
                                                                                : Reason::None;
}

} // namespace

void Gunnery::think(const Context& ctx, const Self& self, std::optional<Vec3> footing) {
    if (!footing) {
        thrower_.abandon();
    }
    if (thrower_.busy()) {
        return;
    }
    selection_.rate(ctx, self.senses.weapons, situationOf(ctx, self));
    // An arc is costly to find, so it is sought only for a weapon that would otherwise win.
    for (const Fitness* best = selection_.best(); best != nullptr && ctx.facts(best->weapon)->lobbed();
         best = selection_.best()) {
        Reason veto = footing ? Reason::None : Reason::OnTheMove;
        if (self.body().suppression > ctx.tuning.coverPinnedAbove) {
            veto = Reason::Pinned;
        }
        veto = veto == Reason::None ? thrower_.consider(ctx, self, best->weapon, *footing) : veto;
        if (veto == Reason::None) {
            break;
        }
        selection_.veto(best->weapon, veto);
    }
    if (self.senses.weaponState == WeaponState::Reloading && !selection_.choice().situation.urgent) {
        return;
    }
    selection_.choose(ctx, self.author, self.body().weapon);
    const Fitness* best = selection_.best();
    if (best != nullptr && best->weapon == selection_.wanted() && ctx.facts(best->weapon)->lobbed()) {
        thrower_.begin(ctx, self);
    }
}

Reason Gunnery::act(const Context& ctx, const Self& self, Reason held, Vec2 gaze, Intent& intent) {
    intent.weapon = selection_.wanted();
    if (held == Reason::Dodging) {
        thrower_.abandon();
    }
    Reason notFiring = Reason::Throwing;
    if (thrower_.busy()) {
        thrower_.act(ctx, self, aim_, intent);
    } else {
        notFiring = shoot(ctx, self, held, gaze, intent);
    }
    intent.heading = aim_.heading();
    intent.pitch = aim_.pitch();
    return notFiring;
}

Reason Gunnery::shoot(const Context& ctx, const Self& self, Reason held, Vec2 gaze, Intent& intent) {
    const bool running = held == Reason::Sprinting || held == Reason::Dodging;
    const bool walking = intent.move != Vec2{};
    const bool tracking =
        self.target != nullptr && !running && (!walking || ctx.since(self.target->updated) < attentionSpan);
    if (tracking) {
        aim_.track(ctx, self.senses, *self.target, self.skill, self.random);
    } else {
        aim_.look(ctx, headingOf(gaze));
    }

    const Reason busy = busyWith(self.senses.weaponState);
    if (busy != Reason::None) {
        return busy;
    }
    if (wantsReload(ctx, self, held != Reason::None)) {
        intent.reload = true;
        // Only a gap in the covering fire is worth telling the others of.
        if (tracking && (self.order.role == Role::Coverer ||
                         ctx.facts(self.body().weapon)->suits(Usage::Suppress) >= 1)) {
            self.voice.mention(ctx.now, Callout::Reloading);
        }
        return Reason::Reloading;
    }
    if (held != Reason::None) {
        return held;
    }
    if (!tracking) {
        return self.target == nullptr ? Reason::NoTarget : Reason::TargetHidden;
    }
    const Reason reason = trigger_.decide(ctx, self, aim_);
    intent.trigger = reason == Reason::None;
    return reason;
}

} // namespace sandtable::ai
