#pragma once

#include "squad/party.hpp"

namespace sandtable::ai {

/// Moves a party along one route, line abreast where there is room, a leg at a time so that it stays
/// together.
class March {
public:
    March() { reserve(); }
    /// A copy has no room to spare until this is called.
    void reserve() { route_.reserve(usualCorners); }

    void start(Vec3 destination);
    /// True once the party is there, or as near as it can get.
    bool advance(const Context& ctx, const Party& party);

    Vec3 destination() const { return destination_; }

private:
    bool legDone(const Context& ctx, const Party& party, bool last) const;
    void postLeg(const Context& ctx, const Party& party);

    Vec3 destination_;
    std::vector<Vec3> route_;
    RouteStatus status_ = RouteStatus::Pending;
    Metres along_ = 0;
    Metres length_ = 0;
    Moment legStarted_;
};

} // namespace sandtable::ai
