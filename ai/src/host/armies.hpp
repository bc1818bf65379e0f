#pragma once

#include "squad/roster.hpp"

#include "ground/survey.hpp"
#include <map>

namespace sandtable::ai {

/// All that changes in a fight: the clock, the survey, the teams, the squads and the soldiers. A save is this
/// and the tuning.
class Armies {
public:
    explicit Armies(const Setup& setup) : roster(setup.seed), alliances(setup.teams) {}

    /// Null if there is no such soldier.
    Soldier* soldier(SoldierId id) const {
        if (id.value < byId_.size()) {
            return byId_[id.value];
        }
        const auto place = placeOf(id);
        return place != soldiers_.end() && (*place)->id() == id ? place->get() : nullptr;
    }
    /// None if there is no such soldier.
    TeamId teamOf(SoldierId id) const {
        if (id.value < teams_.size()) {
            return teams_[id.value];
        }
        const Soldier* found = soldier(id);
        return found != nullptr ? found->teamId() : TeamId{};
    }
    /// How a soldier carried himself at the end of the last step, which anyone who sees him can tell.
    Manner mannerOf(SoldierId id) const {
        if (id.value < manners_.size()) {
            return manners_[id.value];
        }
        const Soldier* seen = soldier(id);
        return seen != nullptr ? seen->manner() : Manner{};
    }
    void noteManner(const Soldier& soldier) {
        if (soldier.id().value < manners_.size()) {
            manners_[soldier.id().value] = soldier.manner();
        }
    }
    /// In order of id.
    std::span<const std::unique_ptr<Soldier>> soldiers() const { return soldiers_; }
    bool hasEnemies(TeamId team) const;

    /// Takes in a soldier whose id is free. He is in no squad's list yet.
    Soldier& add(const Registry& registry, std::unique_ptr<Soldier> recruit);
    /// He must have left his squad.
    void remove(SoldierId id);
    /// Whether an id may have been a soldier's who has gone.
    bool mayBeReused(SoldierId id) const { return id <= highestDeparted_; }

    /// Allies share a `Team`, which is visited once, with the id of their side.
    template <class Visit>
    void forEachTeam(Visit visit) {
        for (auto& entry : sides_) {
            visit(entry.first, entry.second.team);
        }
    }
    Team& team(TeamId id) { return sides_[id].team; }

    /// The soldiers and the teams are saved apart from this, each as a record of its own.
    void serialise(auto& w) {
        w("now", now);
        w("roster", roster);
        w("survey", survey);
        w("rays", rays);
        w("routes", routes);
        w("highest_departed", highestDeparted_);
        w("manners", manners_);
        w.require(manners_.size() <= smallIds, "it has too many soldiers");
    }

    Moment now{0};
    Roster roster;
    Survey survey;
    RayCache rays; ///< This and the next are empty without a budget.
    RouteCache routes;
    Alliances alliances;

private:
    static constexpr std::uint32_t smallIds = 1U << 16U;

    struct Side {
        Team team;
        std::size_t soldiers = 0;
    };

    std::vector<std::unique_ptr<Soldier>>::const_iterator placeOf(SoldierId id) const {
        return std::partition_point(soldiers_.begin(), soldiers_.end(),
                                    [&](const auto& s) { return s->id() < id; });
    }

    SoldierId highestDeparted_;
    std::map<TeamId, Side> sides_;
    std::vector<std::unique_ptr<Soldier>> soldiers_;
    // These three spare a search, for the ids that are small.
    std::vector<Soldier*> byId_;
    std::vector<TeamId> teams_;
    std::vector<Manner> manners_;
};

} // namespace sandtable::ai
