#pragma once

#include "perception/memory.hpp"
#include "soldier/body/orders.hpp"
#include "team/team.hpp"

#include <sandtable/core/random.hpp>

namespace sandtable::ai {

/// A soldier's latest shout.
struct Voice {
    Callout callout = Callout::None;
    Moment time;
    Seconds gap = 6; ///< The silence that he keeps before a mention.

    /// Interrupts whatever he was saying.
    void shout(Moment now, Callout what) { *this = {what, now, gap}; }
    /// Waits for a silence, so that a fight is not all chatter.
    void mention(Moment now, Callout what) {
        if (now - time > gap) {
            shout(now, what);
        }
    }
    void serialise(auto& w) {
        w("callout", callout);
        w("time", time);
        w("gap", gap);
    }
};

/// What a soldier has been through.
struct Wounds {
    float fullHealth = 0; ///< The most that he is known to have had.
    Moment lastHit;
    Moment lastUnderFire;

    void serialise(auto& w) {
        w("full_health", fullHealth);
        w("last_hit", lastHit);
        w("last_under_fire", lastUnderFire);
    }
};

/// One soldier on one step, as each of his faculties sees him. All that he shares with others is constant, so
/// soldiers can decide in any order.
struct Self {
    Author author;
    float skill;
    Confidence confidence;
    const Senses& senses;
    const Orders& orders;
    const Memory& memory;
    const Threat* target; ///< May be null.
    const Team& team;
    Requests& requests;
    Random& random;
    Voice& voice;
    const Wounds& wounds;
    Vec2 watch;                        ///< Where he expects the enemy.
    const std::optional<Vec3>& corner; ///< The door or corner by which he expects him, if he is out of sight.

    SoldierId id() const { return author.soldier; }
    const Body& body() const { return senses.body; }
    Vec3 position() const { return senses.body.position; }
    /// Null if he does not have it.
    const CarriedWeapon* carried(WeaponId weapon) const {
        const auto found = std::find_if(senses.weapons.begin(), senses.weapons.end(),
                                        [&](const CarriedWeapon& w) { return w.id == weapon; });
        return found == senses.weapons.end() ? nullptr : &*found;
    }
    /// Whether the fight has gone quiet for him.
    bool atEase(const Context& ctx) const {
        return target == nullptr || ctx.since(target->updated) > ctx.tuning.lullTime;
    }
};

} // namespace sandtable::ai
