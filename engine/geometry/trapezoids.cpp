#include "engine/geometry/trapezoids.hpp"

#include <set>

namespace sandtable {
namespace {

/// An edge that is not level.
struct Side {
    Vec2 top;
    Vec2 bottom;
    bool left = false; ///< The shape lies toward +x from it.
    float since = 0;   ///< The level from which it has had its present neighbour toward +x.

    double xAt(double y) const {
        const double share = (y - top.y) / (static_cast<double>(bottom.y) - top.y);
        return top.x * (1 - share) + bottom.x * share;
    }
};

/// Sides that do not cross have the same order at every level that they share.
struct LeftToRight {
    bool operator()(const Side* a, const Side* b) const {
        const double y =
            (static_cast<double>(std::max(a->top.y, b->top.y)) + std::min(a->bottom.y, b->bottom.y)) / 2;
        return std::pair(a->xAt(y), a->left) < std::pair(b->xAt(y), b->left);
    }
};

/// Moves a level down over the rings, and calls `visit(a, b, bottom)` for each stretch, from `a.since`, over
/// which two sides are neighbours.
template <class Visit>
void sweep(std::span<const Ring> rings, Visit visit) {
    std::vector<Side> sides;
    forEachEdgeOf(rings, [&](Vec2 a, Vec2 b) {
        if (a.y != b.y) {
            sides.push_back(a.y < b.y ? Side{a, b, false, a.y} : Side{b, a, true, b.y});
        }
    });
    // At one level, the sides that end leave before those that begin join.
    std::vector<std::tuple<float, bool, std::size_t>> events;
    for (std::size_t i = 0; i < sides.size(); ++i) {
        events.emplace_back(sides[i].top.y, true, i);
        events.emplace_back(sides[i].bottom.y, false, i);
    }
    std::sort(events.begin(), events.end());

    using Order = std::multiset<Side*, LeftToRight>;
    Order order;
    std::vector<Order::iterator> places(sides.size());
    const auto part = [&](Order::iterator a, Order::iterator b, float y) {
        if (b != order.end() && (*a)->since < y) {
            visit(**a, **b, y);
        }
        (*a)->since = y;
    };
    for (const auto& [y, begins, index] : events) {
        const auto place = begins ? places[index] = order.insert(&sides[index]) : places[index];
        if (place != order.begin()) {
            part(std::prev(place), begins ? std::next(place) : place, y);
        }
        if (!begins) {
            part(place, std::next(place), y);
            order.erase(place);
        }
    }
}

} // namespace

std::vector<std::array<Vec2, 4>> trapezoidsOf(const Footprint& footprint) {
    std::vector<std::array<Vec2, 4>> pieces;
    const auto at = [](const Side& side, float y) { return Vec2{static_cast<float>(side.xAt(y)), y}; };
    sweep(footprint.rings, [&](const Side& a, const Side& b, float bottom) {
        if (a.left && !b.left) {
            pieces.push_back({at(a, a.since), at(b, a.since), at(b, bottom), at(a, bottom)});
        }
    });
    return pieces;
}

std::size_t tanglesIn(std::span<const Ring> rings) {
    constexpr double slack = 1e-4;
    std::size_t tangles = 0;
    double filled = 0;
    sweep(rings, [&](const Side& a, const Side& b, float bottom) {
        const double above = b.xAt(a.since) - a.xAt(a.since);
        const double below = b.xAt(bottom) - a.xAt(bottom);
        // Sides that lie on each other, as along a slit, have no order.
        const bool apart = std::max(above, below) > slack;
        tangles += std::min(above, below) < -slack || (apart && a.left == b.left) ? 1U : 0U;
        filled += a.left ? (above + below) / 2 * (bottom - a.since) : 0;
    });
    // A loop that winds the wrong way has its sides in order, but is not filled.
    return tangles + (std::abs(filled - areaOf(rings)) > 1e-4 * filled ? 1 : 0);
}

} // namespace sandtable
