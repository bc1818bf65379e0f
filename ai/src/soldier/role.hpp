#pragma once

#include <sandtable/ai/states.hpp>

namespace sandtable::ai {

/// All that a role changes in how a soldier carries out his posting. His faculties read these and never ask
/// which role he has, so a new role is a row in `traitsOf` and a behaviour that hands it out.
struct RoleTraits {
    float caution = 1;         ///< Scales the time that he hides between peeks.
    float fireWeight = 1;      ///< Scales the worth of a line of fire when he picks a spot.
    bool suppresses = false;   ///< He keeps firing at where his target was.
    bool keepsRunning = false; ///< He sprints even with an enemy close by.
    bool patient = false;      ///< He lets a distant enemy come before he opens fire.
};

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
    case Role::Line:
    case Role::Fortified:
    case Role::Solo: break;
    case Role::Player: return {.keepsRunning = true};
    }
    return {};
}

} // namespace sandtable::ai
