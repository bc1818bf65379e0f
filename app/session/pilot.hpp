#pragma once

#include <bitset>

#include "engine/combat/battlefield.hpp"
#include "engine/fight/frame.hpp"
#include "engine/fight/roster.hpp"

namespace sandtable {

enum class Button : std::uint8_t {
    Sprint,
    Crouch,
    Fire,
    SecondFire,
    Reload,
    Throw,
    Melee,
    NextWeapon,
    PreviousWeapon,
    NextMode,
    Drop,
    PickUp, ///< It also uses the door, ladder, vault or drop that he faces.
    // Orders to his companions.
    FollowMe,
    HoldHere,
    GoThere,
};

/// The state of a human's keys, mouse or controller.
class Controls {
public:
    Vec2 move;
    std::optional<Vec2> pointer; ///< The ground that the mouse points at.
    Metres pointerHeight = 0;    ///< Chooses between the floors there.
    Vec2 stick;                  ///< Aims in place of the pointer, if that is not set.

    void set(Button button, bool down) {
        tapped_[index(button)] = tapped_[index(button)] || (down && !held(button));
        held_[index(button)] = down;
    }
    bool held(Button button) const { return held_[index(button)]; }
    /// Since the last tick.
    bool tapped(Button button) const { return tapped_[index(button)]; }
    /// So that a press shorter than a tick is not lost.
    bool down(Button button) const { return held(button) || tapped(button); }
    void forgetTaps() { tapped_.reset(); }

private:
    static std::size_t index(Button button) { return static_cast<std::size_t>(button); }

    std::bitset<16> held_;
    std::bitset<16> tapped_;
};

/// Turns controls into the same intents that the AI produces. It reads frames, as the player does.
class Pilot {
public:
    Controls controls;

    /// The order that he has just given to his companions, if any. Call it before `next`.
    std::optional<OrderCompanions> order(const Frame& frame) const;
    /// For the next tick. The frame must have a player.
    ai::Intent next(const Roster& roster, const Frame& frame);
    /// The flight that a throw or a lob would have now; empty if he has nothing of the kind ready.
    std::vector<Vec3> arc(const Roster& roster, const Frame& frame) const;
    /// The weapon that the aim allows for.
    ai::WeaponMode aimedWith(const Roster& roster, const PlayerFrame& player) const;
    Vec2 aimPoint(const SoldierFrame& soldier) const;

private:
    /// A throw or a blow by one key: take the weapon, use it once, and go back to the one before.
    struct Stroke {
        ai::WeaponMode with;
        ai::WeaponMode back;
        Button button;
        Tick deadline;
        bool done = false;
    };

    Vec3 pointedAt(const SoldierFrame& soldier) const;
    LinkId linkToUse(const Level& level, const Frame& frame);
    void switchWeapons(const Roster& roster, const Frame& frame, ai::Intent& intent);
    void beginStroke(const Roster& roster, const Frame& frame);
    void carryOutStroke(const Frame& frame, ai::Intent& intent);

    std::optional<Stroke> stroke_;
    bool crouched_ = false;
    bool pulled_ = false;
    bool crossed_ = false; ///< He has begun a crossing, and the key has been held ever since.
    Tick secondFired_ = longAgo;
    WeaponId awaited_; ///< Picked up, and to be taken in hand once the client has it.
};

/// The pickup that the player's soldier could take; null if there is none.
const PickupFrame* pickupInReach(const Frame& frame);
/// Likewise the door, ladder, vault or drop that he could use.
const Link* linkInReach(const Level& level, const Frame& frame);

} // namespace sandtable
