#include "engine/geometry/opening.hpp"

#include <optional>

namespace sandtable {
namespace {

/// Shapes that only touch can share this much once they are rounded, in square metres.
constexpr float touchingArea = 2e-3F;
/// A cut goes this far past the wall's face, so that rounding leaves no skin over it.
constexpr Metres overshoot = 0.05F;

/// A straight length of an opening.
struct Pane {
    Vec2 from; ///< An end of its centre line.
    Vec2 to;
    Metres halfDepth = 0;
};

/// None for a shape that has no clear length and depth, such as a circle.
std::vector<Pane> panesOf(const Shape& shape, const Footprint& covered) {
    std::vector<Pane> panes;
    if (const auto* line = std::get_if<LineShape>(&shape)) {
        for (std::size_t i = 1; i < line->points.size(); ++i) {
            panes.push_back({line->points[i - 1], line->points[i], line->thickness / 2});
        }
        return panes;
    }
    Vec2 longest;
    covered.forEachEdge(
        [&](Vec2 a, Vec2 b) { longest = distance(a, b) > length(longest) ? b - a : longest; });
    const Vec2 along = unit(longest);
    const Vec2 origin = covered.rings[0][0];
    Box box;
    for (const Vec2 corner : covered.rings[0]) {
        box = box.including({dot(corner - origin, along), dot(corner - origin, perpendicular(along))});
    }
    if (areaOf(covered.rings) > 0.8F * box.size().x * box.size().y) {
        const Vec2 middle = origin + perpendicular(along) * box.centre().y;
        panes.push_back({middle + along * box.min.x, middle + along * box.max.x, box.size().y / 2});
    }
    return panes;
}

/// A stretch of a line, as distances from a point on it.
struct Chord {
    Metres enters = 0;
    Metres leaves = 0;

    Metres size() const { return leaves - enters; }
};

/// The first stretch of a line that is inside the rings and comes within `reach` of the point.
std::optional<Chord> chordAt(std::span<const Ring> rings, Vec2 point, Vec2 way, Metres reach) {
    std::vector<Metres> crossings;
    forEachEdgeOf(rings, [&](Vec2 a, Vec2 b) {
        const float before = cross(way, a - point);
        const float after = cross(way, b - point);
        if ((before > 0) != (after > 0)) {
            crossings.push_back(dot(mix(a, b, before / (before - after)) - point, way));
        }
    });
    std::sort(crossings.begin(), crossings.end());
    for (std::size_t i = 1; i < crossings.size(); i += 2) {
        if (crossings[i - 1] < reach && crossings[i] > -reach) {
            return Chord{crossings[i - 1], crossings[i]};
        }
    }
    return std::nullopt;
}

/// The pane, made as deep as the wall wherever the wall runs along it. Nothing if the wall only runs across
/// it.
std::optional<Ring> deepened(const Pane& pane, const Footprint& wall) {
    const std::vector<Ring> near =
        wall.ringsNear(spanning(pane.from, pane.to).grown(pane.halfDepth + 2 * deepestOpening));
    const Vec2 along = unit(pane.to - pane.from);
    const Vec2 through = perpendicular(along);
    std::optional<Chord> depth;
    for (const float share : {0.02F, 0.25F, 0.5F, 0.75F, 0.98F}) {
        const Vec2 point = mix(pane.from, pane.to, share);
        const std::optional<Chord> across = chordAt(near, point, through, pane.halfDepth - 0.002F);
        if (!across || across->size() > deepestOpening + 0.01F) {
            continue;
        }
        const Vec2 inside = point + through * ((across->enters + across->leaves) / 2);
        if (chordAt(near, inside, along, 0).value_or(Chord{}).size() > across->size() + 0.01F) {
            depth = Chord{std::min(depth.value_or(*across).enters, across->enters),
                          std::max(depth.value_or(*across).leaves, across->leaves)};
        }
    }
    if (!depth) {
        return std::nullopt;
    }
    const Vec2 back = through * (depth->enters - overshoot);
    const Vec2 front = through * (depth->leaves + overshoot);
    return Ring{pane.from + back, pane.to + back, pane.to + front, pane.from + front};
}

} // namespace

std::vector<Ring> openingThrough(const Footprint& wall, const Shape& opening, const Footprint& covered) {
    if (areaOf(intersection(wall.ringsNear(covered.bounds), covered.rings)) < touchingArea) {
        return {};
    }
    std::vector<Ring> cutter = covered.rings;
    for (const Pane& pane : panesOf(opening, covered)) {
        if (std::optional<Ring> ring = deepened(pane, wall)) {
            cutter.push_back(std::move(*ring));
        }
    }
    return united(cutter);
}

} // namespace sandtable
