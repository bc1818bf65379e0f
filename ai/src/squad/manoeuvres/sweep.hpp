#pragma once

#include "squad/manoeuvres/manoeuvre.hpp"

namespace sandtable::ai {

/// Shares out the regions that nobody has looked into among pairs of searchers.
class Sweep {
public:
    /// Forgets who was going where.
    void clear() { beats_.clear(); }
    /// Counts only what has been seen after `since`. False once there is nowhere left to look.
    bool run(const Context& ctx, const Situation& situation, const Crew& crew, Crew::List members,
             Moment since);
    std::optional<Vec3> destination() const { return beats_.empty() ? std::nullopt : beats_[0].place; }

    void serialise(auto& w) { w("beats", beats_); }

private:
    /// One pair's task.
    struct Beat {
        std::optional<Vec3> place; ///< The point that they are going to look at.
        Moment deadline;

        void serialise(auto& w) {
            w("place", place);
            w("deadline", deadline);
        }
    };

    /// Makes a beat for each pair, and returns how many there are.
    std::size_t split(const Context& ctx, const Crew& crew, Crew::List members);
    std::optional<Vec3> nextPlace(const Context& ctx, const Situation& situation, const Soldier& searcher,
                                  Moment since) const;

    FixedList<Beat, 4> beats_;
};

} // namespace sandtable::ai
