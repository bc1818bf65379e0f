#pragma once

#include <sandtable/ai/role.hpp>

namespace sandtable::ai {

/// All that a role changes in a soldier. His faculties read these and never ask which role he has, so a new
/// role is a row here and a behaviour that hands it out.
constexpr RoleTraits traitsOf(Role role) {
    switch (role) {
    case Role::Idle:
    case Role::Marcher:
    case Role::Guard: return {.patient = true};
    case Role::Coverer: return {.caution = 0.4F, .suppresses = true};
    case Role::Withdrawer: return {.fireWeight = 0.5F, .keepsRunning = true};
    case Role::Flanker: return {.caution = 0.5F, .fireWeight = 1.6F};
    case Role::Marksman: return {.fireWeight = 1.6F};
    case Role::Bounder:
    case Role::Rusher: return {.fireWeight = 0.6F};
    case Role::Assaulter: return {.caution = 0.5F};
    case Role::Sentry: return {.fireWeight = 1.6F};
    case Role::Swarmer: return {.keepsRunning = true};
    case Role::Companion:
    case Role::Line:
    case Role::Fortified:
    case Role::Custom:
    case Role::Solo: break;
    case Role::Player: return {.keepsRunning = true};
    }
    return {};
}

/// One who is going through a door, or closing on the enemy, must not hold up those behind him.
constexpr bool haltsToFight(Role role) {
    return role != Role::Assaulter && role != Role::Rusher && role != Role::Bounder && role != Role::Custom;
}

} // namespace sandtable::ai
