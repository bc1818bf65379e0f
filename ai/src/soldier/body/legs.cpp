#include "soldier/body/legs.hpp"

namespace sandtable::ai {
namespace {

/// With a visible enemy nearer than this he keeps his weapon up rather than sprint.
constexpr Metres tooCloseToRun = 12;
/// An errand whose end has moved less than this is the same errand.
constexpr Metres sameErrand = 0.5F;

Action actionFor(Reason sheltering) {
    switch (sheltering) {
    case Reason::None: return Action::Watch;
    case Reason::Recovering: return Action::Recover;
    case Reason::Pinned: return Action::Pinned;
    default: return Action::Hide;
    }
}

Action actionAtLink(Reason heldBy) {
    switch (heldBy) {
    case Reason::OpeningDoor: return Action::Open;
    case Reason::Breaching: return Action::Breach;
    default: return Action::Queue;
    }
}

} // namespace

void Legs::tend(const Context& ctx, const Self& self) {
    positioning_.tend(ctx, mover_);
    if (!astray_ && !self.senses.crossing) {
        positioning_.checkGuess(ctx, self, mover_);
    }
    if (changed_.any && !self.senses.crossing) {
        changed_.any = false;
        if (!hostMoves_) {
            mover_.groundChanged(self.position(), changed_.area);
        }
        positioning_.groundChanged(ctx, self, changed_.area);
    }
}

void Legs::observe(const Context& ctx, Vec3 position) {
    mover_.observe(ctx, position);
}

void Legs::look(const Context& ctx, const Self& self, const SpotRequest& request) {
    if (astray_) {
        returnToSpot();
    }
    positioning_.look(ctx, self, mover_, request);
    trip_ = request.reason;
}

void Legs::goStraight(const Context& ctx, const Self& self, Vec3 point, Reason why) {
    astray_ = false;
    errand_.reset();
    positioning_.goStraight(ctx, self, mover_, point, Pace::Run);
    trip_ = why;
}

void Legs::returnToSpot() {
    astray_ = false;
    errand_.reset();
    spot() ? mover_.goTo(spot()->hide) : mover_.stop();
    trip_ = Reason::BackToSpot;
}

Reason Legs::whyNotLook(const Self& self) const {
    if (!self.orders.move.posted() || !spot() || mover_.status() == MoveStatus::Failed) {
        return self.orders.move.posted() ? Reason::NoRoute : Reason::NoOrders;
    }
    if (underWay() || self.target == nullptr) {
        return underWay() ? Reason::OnTheMove : Reason::NoTarget;
    }
    return self.orders.move.posting.reach <= 0 ? Reason::MustStay : Reason::None;
}

Reason Legs::whyNotShift(const Context& ctx, const Self& self) const {
    if (const Reason reason = whyNotLook(self); reason != Reason::None) {
        return reason;
    }
    if (self.body().suppression > ctx.tuning.coverPinnedAbove / 2) {
        return Reason::Suppressed;
    }
    return ctx.since(positioning_.looked()) < lookInterval ? Reason::LookedLately : Reason::None;
}

void Legs::steer(const Context& ctx, const Self& self, Controls& controls) {
    const Stride stride = hostMoves_ ? Stride{} : mover_.steer(ctx, self);
    controls.intent.move = stride.move;
    controls.intent.use = stride.use;
    if (stride.heldBy != Reason::None) {
        controls.doing = actionAtLink(stride.heldBy);
        controls.notMoving = stride.heldBy;
        return;
    }
    // He fights from where he is until the route comes.
    controls.travelling = hostMoves_ || mover_.status() != MoveStatus::Pending;
    controls.doing = controls.travelling ? Action::Move : Action::Watch;
    if (!controls.travelling || mover_.status() == MoveStatus::Failed) {
        controls.notMoving = controls.travelling ? Reason::NoRoute : Reason::RoutePending;
    }
}

void Legs::travel(const Context& ctx, const Self& self, Controls& controls) {
    posture_.leave(ctx.now);
    steer(ctx, self, controls);
    const bool threatened = self.target != nullptr &&
                            ctx.since(self.corner ? self.target->updated : self.target->lastSeen) < 1.5F &&
                            length(self.position() - self.target->position()) < tooCloseToRun;
    controls.intent.sprint = controls.travelling && positioning_.pace() == Pace::Run &&
                             (!threatened || self.orders.move.traits().keepsRunning);
    controls.weaponDown = controls.intent.sprint ? Reason::Sprinting : Reason::None;
}

void Legs::fightFromSpot(const Context& ctx, const Self& self, Controls& controls, PoseWish wish) {
    if (astray_) {
        returnToSpot();
    }
    if (mover_.underWay()) {
        travel(ctx, self, controls);
        return;
    }
    const bool failed = mover_.status() == MoveStatus::Failed;
    controls.notMoving = failed || positioning_.routeless() ? Reason::NoRoute : self.orders.move.waitsBecause;
    if (!spot() || failed || hostMoves_) {
        return;
    }
    const Pose pose = posture_.pose(ctx, self, *spot(), wish);
    controls.intent.use = self.orders.move.opens;
    controls.intent.move = mover_.shift(ctx, self.position(), pose.feet);
    controls.intent.stance = pose.stance;
    controls.weaponDown = pose.sheltering;
    controls.doing = actionFor(pose.sheltering);
    if (controls.doing == Action::Pinned || controls.doing == Action::Recover) {
        controls.notMoving = pose.sheltering;
    }
}

bool Legs::runErrand(const Context& ctx, const Self& self, Controls& controls, std::optional<Vec3> place) {
    if (!errand_ || !place || length(*errand_ - *place) > sameErrand) {
        errand_ = place;
        place ? mover_.goTo(*place) : mover_.stop();
    }
    astray_ = true;
    if (mover_.underWay()) {
        steer(ctx, self, controls);
    } else {
        controls.notMoving = mover_.status() == MoveStatus::Failed ? Reason::NoRoute : Reason::InPosition;
    }
    return mover_.underWay();
}

void Legs::beCarried(const Self& self, Controls& controls) {
    const std::optional<LinkKind> kind = mover_.beCarried(self);
    if (!kind) { // He will have to find his way from wherever he is put down.
        astray_ = true;
        errand_.reset();
    }
    controls.travelling = true;
    controls.doing = kind == LinkKind::Vault ? Action::Vault : Action::Climb;
    controls.notMoving = kind == LinkKind::Drop ? Reason::Dropping : Reason::Climbing;
    controls.notMoving = kind == LinkKind::Vault ? Reason::Vaulting : controls.notMoving;
}

void Legs::dash(const Context& ctx, const Self& self, Controls& controls, Vec3 place) {
    astray_ = true;
    errand_.reset();
    controls.intent.move = mover_.shift(ctx, self.position(), place);
    controls.travelling = true;
}

} // namespace sandtable::ai
