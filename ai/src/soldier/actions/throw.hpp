#pragma once

#include "soldier/actions/action.hpp"

namespace sandtable::ai {

/// Lobs the grenade that he has picked, or has been ordered to throw: readies it, checks the arc again, and
/// keeps his aim once the pin is out.
class ThrowAction : public ActionDefaults {
public:
    static constexpr const char* name = "throw";
    static constexpr ActionChannels channels{.legs = true, .eyes = true, .weapon = true};
    static constexpr Asked asked = Asked::EachStep;
    static constexpr Abilities needs{.wits = true, .controls = true};
    static constexpr bool interrupts = true;

    ActionVerdict decide(const Context& ctx, Actor& me) {
        if (!begun_ && me.thinking && hasOrder(me) && me.legs.inPosition(me.orders.move)) {
            takeOrder(ctx, me);
        } else if (!begun_ && me.gunnery.takeLob() && !hasOrder(me)) {
            ordered_ = false;
            begin(ctx, me);
        }
        if (!begun_) {
            whyNot_ = me.thinking ? me.gunnery.whyNoLob(ctx) : whyNot_;
            return ActionVerdict::no(whyNot_);
        }
        whyNot_ = whyStop(ctx, me);
        begun_ = whyNot_ == Reason::None;
        if (whyNot_ == Reason::InHisSight && ordered_ && hasOrder(me)) {
            me.gunnery.lobs().setAnswer({me.orders.move.lob->given, whyNot_});
        }
        if (!begun_) {
            // One that stops on the step that it began never runs, so `end` would not give the turn back.
            me.requests.lobFrom.reset();
        }
        return yesIf(begun_, Reason::Throwing, whyNot_);
    }

    void step(const Context& ctx, Actor& me) {
        const WeaponMode option = me.gunnery.lobs().weapon();
        const ModeFacts& mode = ctx.mode(option);
        const CarriedWeapon& weapon = *me.carried(option.weapon);
        const bool holding = me.body().weapon == option.weapon;
        Controls& controls = me.controls;
        const std::optional<Vec3> from = ordered_ && hasOrder(me) ? me.orders.move.lob->from : std::nullopt;
        if (!pinOut_ && from && holding) {
            me.legs.dash(ctx, me, controls, *from);
        } else if (!pinOut_) {
            me.legs.fightFromSpot(ctx, me, controls, PoseWish::StandOut);
        }
        me.gunnery.aim().look(ctx, arc_.heading, arc_.pitch - mode.launchPitch);
        controls.intent.weapon = option.weapon;
        controls.intent.mode = option.mode;
        controls.intent.reload = holding && !weapon.loaded(mode);
        controls.intent.trigger = pinOut_ && !mode.thrown;
        if (!pinOut_ && holding && weapon.loaded(mode) && steady(ctx, me, mode) &&
            controls.intent.move == Vec2{}) {
            rounds_ = weapon.ammoFor(mode).rounds;
            pullPin(ctx, me, mode);
        }
        controls.intent.power = arc_.power;
        controls.doing = Action::Throw;
        controls.notMoving = controls.notFiring = Reason::Throwing;
    }

    bool committed() const { return pinOut_; }
    void suspend(const Context& /*ctx*/, Actor& me) { me.requests.lobDropped = std::exchange(begun_, false); }
    void end(const Context& /*ctx*/, Actor& me) { me.requests.lobDropped = !std::exchange(pinOut_, false); }

    void serialise(auto& w) {
        w("begun", begun_);
        w("ordered", ordered_);
        w("pin_out", pinOut_);
        w("why_not", whyNot_);
        w("arc", arc_);
        w("began", began_);
        w("deadline", deadline_);
        w("rounds", rounds_);
    }

private:
    static constexpr Seconds slack = 1.5F;

    static bool hasOrder(const Actor& me) {
        return me.orders.move.lob && me.orders.move.lob->given != me.gunnery.lobs().answer().order;
    }

    void takeOrder(const Context& ctx, Actor& me) {
        const LobOrder& order = *me.orders.move.lob;
        whyNot_ = me.gunnery.lobs().planOrder(
            ctx, me, order, order.from.value_or(me.legs.spot() ? me.legs.spot()->fire : me.position()));
        if (whyNot_ == Reason::None) {
            ordered_ = true;
            begin(ctx, me);
        } else if (whyNot_ != Reason::AwaitingAnswer) {
            me.gunnery.lobs().setAnswer({order.given, whyNot_});
        }
    }

