#pragma once

#include <array>
#include <string_view>

namespace sandtable::ai {

// How maps, rulebooks and captures all spell the values of these enums, in their order.
inline constexpr std::array<std::string_view, 4> fireTypes{"instant", "projectile", "melee", "beam"};
inline constexpr std::array<std::string_view, 3> triggerKinds{"auto", "semi", "burst"};
inline constexpr std::array<std::string_view, 3> reloadKinds{"clip", "pool", "round"};
inline constexpr std::array<std::string_view, 3> zoneKindNames{"defend", "home", "fortification"};
inline constexpr std::array<std::string_view, 8> controlNames{"squad",  "individual", "dummy",   "camper",
                                                              "runner", "flanker",    "brawler", "civilian"};

} // namespace sandtable::ai
