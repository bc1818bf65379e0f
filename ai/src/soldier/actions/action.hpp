#pragma once

#include "perception/vigilance.hpp"
#include "soldier/body/gunnery.hpp"
#include "soldier/body/legs.hpp"
#include "soldier/body/player_watch.hpp"

namespace sandtable::ai {

/// What a soldier must have for an action to apply to him at all.
struct Abilities {
    bool wits = false;     ///< He reacts to things, which a dummy does not.
    bool controls = false; ///< The library presses his buttons, which it does not under a `Commander`.
    bool caution =
        false; ///< He looks after himself, which a stand-in for a player does not, nor one who uses no cover.
};

/// One soldier on one step, as his actions see him.
struct Actor : Self {
    Legs& legs;
    Gunnery& gunnery;
    const Vigilance& vigilance;
    const PlayerWatch& playerWatch;
    Controls& controls;
    Abilities has;
    bool driven;   ///< By a human.
    bool thinking; ///< This is one of the five steps in a second on which he thinks.
};

/// How often an action is asked whether it wants the soldier. It is also asked as soon as its channels come
/// free.
enum class Asked : std::uint8_t { EachThought, EachStep };

/// What every action has unless it says otherwise. An action is a type that derives from this, in a file of
/// its own, with a row in action_table.hpp. It has these members of its own:
///
///     static constexpr const char* name;
///     static constexpr ActionChannels channels;
///     ActionVerdict decide(const Context& ctx, Actor& me);
///     void step(const Context& ctx, Actor& me);
///
/// `decide` is asked only while no higher action has one of its channels, and a yes is always granted, so it
/// may set things going. `step` is then called on every step until it says no or is suspended.
struct ActionDefaults {
    static constexpr Asked asked = Asked::EachThought;
    static constexpr Abilities needs{.wits = true};
    /// Whether it keeps him from his orders. His squad then gives him no turn to move, and he throws nothing.
    static constexpr bool interrupts = false;

    /// While this is true of a running action, not even a higher one can take its channels.
    static bool committed() { return false; }
    /// A higher action has taken one of its channels.
    static void suspend(const Context& /*ctx*/, Actor& /*me*/) {}
    /// Its channels are free again, and it is about to be asked.
    static void resume(const Context& /*ctx*/, Actor& /*me*/) {}
    /// It has said no, after running or being suspended.
    static void end(const Context& /*ctx*/, Actor& /*me*/) {}
    /// Names each of its members, for a save.
    static void serialise(auto& /*w*/) {}
};

/// Yes if there is a reason to, and otherwise no.
constexpr ActionVerdict yesIf(bool wanted, Reason why, Reason whyNot) {
    return {wanted, wanted ? why : whyNot};
}

} // namespace sandtable::ai
