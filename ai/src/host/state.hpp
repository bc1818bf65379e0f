#pragma once

#include "capture/recorder.hpp"
#include "host/checks.hpp"
#include "squad/roster.hpp"

#include <sandtable/internal/inspection.hpp>

#include <map>

namespace sandtable::ai {

/// What lies behind `Forces`, and the parts of a step that a `Director` and a `Commander` share.
struct ForcesState {
    struct Side {
        Team team;
        std::size_t soldiers = 0;
    };

    /// Refuses the host's calls for as long as it lives, even if one of its callbacks throws.
    class Stepping {
    public:
        explicit Stepping(ForcesState& state) : state_(state) { state_.stepping = true; }
        Stepping(const Stepping&) = delete;
        Stepping& operator=(const Stepping&) = delete;
        ~Stepping() { state_.stepping = false; }

    private:
        ForcesState& state_;
    };

    CheckedWorld world;
    Setup setup;
    Status health;
    Status fault; ///< The first of this step.
    bool stepping = false;
    SoldierId highestDeparted;
    Moment now{0};
    Scratch scratch;
    StageObserver* observer = nullptr;
    std::unique_ptr<Recorder> recorder;
    std::map<TeamId, Side> sides;
    Roster roster;
    std::vector<std::unique_ptr<Soldier>> soldiers; ///< In order of id.
    // These three spare a search, for the ids that are small.
    std::vector<Soldier*> byId;
    std::vector<TeamId> teams;
    std::vector<Manner> manners;  ///< As of the end of the last step.
    std::vector<Soldier*> acting; ///< For each of this step's senses; may be null.

    ForcesState(World& host, Setup given);

    Context context(Seconds dt = 0, DecisionSink* sink = nullptr) {
        return {world, setup.tuning, setup.physique, setup.weapons, setup.zones, scratch, now, dt, sink};
    }
    /// Why nothing can be changed now, if so.
    Status ready() const { return stepping ? Status{"nothing can be changed from inside a step"} : health; }

    void begin(Stage stage) const {
        if (observer != nullptr) {
            observer->begin(stage);
        }
    }

    auto placeOf(SoldierId id) const {
        return std::partition_point(soldiers.begin(), soldiers.end(),
                                    [&](const auto& s) { return s->id() < id; });
    }
    Soldier* soldier(SoldierId id) const {
        if (id.value < byId.size()) {
            return byId[id.value];
        }
        const auto place = placeOf(id);
        return place != soldiers.end() && (*place)->id() == id ? place->get() : nullptr;
    }

    /// None if there is no such soldier.
    TeamId teamOf(SoldierId id) const {
        if (id.value < teams.size()) {
            return teams[id.value];
        }
        const Soldier* found = soldier(id);
        return found != nullptr ? found->teamId() : TeamId{};
    }
    /// Whether any of some sightings, sounds or beliefs is of a team, by the host's word or by his id.
    template <class News>
    bool anyOfTeam(std::span<const News> news, TeamId team) const {
        return std::any_of(news.begin(), news.end(), [&](const News& of) {
            return of.id && (of.team == team || teamOf(of.id) == team);
        });
    }

    /// Why a step cannot begin, if so.
    Status startable(Seconds dt, std::size_t inputs, std::size_t results) const {
        return stepping || !health ? ready() : checkStep(dt, inputs, results);
    }
    /// Moves the clock on, and opens the roll.
    Context beginStep(Seconds dt, DecisionSink* sink);
    /// Whether `acting[i]` takes part in this step. If not, it becomes null and the fault is noted.
    /// `faultFor` takes his team.
    template <class FaultFor>
    bool admit(std::size_t i, SoldierId id, FaultFor faultFor) {
        const char* wrong = "there is no such soldier";
        if (const Soldier* who = acting[i]) {
            wrong = who->lastSensed() == now ? "he is given twice" : faultFor(who->teamId());
        }
        if (wrong != nullptr) {
            refuse(i, id, wrong);
        }
        return wrong == nullptr;
    }
    /// Closes the roll, and lets the squads give their orders.
    void leadSquads(const Context& ctx, bool enemiesUnlisted);
    Status endStep(Seconds dt);
    Snapshot snapshot();

private:
    void refuse(std::size_t i, SoldierId id, const char* wrong);
};

ForcesState& stateOf(const Forces& forces);

} // namespace sandtable::ai
