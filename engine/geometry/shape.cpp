#include "engine/geometry/shape.hpp"

#include "engine/geometry/trapezoids.hpp"

#include <polyclipping/clipper.hpp>

namespace sandtable {
namespace {

/// Clipper works in whole numbers.
constexpr double unitsPerMetre = 1000;

ClipperLib::Path toClipper(std::span<const Vec2> points) {
    ClipperLib::Path path;
    for (const Vec2 point : points) {
        path.emplace_back(std::llround(point.x * unitsPerMetre), std::llround(point.y * unitsPerMetre));
    }
    return path;
}

/// The largest first.
std::vector<Ring> fromClipper(const ClipperLib::Paths& paths) {
    std::vector<std::pair<double, std::size_t>> order;
    for (const ClipperLib::Path& path : paths) {
        order.emplace_back(-ClipperLib::Area(path), order.size());
    }
    std::sort(order.begin(), order.end());
    std::vector<Ring> rings;
    for (const std::pair<double, std::size_t>& each : order) {
        Ring& ring = rings.emplace_back();
        for (const ClipperLib::IntPoint& point : paths[each.second]) {
            ring.push_back({static_cast<float>(static_cast<double>(point.X) / unitsPerMetre),
                            static_cast<float>(static_cast<double>(point.Y) / unitsPerMetre)});
        }
    }
    return rings;
}

/// Whether a level line crosses more edges, on average, than an upright one.
bool runsUpright(std::span<const Ring> rings) {
    Vec2 travel;
    Box box = rings.empty() ? Box{} : ai::boundsOf(rings[0]);
    forEachEdgeOf(rings, [&](Vec2 a, Vec2 b) {
        travel += spanning(a, b).size();
        box = box.including(b);
    });
    return travel.y * box.size().x > travel.x * box.size().y;
}

ClipperLib::Paths clip(ClipperLib::ClipType operation, std::span<const Ring> rings,
                       std::span<const Ring> others) {
    // At each corner Clipper visits every edge at that level, so a comb is turned to lie on its side.
    const bool turned = runsUpright(rings);
    const auto turn = [&](ClipperLib::Path path, ClipperLib::cInt way) {
        for (ClipperLib::IntPoint& point : path) {
            point = turned ? ClipperLib::IntPoint(-way * point.Y, way * point.X) : point;
        }
        return path;
    };
    ClipperLib::Clipper clipper;
    for (const Ring& ring : rings) {
        clipper.AddPath(turn(toClipper(ring), 1), ClipperLib::ptSubject, true);
    }
    for (const Ring& ring : others) {
        clipper.AddPath(turn(toClipper(ring), 1), ClipperLib::ptClip, true);
    }
    ClipperLib::Paths paths;
    clipper.Execute(operation, paths, ClipperLib::pftEvenOdd, ClipperLib::pftNonZero);
    for (ClipperLib::Path& path : paths) {
        path = turn(std::move(path), -1);
    }
    return paths;
}

/// A run of a ring's edges, and its place in the ring's tree. Edge `i` ends at corner `i`.
struct EdgeRun {
    std::size_t node;
    std::size_t first;
    std::size_t end;

