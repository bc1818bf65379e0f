#pragma once

#include "engine/blunders/blunder.hpp"
#include "engine/fight/fight.hpp"

namespace sandtable {

/// Watches one fight, tick after tick, for blunders. It may start at any tick.
class BlunderFinder {
public:
    /// `level` must outlive the finder.
    explicit BlunderFinder(const Level& level);
    BlunderFinder(BlunderFinder&&) noexcept;
    BlunderFinder& operator=(BlunderFinder&&) noexcept;
    ~BlunderFinder();

    /// Call one of these for each tick. A frame needs to be whole only on a tick that `looksClosely` at.
    void watch(const Fight& fight);
    void watch(const Frame& frame);
    static bool looksClosely(Tick tick);
    /// Tells it of a change that reached the fight from outside, so that it knows a squad's new orders.
    void note(const Change::What& change);

    /// So far, in the order that they were found. One that is still going on may yet grow.
    std::span<const Blunder> found() const;
    /// So far, the worst first.
    std::vector<Blunder> finish() const;
    /// The time that a team's soldiers have been alive and judged.
    double soldierMinutes(TeamId team) const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace sandtable
