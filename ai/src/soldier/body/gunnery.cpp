#include "soldier/body/gunnery.hpp"

#include "soldier/body/reloading.hpp"
#include "weapons/aim_point.hpp"

namespace sandtable::ai {
namespace {

/// He counts as firing for this long after a burst.
constexpr Seconds firingAfterglow = 1.2F;

/// He leaves his grenades alone for this long after he has put one away.
constexpr Seconds lobRest = 6;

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

} // namespace

void Gunnery::survey(const Context& ctx, const Self& self) {
    band_ = rangeBandOf(ctx, self.senses.weapons);
    const Vec3 eye = ctx.physique.eye(self.position(), self.body().stance);
    reappearsAt_ = self.target != nullptr ? reappearance(ctx, eye, *self.target) : std::nullopt;
    if (!reappearsAt_ && self.corner) {
        reappearsAt_ = self.corner->raised(ctx.commonPhysique.standing * 0.7F);
    }
    guess_ = self.target != nullptr ? guessThroughWall(ctx, eye, *self.target) : std::nullopt;
}

void Gunnery::standBy(const Context& ctx, Metres range, bool hasShot) {
    band_ = {0, range * 0.9F, range};
    if (hasShot) {
        trigger_.noteChance(ctx.now);
    }
}

void Gunnery::choose(const Context& ctx, const Self& self, std::optional<Vec3> footing, bool inCover) {
    lobChosen_ = false;
    const Carried carried = asUsable(ctx, self, ctx.since(lastReady_));
    rate(ctx, self, carried, inCover);
    vetLobs(ctx, self, footing);
    if (const std::optional<WeaponMode> needy = lull(ctx, self) ? weaponToTopUp(ctx, self) : std::nullopt) {
        selection_.insist(ctx, self.author, *needy, Reason::ToppingUp);
        return;
    }
    if (self.senses.weaponState == WeaponState::Reloading && !choice().situation.urgent) {
        return;
    }
    const bool firing =
        ctx.since(trigger_.lastPulled()) < firingAfterglow && self.target != nullptr && self.target->inView();
    const auto wantsLob = [&] {
        return ctx.facts(wanted().weapon) != nullptr && ctx.mode(wanted()).lobbed();
    };
    const bool hadLob = wantsLob();
    selection_.choose(ctx, self.author, carried, firing);
    lobPutAway_ = hadLob && !wantsLob() ? ctx.now : lobPutAway_;
    const WeaponRating* best = selection_.best();
    lobChosen_ = best != nullptr && best->option == selection_.wanted() && ctx.mode(best->option).lobbed();
}

Reason Gunnery::whyNoLob(const Context& ctx) const {
    for (const WeaponRating& rating : choice().options) {
        if (rating.veto != Reason::None && ctx.facts(rating.option.weapon) != nullptr &&
            ctx.mode(rating.option).lobbed()) {
            return rating.veto;
        }
    }
    return Reason::NoLob;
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
        if (ctx.since(lobPutAway_) < std::min(lobRest, ctx.tuning.grenadeInterval)) {
            veto = Reason::ThrewRecently;
        }
        if (tooNearToThrow(self)) {
            veto = Reason::InHisSight;
        }
        if (self.target == nullptr) {
            veto = Reason::NoTarget;
        }
        if (self.orders.briefing.holdsFire != Reason::None || self.orders.fire.opensFire) {
            veto = self.orders.fire.opensFire ? Reason::ClearShot : self.orders.briefing.holdsFire;
        }
        veto = veto == Reason::None ? lobs_.consider(ctx, self, best->option, *footing) : veto;
        if (veto == Reason::None) {
            return;
        }
        selection_.veto(best->option, veto);
    }
}

void Gunnery::track(const Context& ctx, const Self& self, float practice) {
    aim_.track(ctx, self.senses,
               {*self.target, ctx.mode({self.body().weapon, self.senses.mode}), self.skill,
                choice().situation.stealth, reappearsAt_, guess_, practice},
               self.random);
}

} // namespace sandtable::ai
