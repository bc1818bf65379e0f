#pragma once

#include "soldier/soldier.hpp"

namespace sandtable::ai {

/// Asks each member's `CustomRole` for a post, lends him to it while it has one, and takes him back
/// afterwards. True if anyone has left the squad's orders or come back under them. `mates` are the members
/// and any whom a human drives.
bool runDetachedDuty(const Context& ctx, std::span<Soldier* const> members, std::span<Soldier* const> mates,
                     const SquadStatus& squad);

} // namespace sandtable::ai
