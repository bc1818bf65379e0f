#include "engine/physics/terrain.hpp"

namespace sandtable {
namespace {

/// What a line that has the height `z` at a crossing clears the ground by.
Metres heightOver(const Edge& edge, const Crossing& at, Metres z) {
    return z - ai::mix(edge.ground[0], edge.ground[1], at.onEdge);
}

/// An edge of any height may stop a walker, so his line is traced far underground, where it meets them all.
Vec3 asTraced(Vec3 end, Medium medium) {
    return medium == Medium::Walking ? Vec3{end.xy(), -1} : end;
}

} // namespace

bool Terrain::stopsFeet(const Edge& edge, Metres height) const {
    if (!layered() || !edge.blocksWalking()) {
        return edge.blocksWalking();
    }
    // A floor may carry on from the top of a platform.
    return (!edge.barrier || stopsWalking(state(edge.barrier))) && height > edge.bottom - headroom &&
           (edge.kind == ObstacleKind::Platform ? height < -stepHeight
                                                : inTheWay(edge.top, std::max(height, 0.0F)));
}

inline bool Terrain::stops(const Edge& edge, Medium medium, Metres height) const {
    if (medium == Medium::Walking) {
        return stopsFeet(edge, height);
    }
    if (height >= edge.top || height < edge.bottom || edge.kind == ObstacleKind::Pit) {
        return false;
    }
    const bool inOpening = height > edge.sill && height < edge.lintel;
    if (edge.barrier) {
        const bool shut = stopsWalking(state(edge.barrier));
        if (edge.kind == ObstacleKind::Door) {
            return !inOpening || (shut && medium == Medium::Solid);
        }
        if (!shut) {
            return false;
        }
    }
    return !inOpening && (medium == Medium::Solid || edge.kind != ObstacleKind::Thin);
}

inline bool Terrain::screensOff(const Edge& edge, Vec3 eye, Vec3 point) const {
    const Vec2 line = point.xy() - eye.xy();
    const Vec2 offset = edge.from - eye.xy();
    const float turn = cross(line, edge.along);
    if (turn == 0) {
        return false;
    }
    const Crossing at{0, cross(offset, edge.along) / turn, cross(offset, line) / turn};
    return at.onLine >= 0 && at.onLine < 1 && at.onEdge >= 0 && at.onEdge <= 1 &&
           stops(edge, Medium::Solid, heightOver(edge, at, ai::mix(eye.z, point.z, at.onLine)));
}

RayHit Terrain::cast(Vec3 from, Vec3 to, Medium medium) const {
    const RayHit face = castFaces(from, to, medium);
    if (fixed_->groundHeights.flat() || medium == Medium::Walking) {
        return face;
    }
    // The line is above the ground at every edge before the one that stops it, so it can dip under only once.
    float low = 0;
    float high = face.hit() ? std::max(face.fraction - 0.1F / groundDistance(from, to), 0.0F) : 1;
    if (!buried(mix(from, to, high))) {
        return face;
    }
    for (int i = 0; i < 14; ++i) {
        (buried(mix(from, to, (low + high) / 2)) ? high : low) = (low + high) / 2;
    }
    return {low, {0, 0, 1}};
}

RayHit Terrain::castFaces(Vec3 from, Vec3 to, Medium medium) const {
    const std::span<const Edge> all = edges();
    float nearest = 1;
    const Edge* struck = nullptr;
    fixed_->edgeIndex.follow(asTraced(from, medium), asTraced(to, medium), [&](const Crossing& at) {
        const Edge& edge = all[at.edge];
        if (stops(edge, medium, heightOver(edge, at, ai::mix(from.z, to.z, at.onLine)))) {
            nearest = at.onLine;
            struck = &edge;
        }
        return nearest;
    });
    const auto toward = [&](Vec3 normal) { return dot(normal, to - from) > 0 ? -normal : normal; };
    if (!triangles().empty() && medium != Medium::Walking) {
        if (const TriangleTree::Hit hit = triangles().cast(from, to, nearest); hit.facet != nullptr) {
            const Vec3 normal = hit.facet->triangle.normal();
            return {hit.fraction, toward(normal / length(normal))};
        }
    }
    if (struck == nullptr) {
        return {};
    }
    return {nearest, toward({unit(perpendicular(struck->along)), 0}), struck->barrier};
}

bool Terrain::buried(Vec3 point) const {
    const Metres ground = groundAt(point.xy());
    return ground > 0 && point.z < ground - 1e-3F;
}

bool Terrain::clear(Vec3 from, Vec3 to, Medium medium) const {
    const std::span<const Edge> all = edges();
    bool stopped = false;
    fixed_->edgeIndex.follow(asTraced(from, medium), asTraced(to, medium), [&](const Crossing& at) {
        const Edge& edge = all[at.edge];
        stopped = stops(edge, medium, heightOver(edge, at, ai::mix(from.z, to.z, at.onLine)));
        return stopped ? -1.0F : 1.0F;
    });
    return !stopped && (medium == Medium::Walking ||
                        (!buried(to) && (triangles().empty() || !triangles().blocks(from, to))));
}

std::size_t Terrain::heightsInSight(Vec3 eye, Vec3 feet, std::span<const Metres> heights,
                                    Screens& screens) const {
    const std::span<const Edge> all = edges();
    for (const std::uint32_t index : screens) {
        if (screensOff(all[index], eye, feet.raised(heights[0]))) {
            return 0;
        }
    }
    std::size_t showing = heights.size();
    fixed_->edgeIndex.follow(eye, feet.raised(heights.back()), [&](const Crossing& at) {
        const Edge& edge = all[at.edge];
        for (std::size_t i = 0; i < showing; ++i) {
            if (stops(edge, Medium::Solid,
                      heightOver(edge, at, ai::mix(eye.z, feet.z + heights[i], at.onLine)))) {
                showing = i;
            }
        }
        if (showing == 0) {
            screens = {at.edge, screens[0], screens[1]};
        }
        return showing == 0 ? -1.0F : 1.0F;
    });
    for (std::size_t i = 0; i < showing && !triangles().empty(); ++i) {
        showing = triangles().blocks(eye, feet.raised(heights[i])) ? i : showing;
    }
    return showing;
}

} // namespace sandtable
