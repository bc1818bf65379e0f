#pragma once

#include "squad/party.hpp"
#include "squad/smoothing.hpp"

namespace sandtable::ai {

/// Keeps a squad's frontline and lanes up to date, and writes them into the members' orders.
class Front {
public:
    /// The party must know of a threat.
    void update(const Context& ctx, const Party& party, SquadState state, bool holdsGround);
    /// Hands the lanes out anew, in the members' present sideways order.
    void dealLanes(const Party& party);
    void dissolve(const Party& party);

    const std::optional<Frontline>& line() const { return line_; }

private:
    Smoothing smoothing_;
    std::optional<Frontline> line_;
    Vec2 dealtFacing_;
    std::vector<Vec2> stations_;
    std::vector<int> lanes_;
};

} // namespace sandtable::ai
