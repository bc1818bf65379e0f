#pragma once

#include <deque>

#include "engine/combat/arms.hpp"

namespace sandtable {

/// The buttons of an intent that work a weapon, with nothing else set.
ai::Intent weaponButtons(const ai::Intent& intent);
/// Less the buttons that act once: weapon, mode, cycle, drop and pick up.
ai::Intent stillHeld(ai::Intent intent);

/// The authority's weapons at the end of one of its ticks.
struct Correction {
    Arms arms;
    std::size_t taken = 0; ///< How many of the client's commands it had carried out,
    Tick age = 0;          ///< and the ticks since the last of them.
};

/// The player's own copy of his weapons. It acts on his buttons at once. When word comes from the authority
/// it starts again from that, and replays the commands that the authority had not yet taken.
class WeaponClient {
public:
    /// `now` is the first tick that it will step.
    WeaponClient(const Arms& arms, const ai::Intent& held, Tick now);

    /// One tick. Returns the command to send, if the buttons have changed.
    std::optional<ai::Intent> step(const ai::Intent& intent);
    /// Each returns whether his state or his ammunition had been wrong.
    bool correct(const Correction& correction);
    bool learnOwner(WeaponId weapon);
    /// See `Inventory::rebind`.
    void rebind(std::span<const WeaponDef> catalogue) {
        arms_.rebind(catalogue);
        base_.arms.rebind(catalogue);
    }

    const Arms& arms() const { return arms_; }
    /// The weapon that has come to hand is new, and its owner has not been replicated yet, so it waits to be
    /// equipped.
    bool awaitingOwner() const {
        return std::find(owned_.begin(), owned_.end(), arms_.status().hand.weapon) == owned_.end() &&
               arms_.status().hand.weapon;
    }
    /// On the last tick. They flash and sound, and hurt nobody.
    std::size_t shots() const { return shots_; }

private:
    struct Command {
        Tick tick;
        ai::Intent buttons;
    };

    std::size_t advance(const ai::Intent& buttons);
    bool replay();

    Arms arms_;
    Correction base_;
    std::deque<Command> commands_; ///< The last that `base_` has taken, then those that it has not.
    std::vector<WeaponId> owned_;
    Tick now_;
    std::size_t shots_ = 0;
};

/// Whether two show the same state and the same ammunition.
bool sameWeapons(const Arms& a, const Arms& b);

} // namespace sandtable
