#include "sampling/point_graph.hpp"
#include "perception/storeys.hpp"

namespace sandtable::ai {

PointGraph::PointGraph(SamplingDef def)
    : def_(std::move(def)), columns_(static_cast<int>(def_.bounds.size().x / def_.spacing) + 1),
      rows_(static_cast<int>(def_.bounds.size().y / def_.spacing) + 1),
      heads_(static_cast<std::size_t>(columns_) * static_cast<std::size_t>(rows_)) {}

PointGraph::Square PointGraph::squareAt(Vec2 place) const {
    const auto index = [&](Metres offset, int count) {
        return offset >= 0 ? static_cast<int>(std::min(offset / def_.spacing, static_cast<float>(count)))
                           : -1;
    };
    return {index(place.x - def_.bounds.min.x, columns_), index(place.y - def_.bounds.min.y, rows_)};
}

Vec2 PointGraph::centreOf(Square square) const {
    return def_.bounds.min +
           Vec2{static_cast<float>(square.x) + 0.5F, static_cast<float>(square.y) + 0.5F} * def_.spacing;
}

PointGraph::NodeId PointGraph::firstIn(Square square) const {
    const bool inside = square.x >= 0 && square.x < columns_ && square.y >= 0 && square.y < rows_;
    return inside ? heads_[static_cast<std::size_t>(square.y) * static_cast<std::size_t>(columns_) +
                           static_cast<std::size_t>(square.x)]
                  : NodeId{};
}

bool PointGraph::hasRoom(const Node& node, Vec2 place, Metres slack) const {
    for (std::size_t i = 0; i < bearings.size(); ++i) {
        if (node.reach[i] < rayLength() * 0.999F &&
            dot(place - node.centre.xy(), bearings[i]) > node.reach[i] - def_.physique.radius + slack) {
            return false;
        }
    }
    return true;
}

PointGraph::NodeId PointGraph::locate(Vec3 feet) const {
    const Square middle = squareAt(feet.xy());
    NodeId nearest;
    Metres least = def_.spacing * 0.75F + def_.physique.radius;
    for (int i = 0; i < 9; ++i) {
        for (NodeId id = firstIn({middle.x + i % 3 - 1, middle.y + i / 3 - 1}); id;
             id = (*this)[id].nextInCell) {
            const Node& node = (*this)[id];
            if (groundDistance(node.centre, feet) < least && atOneHeight(node.centre, feet) &&
                hasRoom(node, feet.xy(), def_.physique.radius * 0.7F)) {
                least = groundDistance(node.centre, feet);
                nearest = id;
            }
        }
    }
    return nearest;
}

bool PointGraph::walkable(Vec3 from, Vec3 to) const {
    NodeId at = locate(from);
    const NodeId end = locate(to);
    if (!at || !end) {
        return false;
    }
    const Square first = squareAt((*this)[at].centre.xy());
    const Square last = squareAt((*this)[end].centre.xy());
    const Vec2 line = (to - from).xy();
    int leftX = std::abs(last.x - first.x);
    int leftY = std::abs(last.y - first.y);
    const std::size_t sideX = last.x > first.x ? 0 : 2;
    const std::size_t sideY = last.y > first.y ? 1 : 3;
    while (leftX + leftY > 0) {
        // Of the two cells that bring him nearer, he takes the one that is closer to the line.
        const auto astray = [&](std::size_t side) {
            return std::abs(cross(line, (*this)[at].centre.xy() + bearings[side] * def_.spacing - from.xy()));
        };
        const bool byX = leftY == 0 || (leftX > 0 && astray(sideX) <= astray(sideY));
        at = (*this)[at].beside[byX ? sideX : sideY];
        --(byX ? leftX : leftY);
        if (!at) {
            return false;
        }
        // One who starts or ends against a wall may brush it there.
        const Vec2 passing = closestOnSegment((*this)[at].centre.xy(), from.xy(), to.xy());
        const bool atAnEnd =
            std::min(distance(passing, from.xy()), distance(passing, to.xy())) < def_.spacing;
        if (!hasRoom((*this)[at], passing, atAnEnd ? def_.physique.radius * 0.7F : 0.03F)) {
            return false;
        }
    }
    return at == end;
}

std::optional<Vec3> PointGraph::nearestGround(Vec3 point, Metres radius) const {
    if (const NodeId id = locate(point); id && hasRoom((*this)[id], point.xy(), 0) &&
                                         groundDistance((*this)[id].centre, point) < def_.spacing * 0.71F) {
        return Vec3{point.xy(), (*this)[id].centre.z};
    }
    const Square low = squareAt(around(point.xy(), radius + def_.spacing).min);
    const Square high = squareAt(around(point.xy(), radius + def_.spacing).max);
    std::optional<Vec3> nearest;
    for (int y = low.y; y <= high.y; ++y) {
        for (int x = low.x; x <= high.x; ++x) {
            for (NodeId id = firstIn({x, y}); id; id = (*this)[id].nextInCell) {
                const Vec3 feet = (*this)[id].feet;
                if (groundDistance(feet, point) <= radius &&
                    (!nearest || length(feet - point) < length(*nearest - point))) {
                    nearest = feet;
                }
            }
        }
    }
    return nearest;
}

PointGraph::NodeId PointGraph::search(NodeId start, NodeId goal, Vec3 place) {
    ++searches_;
    frontier_.clear();
    const auto left = [&](NodeId id) { return length((*this)[id].centre - place); };
    const auto reach = [&](NodeId id, NodeId before, float cost) {
        if (Visit& visit = visits_[id.index()]; visit.search != searches_ || cost < visit.cost) {
            visit = {cost, before, searches_};
            frontier_.emplace_back(cost + left(id), id);
            std::ranges::push_heap(frontier_, std::greater());
        }
    };
    NodeId nearest = start;
    for (reach(start, {}, 0); !frontier_.empty();) {
        std::ranges::pop_heap(frontier_, std::greater());
        const auto [estimate, id] = frontier_.back();
        frontier_.pop_back();
        const Node& node = (*this)[id];
        const float cost = visits_[id.index()].cost;
        if (id == goal) {
            return id;
        }
        nearest = separation(node.centre, place) < separation((*this)[nearest].centre, place) ? id : nearest;
        // A step beside a wall costs more, so that routes keep clear of corners.
        const Metres step = def_.spacing * (node.feet == node.centre ? 1.0F : 2.0F);
        for (std::size_t side = 0; side < sideCount && estimate <= cost + left(id); ++side) {
            const std::size_t turned = (side + 1) % sideCount;
            const NodeId next = node.beside[side];
            if (next) {
                reach(next, id, cost + step);
            }
            const NodeId across = next && node.beside[turned] ? (*this)[next].beside[turned] : NodeId{};
            if (across && across == (*this)[node.beside[turned]].beside[side]) {
                reach(across, id, cost + step * std::numbers::sqrt2_v<float>);
            }
        }
    }
    return nearest;
}

RouteStatus PointGraph::route(Vec3 from, Vec3 to, std::vector<Vec3>& corners) {
    const auto nodeNear = [&](Vec3 point) {
        return locate(locate(point) ? point : nearestGround(point, 1).value_or(point));
    };
    const NodeId start = nodeNear(from);
    const NodeId goal = nodeNear(to);
    if (!start) {
        return RouteStatus::Failed;
    }
    const NodeId end = search(start, goal, goal ? (*this)[goal].centre : to);
    path_.clear();
    if (end == locate(to)) {
        path_.emplace_back(to.xy(), (*this)[end].centre.z);
    }
    for (NodeId id = end; id; id = visits_[id.index()].before) {
        path_.push_back((*this)[id].feet);
    }
    corners.assign(1, from);
    for (std::size_t i = path_.size() - 1; i > 0; --i) {
        if (!walkable(corners.back(), path_[i - 1])) {
            corners.push_back(path_[i]);
        }
    }
    corners.push_back(path_[0]);
    return end == goal ? RouteStatus::Complete : RouteStatus::Partial;
}

} // namespace sandtable::ai
