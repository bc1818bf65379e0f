#pragma once

#include "squad/situation/party.hpp"

namespace sandtable::ai {

/// The doubt that builds in a squad while it is outside its defend zone.
class ZoneDoubt {
public:
    /// Call on each thought. It eases unless the squad is `bound` to its zones.
    void weigh(const Context& ctx, const Party& party, bool bound);
    float level() const { return level_; }

    void serialise(auto& w) { w("level", level_); }

private:
    float level_ = 0;
};

/// Whether there is fresh news of an enemy within `margin` of a zone.
bool enemyWithin(const Context& ctx, const Party& party, const Zone& zone, Metres margin);
/// A kill zone holds at any height.
bool enemyInKillZone(const Context& ctx, const Party& party, const Zone& zone);
bool enemyInHome(const Context& ctx, const Party& party);
/// Whether every member is inside one of the squad's home areas.
bool allAtHome(const Context& ctx, const Party& party);

inline bool mans(const Soldier& soldier, ZoneId fortification) {
    return soldier.role() == Role::Fortified && soldier.orders().move.posting.zone == fortification;
}
int capacityOf(const Context& ctx, const Zone& fortification);
int garrisonOf(std::span<const Soldier* const> members, ZoneId fortification);

} // namespace sandtable::ai
