#pragma once

#include "soldier/actions/action.hpp"
#include "soldier/body/main_threats.hpp"

namespace sandtable::ai {

/// Looks for a spot with a line of fire when he has long had none. If his orders let him, he goes hunting for
/// one.
class FindShotAction : public ActionDefaults {
public:
    static constexpr const char* name = "find_shot";
    static constexpr ActionChannels channels{.legs = true};

    static ActionVerdict decide(const Context& ctx, Actor& me) {
        Reason whyNot =
            me.orders.briefing.mission == Mission::Fleeing ? Reason::Fleeing : me.legs.whyNotShift(ctx, me);
        whyNot = whyNot == Reason::None ? reconsider(ctx, me) : whyNot;
        return yesIf(me.legs.trip() == Reason::NoLineOfFire, Reason::NoLineOfFire, whyNot);
    }

    static void step(const Context& ctx, Actor& me) { me.legs.fightFromSpot(ctx, me, me.controls); }

private:
    static constexpr Seconds starvedAfter = 4;

    /// Looks for a line of fire if he needs one. Returns why he stays, if he does.
    static Reason reconsider(const Context& ctx, Actor& me) {
        Positioning& positioning = me.legs.positioning();
        const Seconds starved = me.gunnery.starvedFor(ctx);
        if (starved <= starvedAfter) {
            return Reason::HasHadShot;
        }
        if (ctx.since(positioning.arrived()) <= (positioning.detouring() ? 2 : starvedAfter)) {
            return Reason::LookedLately;
        }
        if (me.orders.move.mayHunt && me.gunnery.rangeBand().farthest > 0) {
            const bool blind = !canFireAt(ctx, me.legs.spot()->fire, me.target->position());
            if (starved > starvedAfter * (blind ? 1.5F : 4)) {
                positioning.detourTo(huntingPost(ctx, me));
            }
        }
        me.legs.look(ctx, me, {.reason = Reason::NoLineOfFire, .fireWeight = 2.0F});
        return Reason::NoBetterSpot;
    }

    /// The first place on the way to the target from which he could be shot at, or a step along that way.
    static std::optional<Posting> huntingPost(const Context& ctx, const Self& me) {
        constexpr Metres stride = 2;
        constexpr int strides = 7;
        const Vec3 enemy = me.target->position();
        const RouteStatus status = ctx.world.route(me.position(), enemy, ctx.scratch.route);
        if (status != RouteStatus::Complete && status != RouteStatus::Partial) {
            return std::nullopt;
        }
        Vec3 anchor;
        for (int i = 2; i <= strides; ++i) {
            anchor = groundAlong(ctx, ctx.scratch.route,
                                 clearOfLinks(ctx.scratch.route, stride * static_cast<float>(i)));
            if (canFireAt(ctx, anchor, enemy)) {
                break;
            }
        }
        return Posting{anchor, 3, Pace::Walk};
    }
};

} // namespace sandtable::ai
