#pragma once

#include "squad/manoeuvre_runner.hpp"
#include "squad/situation/contact.hpp"
#include "squad/situation/progress.hpp"
#include "squad/situation/zones.hpp"
#include "squad/state_machine.hpp"

namespace sandtable::ai {

/// Leads one party: a whole squad, or one soldier with the squad layer off. On each thought it weighs the
/// situation, picks a state, briefs the soldiers, and lets the manoeuvres give them their orders.
class Command {
public:
    /// Makes room for so many members, so that no step has to.
    void fit(const Registry& registry, std::size_t members);
    /// `members` are those of the party. `enemiesExist` is whether any other team has a soldier, wherever he
    /// may be.
    void think(const Context& ctx, const Party& party, std::span<Soldier* const> members, bool enemiesExist);
    /// The party has a new goal, which comes before any fight.
    void obey();
    void reassign(bool newGoal) {
        task_.reassign(newGoal);
        manoeuvres_.restart();
    }
    void setDeadline(std::optional<Moment> deadline) { task_.setDeadline(deadline); }
    void groundChanged(const Box& area) { task_.groundChanged(area); }
    /// Soldiers have come or gone between squads.
    void reshuffle() { manoeuvres_.restart(); }

    SquadState state() const { return states_.state(); }
    const std::optional<Vec3>& unreachable() const { return task_.unreachable(); }
    const std::optional<Frontline>& line() const { return front_.line(); }
    /// Of a squad under `Control::Squad`.
    void describe(const Context& ctx, std::span<const Soldier* const> members, SquadSnapshot& snapshot) const;
    const PositionLog& positions() const { return positions_; }
    /// For how long it has been out of contact, if it ran from a fight with no home to stand in.
    std::optional<Seconds> timeInFlight(Moment now) const;

    void serialise(auto& w) {
        w("contact", contact_);
        w("task", task_);
        w("quarters", quarters_);
        w("progress", progress_);
        w("doubt", doubt_);
        w("states", states_);
        w("front", front_);
        w("positions", positions_);
        w("manoeuvres", manoeuvres_);
    }

private:
    Situation situationOf(const Context& ctx, const Party& party, bool enemiesExist);
    /// Adds what the party senses to its team's picture of the ground.
    void lookRound(const Context& ctx, const Party& party) const;
    /// Whether the party has a fight on its hands, rather than its task.
    bool engaged(const Context& ctx, const Party& party) const;
    void chooseSquadState(const Context& ctx, const Party& party, std::span<Soldier* const> members,
                          bool enemiesExist);
    void brief(const Context& ctx, const Party& party, std::span<Soldier* const> members) const;

    Contact contact_;
    MoveTask task_;
    Quarters quarters_;
    Progress progress_;
    ZoneDoubt doubt_;
    StateMachine states_;
    Front front_;
    PositionLog positions_;
    ManoeuvreRunner manoeuvres_;
};

} // namespace sandtable::ai
