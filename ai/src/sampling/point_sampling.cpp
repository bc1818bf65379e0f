#include "sampling/point_graph.hpp"

#include <utility>

namespace sandtable::ai {

namespace {

/// Nodes of one cell that are nearer than this in height are on one floor.
constexpr Metres oneFloor = 1;

Metres freeAlong(const World& world, Vec3 from, Vec3 line) {
    const float fraction = world.clearFraction(from, from + line, LineKind::Sight);
    return std::isnan(fraction) ? 0 : clamp01(fraction) * length(line);
}

const char* whyNoGround(const World& world, const Box& bounds, Vec3 start) {
    const float down = world.clearFraction(start.raised(1), start.raised(-1), LineKind::Sight);
    if (!bounds.contains(start.xy())) {
        return "it is out of bounds";
    }
    if (std::isnan(down) || down < 0 || down > 1) {
        return "a ray gave a number outside 0 to 1; give the share of the line that is free, not metres";
    }
    if (down == 0) {
        return "a ray from a metre above it gave 0, so it is inside something; a ray that hits nothing gives "
               "1";
    }
    if (down > 0.999F) {
        return "a ray down through it gave 1, so it has no floor within a metre; rays must stop at floors "
               "too";
    }
    return "a soldier has no room to stand there; a ray that hits nothing gives 1";
}

/// The floor that is within `step` above or below a point, if there is one.
std::optional<Vec3> floorNear(const World& world, Vec3 point, Metres step) {
    const Metres fall = freeAlong(world, point.raised(step), {0, 0, -2 * step});
    return fall > 0 && fall < 2 * step * 0.999F ? std::optional(point.raised(step - fall)) : std::nullopt;
}

} // namespace

PointGraph::NodeId PointGraph::nodeAt(const World& world, Vec3 centre) {
    const Square square = squareAt(centre.xy());
    for (NodeId id = firstIn(square); id; id = (*this)[id].nextInCell) {
        if (std::abs((*this)[id].centre.z - centre.z) < oneFloor) {
            return id;
        }
    }
    const Physique& body = def_.physique;
    if (!def_.bounds.grown(-body.radius / 2).contains(centre.xy()) ||
        freeAlong(world, centre.raised(0.1F), {0, 0, body.standing - 0.1F}) < body.standing - 0.11F) {
        return {};
    }
    Node node{centre, centre};
    for (std::size_t i = 0; i < bearings.size(); ++i) {
        const Vec3 line{bearings[i] * rayLength(), 0};
        node.reach[i] = freeAlong(world, centre.raised(def_.highestStep + 0.05F), line);
        if (i < sideCount) {
            node.reach[i] =
                std::min(node.reach[i], freeAlong(world, centre.raised(body.standing - 0.1F), line));
        }
    }
    for (std::size_t i = 0; i < bearings.size(); ++i) {
        const Metres spare =
            node.reach[i] - dot((node.feet - centre).xy(), bearings[i]) - body.radius - 0.05F;
        node.feet = node.feet.moved(bearings[i] * std::min(spare, 0.0F));
    }
    if (!hasRoom(node, node.feet.xy(), 0.02F)) {
        return {};
    }
    const NodeId id = NodeId::fromIndex(nodes_.size());
    node.nextInCell =
        std::exchange(heads_[static_cast<std::size_t>(square.y) * static_cast<std::size_t>(columns_) +
                             static_cast<std::size_t>(square.x)],
                      id);
    nodes_.push_back(node);
    return id;
}

void PointGraph::spreadFrom(const World& world, NodeId id) {
    for (std::size_t side = 0; side < sideCount; ++side) {
        const Node node = (*this)[id];
        if (node.beside[side] || node.reach[side] <= def_.spacing + 0.01F) {
            continue;
        }
        const Vec2 place = centreOf(squareAt(node.centre.xy() + bearings[side] * def_.spacing));
        const std::optional<Vec3> floor = floorNear(world, {place, node.centre.z}, def_.highestStep);
        const NodeId next = floor ? nodeAt(world, *floor) : NodeId{};
        const std::size_t back = (side + 2) % sideCount;
        if (next && next != id && (*this)[next].reach[back] > def_.spacing && !(*this)[next].beside[back]) {
            nodes_[id.index()].beside[side] = next;
            nodes_[next.index()].beside[back] = id;
        }
    }
}

Status PointGraph::sample(const World& world) {
    for (std::size_t i = 0; i < def_.starts.size(); ++i) {
        const Vec3 start = def_.starts[i];
        const std::size_t first = nodes_.size();
        const std::optional<Vec3> floor = floorNear(world, {centreOf(squareAt(start.xy())), start.z}, 1);
        if (!locate(start) && !(floor && nodeAt(world, *floor))) {
            return {"start " + std::to_string(i + 1) + ": " + whyNoGround(world, def_.bounds, start)};
        }
        for (std::size_t next = first; next < nodes_.size(); ++next) {
            spreadFrom(world, NodeId::fromIndex(next));
            if (nodes_.size() > SampledWorld::mostPoints) {
                return {
                    "the level has more than 2,000,000 points; widen the spacing, or give smaller bounds"};
            }
        }
    }
    visits_.resize(nodes_.size());
    return {};
}

bool PointGraph::walled(NodeId id, std::size_t side) const {
    return id && !(*this)[id].beside[side] && (*this)[id].reach[side] < rayLength() * 0.999F;
}

std::vector<Border> PointGraph::borders() const {
    constexpr Metres offTheWall = 0.4F;
    std::vector<Border> found;
    for (std::size_t i = 0; i < nodes_.size(); ++i) {
        for (std::size_t side = 0; side < sideCount; ++side) {
            const std::size_t along = (side + 3) % sideCount;
            const auto inLine = [&](NodeId id) {
                return walled(id, side) && std::abs((*this)[id].reach[side] - nodes_[i].reach[side]) < 0.1F;
            };
            NodeId last = NodeId::fromIndex(i);
            if (!walled(last, side) || inLine(nodes_[i].beside[(side + 1) % sideCount])) {
                continue;
            }
            while (inLine((*this)[last].beside[along])) {
                last = (*this)[last].beside[along];
            }
            const Vec2 out = bearings[side] * (nodes_[i].reach[side] - offTheWall);
            const Vec2 half = bearings[along] * def_.spacing;
            found.push_back({nodes_[i].centre.moved(out - half), (*this)[last].centre.moved(out + half)});
        }
    }
    return found;
}

} // namespace sandtable::ai
