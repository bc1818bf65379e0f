#pragma once

#include "soldier/actions/action.hpp"
#include "soldier/body/closing_in.hpp"

namespace sandtable::ai {

/// Runs at his target to strike him, when a blade is the best that he has.
class ChargeAction : public ActionDefaults {
public:
    static constexpr const char* name = "charge";
    static constexpr ActionChannels channels{.legs = true};

    ActionVerdict decide(const Context& ctx, Actor& me) {
        const RangeBand& band = me.gunnery.rangeBand();
        if (const Reason reason = band.handToHand() ? whyIgnoreRange(me, band) : Reason::NoBlade;
            reason != Reason::None) {
            return ActionVerdict::no(reason);
        }
        if (!mayCloseIn(me, separation(me.target->position(), me.position()))) {
            return ActionVerdict::no(Reason::MustStay);
        }
        if (!std::exchange(begun_, true)) {
            announce(ctx, me.author, Reason::ClosingIn, {Action::Move, 0, {}});
        }
        me.legs.positioning().setOrdersAside(me.orders.move);
        me.legs.positioning().detourTo(Posting{.anchor = me.target->position()});
        if (const std::optional<Vec3> mark = placeToStrikeFrom(ctx, me, band.farthest)) {
            me.legs.goStraight(ctx, me, *mark, Reason::ClosingIn);
        }
        return ActionVerdict::yes(Reason::ClosingIn);
    }

    static void step(const Context& ctx, Actor& me) {
        me.legs.fightFromSpot(ctx, me, me.controls);
        if (me.controls.travelling) {
            me.controls.intent.sprint = true;
            me.controls.weaponDown = Reason::None;
        }
    }

    void end(const Context& /*ctx*/, Actor& /*me*/) { begun_ = false; }
    void serialise(auto& w) { w("begun", begun_); }

private:
    /// Nothing if he can strike from where he is.
    static std::optional<Vec3> placeToStrikeFrom(const Context& ctx, const Self& me, Metres reach) {
        constexpr float chargingSpeed = 5; // m/s
        constexpr Seconds longestLead = 1.5F;
        const Vec3 enemy = me.target->position();
        const Metres range = length(enemy - me.position());
        const Vec2 velocity = me.target->inView() ? me.target->body.velocity : Vec2{};
        if (length(velocity) > 0.5F) {
            // He runs to where the man will be, or he would stop a step short each time.
            return walkFrom(ctx, enemy, velocity * std::min(range / chargingSpeed + 0.3F, longestLead))
                .value_or(enemy);
        }
        if (range < 2 * reach &&
            !ctx.world.clear(ctx.physique.eye(me.position(), Stance::Stand),
                             ctx.commonPhysique.eye(enemy, Stance::Stand), LineKind::Shot)) {
            return enemy; // He is near, but beyond a wall or a floor.
        }
        const Metres standOff = std::abs(enemy.z - me.position().z) < 0.5F ? reach * 0.6F : 0;
        return range > reach ? std::optional(enemy.moved(unit(me.position().xy() - enemy.xy()) * standOff))
                             : std::nullopt;
    }

    bool begun_ = false;
};

} // namespace sandtable::ai
