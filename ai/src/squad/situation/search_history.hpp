#pragma once

#include "squad/situation/party.hpp"
#include "squad/situation/position_log.hpp"

namespace sandtable::ai {

/// Chooses where to look for the enemy: where he was last known, then ever farther from there, and never
/// where the party has just been. It tries every storey that it can get to.
class SearchHistory {
public:
    /// Notes where the party is, and where the enemy was.
    void observe(const Party& party);
    void ruleOut(Vec3 place);
    Vec3 nextPlace(const Context& ctx, const Party& party, PositionLog& log);

    void serialise(auto& w) {
        w("visited", visited_);
        w("oldest", oldest_);
        w("trail", trail_);
        w("trail_found", trailFound_);
        w.require(oldest_ <= visited_.size() && (oldest_ < visited_.size() || !visited_.full()),
                  "a search has lost its place");
    }

private:
    Metres novelty(Vec3 place) const;
    /// Whether a place is indoors, and out of sight of everywhere nearby that the party has been.
    bool unseenRoom(const Context& ctx, Vec3 place) const;

    FixedList<Vec3, 48> visited_;
    std::size_t oldest_ = 0;
    std::optional<Vec3> trail_;
    Moment trailFound_;
};

} // namespace sandtable::ai
