#include "soldier/body/line_check.hpp"

namespace sandtable::ai {
namespace {

/// A miss flies on, so friends this far behind the target count too.
constexpr Metres overshoot = 25;
/// Suppressing fire has to get this near to the place where the threat is believed to be.
constexpr Metres suppressionRadius = 2.5F;

/// Whether a shot passes safely over or under a friend, or is stopped before it gets to him. It strays by up
/// to `stray` from its line there.
bool sparedByHeight(const Context& ctx, const Self& self, const ModeFacts& mode, const Aim& aim,
                    const Ally& ally, Metres stray) {
    const Vec3 feet = ally.position;
    const Physique his = ctx.sized(ally.stature);
    const Vec3 eye = ctx.physique.eye(self.position(), self.body().stance);
    const Metres range = std::max(groundDistance(eye, aim.mark()), 0.01F);
    const Metres along = groundDistance(eye, feet);
    const float slope = (aim.mark().z - eye.z) / range;
    const Vec3 passing = mix(eye, aim.mark(), along / range);
    // A falling projectile is above the straight line until the mark, and below it afterwards.
    const Metres arc = mode.flies() ? mode.gravity * along * (range - along) / (mode.speed * mode.speed) : 0;
    const Metres margin = stray * (1 + slope * slope);
    if (passing.z + std::min(arc, 0.0F) - margin > feet.z + his.standing ||
        passing.z + std::max(arc, 0.0F) + margin < feet.z) {
        return true;
    }
    const Inquiry walls(ctx.world, Urgency::Soon);
    // One who is in front of the target on this storey may step out from his cover at any moment.
    return (along > range || !atOneHeight(feet, self.position())) && arc <= 0 &&
           !ctx.world.clear(eye, passing, LineKind::Shot) &&
           !ctx.world.clear(eye, his.eye(feet, Stance::Stand), LineKind::Shot) && walls.answered();
}

/// Whether he may fire over a friend who has been told to kneel.
bool clearsHisHead(const Context& ctx, const Self& self, const ModeFacts& mode, const Aim& aim,
                   const Ally& ally, Metres stray) {
    const Vec3 eye = ctx.physique.eye(self.position(), self.body().stance);
    const float share = groundDistance(eye, ally.position) / std::max(groundDistance(eye, aim.mark()), 0.01F);
    // With a grenade about, he may jump up at any moment.
    return ally.staysLow && !mode.flies() && self.senses.hazards.empty() &&
           mix(eye, aim.mark(), share).z - stray - 0.05F >
               ally.position.z + ctx.sized(ally.stature).crouching;
}

bool anyoneInLine(const Context& ctx, const Self& self, const AllyGrid& spared, const ModeFacts& mode,
                  const Aim& aim) {
    const Vec2 from = self.position().xy();
    const Vec2 way = unit(aim.mark().xy() - from);
    const Metres reach = std::min(distance(from, aim.mark().xy()) + overshoot, mode.reach);
    const float spread =
        (std::abs(wrapped(aim.heading() - headingOf(way))) + 1.5F + 1.5F * mode.spread + self.senses.recoil) *
        radiansPerDegree;
    // The rest of a burst, or a slow projectile, is still on its way when one who is about to cross gets
    // there.
    const Seconds ahead =
        0.25F + (mode.trigger == TriggerKind::Burst ? mode.refire * static_cast<float>(mode.burst) : 0);
    const Seconds perMetre = mode.flies() ? 1 / mode.speed : 0;
    bool found = false;
    spared.forEachAlong(from, from + way * reach, 5 + reach * spread, [&](const Ally& ally) {
        const Metres along = dot(ally.position.xy() - from, way);
        if (along <= 0 || along >= reach || ally.id == self.id()) {
            return;
        }
        const Metres now = cross(way, ally.position.xy() - from);
        const Metres later = now + cross(way, ally.velocity) * (ahead + along * perMetre);
        const Metres nearest = (now > 0) != (later > 0) ? 0 : std::min(std::abs(now), std::abs(later));
        const Metres stray =
            ally.radius + 0.2F + along * (spread + 0.4F * aim.reading().error * radiansPerDegree);
        found = found || (nearest < stray &&
                          !clearsHisHead(ctx, self, mode, aim, ally,
                                         along * (spread + 1.5F * aim.reading().error * radiansPerDegree)) &&
                          !sparedByHeight(ctx, self, mode, aim, ally, stray));
    });
    return found;
}

/// Where the shot would first strike something, on its way to the mark.
Vec3 firstStrike(const Context& ctx, WeaponMode weapon, Vec3 eye, const Aim& aim) {
    const ModeFacts& mode = ctx.mode(weapon);
    const Vec3 mark = aim.mark();
    if (!mode.flies() || mode.gravity <= 0) {
        return mix(eye, mark,
                   ctx.world.clearFraction(eye, mark, mode.penetrates ? LineKind::Shot : LineKind::Sight));
    }
    const Vec3 contact =
        ctx.world
            .flight(weapon, mode, eye, direction(aim.heading(), aim.pitch() + mode.launchPitch) * mode.speed)
            .firstContact;
    return groundDistance(eye, contact) < groundDistance(eye, mark) ? contact : mark;
}

Reason checkBlast(const Context& ctx, const Self& self, const ModeFacts& mode, const Aim& aim, Vec3 strike) {
    const Vec3 eye = ctx.physique.eye(self.position(), self.body().stance);
    const Vec3 firstStretch =
        direction(aim.heading(), aim.pitch() + mode.launchPitch) * (mode.blastRadius + 1);
    const bool overAnEdge = aim.mark().z < self.position().z - storeyGap / 2;
    // His error may put it into his own cover, or the ground at his feet, even though the true line is clear.
    if (mode.selfSplash > 0 && (length(strike - eye) < mode.blastRadius + 0.5F ||
                                (!overAnEdge && eye.z + firstStretch.z < self.position().z - 0.1F) ||
                                !ctx.world.clear(eye, eye + firstStretch, LineKind::Sight))) {
        return Reason::SelfInBlast;
    }
    return self.team.endangers(ctx, strike, mode.blastRadius + 1.5F, self.id()) ? Reason::FriendInBlast
                                                                                : Reason::None;
}

} // namespace

Reason checkLine(const Context& ctx, const Self& self, WeaponMode weapon, const Aim& aim) {
    const ModeFacts& mode = ctx.mode(weapon);
    if (mode.discharge > 0 && (ctx.world.inWater(self.position()) ||
                               ctx.world.inWater(self.position().moved(self.body().velocity * 0.3F)))) {
        return Reason::InWater;
    }
    const Vec3 eye = ctx.physique.eye(self.position(), self.body().stance);
    // Under a budget, that the host has shown him the target is proof enough of a clear line for a bullet.
    const bool evident = ctx.world.rationed() && self.target->inView() && mode.blastRadius <= 0;
    const Inquiry line(ctx.world, Urgency::Now);
    const Vec3 strike = evident ? aim.mark() : firstStrike(ctx, weapon, eye, aim);
    if (!line.answered() && !self.target->inView()) {
        return Reason::AwaitingAnswer;
    }
    const Metres shortBy = length(aim.mark() - strike);
    if (shortBy > 0.01F && (shortBy > suppressionRadius || shortBy > length(strike - eye))) {
        return Reason::LineBlocked;
    }
    if (mode.blastRadius > 0) {
        if (const Reason unsafe = checkBlast(ctx, self, mode, aim, strike);
            unsafe != Reason::None || !line.answered()) {
            return unsafe != Reason::None ? unsafe : Reason::AwaitingAnswer;
        }
    }
    if (const Team* neutrals = self.team.neutrals();
        neutrals != nullptr && anyoneInLine(ctx, self, neutrals->allies(), mode, aim)) {
        return Reason::NeutralInLine;
    }
    // A blow lands on an enemy or on nobody, so a friend at his elbow is no reason to hold it.
    return mode.type != FireType::Melee && anyoneInLine(ctx, self, self.team.allies(), mode, aim)
               ? Reason::AllyInLine
               : Reason::None;
}

} // namespace sandtable::ai
