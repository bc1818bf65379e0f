#include "soldier/positioning.hpp"

#include "soldier/exposure.hpp"
#include "soldier/placement.hpp"

#include <utility>

namespace sandtable::ai {
namespace {

constexpr Seconds lookInterval = 2.5F;
constexpr Seconds flankCheckInterval = 0.6F;
constexpr float flankedDrop = 0.3F;
/// Without a shot for this long he looks for a better spot, and later he goes hunting.
constexpr Seconds starvedAfter = 4;
constexpr int routesPerLook = 4;
constexpr Metres meleeRange = 3;
constexpr float chargingSpeed = 5; // m/s
constexpr Seconds longestLead = 1.5F;
/// Even a soldier who must hold his post goes for an enemy this near.
constexpr Metres lungeRange = 12;

bool sensible(std::span<const Vec3> route) {
    return pathLength(route) <= 1.6F * groundDistance(route.front(), route.back()) + 10;
}

/// The first place on the way to the target from which he could be shot at, or a step along that way.
std::optional<Posting> huntingPost(const Context& ctx, const Self& self) {
    constexpr Metres stride = 2;
    constexpr int strides = 7;
    const Vec3 enemy = self.target->position();
    const RouteStatus status = ctx.world.route(self.position(), enemy, ctx.scratch.route);
    if (status != RouteStatus::Complete && status != RouteStatus::Partial) {
        return std::nullopt;
    }
    Vec3 anchor;
    for (int i = 2; i <= strides; ++i) {
        anchor = pointAlong(ctx.scratch.route, stride * static_cast<float>(i));
        if (canFireAt(ctx, anchor, enemy)) {
            break;
        }
    }
    return Posting{anchor, 3, Pace::Walk, false, false, {}};
}

} // namespace

void Positioning::think(const Context& ctx, const Self& self, Mover& mover, Seconds sinceShotChance,
                        const RangeBand& band) {
    if (!self.order.posting) {
        serial_ = self.order.serial;
        return;
    }
    if (mover.underWay()) {
        arrived_ = ctx.now;
    } else if (mover.status() == MoveStatus::Arrived || unreached_.full()) {
        unreached_.clear();
    }
    if (keepRange(ctx, self, mover, band)) {
        return;
    }
    const Reason reason = reasonToLook(ctx, self, mover, sinceShotChance);
    if (reason == Reason::NewOrder) {
        serial_ = self.order.serial;
        ordered_ = ctx.now;
        detour_.reset();
    }
    if (reason == Reason::NoLineOfFire && self.order.mayHunt && band.farthest > 0) {
        const bool blind = !canFireAt(ctx, spot_->fire, self.target->position());
        if (sinceShotChance > starvedAfter * (blind ? 1.5F : 4)) {
            detour_ = huntingPost(ctx, self);
        }
    }
    if (reason != Reason::None) {
        look(ctx, self, mover, reason);
    } else if (spot_ && !mover.underWay() && groundDistance(self.position(), spot_->hide) > 2) {
        mover.goTo(spot_->hide);
    }
}

void Positioning::goToGround(const Context& ctx, const Self& self, Mover& mover) {
    constexpr Metres reach = 8;
    if (!self.order.posting || (spot_ && groundDistance(self.position(), spot_->hide) < reach / 2 &&
                                Exposure(ctx, self, spot_->hide).protection(ctx, *spot_) > 0.6F)) {
        return;
    }
    charging_ = false;
    detour_ = Posting{self.position(),         reach, Pace::Run, false, self.order.posting->inLine,
                      self.order.posting->zone};
    look(ctx, self, mover, Reason::BadlyHurt);
    serial_ = self.order.serial - 1; // So that he takes his order up again afterwards.
}

void Positioning::charge(const Context& ctx, const Self& self, Mover& mover, Metres reach) {
    const Vec3 enemy = self.target->position();
    serial_ = self.order.serial;
    pace_ = Pace::Run;
    detour_ = Posting{enemy, 0, Pace::Run, false, false, {}};
    const Metres range = length(enemy - self.position());
    const Vec2 velocity = self.target->inView() ? self.target->body.velocity : Vec2{};
    if (length(velocity) > 0.5F) {
        // He runs to where the man will be, or he would stop a step short each time.
        const Vec3 ahead = enemy.moved(velocity * std::min(range / chargingSpeed + 0.3F, longestLead));
        goStraight(ctx, self, mover, ctx.world.walkable(enemy, ahead) ? ahead : enemy);
    } else if (range > reach) {
        const Metres standOff = std::abs(enemy.z - self.position().z) < 0.5F ? reach * 0.6F : 0;
        goStraight(ctx, self, mover, enemy.moved(unit(self.position().xy() - enemy.xy()) * standOff));
    }
}

bool Positioning::keepRange(const Context& ctx, const Self& self, Mover& mover, const RangeBand& band) {
    const bool wasCharging = std::exchange(charging_, false);
    if (self.target == nullptr || band.farthest <= 0 || self.order.mission == Mission::Fleeing) {
        return false;
    }
    const Vec3 enemy = self.target->position();
    const Metres range = length(enemy - self.position());
    const bool mayClose = self.order.mayHunt || range < lungeRange;
    charging_ = mayClose && band.farthest < meleeRange;
    if (charging_) {
        if (!wasCharging) {
            announce(ctx, self.author, Reason::ClosingIn, {Action::Move, 0, {}});
        }
        charge(ctx, self, mover, band.farthest);
        return true;
    }
    const bool tooFar = mayClose && range > band.farthest;
    const bool wet = band.needsDryGround && ctx.world.inWater(self.position());
    if (!tooFar && !wet && range >= band.nearest) {
        return false;
    }
    if (detour_) {
        serial_ = self.order.serial; // The line's orders wait until he can fight.
    }
    if (ctx.since(arrived_) < (tooFar ? 1.5F : 0.2F) || ctx.since(looked_) < 1) {
        return detour_.has_value();
    }
    std::optional<Vec3> anchor;
    Reason reason = Reason::ClosingIn;
    if (tooFar) {
        anchor = stepToward(ctx, self.position(), enemy,
                            std::min(std::max(range - band.ideal, 4.0F), ctx.tuning.boundLength));
    } else {
        anchor = wet ? dryGroundNear(ctx, self.position(), enemy)
                     : stepAway(ctx, self.position(), enemy, band.nearest - range + 3);
        reason = wet ? Reason::InWater : Reason::BackingOff;
    }
    if (!anchor) {
        return false;
    }
    serial_ = self.order.serial;
    detour_ = Posting{*anchor, tooFar ? 3.5F : 0, tooFar ? Pace::Run : Pace::Walk, false, false, {}};
    look(ctx, self, mover, reason);
    return true;
}

bool Positioning::exposed(const Context& ctx, const Self& self) const {
    return spot_ && spot_->kind == CoverKind::None && ctx.since(self.lastUnderFire) < 1;
}

Reason Positioning::reasonToLook(const Context& ctx, const Self& self, const Mover& mover,
                                 Seconds sinceShotChance) {
    if (!obeyed(self.order)) {
        return Reason::NewOrder;
    }
    if (mover.status() == MoveStatus::Failed || !spot_) {
        return ctx.since(looked_) > 1 ? Reason::MoveFailed : Reason::None;
    }
    if (mover.underWay() || self.target == nullptr || self.order.posting->reach <= 0) {
        return Reason::None;
    }
    if (spot_->kind != CoverKind::None && ctx.since(checked_) > flankCheckInterval &&
        ctx.since(arrived_) > 1) {
        checked_ = ctx.now;
        if (Exposure(ctx, self, spot_->hide).shelter(ctx, *spot_) < shelter_ - flankedDrop) {
            return Reason::CoverFlanked;
        }
    }
    if (ctx.since(looked_) > lookInterval && ctx.since(arrived_) > 1 && exposed(ctx, self)) {
        return Reason::InTheOpen;
    }
    if (ctx.since(looked_) < lookInterval || self.body().suppression > ctx.tuning.coverPinnedAbove / 2) {
        return Reason::None;
    }
    if (sinceShotChance > starvedAfter && ctx.since(arrived_) > (detour_ ? 2 : starvedAfter)) {
        return Reason::NoLineOfFire;
    }
    return self.order.mayMove && ctx.since(arrived_) > ctx.tuning.coverDwell ? Reason::BetterSpot
                                                                             : Reason::None;
}

void Positioning::look(const Context& ctx, const Self& self, Mover& mover, Reason reason) {
    looked_ = ctx.now;
    SpotSearch search{detour_.value_or(*self.order.posting), {}, false, 1};
    const bool sentAway = reason == Reason::NewOrder &&
                          groundDistance(self.position(), search.posting.anchor) > search.posting.reach / 2;
    search.favourCurrent = reason != Reason::CoverFlanked && !sentAway;
    pace_ = reason == Reason::NewOrder || detour_ ? search.posting.pace : Pace::Run;
    if (search.posting.reach <= 0) {
        goStraight(ctx, self, mover, search.posting.anchor);
        return;
    }
    const bool eligible = spot_ && reason != Reason::MoveFailed &&
                          (search.posting.mayStay ||
                           groundDistance(spot_->hide, search.posting.anchor) <= search.posting.reach);
    if (eligible) {
        search.current = spot_;
    }
    if (reason == Reason::NoLineOfFire) {
        search.fireWeight = 2;
    } else {
        search.fireWeight = reason == Reason::BadlyHurt ? 0 : self.order.traits().fireWeight;
    }
    if (reason == Reason::InTheOpen || (reason == Reason::BadlyHurt && exposed(ctx, self))) {
        search.shelterWeight = ctx.tuning.coverUrgency;
        search.posting.reach *= ctx.tuning.coverUrgency;
    }
    rateSpots(ctx, self, search, *shortlist_);
    if (reason == Reason::MoveFailed && spot_ && spot_->id) {
        unreached_.add(spot_->id);
    }

    const std::optional<CoverSlot> before = spot_;
    const SpotRating* winner = setOff(ctx, self, mover);
    if (winner == nullptr) {
        // With nothing acceptable, an order still has to be carried out; otherwise he stays as he is.
        if (!eligible) {
            goStraight(ctx, self, mover, search.posting.anchor);
        }
        shelter_ = 0;
        return;
    }
    take(ctx, self, winner->spot);
    if (before && sameSpot(*before, winner->spot)) {
        return;
    }
    if (reason == Reason::CoverFlanked) {
        self.voice.mention(ctx.now, Callout::Flanked);
    }
    if (ctx.sink != nullptr) {
        record(ctx, self, reason, *winner);
    }
}

void Positioning::goStraight(const Context& ctx, const Self& self, Mover& mover, Vec3 anchor) {
    const RouteStatus status = ctx.world.route(self.position(), anchor, ctx.scratch.route);
    routeless_ = status == RouteStatus::Failed;
    if (status == RouteStatus::Pending) {
        mover.goTo(anchor);
    } else if (routeless_) {
        mover.stop();
        anchor = self.position();
    } else {
        mover.follow(ctx, ctx.scratch.route);
        anchor = ctx.scratch.route.back();
    }
    take(ctx, self, {{}, CoverKind::None, anchor, anchor, {}});
}

const SpotRating* Positioning::setOff(const Context& ctx, const Self& self, Mover& mover) {
    const Vec3 anchor = detour_.value_or(*self.order.posting).anchor;
    int asked = 0;
    for (SpotRating& rating : *shortlist_) {
        if (rating.veto == Reason::None &&
            std::find(unreached_.begin(), unreached_.end(), rating.spot.id) != unreached_.end()) {
            rating.veto = Reason::MoveFailed;
            continue;
        }
        if (rating.veto != Reason::None || asked++ == routesPerLook) {
            break;
        }
        if (spot_ && sameSpot(*spot_, rating.spot)) {
            return &rating;
        }
        // A spot that is near the anchor as the crow flies may lie in another room.
        RouteStatus status = ctx.world.route(anchor, rating.spot.hide, ctx.scratch.route);
        if (status == RouteStatus::Pending ||
            (status == RouteStatus::Complete && sensible(ctx.scratch.route))) {
            mover.goTo(rating.spot.hide);
            routeless_ = false;
            return &rating;
        }
        rating.veto = Reason::NoRoute;
    }
    return nullptr;
}

void Positioning::take(const Context& ctx, const Self& self, const CoverSlot& spot) {
    spot_ = spot;
    self.team.claim({self.id(), spot.id, spot.hide.xy()});
    shelter_ = spot.kind == CoverKind::None ? 0 : Exposure(ctx, self, spot.hide).shelter(ctx, spot);
}

void Positioning::record(const Context& ctx, const Self& self, Reason reason,
                         const SpotRating& winner) const {
    Decision decision = decisionBy(self.author, reason, {winner.spot.id, winner.score, winner.terms});
    for (const SpotRating& rating : *shortlist_) {
        if (rating.veto != Reason::None) {
            decision.vetoes.add({rating.spot.id, rating.veto});
        } else if (&rating != &winner && !decision.runnerUp) {
            decision.runnerUp = Option{rating.spot.id, rating.score, rating.terms};
        }
    }
    ctx.sink->record(decision);
}

} // namespace sandtable::ai
