#include "soldier/soldier.hpp"

#include <utility>

namespace sandtable::ai {
namespace {

/// With a visible enemy nearer than this he keeps his weapon up rather than sprint.
constexpr Metres tooCloseToRun = 12;
constexpr Degrees scanArc = 35;
constexpr double scanRate = 0.7; // radians a second

} // namespace

Soldier::Soldier(const SoldierDef& def, const SquadDef& squad, std::uint64_t seed, Team& team)
    : def_(def), teamId_(squad.team), team_(&team), random_(seed, def.id.value), control_(squad.control),
      vigilance_(passive() ? Alertness::Alert : squad.alertness), morale_(squad) {
    retrain(def);
}

void Soldier::retrain(const SoldierDef& def) {
    def_.skill = def.skill;
    def_.role = def.role;
    def_.specialty = def.specialty;
    def_.selector = def.selector;
    gunnery_.chooseBy(def.selector);
}

void Soldier::takeStock(const Context& ctx, const Senses& senses) {
    sensed_ = ctx.now;
    if (!placed_) {
        placed_ = true;
        lastExcused_ = ctx.now;
        gunnery_.aim().face(senses.body.facing);
        order_.watch = direction(senses.body.facing);
        nextThought_ = ctx.now + random_.between(0, thinkInterval);
    }
    if (senses.damage > 0 || senses.body.suppression > body_.suppression) {
        lastUnderFire_ = ctx.now;
    }
    body_ = senses.body;
    recovery_.sense(senses);
}

void Soldier::sense(const Context& ctx, const Senses& senses) {
    takeStock(ctx, senses);
    if (ctx.now >= nextThought_ || armament_.strength == 0) {
        memory_.age(ctx);
        armament_ = armamentOf(ctx, senses);
    }
    watchOut(ctx, senses);
    answerRoll();
}

void Soldier::answerRoll() {
    team_->roll().answer(
        {id(), position().xy(), body_.velocity, {strengthOf(body_, armament_.strength), confidence_}});
}

void Soldier::prefetchDetails(Moment now, const Senses& senses) const {
    prefetch(senses.weapons);
    if (now >= nextThought_ || !senses.sounds.empty()) {
        prefetch(memory_.threats());
        prefetch(senses.sounds);
        prefetch(&morale_, this + 1);
    } else if (const Threat* threat = target()) {
        prefetch(threat, threat + 1);
    }
}

void Soldier::watchOut(const Context& ctx, const Senses& senses) {
    const Alertness before = vigilance_.level();
    vigilance_.sense(ctx, {id(), squad()}, senses, !memory_.threats().empty());
    if (vigilance_.level() > before) {
        voice_.shout(ctx.now, alert() ? Callout::Alarm : Callout::Suspicious);
    } else if (vigilance_.level() == Alertness::Unaware && before != Alertness::Unaware) {
        voice_.mention(ctx.now, Callout::AllClear);
    }
}

void Soldier::setDriven(const Context& ctx, bool driven) {
    if (std::exchange(driven_, driven) == driven) {
        return;
    }
    alarm(ctx, Reason::Warned, std::nullopt);
    gunnery_ = {};
    gunnery_.aim().face(body_.facing);
    scavenger_ = {};
    retrain(def_);
    standEasy(ctx);
    order_.role = driven ? Role::Player : Role::Idle;
    interrupted_ = holding_ = false;
}

void Soldier::standEasy(const Context& ctx) {
    team_->release(id());
    order_ = {};
    displace(ctx, position());
    order_.watch = direction(body_.facing);
}

Self Soldier::self(const Senses& senses) {
    return {{id(), squad()}, def_.skill, confidence_,    senses,
            order_,          memory_,    target(),       *team_,
            random_,         voice_,     lastUnderFire_, playerWatch_.practiceAgainst(targeting_.target())};
}

void Soldier::ponder(const Context& ctx, const Senses& senses) {
    if (ctx.now >= nextThought_) {
        nextThought_ = std::max(nextThought_ + thinkInterval, ctx.now);
        if (!driven_) {
            think(ctx, senses);
        }
    }
    if (driven_) {
        action_ = Action::Watch;
        notFiring_ = Reason::HumanControl;
    }
}

Intent Soldier::act(const Context& ctx, const Senses& senses) {
    ponder(ctx, senses);
    if (driven_) {
        return {.heading = body_.facing, .stance = body_.stance};
    }
    const Self me = self(senses);
    Intent intent;
    const Footwork legs = moveLegs(ctx, me, intent);

    Vec2 gaze = order_.watch;
    if (legs.action == Action::Move || legs.action == Action::Dodge || legs.action == Action::Fetch) {
        gaze = unit(intent.move, direction(body_.facing));
    } else if (!passive()) {
        gaze = rotated(gaze, scanArc * static_cast<float>(std::sin(ctx.now.seconds * scanRate + id().value)));
    }
    if (const std::optional<Clue>& clue = vigilance_.clue(); clue && ctx.since(clue->time) < 3) {
        gaze = unit(clue->position.xy() - position().xy(), gaze);
    }
    if (passive()) {
        gunnery_.aim().look(ctx, headingOf(gaze));
        intent.heading = gunnery_.aim().heading();
        notFiring_ = Reason::Dummy;
    } else {
        notFiring_ = gunnery_.act(
            ctx, me,
            legs.holdsFire == Reason::None && vigilance_.startled(ctx) ? Reason::Startled : legs.holdsFire,
            gaze, intent);
    }
    notFiring_ = notFiring_ == Reason::NoTarget && !alert() ? Reason::NotAlert : notFiring_;
    action_ = actionOf(legs);
    return intent;
}

void Soldier::think(const Context& ctx, const Senses& senses) {
    if (!passive()) {
        memory_.checkVacated(ctx, targeting_.target(), body_);
        targeting_.think(ctx, {id(), squad()}, body_, memory_, order_.assigned);
    }
    const Self me = self(senses);
    playerWatch_.think(ctx, me, inCover() ? &*positioning_.spot() : nullptr);
    holding_ = playerWatch_.holdLeft(ctx) > 0 && order_.mission != Mission::Fleeing && !standsIn(control_);
    if (me.target == nullptr || order_.turn >= Turn::Down) {
        lastExcused_ = ctx.now;
    }
    if (!passive() && !standsIn(control_) && !interrupted_ && recovery_.begins(ctx, me)) {
        positioning_.goToGround(ctx, me, mover_);
    }
    const bool recovering = recovery_.active(ctx.now);
    if (!interrupted_ && !recovering && !holding_ && !gunnery_.thrower().committed()) {
        positioning_.think(ctx, me, mover_, ctx.since(std::max(gunnery_.lastShotChance(), lastExcused_)),
                           rangeBand());
    }
    if (!passive()) {
        morale_.think(ctx, me, playerWatch_.conduct(), armament_);
        confidence_ = morale_.level();
    }
    if (!passive() && report_ == nullptr) {
        if (!interrupted_ && !recovering && !gunnery_.thrower().busy()) {
            scavenger_.think(ctx, me, mover_);
            interrupted_ = scavenger_.fetching();
        }
        const bool still = inPosition() && !interrupted_ && !recovering && positioning_.spot();
        gunnery_.think(ctx, me, still ? std::optional(positioning_.spot()->fire) : std::nullopt, inCover());
    }
}

Soldier::Footwork Soldier::moveLegs(const Context& ctx, const Self& self, Intent& intent) {
    const std::optional<CoverSlot>& spot = positioning_.spot();
    if (gunnery_.thrower().committed()) {
        return {Action::Throw};
    }
    const std::optional<Footwork> instead = passive() ? std::nullopt : interruption(ctx, self, intent);
    if (interrupted_ && !instead) {
        spot ? mover_.goTo(spot->hide) : mover_.stop();
    }
    interrupted_ = instead.has_value();
    if (instead) {
        return *instead;
    }
    if (mover_.underWay()) {
        return holding_ && !recovery_.active(ctx.now) ? Footwork{} : travel(ctx, self, intent);
    }
    if (!spot || mover_.status() == MoveStatus::Failed) {
        return {};
    }
    const Pose pose = posture_.pose(ctx, self, *spot, gunnery_.thrower().busy(), recovery_.active(ctx.now));
    intent.move = mover_.shift(ctx, position(), pose.feet);
    intent.stance = pose.stance;
    if (pose.sheltering == Reason::None) {
        return {};
    }
    if (pose.sheltering == Reason::Recovering) {
        return {Action::Recover, pose.sheltering};
    }
    return {pose.sheltering == Reason::Pinned ? Action::Pinned : Action::Hide, pose.sheltering};
}

std::optional<Soldier::Footwork> Soldier::interruption(const Context& ctx, const Self& self, Intent& intent) {
    if (const std::optional<Vec3> refuge = dodge_.refuge(ctx, self)) {
        scavenger_.giveUp(ctx);
        intent.move = mover_.shift(ctx, position(), *refuge);
        intent.sprint = true;
        intent.stance = intent.move == Vec2{} ? Stance::Crouch : Stance::Stand;
        return Footwork{Action::Dodge, Reason::Dodging};
    }
    if (scavenger_.act(ctx, self, mover_, intent)) {
        intent.sprint =
            mover_.status() != MoveStatus::Pending &&
            (self.target == nullptr || !self.target->inView() || gunnery_.rangeBand().farthest <= 0);
        return Footwork{Action::Fetch, intent.sprint ? Reason::Sprinting : Reason::None};
    }
    return std::nullopt;
}

Soldier::Footwork Soldier::travel(const Context& ctx, const Self& self, Intent& intent) {
    posture_.leave(ctx.now);
    intent.move = mover_.steer(ctx, self);
    if (mover_.status() == MoveStatus::Pending) {
        return {}; // He fights from where he is until the route comes.
    }
    if (positioning_.charging()) {
        intent.sprint = true;
        return {Action::Move};
    }
    const bool threatened = self.target != nullptr && ctx.since(self.target->lastSeen) < 1.5F &&
                            groundDistance(position(), self.target->position()) < tooCloseToRun;
    intent.sprint = positioning_.pace() == Pace::Run && (!threatened || order_.traits().keepsRunning);
    return {Action::Move, intent.sprint ? Reason::Sprinting : Reason::None};
}

Action Soldier::actionOf(const Footwork& legs) const {
    const Threat* threat = target();
    if (notFiring_ == Reason::Throwing) {
        return Action::Throw;
    }
    if (notFiring_ == Reason::None) {
        return threat->inView() ? Action::Fire : Action::Suppress;
    }
    if (notFiring_ == Reason::Reloading && legs.action != Action::Dodge) {
        return Action::Reload;
    }
    if (legs.action != Action::Watch) {
        return legs.action;
    }
    if (gunnery_.scanning()) {
        return Action::Scan;
    }
    return gunnery_.aim().reading().active ? Action::Aim : Action::Watch;
}

Reason Soldier::whyStill() const {
    if (driven_ || (holding_ && !interrupted_)) {
        return driven_ ? Reason::HumanControl : Reason::PlayerSprinting;
    }
    if (interrupted_ || mover_.status() == MoveStatus::Moving) {
        return Reason::None;
    }
    if (mover_.status() == MoveStatus::Pending) {
        return Reason::RoutePending;
    }
    if (mover_.status() == MoveStatus::Failed || positioning_.routeless()) {
        return Reason::NoRoute;
    }
    if (action_ == Action::Move) {
        return Reason::None; // This is his last stride.
    }
    if (action_ == Action::Pinned || action_ == Action::Recover) {
        return notFiring_;
    }
    if (order_.role == Role::Rusher && !order_.mayHunt) {
        return Reason::WaitingToRush;
    }
    if (order_.role == Role::Coverer) {
        return Reason::CoveringOthers;
    }
    return order_.role == Role::Line && !order_.mayMove ? Reason::WaitingForTurn : Reason::InPosition;
}

void Soldier::displace(const Context& ctx, Vec3 to) {
    body_.position = to;
    mover_.stop();
    positioning_ = {};
    order_.posting = Posting{to, passive() ? 0 : ctx.tuning.coverRadius / 3, Pace::Walk, false, false, {}};
    // A dummy counts his way round his patrol by the serial, and a fresh `Positioning` has obeyed only serial
    // 0.
    order_.serial += passive() ? 0 : 1;
}

SpotRating Soldier::rateSpot(const Context& ctx, Vec3 place) {
    Senses senses;
    senses.id = id();
    senses.body = body_;
    ctx.world.coverNear(place, 1, ctx.scratch.slots);
    CoverSlot spot{{}, CoverKind::None, place, place, {}};
    for (const CoverSlot& slot : ctx.scratch.slots) {
        spot = !spot.id || groundDistance(slot.hide, place) < groundDistance(spot.hide, place) ? slot : spot;
    }
    const Posting here{position(), 0, Pace::Walk, false, false, {}};
    return rateOneSpot(ctx, self(senses),
                       {order_.posting.value_or(here), positioning_.spot(), true, order_.traits().fireWeight},
                       spot);
}

SoldierStatus Soldier::status(Moment now) const {
    return {id(),
            squad(),
            order_.role,
            positioning_.spot() ? positioning_.spot()->id : CoverId{},
            order_.lane,
            order_.inContact,
            action_,
            voice_.callout,
            voice_.callout == Callout::None ? 0 : now - voice_.time};
}

SoldierSnapshot Soldier::snapshot(const Context& ctx) const {
    SoldierSnapshot out;
    static_cast<SoldierStatus&>(out) = status(ctx.now);
    if (order_.role == Role::Custom && def_.role != nullptr) {
        out.customRole = def_.role->name();
    }
    out.notFiring = notFiring_;
    out.notMoving = whyStill();
    out.target = target() != nullptr ? targeting_.target() : SoldierId{};
    out.covering = order_.covering;
    out.confidence = morale_.level();
    out.odds = morale_.odds();
    out.alertness = vigilance_.level();
    out.suspicion = vigilance_.suspicion();
    if (playerWatch_.conduct().share > 0) {
        out.reactions = {{TermId::PlayerSprints, holding_ ? playerWatch_.holdLeft(ctx) : 0},
                         {TermId::PlayerFlanks, order_.playerFlanks},
                         {TermId::Practice, playerWatch_.practiceAgainst(targeting_.target())}};
    }
    out.weapons = gunnery_.choice();
    out.aim = gunnery_.aim().reading();
    const FixedList<Belief, maxThreats> beliefs = memory_.beliefs(ctx);
    out.beliefs.assign(beliefs.begin(), beliefs.end());
    const std::span<const ArcTrial> arcs = gunnery_.thrower().trials(ctx);
    out.arcs.assign(arcs.begin(), arcs.end());
    out.path.assign(mover_.path().begin(), mover_.path().end());
    out.spots.assign(positioning_.shortlist().begin(), positioning_.shortlist().end());
    return out;
}

} // namespace sandtable::ai
