#pragma once

#include "positions/placement.hpp"
#include "soldier/actions/action.hpp"
#include "soldier/body/closing_in.hpp"

namespace sandtable::ai {

/// Moves to where his weapon works: nearer, farther from its blast, or out of the water. The line's orders
/// wait until he can fight.
class KeepRangeAction : public ActionDefaults {
public:
    static constexpr const char* name = "keep_range";
    static constexpr ActionChannels channels{.legs = true};

    static ActionVerdict decide(const Context& ctx, Actor& me) {
        const RangeBand& band = me.gunnery.rangeBand();
        if (const Reason reason = whyIgnoreRange(me, band); reason != Reason::None) {
            return ActionVerdict::no(reason);
        }
        const Metres range = length(me.target->position() - me.position());
        const Reason need = needToMove(ctx, me, range);
        if (need == Reason::None) {
            return ActionVerdict::no(range > band.farthest ? Reason::MustStay : Reason::InRange);
        }
        Positioning& positioning = me.legs.positioning();
        if (positioning.detouring()) {
            positioning.setOrdersAside(me.orders.move);
        }
        const bool closing = need == Reason::ClosingIn;
        if (ctx.since(positioning.arrived()) < (closing ? 1.5F : 0.2F) ||
            ctx.since(positioning.looked()) < 1) {
            return yesIf(positioning.detouring(), need, Reason::LookedLately);
        }
        const std::optional<Vec3> anchor = placeFor(ctx, me, need, range);
        if (anchor) {
            positioning.setOrdersAside(me.orders.move);
            positioning.detourTo(Posting{*anchor, closing ? 3.5F : 0, closing ? Pace::Run : Pace::Walk});
            me.legs.look(ctx, me, {need});
        }
        return yesIf(anchor.has_value(), need, Reason::NoRoute);
    }

    static void step(const Context& ctx, Actor& me) { me.legs.fightFromSpot(ctx, me, me.controls); }

private:
    static Reason needToMove(const Context& ctx, const Actor& me, Metres range) {
        const RangeBand& band = me.gunnery.rangeBand();
        if (range > band.farthest && mayCloseIn(me, range)) {
            return Reason::ClosingIn;
        }
        if (band.needsDryGround && ctx.world.inWater(me.position())) {
            return Reason::InWater;
        }
        return range < band.nearest ? Reason::BackingOff : Reason::None;
    }

    static std::optional<Vec3> placeFor(const Context& ctx, const Actor& me, Reason need, Metres range) {
        const RangeBand& band = me.gunnery.rangeBand();
        const Vec3 enemy = me.target->position();
        if (need == Reason::ClosingIn) {
            return stepToward(ctx, me.position(), enemy,
                              std::min(std::max(range - band.ideal, 4.0F), ctx.tuning.boundLength));
        }
        return need == Reason::InWater ? dryGroundNear(ctx, me.position(), enemy)
                                       : stepAway(ctx, me.position(), enemy, band.nearest - range + 3);
    }
};

} // namespace sandtable::ai
