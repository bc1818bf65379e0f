#pragma once

#include "squad/party.hpp"

namespace sandtable::ai {

/// What a squad's zones ask of it in a fight: doubt outside a defend zone, and manning fortifications.
class ZoneDuty {
public:
    /// Builds up or eases the doubt, and tells the members.
    void weighDoubt(const Context& ctx, const Party& party, bool bound);
    /// Mans each fortification that has an enemy in its kill zone, and leaves the others.
    void manFortifications(const Context& ctx, const Party& party);

private:
    struct Watch {
        ZoneId zone;
        Moment lastEnemy;
    };

    bool wanted(const Context& ctx, const Party& party, ZoneId id);

    float doubt_ = 0;
    std::vector<Watch> watches_; ///< For each of the squad's zones.
};

int capacityOf(const Context& ctx, const Zone& fortification);
int garrisonOf(std::span<Soldier* const> members, ZoneId fortification);
bool enemyInHome(const Context& ctx, const Party& party);
/// Whether every member is inside one of the squad's home areas.
bool allAtHome(const Context& ctx, const Party& party);

} // namespace sandtable::ai
