#include "engine/content/mesh/triangulate.hpp"

#include <algorithm>

namespace sandtable {
namespace {

/// A corner of a polygon, in the plane of the two axes that show most of it.
struct FlatCorner {
    double x = 0;
    double y = 0;
    std::size_t index = 0;

    bool samePlace(const FlatCorner& other) const { return x == other.x && y == other.y; }
};

double turnAt(const FlatCorner& a, const FlatCorner& b, const FlatCorner& c) {
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

/// The corners, as seen from the side on which they run anticlockwise.
std::vector<FlatCorner> flattened(std::span<const FilePoint> polygon) {
    const auto cornerOf = [&](std::size_t i, std::size_t axis) {
        const std::size_t u = (axis + 1) % 3;
        const std::size_t v = (axis + 2) % 3;
        return FlatCorner{polygon[i][u] - polygon[0][u], polygon[i][v] - polygon[0][v], i};
    };
    std::size_t facing = 0;
    double largest = 0;
    for (std::size_t axis = 0; axis < 3; ++axis) {
        double area = 0;
        for (std::size_t i = 2; i < polygon.size(); ++i) {
            area += turnAt({}, cornerOf(i - 1, axis), cornerOf(i, axis));
        }
        if (std::abs(area) > std::abs(largest)) {
            largest = area;
            facing = axis;
        }
    }
    std::vector<FlatCorner> ring;
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        FlatCorner corner = cornerOf(i, facing);
        corner.y = largest < 0 ? -corner.y : corner.y;
        if (ring.empty() ||
            !(corner.samePlace(ring.back()) || (i + 1 == polygon.size() && corner.samePlace(ring.front())))) {
            ring.push_back(corner);
        }
    }
    return ring;
}

std::array<FlatCorner, 3> cornersAround(std::span<const FlatCorner> ring, std::size_t i) {
    return {ring[(i + ring.size() - 1) % ring.size()], ring[i], ring[(i + 1) % ring.size()]};
}

bool isConvex(std::span<const FlatCorner> ring) {
    for (std::size_t i = 0; i < ring.size(); ++i) {
        if (const auto [a, b, c] = cornersAround(ring, i); turnAt(a, b, c) < 0) {
            return false;
        }
    }
    return true;
}

/// Whether the corner can be cut off. A polygon with a hole comes to some places twice.
bool isEar(std::span<const FlatCorner> ring, std::size_t i) {
    const std::array<FlatCorner, 3> ear = cornersAround(ring, i);
    const auto inside = [&](const FlatCorner& p) {
        return turnAt(ear[0], ear[1], p) >= 0 && turnAt(ear[1], ear[2], p) >= 0 &&
               turnAt(ear[2], ear[0], p) >= 0 && !p.samePlace(ear[0]) && !p.samePlace(ear[1]) &&
               !p.samePlace(ear[2]);
    };
    const double turn = turnAt(ear[0], ear[1], ear[2]);
    return turn == 0 || (turn > 0 && std::ranges::none_of(ring, inside));
}

} // namespace

bool Triangulator::add(std::span<const FilePoint> polygon, std::vector<FileFace>& faces) {
    if (polygon.size() == 3) {
        faces.push_back({polygon[0], polygon[1], polygon[2]});
        return true;
    }
    std::vector<FlatCorner> ring = flattened(polygon);
    const auto emit = [&](const std::array<FlatCorner, 3>& corners) {
        faces.push_back({polygon[corners[0].index], polygon[corners[1].index], polygon[corners[2].index]});
    };
    // One that crosses itself runs out of ears, and what is left of it becomes a fan.
    std::size_t misses = isConvex(ring) ? ring.size() : 0;
    for (std::size_t i = 0; ring.size() > 3 && misses < ring.size(); i = (i + 1) % ring.size()) {
        workLeft_ -= std::ssize(ring);
        if (workLeft_ < 0) {
            return false;
        }
        ++misses;
        if (isEar(ring, i)) {
            emit(cornersAround(ring, i));
            ring.erase(ring.begin() + static_cast<std::ptrdiff_t>(i));
            misses = 0;
        }
    }
    for (std::size_t i = 2; i < ring.size(); ++i) {
        emit({ring[0], ring[i - 1], ring[i]});
    }
    return true;
}

} // namespace sandtable
