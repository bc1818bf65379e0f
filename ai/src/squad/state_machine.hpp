#pragma once

#include "squad/manoeuvres/manoeuvre.hpp"

namespace sandtable::ai {

/// Picks a squad's state from contact and confidence, as in the Days Gone talk. The state says which
/// manoeuvres may run.
class StateMachine {
public:
    /// The state to change to in a fight, if any. `formedUp` is why forming up is over, once it is.
    std::optional<Transition> nextInFight(const Context& ctx, const Situation& situation,
                                          std::optional<Reason> formedUp, bool stalled);
    /// Likewise out of contact, where it has a `duty`.
    std::optional<Transition> nextAtPeace(const Party& party, Transition duty, bool underOrders);
    void enter(const Context& ctx, const Party& party, Transition transition);
    /// A new goal ends a flight.
    void obey() { fled_ = false; }

    SquadState state() const { return state_.value_or(SquadState::Hold); }
    Reason reason() const { return reason_; }
    /// Of a retreat.
    const Rally& rally() const { return rally_; }
    /// What its state asks of its line.
    Bearing bearing(bool holdsGround) const;
    /// Whether it has retreated with no home to stand in, and has not found its nerve since.
    bool fled() const { return fled_; }
    bool breakingContact(const Context& ctx, const Party& party) const;

    void serialise(auto& w) {
        w("state", state_);
        w("reason", reason_);
        w("entered", entered_);
        w("formed", formed_);
        w("hidden", hidden_);
        w("rally_sought", rallySought_);
        w("fled", fled_);
        w("rally", rally_);
    }

private:
    /// Companions go by what their leader does, not by their own confidence.
    std::optional<Transition> besideLeader(const Context& ctx, const Party& party) const;
    std::optional<Transition> whileWorried(const Context& ctx, const Situation& situation);
    std::optional<Transition> whileSteady(const Context& ctx, const Situation& situation) const;

    std::optional<SquadState> state_;
    Reason reason_ = Reason::None;
    Moment entered_;
    Moment formed_;
    Moment hidden_; ///< When it last lay in ambush.
    Moment rallySought_;
    bool fled_ = false;
    Rally rally_;
};

} // namespace sandtable::ai
