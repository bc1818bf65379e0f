#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace sandtable {

/// What a watcher would call stupid. docs/reference/blunders.md defines each.
enum class BlunderKind : std::uint8_t {
    WallFire,
    IdleUnderFire,
    Stall,
    Stuck,
    Dither,
    WrongSide,
    FriendlyFire,
    WrongWay,
    Bunching,
};
inline constexpr std::array<std::string_view, 9> blunderKindNames{
    "wall_fire",  "idle_under_fire", "stall",     "stuck",   "dither",
    "wrong_side", "friendly_fire",   "wrong_way", "bunching"};

constexpr std::string_view nameOf(BlunderKind kind) {
    return blunderKindNames[static_cast<std::size_t>(kind)];
}

} // namespace sandtable
