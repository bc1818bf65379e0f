#pragma once

#include "engine/fight/change.hpp"
#include "engine/fight/frame.hpp"
#include "engine/fight/level.hpp"
#include "engine/fight/profile.hpp"

namespace sandtable {

struct FightOptions {
    std::uint64_t seed = 1;
    Tick timeLimit = 300 * ticksPerSecond;
    bool keepDecisions =
        false; ///< Whether frames carry the AI's decision records. The fight is the same either way.
    std::size_t threads = 1; ///< To spread each tick over. The fight is the same with any number.
    ai::WeaponSelector* selector =
        nullptr; ///< In place of every soldier's own. A fight that has one is not saved.
};

struct FightSnapshot;
struct ObservedSoldier;

/// One running fight: a function of its level, its seed and the changes that are made to it.
class Fight {
public:
    Fight(const LevelPtr& level, const FightOptions& options);
    /// Goes on from a snapshot. `options` must have the seed of the fight that was saved.
    Fight(const FightSnapshot& snapshot, const FightOptions& options);
    Fight(Fight&&) noexcept;
    Fight& operator=(Fight&&) noexcept;
    ~Fight();

    /// Makes a change at the present tick. It shows in the next frame.
    void apply(const Change::What& change);
    /// Advances one tick, unless the fight is over.
    void step();
    /// Null while a Lua selector keeps something that cannot be saved.
    std::shared_ptr<const FightSnapshot> save() const;

    bool over() const { return summary().result.has_value(); }
    Tick tick() const { return summary().ticks; }
    const Summary& summary() const;
    const FightOptions& options() const;
    /// Of the latest tick.
    std::span<const Event> events() const;
    const Stopwatch& stopwatch() const;
    Frame frame() const;
    /// Before it is rounded for storing.
    Frame exactFrame() const;
    /// Where the soldiers who are on the move are, and the squads' lines: what a heat map needs, at far less
    /// cost than a frame.
    void survey(std::vector<Vec3>& moving, std::vector<ai::Frontline>& lines) const;
    /// Replaces the list with an `Observation`. Minds are as they were on the last tick that one is due on.
    void observe(std::vector<ObservedSoldier>& observation) const;
    /// How a soldier rates a place. Nothing if he is dead, or nobody can stand there.
    std::optional<ai::SpotRating> probe(SoldierId soldier, Vec3 place) const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace sandtable
