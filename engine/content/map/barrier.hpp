#pragma once

#include "engine/geometry/types.hpp"
#include <array>
#include <string_view>

namespace sandtable {

/// A position in a map's obstacles.
using ObstacleId = ai::Id<struct ObstacleTag>;

/// A barrier is an obstacle that can change in a fight: a door, or anything with health. One that is not a
/// door is `Closed` for as long as it stands.
enum class BarrierState : std::uint8_t { Open, Closed, Locked, Destroyed };
inline constexpr std::array<std::string_view, 4> barrierStateNames{"open", "closed", "locked", "destroyed"};

inline std::string_view nameOf(BarrierState state) {
    const auto index = static_cast<std::size_t>(state);
    return index < barrierStateNames.size() ? barrierStateNames[index] : "unknown";
}

constexpr bool stopsWalking(BarrierState state) {
    return state == BarrierState::Closed || state == BarrierState::Locked;
}

} // namespace sandtable
