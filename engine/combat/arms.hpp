#pragma once

#include "engine/combat/inventory.hpp"

#include <sandtable/ai/senses.hpp>

namespace sandtable {

/// The first trigger fires the selected mode, and the second the other half of a twin weapon.
enum class Trigger : std::uint8_t { First, Second };

struct Shot {
    ai::WeaponMode weapon;
    Degrees recoil = 0; ///< From earlier shots.
    Degrees climb = 0;  ///< Likewise.
};

/// What a soldier's weapon did during one step.
struct ArmsActivity {
    ai::FixedList<Shot, 16> shots;
    int discarded = 0;      ///< Rounds that went with an old clip.
    bool switched = false;  ///< A different weapon came to hand.
    bool reloading = false; ///< A reload began.
};

/// The state machine's registers.
struct ArmsStatus {
    ai::WeaponState state = ai::WeaponState::Inactive;
    ai::WeaponMode hand;               ///< None when unarmed.
    WeaponId pendingWeapon;            ///< Comes to hand once the present one is down.
    bool putDownDeferred = false;      ///< It goes down as soon as it is active again.
    std::array<bool, 2> pendingFire{}; ///< For each `Trigger`.
    bool windingUp = false;
    int shotsFired = 0; ///< Since it began firing.

    friend bool operator==(const ArmsStatus&, const ArmsStatus&) = default;
};

/// A soldier's weapons and the state of the one in his hand. Timers carry their remainder from step to step,
/// so no rate depends on the length of a step.
class Arms {
public:
    /// The first weapon starts in hand, ready.
    explicit Arms(const Inventory& inventory);

    /// Turns the trigger, reload, weapon, mode and cycle of an intent into the calls below.
    void press(const ai::Intent& intent);
    ArmsActivity step(Seconds dt);

    void startFire(Trigger trigger) { pending(trigger) = true; }
    void stopFire(Trigger trigger) { pending(trigger) = false; }
    /// Asks for a weapon. The one in hand goes down now, or as soon as it can. Refused while a pin is out,
    /// and for a weapon that he lacks or that is spent.
    bool select(WeaponId weapon);
    /// Takes effect when that weapon is next active.
    void selectMode(ai::WeaponMode option);

    /// See `Inventory`. A weapon that he is given with empty hands is equipped.
    bool give(ai::CarriedWeapon& item);
    void refit(std::size_t limit) { inventory_.refit(limit); }
    void rebind(std::span<const WeaponDef> catalogue) { inventory_.rebind(catalogue); }
    int resupply() { return inventory_.resupply(); }
    /// Nothing if he lacks it or its pin is out.
    std::optional<ai::CarriedWeapon> drop(WeaponId weapon);
    /// Empties the magazine that a mode draws on, and returns how many rounds it held.
    int dump(ai::WeaponMode option);
    /// Lets go of a throw that has begun. Nothing if there is none.
    std::optional<Shot> fumble();

    const Inventory& inventory() const { return inventory_; }
    const ArmsStatus& status() const { return status_; }
    Degrees recoil() const { return recoil_; }
    /// The magnification of the sight that he is looking through.
    float zoom() const;

private:
    const WeaponDef& def() const { return inventory_.def(status_.hand.weapon); }
    ai::CarriedWeapon& held() { return *inventory_.find(status_.hand.weapon); }
    bool& pending(Trigger trigger) { return status_.pendingFire[static_cast<std::size_t>(trigger)]; }
    bool pinOut() const { return status_.windingUp && def().mode(firing_).thrown; }
    ModeId modeOf(Trigger trigger) const;

    void enter(ai::WeaponState state, Seconds duration);
    void putDown();
    void equip(WeaponId weapon);
    /// Leaves the active state if there is something to do.
    bool startSomething(ArmsActivity& activity);
    bool startReload(std::size_t feed, ArmsActivity& activity);
    void finishState(ArmsActivity& activity);
    void finishReload(ArmsActivity& activity);
    bool shouldRefire();
    Shot fire();

    Inventory inventory_;
    ArmsStatus status_;
    ai::WeaponMode wantedMode_;
    std::array<bool, 2> triggersHeld_{};
    bool reloadHeld_ = false;
    bool loadingSeries_ = false; ///< The last thing that he did was to load a round.
    Trigger firingBy_ = Trigger::First;
    ModeId firing_;
    std::size_t reloadingFeed_ = 0;
    WeaponId announced_; ///< The weapon in hand at the end of the last step.
    Seconds timer_ = 0;
    Degrees recoil_ = 0;
    Degrees climb_ = 0;
};

} // namespace sandtable
