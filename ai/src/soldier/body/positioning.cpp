#include "soldier/body/positioning.hpp"

#include "soldier/body/main_threats.hpp"

namespace sandtable::ai {
namespace {

constexpr int routesPerLook = 4;
/// Under a budget he looks again this many times, as the answers to his rays come in.
constexpr std::uint8_t mostGuesses = 3;

bool sensible(const Context& ctx, const Route& route) {
    return effortOf(ctx, route) <= 1.6F * groundDistance(route.corners.front(), route.corners.back()) + 10;
}

} // namespace

void Positioning::tend(const Context& ctx, const Mover& mover) {
    if (mover.underWay()) {
        arrived_ = ctx.now;
    } else if (mover.status() == MoveStatus::Arrived || unreached_.full()) {
        unreached_.clear();
    }
}

void Positioning::groundChanged(const Context& ctx, const Self& self, const Box& area) {
    // A slot stands a little way off whatever shelters it.
    constexpr Metres margin = 3;
    if (spot_ && spot_->id && area.grown(margin).contains(spot_->hide.xy())) {
        ctx.world.coverNear(spot_->hide, 1, ctx.scratch.slots);
        if (std::none_of(ctx.scratch.slots.begin(), ctx.scratch.slots.end(), [&](const CoverSlot& slot) {
                return slot.id == spot_->id && slot.kind == spot_->kind;
            })) {
            spot_ = openSpot(spot_->hide);
            outdated_ = true;
        }
    }
    if (nearest_ && canReach(ctx, self.position(), self.orders.move.posting.anchor).value_or(true)) {
        nearest_.reset();
        outdated_ = true;
    }
}

void Positioning::noteReach(const Context& ctx, const Self& self, RouteStatus status) {
    if (fallsShort(ctx, status, ctx.scratch.route, self.orders.move.posting.anchor)) {
        nearest_ = status == RouteStatus::Failed ? self.position() : ctx.scratch.route.corners.back();
    }
}

void Positioning::obey(const Context& ctx, const MoveOrders& orders) {
    obeyed_ = orders.serial;
    ordered_ = ctx.now;
    detour_.reset();
    nearest_.reset();
}

bool Positioning::exposed(const Context& ctx, const Self& self) const {
    return spot_ && spot_->kind == CoverKind::None && ctx.since(self.wounds.lastUnderFire) < 1;
}

CoverSearch Positioning::searchFor(const Context& ctx, const Self& self) const {
    Posting posting = detour_.value_or(self.orders.move.posting);
    if (nearest_ && !detour_) {
        posting.anchor = *nearest_;
        posting.zone = {};
    }
    const bool sentAway = request_.reason == Reason::NewOrder &&
                          separation(self.position(), posting.anchor) > posting.reach / 2;
    const bool mayStay = spot_ && request_.reason != Reason::MoveFailed &&
                         (posting.mayStay || separation(spot_->hide, posting.anchor) <= posting.reach);
    CoverSearch search{posting, mayStay ? spot_ : std::nullopt, request_.keepsBonus && !sentAway,
                       request_.fireWeight.value_or(self.orders.move.traits().fireWeight),
                       request_.urgent ? ctx.tuning.coverUrgency : 1};
    search.posting.reach *= search.shelterWeight;
    if (request_.mustLeave) {
        search.shunned = self.position();
        search.posting.reach = std::max(search.posting.reach, 5.0F);
    }
    return search;
}

void Positioning::look(const Context& ctx, const Self& self, Mover& mover, const SpotRequest& request) {
    const std::uint8_t earlierGuesses = std::exchange(recheck_, false) ? guesses_ : 0;
    looked_ = ctx.now;
    request_ = request;
    left_ = spot_;
    outdated_ = false;
    if (request.reason == Reason::MoveFailed && !detour_) {
        nearest_.reset();
        noteReach(ctx, self,
                  ctx.world.route(self.position(), self.orders.move.posting.anchor, ctx.scratch.route));
    }
    const CoverSearch search = searchFor(ctx, self);
    const Vec3 anchor = search.posting.anchor;
    pace_ = request.reason == Reason::NewOrder || detour_ ? search.posting.pace : Pace::Run;
    if (search.posting.reach <= 0 || ctx.tuning.useCover <= 0) {
        goStraight(ctx, self, mover, anchor, pace_);
        return;
    }
    const Inquiry inquiry(ctx.world, Urgency::Soon);
    findCover(ctx, self, search, *shortlist_);
    if (request.reason == Reason::MoveFailed && spot_ && spot_->id) {
        unreached_.add(spot_->id);
    }
    const bool inNoHurry = search.current && !request.urgent && request.reason != Reason::NewOrder;
    if (ctx.world.rationed() && !inquiry.answered() && inNoHurry && earlierGuesses < mostGuesses) {
        guesses_ = earlierGuesses + 1; // He does not leave his spot on a guess.
        return;
    }
    const SpotRating* winner = setOff(ctx, mover, anchor);
    guesses_ = ctx.world.rationed() && !inquiry.answered() ? earlierGuesses + 1 : 0;
    if (winner == nullptr) {
        // With nothing acceptable, an order still has to be carried out; otherwise he stays as he is.
        if (!search.current) {
            goStraight(ctx, self, mover, anchor, pace_);
        }
        shelter_ = 0;
        return;
    }
    take(ctx, self, winner->spot);
    if (!left_ || !sameSpot(*left_, winner->spot)) {
        self.requests.spotMustBeFree = true;
        if (ctx.sink != nullptr) {
            record(ctx, self, *winner);
        }
    }
}

void Positioning::lookAgain(const Context& ctx, const Self& self, Mover& mover) {
    spot_ = left_;
    spot_ ? mover.goTo(spot_->hide) : mover.stop();
    look(ctx, self, mover, SpotRequest(request_));
}

void Positioning::checkGuess(const Context& ctx, const Self& self, Mover& mover) {
    constexpr Seconds answersTake = 0.15F;
    if (guesses_ == 0 || guesses_ > mostGuesses || !obeyed(self.orders.move) ||
        ctx.since(looked_) < answersTake * static_cast<float>(guesses_)) {
        return;
    }
    const std::optional<CoverSlot> guessed = spot_;
    spot_ = left_;
    recheck_ = true;
    look(ctx, self, mover, SpotRequest(request_));
    if (guessed && spot_ && left_ && sameSpot(*spot_, *left_) && !sameSpot(*spot_, *guessed)) {
        mover.goTo(spot_->hide);
        take(ctx, self, *spot_);
    }
}

void Positioning::goStraight(const Context& ctx, const Self& self, Mover& mover, Vec3 point, Pace pace) {
    pace_ = pace;
    guesses_ = 0;
    const RouteStatus status = ctx.world.route(self.position(), point, ctx.scratch.route, ctx.body);
    routeless_ = status == RouteStatus::Failed;
    if (point == self.orders.move.posting.anchor) {
        noteReach(ctx, self, status);
    }
    if (status == RouteStatus::Pending) {
        mover.goTo(point);
    } else if (routeless_) {
        mover.stop();
        point = self.position();
    } else {
        mover.follow(ctx, ctx.scratch.route);
        point = ctx.scratch.route.corners.back();
    }
    take(ctx, self, openSpot(point));
}

const SpotRating* Positioning::setOff(const Context& ctx, Mover& mover, Vec3 anchor) {
    int asked = 0;
    std::optional<Vec3> elsewhere; // A spot on another storey, to which there was no short way.
    for (SpotRating& rating : *shortlist_) {
        if (rating.veto == Reason::None &&
            std::find(unreached_.begin(), unreached_.end(), rating.spot.id) != unreached_.end()) {
            rating.veto = Reason::MoveFailed;
            continue;
        }
        if (rating.veto == Reason::None && elsewhere && std::abs(rating.spot.hide.z - elsewhere->z) < 0.5F &&
            !(spot_ && sameSpot(*spot_, rating.spot))) {
            rating.veto = Reason::OtherStorey;
            continue;
        }
        if (rating.veto != Reason::None || asked++ == routesPerLook) {
            break;
        }
        if (spot_ && sameSpot(*spot_, rating.spot)) {
            return &rating;
        }
        // A spot that is near the anchor as the crow flies may lie in another room.
        const RouteStatus status = ctx.world.route(anchor, rating.spot.hide, ctx.scratch.route);
        if (status == RouteStatus::Pending ||
            (status == RouteStatus::Complete && sensible(ctx, ctx.scratch.route))) {
            if (!ctx.world.rationed() || !mover.headsFor(rating.spot.hide)) {
                mover.goTo(rating.spot.hide);
            }
            routeless_ = false;
            return &rating;
        }
        rating.veto = Reason::NoRoute;
        elsewhere = atOneHeight(anchor, rating.spot.hide) ? elsewhere : rating.spot.hide;
    }
    return nullptr;
}

void Positioning::take(const Context& ctx, const Self& self, const CoverSlot& spot) {
    spot_ = spot;
    self.requests.spot = Claim{self.id(), spot.id, spot.hide};
    self.requests.spotMustBeFree = false;
    shelter_ = spot.kind == CoverKind::None ? 0 : MainThreats(ctx, self, spot.hide).shelter(ctx, spot);
}

void Positioning::record(const Context& ctx, const Self& self, const SpotRating& winner) const {
    Decision decision =
        decisionBy(self.author, request_.reason, {winner.spot.id, winner.score, winner.terms});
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
