#pragma once

#include "squad/situation/party.hpp"
#include "squad/situation/position_log.hpp"

namespace sandtable::ai {

struct Rally {
    Vec3 point;
    ZoneId home; ///< The home area that the point lies in, or none.
    void serialise(auto& w) {
        w("point", point);
        w("home", home);
    }
};

/// Where a squad can run to: its home area if the way there does not lead through the enemy, else ground that
/// is well away from him, inside its defend zone if it has one. Nothing if it is cornered or cut off from
/// home.
std::optional<Rally> findRally(const Context& ctx, const Party& party, const Frontline& line,
                               PositionLog& log);

/// Of some places, the best for one at `from` to run to: by a way that does not pass the enemy, out of his
/// sight and far from him. The party must know of a threat.
std::optional<Vec3> findHideaway(const Context& ctx, const Party& party, Vec3 from,
                                 std::span<const Vec2> places, PositionLog& log);

} // namespace sandtable::ai
