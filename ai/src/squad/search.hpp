#pragma once

#include "squad/party.hpp"

namespace sandtable::ai {

/// Chooses where to look for the enemy: where he was last known, then ever farther from there, and never
/// where the party has just been.
class Search {
public:
    /// Notes where the party is, and where the enemy was.
    void observe(const Party& party);
    void ruleOut(Vec2 place);
    Vec3 nextPlace(const Context& ctx, const Party& party);

private:
    Metres novelty(Vec2 place) const;

    FixedList<Vec2, 48> visited_;
    std::size_t oldest_ = 0;
    std::optional<Vec2> trail_;
    Moment trailFound_;
};

} // namespace sandtable::ai
