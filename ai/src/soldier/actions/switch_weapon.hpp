#pragma once

#include "soldier/actions/action.hpp"

namespace sandtable::ai {

/// Picks the weapon and the mode for the job, and takes it in hand.
class SwitchWeaponAction : public ActionDefaults {
public:
    static constexpr const char* name = "switch_weapon";
    static constexpr ActionChannels channels{.weapon = true};
    static constexpr Asked asked = Asked::EachStep;
    static constexpr Abilities needs{.wits = true, .controls = true};

    static ActionVerdict decide(const Context& ctx, Actor& me) {
        if (me.thinking) {
            const std::optional<CoverSlot>& spot = me.legs.spot();
            const bool settled = spot && me.legs.inPosition(me.orders.move);
            me.gunnery.choose(ctx, me,
                              settled && !me.controls.interrupted ? std::optional(spot->fire) : std::nullopt,
                              settled && spot->id);
        }
        if (Gunnery::inHand(ctx, me) == nullptr) {
            return ActionVerdict::no(Reason::NothingInHand);
        }
        const WeaponMode wanted = me.gunnery.wanted();
        const WeaponState state = me.senses.weaponState;
        return yesIf(state == WeaponState::Equipping || state == WeaponState::PuttingDown ||
                         (wanted.weapon && wanted.weapon != me.body().weapon) ||
                         (wanted.mode && me.senses.mode && wanted.mode != me.senses.mode),
                     Reason::Switching, Reason::RightWeapon);
    }

    static void step(const Context& /*ctx*/, Actor& me) { me.controls.notFiring = Reason::Switching; }
};

} // namespace sandtable::ai
