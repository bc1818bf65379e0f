#pragma once

#include "perception/memory.hpp"

namespace sandtable::ai {

/// Picks the threat to attack, by score, and stays on it.
class Targeting {
public:
    /// `assigned` is the enemy that his squad wants kept busy, if any.
    void think(const Context& ctx, Author author, const Body& self, const Memory& memory, SoldierId assigned);

    SoldierId target() const { return target_; }

    void serialise(auto& w) {
        w("target", target_);
        w("chosen", chosen_);
    }

private:
    SoldierId target_;
    Moment chosen_;
};

} // namespace sandtable::ai
