#pragma once

#include "capture/recorder.hpp"
#include "host/armies.hpp"
#include "host/checks.hpp"

#include "host/pieces.hpp"
#include <sandtable/core/inspection.hpp>

namespace sandtable::ai {

/// What lies behind `Forces`, and the parts of a step that a `Director` and a `Commander` share.
struct ForcesState {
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

    /// One soldier's part in a step.
    struct Turn {
        SoldierId id;
        std::uint32_t input = 0;    ///< His place in the host's list.
        Soldier* soldier = nullptr; ///< Null if he misses the step.
    };

    CheckedWorld world;
    Setup setup;
    Status health;
    Registry registry;
    std::vector<ActionInfo> actionTable;
    Handler handler = Handler::Library;
    Armies armies;
    bool stepping = false;
    Scratch scratch;
    StageObserver* observer = nullptr;
    std::unique_ptr<Recorder> recorder;
    /// In order of id, so that the order of the host's list makes no difference.
    std::vector<Turn> turns;
    Pieces pieces;

    Rationing rationing{armies.rays, armies.routes, armies.survey.ground(), armies.now};
    /// What the last step has left for the host to answer.
    std::vector<RayQuery> rayBatch;
    std::vector<RouteQuery> routeBatch;

    ForcesState(World& host, Setup given);

    Context context(Seconds dt = 0, DecisionSink* sink = nullptr) {
        return {world,
                armies.survey.ground(),
                setup.tuning,
                setup.tuning,
                setup.physique,
                setup.physique,
                setup.weapons,
                setup.zones,
                setup.factions,
                armies.alliances,
                registry,
                scratch,
                armies.now,
                dt,
                sink};
    }
    /// Why nothing can be changed now, if so.
    Status ready() const { return stepping ? Status{"nothing can be changed from inside a step"} : health; }
    /// Why a step cannot begin, if so.
    Status startable(Seconds dt, std::size_t inputs, std::size_t results) const {
        return stepping || !health ? ready() : checkStep(dt, inputs, results);
    }

    /// Whether any of some sightings, sounds or beliefs is of a team, its allies or a neutral, by the host's
    /// word or by his id.
    template <class News>
    bool anyNoEnemy(std::span<const News> news, TeamId team) const {
        const Alliances& teams = armies.alliances;
        const auto noEnemy = [&](TeamId other) {
            return other == team || (!teams.empty() && (teams.allied(other, team) || teams.neutral(other)));
        };
        return std::any_of(news.begin(), news.end(), [&](const News& of) {
            return of.id && (noEnemy(of.team) || noEnemy(armies.teamOf(of.id)));
        });
    }

    // A step, in order.
    /// Moves the clock on, and gives a turn to each of the host's senses or reports.
    template <class Input>
    Context beginStep(Seconds dt, std::span<const Input> inputs, DecisionSink* sink) {
        turns.clear();
        for (const Input& input : inputs) {
            turns.push_back({input.id, static_cast<std::uint32_t>(turns.size()), armies.soldier(input.id)});
        }
        return beginStep(dt, sink);
    }
    /// Whether a soldier takes part in this step. If not, the fault is noted. `faultFor` takes his team.
    template <class FaultFor>
    bool admit(Turn& turn, Piece& piece, FaultFor faultFor) {
        const char* wrong = "there is no such soldier";
        if (const Soldier* who = turn.soldier) {
            wrong = &turn != turns.data() && (&turn - 1)->id == turn.id ? "he is given twice"
                                                                        : faultFor(who->teamId());
        }
        if (wrong != nullptr) {
            refuse(turn, piece, wrong);
        }
        return wrong == nullptr;
    }
    /// Closes the teams' grids, and lets the squads give their orders.
    void leadSquads(const Context& ctx, bool enemiesUnlisted);
    /// Lets one soldier decide, and keeps his requests for `commit`.
    Intent decide(const Context& ctx, std::size_t turn, Piece& piece, const Senses& senses) {
        Soldier& soldier = *turns[turn].soldier;
        Requests asked;
        const Intent intent = soldier.decide(soldier.own(ctx), senses, asked);
        if (asked.any()) {
            piece.requests.emplace_back(turn, asked);
        }
        armies.noteManner(soldier);
        return intent;
    }
    /// Settles the requests, once everyone has decided. `sensesOf` takes a `Turn`.
    template <class SensesOf>
    void commit(const Context& ctx, SensesOf sensesOf) {
        for (const auto& piece : pieces.all()) {
            for (const auto& [turn, asked] : piece->requests) {
                Soldier& soldier = *turns[turn].soldier;
                soldier.commit(soldier.own(ctx), sensesOf(turns[turn]), asked);
            }
        }
        armies.forEachTeam([&](TeamId /*id*/, Team& team) { team.queues().settle(ctx); });
    }
    Status endStep(Seconds dt);

    Snapshot snapshot();
    /// Works out the tuning of every squad and soldier anew.
    void retune();
    /// Call when the budget or the armies have been replaced.
    void applyBudget();

private:
    Context beginStep(Seconds dt, DecisionSink* sink);
    void begin(Stage stage) const;
    void surveyGround(const Context& ctx);
    /// The squad that has the leader of some companions, if he is still in the fight.
    const Squad* leadersSquad(const Squad& companions);
    static void refuse(Turn& turn, Piece& piece, const char* wrong);
    /// Whether the squads of different sides can think at the same time.
    bool sidesAreApart(const Context& ctx);
    /// Has the host answer the most urgent queries, or leaves them for it.
    void spendBudget();
};

ForcesState& stateOf(const Forces& forces);

} // namespace sandtable::ai
