#include "soldier/trigger.hpp"

namespace sandtable::ai {
namespace {

/// A miss flies on, so friends this far behind the target count too.
constexpr Metres overshoot = 25;
/// Suppressing fire has to get this near to the place where the threat is believed to be.
constexpr Metres suppressionRadius = 2.5F;

bool allyInLine(const Context& ctx, const Self& self, const Aim& aim) {
    const Vec2 from = self.position().xy();
    const Vec2 way = unit(aim.reading().point.xy() - from);
    const Metres reach = distance(from, aim.reading().point.xy()) + overshoot;
    const float spread = (std::abs(wrapped(aim.heading() - headingOf(way))) + 2) * radiansPerDegree;
    const Box box = Box{from, from}.including(from + way * reach).grown(2 + reach * spread);
    for (const Comrade& comrade : self.team.comradesAcross(box)) {
        // Both now and a moment on, for one who is about to cross.
        for (const Vec2 at : {comrade.position, comrade.position + comrade.velocity * 0.25F}) {
            const Metres along = dot(at - from, way);
            if (comrade.id != self.id() && along > 0 && along < reach &&
                std::abs(cross(way, at - from)) < ctx.physique.radius + 0.2F + along * spread) {
                return true;
            }
        }
    }
    return false;
}

bool worthSuppressing(const Context& ctx, const Self& self, const WeaponFacts& facts,
                      const CarriedWeapon& weapon) {
    const bool covering = self.order.role == Role::Coverer;
    const Seconds interest = (covering ? 6.0F : 1.5F) * facts.suits(Usage::Suppress);
    return weapon.clips >= 2 && ctx.since(self.target->updated) < interest &&
           self.target->uncertainty(ctx) < 4;
}

Reason checkLine(const Context& ctx, const Self& self, const Aim& aim) {
    const Vec3 eye = ctx.physique.eye(self.position(), self.body().stance);
    const Vec3 point = aim.reading().point;
    const float free = ctx.world.clearFraction(eye, point, LineKind::Sight);
    const Metres shortBy = (1 - free) * length(point - eye);
    if (free < 1 && (shortBy > suppressionRadius || free < 0.5F)) {
        return Reason::LineBlocked;
    }
    return allyInLine(ctx, self, aim) ? Reason::AllyInLine : Reason::None;
}

} // namespace

const CarriedWeapon* weaponInHand(const Senses& senses) {
    const auto found =
        std::find_if(senses.weapons.begin(), senses.weapons.end(),
                     [&](const CarriedWeapon& weapon) { return weapon.id == senses.body.weapon; });
    return found == senses.weapons.end() ? nullptr : &*found;
}

bool wantsReload(const Context& ctx, const Self& self, bool sheltered) {
    const CarriedWeapon* weapon = weaponInHand(self.senses);
    const WeaponFacts* facts = ctx.facts(self.body().weapon);
    if (weapon == nullptr || facts == nullptr || weapon->clips <= 0) {
        return false;
    }
    const bool lull = self.target == nullptr || ctx.since(self.target->updated) > 8;
    const float share = static_cast<float>(weapon->rounds) / static_cast<float>(facts->magazine);
    return weapon->rounds <= 0 || (sheltered && share < 0.2F) || (lull && share < 0.5F && weapon->clips > 1);
}

Reason Trigger::decide(const Context& ctx, const Self& self, Aim& aim) {
    countRounds(ctx, self, aim);
    const CarriedWeapon* weapon = weaponInHand(self.senses);
    const WeaponFacts* facts = ctx.facts(self.body().weapon);
    if (weapon == nullptr || facts == nullptr || weapon->spent()) {
        return Reason::NoAmmo;
    }
    if (facts->lobbed()) {
        return Reason::WrongUsage;
    }
    const Threat& target = *self.target;
    // One who is still coming is worth waiting for, unless the fight is already on.
    const Metres range = groundDistance(self.position(), target.position());
    const bool early = self.body().suppression <= 0 && !self.order.line &&
                       (self.order.role == Role::Marcher || ctx.since(target.stillSince) < 4);
    if (range > (early ? facts->range * 0.9F : facts->reach)) {
        return range > facts->reach ? Reason::OutOfReach : Reason::LettingHimCome;
    }
    if (!target.inView() && !worthSuppressing(ctx, self, *facts, *weapon)) {
        return Reason::TargetHidden;
    }
    if (ctx.now < pauseEnds_) {
        return Reason::BurstPause;
    }
    // Recoil does not cut a burst short.
    const bool midBurst = burstLeft_ > 0 && ctx.since(lastPulled_) < ctx.dt * 1.5F;
    if (aim.hindrance() != Reason::None && !(midBurst && aim.hindrance() == Reason::AimSettling)) {
        return aim.hindrance();
    }
    if (const Reason blocked = checkLine(ctx, self, aim); blocked != Reason::None) {
        return blocked;
    }
    if (!midBurst) {
        const bool close = groundDistance(self.position(), target.position()) < ctx.tuning.sprayRange;
        const float rounds =
            static_cast<float>(facts->burst) * self.random.between(0.7F, 1.4F) * (close ? 2.0F : 1.0F);
        burstLeft_ = std::max(static_cast<int>(std::lround(rounds)), 1);
    }
    lastPulled_ = ctx.now;
    lastChance_ = target.inView() ? ctx.now : lastChance_;
    return Reason::None;
}

void Trigger::countRounds(const Context& ctx, const Self& self, Aim& aim) {
    const CarriedWeapon* weapon = weaponInHand(self.senses);
    const int rounds = weapon != nullptr ? weapon->rounds : 0;
    if (self.body().weapon == weapon_ && rounds < rounds_ && burstLeft_ > 0) {
        aim.shotFired(ctx.now);
        burstLeft_ -= rounds_ - rounds;
        if (burstLeft_ <= 0) {
            const float stretch = self.target->inView() ? 1 : 1.6F;
            pauseEnds_ = ctx.now + ctx.tuning.burstPause * stretch * self.random.between(0.6F, 1.4F);
        }
    }
    weapon_ = self.body().weapon;
    rounds_ = rounds;
}

} // namespace sandtable::ai
