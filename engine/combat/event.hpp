#pragma once

#include "engine/geometry/types.hpp"

#include <array>
#include <string_view>

namespace sandtable {

enum class EventType : std::uint8_t { Shot, Hit, Death, Throw, Explosion, Switch, Reload };

inline std::string_view nameOf(EventType type) {
    constexpr std::array<std::string_view, 7> names{"shot",      "hit",    "death", "throw",
                                                    "explosion", "switch", "reload"};
    return names[static_cast<std::size_t>(type)];
}

/// Something that happened during one tick.
struct Event {
    EventType type = EventType::Shot;
    SoldierId agent; ///< Who did it; in a death, who died.
    SoldierId other; ///< Who was hit; in a death, the killer.
    WeaponId weapon;
    float damage = 0; ///< Health removed by a hit.
    Vec3 from;        ///< Where it happened, or where a shot or a throw began.
    Vec3 to;          ///< Where a shot or a throw ends.
};

} // namespace sandtable
