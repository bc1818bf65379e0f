#pragma once

#include <cstddef>

namespace sandtable::ai {

/// Work that comes in pieces, which may run at the same time and in any order.
class Job {
public:
    virtual ~Job() = default;
    virtual void run(std::size_t piece) = 0;
};

/// The host's threads, over which a `Director` spreads a step. The fight is the same with or without them.
///
/// The methods of `World` are then called from several threads at once. Selectors, roles, actions, manoeuvres
/// and sinks are only ever called from the thread that steps. Under a `Budget` all of a step runs on that
/// thread.
class JobSystem {
public:
    virtual ~JobSystem() = default;
    /// How many pieces can run at once.
    virtual std::size_t threads() const = 0;
    /// Runs each piece from 0 up to `pieces` once, and returns when all have ended.
    virtual void run(Job& job, std::size_t pieces) = 0;
};

} // namespace sandtable::ai
