#pragma once

#include "squad/command.hpp"

namespace sandtable::ai {

/// `Control::Dummy`: each member stands, or walks the patrol in a loop.
class PatrolCommand final : public Command {
public:
    void think(const Context& /*ctx*/, const Party& party, bool /*enemiesExist*/) override {
        const std::vector<Vec3>& patrol = party.def.patrol;
        for (Soldier* member : party.members) {
            Order& order = member->order();
            if (patrol.size() > order.serial || patrol.size() > 1) {
                // Turning a little early keeps a walker's speed steady, and lets a group share one corner.
                const bool near =
                    order.posting && groundDistance(member->position(), order.posting->anchor) < 1;
                if (member->inPosition() || near) {
                    order.post(Role::Marcher,
                               {patrol[order.serial % patrol.size()], 0, Pace::Walk, false, false, {}});
                }
            }
        }
    }
};

} // namespace sandtable::ai