    void begin(const Context& ctx, Actor& me) {
        const WeaponMode option = me.gunnery.lobs().weapon();
        const WeaponFacts* facts = ctx.facts(option.weapon);
        const WeaponFacts* held = ctx.facts(me.body().weapon);
        if (facts != nullptr) {
            begun_ = true;
            arc_ = me.gunnery.lobs().plan();
            began_ = ctx.now;
            deadline_ = ctx.now + (slack + (held != nullptr ? held->putDown : 0) + facts->equip +
                                   facts->feeds[ctx.mode(option).feed].reload);
            me.requests.lobFrom =
                ctx.mode(option).blastRadius > 0 ? std::optional(me.position().xy()) : std::nullopt;
        }
    }

    Reason whyStop(const Context& ctx, const Actor& me) const {
        const WeaponMode option = me.gunnery.lobs().weapon();
        const CarriedWeapon* weapon = me.carried(option.weapon);
        if (weapon == nullptr || ctx.now > deadline_) {
            return Reason::NoLob;
        }
        if (pinOut_) {
            const bool released = me.body().weapon != option.weapon ||
                                  weapon->ammoFor(ctx.mode(option)).rounds < rounds_ ||
                                  me.senses.weaponState != WeaponState::Firing;
            return released ? Reason::ThrewRecently : Reason::None;
        }
        if (tooNearToThrow(me)) {
            return Reason::InHisSight;
        }
        if (ordered_) {
            return hasOrder(me) ? Reason::None : Reason::NoOrders;
        }
        if (me.target == nullptr || !me.legs.inPosition(me.orders.move)) {
            return me.target == nullptr ? Reason::NoTarget : Reason::OnTheMove;
        }
        // A friend who asked for the turn on the same step may have got it.
        const SoldierId thrower = began_ != ctx.now && ctx.since(began_) < 1.5F * ctx.dt
                                      ? me.team.recentThrower(ctx, me.position().xy())
                                      : SoldierId{};
        return thrower && thrower != me.id() && !me.orders.fire.joinsVolley ? Reason::ThrewRecently
                                                                            : Reason::None;
    }

    bool steady(const Context& ctx, const Actor& me, const ModeFacts& mode) const {
        const Aim& aim = me.gunnery.aim();
        return length(me.body().velocity) < 0.3F && me.body().stance == Stance::Stand &&
               me.senses.weaponState == WeaponState::Active && aim.bodyFaces(ctx) &&
               std::abs(wrapped(aim.heading() - arc_.heading)) < 1 &&
               std::abs(aim.pitch() + mode.launchPitch - arc_.pitch) < 1;
    }

    /// Under a budget this is the place that he planned from, for which the rays are already answered.
    static Vec3 throwingPlace(const Context& ctx, const Actor& me) {
        const std::optional<CoverSlot>& spot = me.legs.spot();
        return ctx.world.rationed() && spot && separation(spot->fire, me.position()) < 0.4F ? spot->fire
                                                                                            : me.position();
    }

    void pullPin(const Context& ctx, Actor& me, const ModeFacts& mode) {
        LobPlanner& lobs = me.gunnery.lobs();
        whyNot_ = ordered_ ? lobs.planOrder(ctx, me, *me.orders.move.lob, me.position())
                           : lobs.replan(ctx, me, throwingPlace(ctx, me));
        if (whyNot_ == Reason::AwaitingAnswer) {
            return;
        }
        if (ordered_) {
            lobs.setAnswer({me.orders.move.lob->given, whyNot_, ctx.now + (mode.windUp + mode.fuse)});
        }
        if (whyNot_ != Reason::None) {
            begun_ = false;
            return;
        }
        arc_ = me.gunnery.lobs().plan();
        const Degrees error = ctx.tuning.grenadeError * clumsiness(me.skill);
        arc_.heading += error * std::clamp(me.random.bell(), -2.0F, 2.0F);
        if (mode.thrown) {
            arc_.power = clamp01(arc_.power * (1 + error / 200 * me.random.bell()));
        } else {
            arc_.pitch += error / 6 * me.random.bell();
        }
        me.gunnery.aim().commit(arc_.heading, arc_.pitch - mode.launchPitch);
        pinOut_ = true;
        deadline_ = ctx.now + (slack + mode.windUp);
        me.controls.intent.trigger = true;
        me.voice.shout(ctx.now, mode.blastRadius > 0 ? Callout::FragOut : Callout::SmokeOut);
        announce(ctx, me.author, Reason::BestScore, {Action::Throw, 0, {}});
    }

    bool begun_ = false;
    bool ordered_ = false;
    bool pinOut_ = false;
    Reason whyNot_ = Reason::NoLob;
    ArcPlan arc_; ///< With his error in it, once the pin is out.
    Moment began_;
    Moment deadline_;
    int rounds_ = 0; ///< When the pin was pulled.
};

} // namespace sandtable::ai
