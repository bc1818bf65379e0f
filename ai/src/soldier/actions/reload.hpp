#pragma once

#include "soldier/actions/action.hpp"
#include "soldier/body/reloading.hpp"

namespace sandtable::ai {

/// Reloads the weapon in hand, whatever his legs are doing.
class ReloadAction : public ActionDefaults {
public:
    static constexpr const char* name = "reload";
    static constexpr ActionChannels channels{.weapon = true};
    static constexpr Asked asked = Asked::EachStep;
    static constexpr Abilities needs{.wits = true, .controls = true};

    ActionVerdict decide(const Context& ctx, Actor& me) {
        pressing_ = wantsReload(ctx, me, me.controls.weaponDown != Reason::None || me.vigilance.startled(ctx),
                                me.gunnery.lull(ctx, me));
        return yesIf(pressing_ || me.senses.weaponState == WeaponState::Reloading, Reason::WantsRounds,
                     Reason::Loaded);
    }

    void step(const Context& ctx, Actor& me) const {
        Controls& controls = me.controls;
        controls.intent.reload = pressing_;
        controls.notFiring = Reason::Reloading;
        controls.doing = controls.doing == Action::Dodge ? Action::Dodge : Action::Reload;
        // Only a gap in the covering fire is worth telling the others of.
        if (pressing_ && me.senses.weaponState == WeaponState::Active && !me.atEase(ctx) &&
            (me.orders.move.traits().suppresses ||
             ctx.mode({me.body().weapon, me.senses.mode}).suits(Usage::Suppress) >= 1)) {
            me.voice.mention(ctx.now, Callout::Reloading);
        }
    }

    void serialise(auto& w) { w("pressing", pressing_); }

private:
    bool pressing_ = false; ///< The button, on this step.
};

} // namespace sandtable::ai
