#include "engine/geometry/shape.hpp"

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

std::vector<Ring> ringsOf(const LineShape& line) {
    if (ai::boundsOf(line.points).size() == Vec2{}) {
        return {};
    }
    const bool closed = line.points.size() > 3 && line.points.front() == line.points.back();
    ClipperLib::ClipperOffset offset(3);
    offset.AddPath(toClipper(line.points), ClipperLib::jtMiter,
                   closed ? ClipperLib::etClosedLine : ClipperLib::etOpenButt);
    ClipperLib::Paths paths;
    offset.Execute(paths, line.thickness / 2 * unitsPerMetre);
    std::stable_sort(paths.begin(), paths.end(),
                     [](const auto& a, const auto& b) { return ClipperLib::Area(a) > ClipperLib::Area(b); });

    std::vector<Ring> rings;
    for (const ClipperLib::Path& path : paths) {
        Ring& ring = rings.emplace_back();
        for (const ClipperLib::IntPoint& point : path) {
            ring.push_back({static_cast<float>(static_cast<double>(point.X) / unitsPerMetre),
                            static_cast<float>(static_cast<double>(point.Y) / unitsPerMetre)});
        }
    }
    return rings;
}

} // namespace

bool Footprint::contains(Vec2 point) const {
    return bounds.contains(point) &&
           std::count_if(rings.begin(), rings.end(),
                         [&](const Ring& ring) { return ai::contains(ring, point); }) %
                   2 ==
               1;
}

Footprint footprintOf(const Shape& shape) {
    Footprint footprint{std::visit([](const auto& s) { return ringsOf(s); }, shape), {}};
    std::erase_if(footprint.rings, [](const Ring& ring) { return std::abs(ai::signedArea(ring)) < 1e-6F; });
    if (!footprint.rings.empty()) {
        footprint.bounds = ai::boundsOf(footprint.rings.front());
    }
    return footprint;
}

bool crossesItself(std::span<const Vec2> polygon) {
    // Only a crossing makes the area that the outline encloses differ from its signed area.
    const ClipperLib::Path path = toClipper(polygon);
    ClipperLib::Paths pieces;
    ClipperLib::SimplifyPolygon(path, pieces, ClipperLib::pftEvenOdd);
    double enclosed = 0;
    for (const ClipperLib::Path& piece : pieces) {
        enclosed += ClipperLib::Area(piece);
    }
    return std::abs(enclosed - std::abs(ClipperLib::Area(path))) > 1e-3 * enclosed + 100;
}

std::vector<std::array<Vec2, 4>> trapezoidsOf(const Footprint& footprint) {
    std::vector<float> levels;
    footprint.forEachEdge([&](Vec2 a, Vec2 /*b*/) { levels.push_back(a.y); });
    std::sort(levels.begin(), levels.end());
    levels.erase(std::unique(levels.begin(), levels.end()), levels.end());

    std::vector<std::array<Vec2, 4>> pieces;
    std::vector<std::pair<float, float>> sides; // x at the top and at the bottom of a band
    for (std::size_t i = 1; i < levels.size(); ++i) {
        const float top = levels[i - 1];
        const float bottom = levels[i];
        sides.clear();
        footprint.forEachEdge([&](Vec2 a, Vec2 b) {
            if (std::min(a.y, b.y) <= top && std::max(a.y, b.y) >= bottom) {
                sides.emplace_back(ai::mix(a.x, b.x, (top - a.y) / (b.y - a.y)),
                                   ai::mix(a.x, b.x, (bottom - a.y) / (b.y - a.y)));
            }
        });
        std::sort(sides.begin(), sides.end(),
                  [](const auto& a, const auto& b) { return a.first + a.second < b.first + b.second; });
        for (std::size_t s = 1; s < sides.size(); s += 2) {
            pieces.push_back({Vec2{sides[s - 1].first, top}, Vec2{sides[s].first, top},
                              Vec2{sides[s].second, bottom}, Vec2{sides[s - 1].second, bottom}});
        }
    }
    return pieces;
}

} // namespace sandtable
