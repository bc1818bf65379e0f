#include "soldier/body/posture.hpp"

namespace sandtable::ai {
namespace {

constexpr Metres reloadStep = 0.35F;
/// With no news of the target for this long, he stays up and watches.
constexpr Seconds quietAfter = 6;

/// Scales the time spent hiding.
float caution(const Self& self) {
    constexpr std::array<float, 5> byConfidence{1.8F, 1.3F, 1, 0.75F, 0.5F};
    return byConfidence[static_cast<std::size_t>(self.confidence)] *
           (self.orders.fire.exposure == Exposure::Firing ? 0.2F : self.orders.move.traits().caution);
}

} // namespace

Pose Posture::pose(const Context& ctx, const Self& self, const CoverSlot& spot, PoseWish wish) {
    if (wish == PoseWish::StandOut) {
        change(true, ctx.now);
        return {spot.fire};
    }
    if (self.orders.briefing.holdsFire == Reason::LyingInWait) {
        change(true, ctx.now);
        return {spot.fire, Stance::Crouch, Reason::LyingInWait};
    }
    if (ctx.tuning.useCover <= 0) {
        return {spot.fire};
    }
    if (spot.kind == CoverKind::None) {
        return inTheOpen(ctx, self, spot);
    }
    if (self.senses.weaponState == WeaponState::Reloading) {
        out_ = false;
        return {spot.hide.moved(spot.facing * -reloadStep), Stance::Crouch, Reason::Reloading};
    }

    // Cover that leaves him in an enemy's view is no reason to hold fire.
    const bool hiding =
        self.body().stance == Stance::Crouch && groundDistance(self.position(), spot.hide) < 0.25F;
    if (hiding && self.target != nullptr && self.target->inView() && ctx.since(since_) > 0.6F) {
        caughtHiding_ = ctx.now;
    }
    if (ctx.since(caughtHiding_) < 1) {
        return {spot.hide, Stance::Crouch};
    }

    if (wish == PoseWish::KeepDown) {
        out_ = false;
        return {spot.hide, Stance::Crouch, Reason::Recovering};
    }
    if (self.orders.move.keepsDown) {
        out_ = false;
        return {spot.hide, Stance::Crouch, self.orders.move.waitsBecause};
    }
    if (self.orders.fire.exposure == Exposure::Absent) {
        out_ = false;
        return {spot.hide, Stance::Crouch, Reason::BreakingContact};
    }
    const bool wasPinned = pinned_;
    pinned_ = self.body().suppression > ctx.tuning.coverPinnedAbove * (pinned_ ? 0.5F : 1);
    if (pinned_) {
        if (!wasPinned) {
            change(false, ctx.now);
            self.voice.mention(ctx.now, Callout::Pinned);
        }
        return {spot.hide, Stance::Crouch, Reason::Pinned};
    }
    cycle(ctx, self);
    return out_ ? Pose{spot.fire}
                : Pose{spot.hide, Stance::Crouch,
                       self.orders.fire.exposure == Exposure::Hidden ? Reason::DrawingFire : Reason::Ducking};
}

void Posture::cycle(const Context& ctx, const Self& self) {
    const bool lyingInWait = self.corner && ctx.since(self.wounds.lastUnderFire) > 2;
    if (self.target == nullptr || ctx.since(self.target->updated) > quietAfter || lyingInWait) {
        change(true, ctx.now);
        return;
    }
    if (stretch_ == 0) {
        stretch_ = self.random.between(0.6F, 1.4F);
    }
    const Seconds length =
        out_ ? ctx.tuning.coverPeekTime / std::sqrt(caution(self)) : ctx.tuning.coverHideTime * caution(self);
    const bool midBurst = self.senses.weaponState == WeaponState::Firing;
    const bool due = ctx.since(since_) > length * stretch_;
    const Exposure turn = self.orders.fire.exposure;
    const bool ducks = self.senses.damage > 0 ||
                       (!midBurst && (turn == Exposure::Hidden || (due && turn == Exposure::Free)));
    if (out_ ? ducks : due && turn != Exposure::Hidden) {
        change(!out_, ctx.now);
    }
}

Pose Posture::inTheOpen(const Context& ctx, const Self& self, const CoverSlot& spot) {
    if (ctx.since(kneelChecked_) > 1) {
        kneelChecked_ = ctx.now;
        const bool fighting = self.target != nullptr && ctx.since(self.target->updated) < quietAfter;
        const std::optional<Vec3> mark = fighting && !self.corner ? self.target->position() : self.corner;
        kneeling_ =
            mark && ctx.world.clear(ctx.physique.eye(spot.fire, Stance::Crouch),
                                    mark->raised(ctx.commonPhysique.standing * 0.75F), LineKind::Sight);
    }
    const bool reloading = self.senses.weaponState == WeaponState::Reloading;
    return {spot.fire, kneeling_ || reloading ? Stance::Crouch : Stance::Stand};
}

} // namespace sandtable::ai
