#pragma once

#include "perception/memory.hpp"
#include "soldier/order.hpp"
#include "soldier/team.hpp"

#include <sandtable/internal/random.hpp>

namespace sandtable::ai {

/// A soldier's latest shout.
struct Voice {
    Callout callout = Callout::None;
    Moment time;

    /// Interrupts whatever he was saying.
    void shout(Moment now, Callout what) { *this = {what, now}; }
    /// Waits for a silence, so that a fight is not all chatter.
    void mention(Moment now, Callout what) {
        if (now - time > 6) {
            shout(now, what);
        }
    }
};

/// One soldier on one step, as each of his faculties sees him.
struct Self {
    Author author;
    float skill;
    Confidence confidence;
    const Senses& senses;
    const Order& order;
    const Memory& memory;
    const Threat* target; ///< May be null.
    Team& team;
    Random& random;
    Voice& voice;
    Moment lastUnderFire;
    float practice = 0; ///< Against his target; see `PlayerWatch`.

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
