#include "soldier/soldier.hpp"
#include "soldier/body/stealth.hpp"

namespace sandtable::ai {
namespace {

AimResult resultOf(Reason notFiring) {
    switch (notFiring) {
    case Reason::None: return AimResult::Fire;
    case Reason::NothingInHand:
    case Reason::NoAmmo:
    case Reason::Reloading: return AimResult::Empty;
    case Reason::LineBlocked:
    case Reason::AllyInLine:
    case Reason::NeutralInLine:
    case Reason::SelfInBlast:
    case Reason::FriendInBlast:
    case Reason::InWater:
    case Reason::OutOfReach: return AimResult::Blocked;
    default: return AimResult::Aim;
    }
}

} // namespace

Soldier::Soldier(const SoldierDef& def, const SquadDef& squad, std::uint64_t seed, Handler handler)
    : def_(def), teamId_(squad.team), random_(seed, def.id.value), control_(squad.control), handler_(handler),
      vigilance_(passive() || control_ == Control::Civilian ? Alertness::Alert : squad.alertness),
      legs_(handler == Handler::Host), morale_(squad) {
    retrain(def);
}

void Soldier::attach(Team& team, const Registry& registry) {
    team_ = &team;
    actions_.fit(registry);
}

void Soldier::retrain(const SoldierDef& def) {
    def_.skill = def.skill;
    def_.role = def.role;
    def_.specialty = def.specialty;
    def_.selector = def.selector;
    def_.tuning = def.tuning;
    def_.body = def.body;
    gunnery_.chooseBy(def.selector);
}

void Soldier::takeStock(const Context& ctx, const Senses& senses) {

    const bool first = !std::exchange(placed_, true);
    if (first) {
        gunnery_.excuse(ctx.now);
        gunnery_.aim().face(senses.body.facing);
        watch_ = direction(senses.body.facing);
        nextThought_ = ctx.now + random_.between(0, thinkInterval);
    }
    wounds_.fullHealth = std::max(wounds_.fullHealth, senses.body.health + senses.damage);
    wounds_.lastHit = senses.damage > 0 ? ctx.now : wounds_.lastHit;
    if (senses.damage > 0 || senses.body.suppression > body_.suppression) {
        wounds_.lastUnderFire = ctx.now;
    }
    lastFired_ = senses.weaponState == WeaponState::Firing ? ctx.now : lastFired_;
    body_ = senses.body;
    footing_ = senses.crossing && !first ? footing_ : body_.position;
}

void Soldier::sense(const Context& ctx, const Senses& senses) {
    takeStock(ctx, senses);
    if (ctx.now >= nextThought_ || armament_.strength == 0) {
        memory_.age(ctx);
        armament_ = armamentOf(ctx, senses);
    }
    watchOut(ctx, senses);
}

void Soldier::receive(const Context& ctx, const Report& report) {
    const float damage = placed_ ? std::max(body_.health - report.body.health, 0.0F) : 0;
    takeStock(ctx, {.id = id(), .body = report.body, .damage = damage});
    armament_ = {};
    armament_.count(report.strength);
    gunnery_.standBy(ctx, armament_.armed ? report.range : 0, report.hasShot);
    for (const Belief& belief : report.beliefs) {
        if (belief.health > 0) {
            alarm(ctx, Reason::Spotted, belief.position);
        }
    }
    reportToTeam(ctx, damage);
}

void Soldier::reportToTeam(const Context& ctx, float damage) {
    if (damage > 0) {
        team_->picture().noteHarm(ctx, position(), damage / wounds_.fullHealth / 2);
    }
    team_->allies().add(
        {id(),
         position(),
         body_.velocity,
         {strengthOf(body_, armament_.strength), confidence_},
         orders_.fire.rank == Rank::Kneeling && body_.stance == Stance::Crouch && !interrupted_,
         lane().has_value(),
         teamId_,
         squad(),
         def_.body ? def_.body->physique.radius : ctx.commonPhysique.radius,
         stature_});
}

void Soldier::hearGunfire(const Context& ctx, std::span<const Sound> sounds) {
    for (const Sound& sound : sounds) {
        if (sound.gunfire) {
            memory_.hear(ctx, {&sound, 1}, position());
        }
    }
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

Self Soldier::self(const Senses& senses, Requests& requests) {
    return {{id(), squad()}, def_.skill, confidence_, senses, orders_, memory_, target(),
            *team_,          requests,   random_,     voice_, wounds_, watch_,  cornerWatch_.corner()};
}

void Soldier::think(const Context& ctx, const Senses& senses, Requests& requests) {
    watch_ = orders_.move.facing.value_or(orders_.briefing.enemyBearing.value_or(watch_));
    voice_.gap = ctx.tuning.calloutGap;
    legs_.tend(ctx, self(senses, requests));
    if (passive()) {
        return;
    }
    memory_.checkVacated(ctx, targeting_.target(), body_);
    targeting_.think(ctx, {id(), squad()}, body_, memory_,
                     orders_.move.target ? orders_.move.target : orders_.fire.assigned);
    const Self me = self(senses, requests);
    playerWatch_.think(ctx, me, inCover() ? &*legs_.spot() : nullptr);
    morale_.think(ctx, me, playerWatch_.conduct(), armament_);
    confidence_ = morale_.level();
    if (me.target == nullptr || orders_.fire.holds() || orders_.briefing.holdsFire != Reason::None) {
        gunnery_.excuse(ctx.now);
    }
    cornerWatch_.think(ctx, me, firingPlace());
    if (ctx.tuning.chatter > 0 && doing_ == Action::Fire) {
        voice_.mention(ctx.now, confidence_ > Confidence::Neutral ? Callout::Push : Callout::Contact);
    }
    if (handler_ == Handler::Library) {
        gunnery_.survey(ctx, me);
    }
}

Intent Soldier::decide(const Context& ctx, const Senses& senses, Requests& requests) {
    gunnery_.aim().noteFacing(ctx, senses.body.facing);
    const bool thinking = ctx.now >= nextThought_;
    if (thinking) {
        nextThought_ = std::max(nextThought_ + thinkInterval, ctx.now);
    }
    if (thinking && !driven_) {
        think(ctx, senses, requests);
    }
    Controls controls{.notFiring = passive() ? Reason::Dummy : Reason::HostControl};
    Actor me{self(senses, requests),
             legs_,
             gunnery_,
             vigilance_,
             playerWatch_,
             controls,
             {.wits = !passive(),
              .controls = handler_ == Handler::Library,
              .caution = !standsIn(control_) && ctx.tuning.useCover > 0},
             driven_,
             thinking};
    actions_.run(ctx, me);
    if (handler_ == Handler::Host) {
        legs_.observe(ctx, position());
    }
    Intent& intent = controls.intent;
    if (!driven_) {
        rankStance_.keep(ctx, orders_.fire.rank, gunnery_.trigger().lastPulled(), controls);
        if (orders_.briefing.holdsFire != Reason::None) {
            keepLow(orders_, groundDistance(position(), destination()), controls);
        }
    }
    intent.heading = gunnery_.aim().heading();
    intent.pitch = gunnery_.aim().pitch();
    if (!intent.weapon) {
        intent.weapon = gunnery_.wanted().weapon;
        intent.mode = gunnery_.wanted().mode;
    }
    gunnery_.noteState(ctx, senses.weaponState);
    gunnery_.aim().conclude(resultOf(controls.notFiring));
    interrupted_ = controls.interrupted;
    doing_ = controls.doing;
    notFiring_ = controls.notFiring;
    const bool unexplained =
        controls.notMoving == Reason::None && !controls.travelling && intent.move == Vec2{};
    notMoving_ = unexplained ? Reason::OtherAction : controls.notMoving;
    return intent;
}

void Soldier::commit(const Context& ctx, const Senses& senses, const Requests& requests) {
    if (!team_->settle(ctx, id(), requests)) {
        Requests second;
        legs_.lookAgain(ctx, self(senses, second));
        team_->settle(ctx, id(), second);
    }
}

MoveOrder Soldier::moveOrder() const {
    if (driven_) {
        return {.role = Role::Player};
    }
    const FireOrder free =
        orders_.move.traits().suppresses && target() != nullptr ? FireOrder::Suppress : FireOrder::AtWill;
    return {role(),
            lane(),
            legs_.spot(),
            legs_.underWay() && legs_.positioning().pace() == Pace::Run,
            cornerWatch_.corner() ? unit(cornerWatch_.corner()->xy() - position().xy(), watch_) : watch_,
            target() != nullptr ? targeting_.target() : SoldierId{},
            passive() || orders_.fire.holds() || orders_.briefing.holdsFire != Reason::None ? FireOrder::Hold
                                                                                            : free,
            orders_.briefing.covering,
            confidence_};
}

void Soldier::setDriven(const Context& ctx, bool driven) {
    if (std::exchange(driven_, driven) == driven) {
        return;
    }
    alarm(ctx, Reason::Warned, std::nullopt);
    gunnery_ = {};
    gunnery_.aim().face(body_.facing);
    actions_.resetStockRows();
    retrain(def_);
    standEasy(ctx);
    orders_.move.role = driven ? Role::Player : Role::Idle;
    interrupted_ = false;
}

void Soldier::standEasy(const Context& ctx) {
    team_->release(id());
    const Reason holdsFire = orders_.briefing.holdsFire;
    orders_ = {};
    orders_.briefing.holdsFire = holdsFire;
    displace(ctx, footing_);
    watch_ = direction(body_.facing);
}

void Soldier::displace(const Context& ctx, Vec3 to) {
    body_.position = footing_ = to;
    legs_ = Legs(handler_ == Handler::Host);
    orders_.move.post(role(), {to, passive() ? 0 : ctx.tuning.coverRadius / 3, Pace::Walk});
}

} // namespace sandtable::ai
