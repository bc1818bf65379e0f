#pragma once

#include "perception/storeys.hpp"

namespace sandtable::ai {

/// The box round all that the host has changed since somebody last looked.
struct ChangedGround {
    bool any = false;
    Box area{};

    void add(const Box& more) {
        area = any ? area.including(more.min).including(more.max) : more;
        any = true;
    }
    void serialise(auto& w) {
        w("any", any);
        w("min", area.min);
        w("max", area.max);
    }
};

/// The length of a route, with what its doors and climbs cost in time and risk as so many metres more.
Metres effortOf(const Context& ctx, const Route& route);
/// Ground `along` metres from the start of a route that is not empty, or its end. It is never part of the way
/// over a link.
Vec3 groundAlong(const Context& ctx, const Route& route, Metres along);
/// The first distance from `along` on at which one who stood would not be in the way at a link.
Metres clearOfLinks(const Route& route, Metres along);
/// Whether a route that was asked for to `goal` has ended somewhere else, or has not been found at all.
bool fallsShort(const Context& ctx, RouteStatus status, const Route& route, Vec3 goal);
/// Asks for a route, which it leaves in the scratch. Nothing while the answer is pending.
std::optional<bool> canReach(const Context& ctx, Vec3 from, Vec3 goal);
/// Whether a path comes within a step or two of an area.
bool passesNear(std::span<const Vec3> corners, const Box& area);

} // namespace sandtable::ai
