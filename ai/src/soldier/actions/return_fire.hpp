#pragma once

#include "soldier/actions/action.hpp"

namespace sandtable::ai {

/// Halts to shoot when he walks into an enemy at close range, since a man who stands still shoots far better.
class ReturnFireAction : public ActionDefaults {
public:
    static constexpr const char* name = "return_fire";
    static constexpr ActionChannels channels{.legs = true};
    static constexpr Asked asked = Asked::EachStep;
    static constexpr Abilities needs{.wits = true, .controls = true, .caution = true};

    ActionVerdict decide(const Context& ctx, Actor& me) {
        if (me.orders.briefing.holdsFire != Reason::None) {
            return ActionVerdict::no(me.orders.briefing.holdsFire);
        }
        if (!me.legs.underWay() || me.target == nullptr || !me.target->inView()) {
            return ActionVerdict::no(me.legs.underWay() ? Reason::TargetHidden : Reason::InPosition);
        }
        if (separation(me.position(), me.target->position()) >
            std::min(farthest, me.gunnery.rangeBand().farthest)) {
            return ActionVerdict::no(Reason::OutOfReach);
        }
        if (!haltsToFight(me.orders.move.role) || me.orders.move.traits().keepsRunning || !me.legs.spot() ||
            separation(me.position(), me.legs.spot()->hide) < nearlyThere ||
            me.senses.weaponState == WeaponState::Reloading || me.orders.fire.exposure == Exposure::Absent) {
            return ActionVerdict::no(Reason::OnTheMove);
        }
        halted_ = ctx.since(halted_) > longestHalt + leastWalk ? ctx.now : halted_;
        return yesIf(ctx.since(halted_) < longestHalt, Reason::EnemyTooClose, Reason::OnTheMove);
    }

    static void step(const Context& /*ctx*/, Actor& me) {
        me.controls.intent.stance = me.target->visibility > 0.9F ? Stance::Crouch : Stance::Stand;
        me.controls.notMoving = Reason::EnemyTooClose;
    }

    void serialise(auto& w) { w("halted", halted_); }

private:
    static constexpr Metres farthest = 20;
    static constexpr Metres nearlyThere = 1.5F;
    /// If that has not settled it, he goes on to his cover.
    static constexpr Seconds longestHalt = 3;
    static constexpr Seconds leastWalk = 1.5F;

    Moment halted_;
};

} // namespace sandtable::ai