    bool splits() const { return end - first > 16; }
    EdgeRun front() const { return {2 * node + 1, first, (first + end) / 2}; }
    EdgeRun back() const { return {2 * node + 2, (first + end) / 2, end}; }
    Vec2 start(const Ring& ring) const { return ring[(first == 0 ? ring.size() : first) - 1]; }
};

Box measureRuns(const Ring& ring, const EdgeRun& run, std::vector<Box>& tree) {
    if (!run.splits()) {
        return ai::boundsOf(std::span(ring).subspan(run.first, run.end - run.first))
            .including(run.start(ring));
    }
    const Box front = measureRuns(ring, run.front(), tree);
    const Box back = measureRuns(ring, run.back(), tree);
    tree.resize(std::max(tree.size(), run.node + 1));
    return tree[run.node] = front.including(back.min).including(back.max);
}

/// A run that lies clear of the box is given as one edge between its ends, which lies clear of it too.
template <class Visit>
void visitRun(const Ring& ring, const EdgeRun& run, std::span<const Box> tree, const Box& box, Visit& visit) {
    if (!run.splits()) {
        Vec2 from = run.start(ring);
        for (std::size_t i = run.first; i < run.end; from = ring[i++]) {
            visit(from, ring[i]);
        }
    } else if (tree[run.node].grown(0.01F).overlaps(box)) {
        visitRun(ring, run.front(), tree, box, visit);
        visitRun(ring, run.back(), tree, box, visit);
    } else {
        visit(run.start(ring), ring[run.end - 1]);
    }
}

std::vector<Ring> ringsOf(const RectShape& rect) {
    const Vec2 half = rect.size / 2;
    Ring ring{{-half.x, -half.y}, {half.x, -half.y}, half, {-half.x, half.y}};
    for (Vec2& corner : ring) {
        corner = rect.corner + half + rotated(corner, rect.angle);
    }
    return {ring};
}

std::vector<Ring> ringsOf(const CircleShape& circle) {
    // A multiple of eight, so that a mirrored circle has the mirrored outline.
    const int sides = 8 * std::clamp(static_cast<int>(std::ceil(1.5F * std::sqrt(circle.radius))), 2, 16);
    Ring ring;
    for (int i = 0; i < sides; ++i) {
        ring.push_back(circle.centre +
                       ai::direction(360 * static_cast<float>(i) / static_cast<float>(sides)) *
                           circle.radius);
    }
    return {ring};
}

std::vector<Ring> ringsOf(const PolygonShape& polygon) {
    Ring ring = polygon.corners;
    ring.erase(std::unique(ring.begin(), ring.end()), ring.end());
    if (ring.size() > 1 && ring.front() == ring.back()) {
        ring.pop_back();
    }
    if (ai::signedArea(ring) < 0) {
        std::reverse(ring.begin(), ring.end());
    }
    return {ring};
}

std::vector<Ring> thickened(std::span<const Vec2> points, Metres thickness, ClipperLib::EndType ends) {
    ClipperLib::ClipperOffset offset(3);
    offset.AddPath(toClipper(points), ClipperLib::jtMiter, ends);
    ClipperLib::Paths paths;
    offset.Execute(paths, thickness / 2 * unitsPerMetre);
    return fromClipper(paths);
}

/// Clipper's time grows with the square of a line that lies over itself, unless the overlaps are merged a
/// few at a time. The halves share a segment, so every corner is mitred.
std::vector<Ring> thickenedInHalves(std::span<const Vec2> points, Metres thickness) {
    if (points.size() <= 32) {
        return thickened(points, thickness, ClipperLib::etOpenButt);
    }
    const std::size_t middle = points.size() / 2;
    return fromClipper(clip(ClipperLib::ctUnion, thickenedInHalves(points.first(middle + 1), thickness),
                            thickenedInHalves(points.subspan(middle - 1), thickness)));
}

std::vector<Ring> ringsOf(const LineShape& line) {
    constexpr std::size_t longLine = 500;
    if (ai::boundsOf(line.points).size() == Vec2{}) {
        return {};
    }
    const bool closed = line.points.size() > 3 && line.points.front() == line.points.back();
    if (line.points.size() < longLine) {
        return thickened(line.points, line.thickness,
                         closed ? ClipperLib::etClosedLine : ClipperLib::etOpenButt);
    }
    std::vector<Vec2> points = line.points;
    points.erase(std::unique(points.begin(), points.end()), points.end());
    if (closed) {
        points.push_back(points[1]);
    }
    return thickenedInHalves(points, line.thickness);
}

} // namespace

Footprint::Footprint(std::vector<Ring> outlinesAndHoles) : rings(std::move(outlinesAndHoles)) {
    std::erase_if(rings, [](const Ring& ring) { return std::abs(ai::signedArea(ring)) < 1e-6F; });
    for (const Ring& ring : rings) {
        const Box box = measureRuns(ring, {0, 0, ring.size()}, runs_.emplace_back());
        bounds = runs_.size() == 1 ? box : bounds.including(box.min).including(box.max);
    }
}

template <class Visit>
void Footprint::forEachEdgeNear(std::size_t ring, const Box& box, Visit visit) const {
    visitRun(rings[ring], {0, 0, rings[ring].size()}, runs_[ring], box, visit);
}

bool Footprint::contains(Vec2 point) const {
    if (!bounds.contains(point)) {
        return false;
    }
    bool inside = false;
    for (std::size_t ring = 0; ring < rings.size(); ++ring) {
        forEachEdgeNear(ring, {point, point}, [&](Vec2 a, Vec2 b) {
            if ((a.y > point.y) != (b.y > point.y) &&
                point.x < a.x + (b.x - a.x) * (point.y - a.y) / (b.y - a.y)) {
                inside = !inside;
            }
        });
    }
    return inside;
}

std::vector<Ring> Footprint::ringsNear(const Box& box) const {
    std::vector<Ring> near;
    for (std::size_t ring = 0; ring < rings.size(); ++ring) {
        Ring corners;
        forEachEdgeNear(ring, box, [&](Vec2 /*from*/, Vec2 to) { corners.push_back(to); });
        if (ai::boundsOf(corners).grown(0.01F).overlaps(box)) {
            near.push_back(std::move(corners));
        }
    }
    return near;
}

Footprint footprintOf(const Shape& shape) {
    return Footprint(std::visit([](const auto& s) { return ringsOf(s); }, shape));
}

bool crossesItself(std::span<const Vec2> polygon) {
    // The sweep is quick, and settles all but a polygon with a few tangles, which may be too slight to
    // matter.
    constexpr std::size_t hopeless = 1000;
    const std::vector<Ring> rings = ringsOf(PolygonShape{{polygon.begin(), polygon.end()}});
    if (const std::size_t tangles = tanglesIn(rings); tangles == 0 || tangles > hopeless) {
        return tangles > 0;
    }
    // Only a crossing makes the area that the outline encloses differ from its signed area.
    double enclosed = 0;
    for (const ClipperLib::Path& piece : clip(ClipperLib::ctUnion, rings, {})) {
        enclosed += ClipperLib::Area(piece);
    }
    return std::abs(enclosed - std::abs(ClipperLib::Area(toClipper(polygon)))) > 1e-3 * enclosed + 100;
}

std::vector<Ring> difference(std::span<const Ring> rings, std::span<const Ring> others) {
    return fromClipper(clip(ClipperLib::ctDifference, rings, others));
}

std::vector<Ring> intersection(std::span<const Ring> rings, std::span<const Ring> others) {
    return fromClipper(clip(ClipperLib::ctIntersection, rings, others));
}

std::vector<Ring> united(std::span<const Ring> rings) {
    return fromClipper(clip(ClipperLib::ctUnion, {}, rings));
}

float areaOf(std::span<const Ring> rings) {
    float area = 0;
    for (const Ring& ring : rings) {
        area += ai::signedArea(ring);
    }
    return area;
}

} // namespace sandtable
