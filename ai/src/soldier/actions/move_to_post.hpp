#pragma once

#include "soldier/actions/action.hpp"

namespace sandtable::ai {

/// Carries out a new posting, tries another way when he is blocked, and goes back to his spot when he has
/// strayed.
class MoveToPostAction : public ActionDefaults {
public:
    static constexpr const char* name = "move_to_post";
    static constexpr ActionChannels channels{.legs = true};
    static constexpr Abilities needs{};

    static ActionVerdict decide(const Context& ctx, Actor& me) {
        Legs& legs = me.legs;
        if (!me.orders.move.posted()) {
            return ActionVerdict::no(Reason::NoOrders);
        }
        const bool lost = !legs.spot() || legs.mover().status() == MoveStatus::Failed;
        if (!legs.positioning().obeyed(me.orders.move)) {
            legs.positioning().obey(ctx, me.orders.move);
            legs.look(ctx, me, {Reason::NewOrder});
        } else if (legs.positioning().outdated()) {
            legs.look(ctx, me, {Reason::GroundChanged});
        } else if (legs.astray() ||
                   (!lost && !legs.underWay() && !arrivedAt(ctx, me.position(), legs.spot()->hide, 2))) {
            legs.returnToSpot();
        } else if (lost && ctx.since(legs.positioning().looked()) > 1) {
            legs.look(ctx, me, {Reason::MoveFailed});
        }
        const Reason trip = legs.trip();
        if (trip == Reason::NewOrder || trip == Reason::MoveFailed || trip == Reason::BackToSpot ||
            trip == Reason::GroundChanged) {
            return ActionVerdict::yes(trip);
        }
        return ActionVerdict::no(lost ? Reason::NoRoute : Reason::InPosition);
    }

    static void step(const Context& ctx, Actor& me) { me.legs.fightFromSpot(ctx, me, me.controls); }
};

} // namespace sandtable::ai
