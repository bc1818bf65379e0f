#pragma once

#include <cstdint>
#include <sandtable/ai/world.hpp>

namespace sandtable::ai {

/// How much the library may ask of the level on one step. Under a budget it remembers answers, asks the most
/// urgent questions first, and meanwhile goes by what it has learnt of the ground. It flies projectiles by
/// rays, and so never calls `World::flight`. The world's other methods are not rationed.
struct Budget {
    static constexpr std::uint32_t most = 100'000;

    std::uint32_t rays = 32;  ///< From 1 to `most`.
    std::uint32_t routes = 2; ///< Likewise.
    /// The library asks `World` for no ray and no route. The host takes them from `Forces::rayQueries` and
    /// `Forces::routeQueries` after each step, and answers when it can.
    bool deferred = false;

    friend bool operator==(Budget, Budget) = default;
};

/// A question for `World::clearFraction`, with room for its answer.
struct RayQuery {
    Vec3 from{};
    Vec3 to{};
    LineKind kind = LineKind::Sight;
    float clearFraction = 1;
};

/// A question for `World::routeFor`.
struct RouteQuery {
    Vec3 from{};
    Vec3 to{};
    Metres radius = 0; ///< Of whoever is to walk it. It and the height are 0 for `Setup::physique`.
    Metres height = 0;

    friend bool operator==(const RouteQuery&, const RouteQuery&) = default;
};

} // namespace sandtable::ai
