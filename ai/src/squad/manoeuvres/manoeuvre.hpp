#pragma once

#include "squad/front/front.hpp"
#include "squad/manoeuvres/crew.hpp"
#include "squad/situation/contact.hpp"
#include "squad/situation/move_task.hpp"
#include "squad/situation/quarters.hpp"
#include "squad/situation/rally.hpp"

namespace sandtable::ai {

/// An individual is led as a squad of one, by the same states and manoeuvres, so that he has every skill that
/// needs no second man.
constexpr bool usesTactics(Control control) {
    return control == Control::Squad || control == Control::Individual;
}

/// All that a manoeuvre knows on one thought.
struct Situation {
    const Party& party;
    SquadState state;
    const Front& front;
    MoveTask& task;
    PositionLog& positions;
    Rally rally;          ///< Of a retreat.
    Metres wantedRange;   ///< From the enemy, for a party that may close in.
    bool holdsGround;     ///< It stays in its zones and does not close in.
    bool breakingContact; ///< It has fled and got clear, and to go on firing would only keep the fight alive.
    const Contact& contact;
    const Quarters& quarters;
    bool enemiesExist; ///< Any other team has a soldier, wherever he may be.

    /// Only a party that `usesTactics` has a line, and only while it is fighting. Otherwise this has no
    /// lanes.
    const Frontline& line() const {
        static const Frontline none;
        return front.line() ? *front.line() : none;
    }
};

/// What every manoeuvre has unless it says otherwise. A manoeuvre is a type that derives from this, in a file
/// of its own, with a row in manoeuvre_table.hpp. It has these members of its own:
///
///     static constexpr const char* name;
///     static constexpr bool allowedIn(SquadState state);
///     ManoeuvreBid bid(const Context& ctx, const Situation& situation);
///     ManoeuvreResult lead(const Context& ctx, const Situation& situation, Crew& crew);
///
/// On each thought every manoeuvre that the state allows makes a bid. They then lead in order of score, each
/// claiming from the soldiers who are left. One that claims nobody is not running. One that
/// gives fire orders sets `part`. Members are saved by `serialise`, without which it does not build.
struct ManoeuvreDefaults {
    static constexpr OrderPart part = OrderPart::Movement;
    /// Its weight for a squad that gives none and whose faction gives none.
    static constexpr float usualWeight = 1;
    static constexpr bool serves(Control control) { return usesTactics(control); }
    /// Whether it has any bearing on a party. If not, it is neither asked nor listed.
    static bool concerns(const Party& /*party*/) { return true; }

    /// It has stopped running, for whatever reason.
    static void end(const Context& /*ctx*/) {}
    /// Makes room for what it will need, so that no step has to.
    static void reserve() {}
    /// Adds what there is to draw of it, while it runs.
    static void describe(SquadSnapshot& /*snapshot*/) {}
    /// Names each of its members, for a save.
    static void serialise(auto& /*w*/) {}
};

/// Whether a squad in this state keeps to its line, rather than pressing, running or digging in.
constexpr bool keepsLine(SquadState state) {
    return state == SquadState::FormUp || state == SquadState::Combat;
}

} // namespace sandtable::ai
