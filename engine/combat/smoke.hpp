#pragma once

#include "engine/geometry/types.hpp"

#include <span>

namespace sandtable {

/// A cloud of smoke: an upright cylinder, one storey high. It stops sight and nothing else.
struct SmokeCloud {
    Vec3 centre; ///< On the ground.
    Metres fullRadius = 0;
    Tick began = 0;
    Tick ends = 0;

    /// It billows out, and thins away at the end.
    Metres radiusAt(Tick tick) const;
};

/// How much of a line can be seen along. Sight goes a few steps into a cloud.
float clearOfSmoke(std::span<const SmokeCloud> clouds, Tick tick, Vec3 from, Vec3 to);

} // namespace sandtable
