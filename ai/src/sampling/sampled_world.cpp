#include "host/checks.hpp"
#include "sampling/point_graph.hpp"
#include <sandtable/ai/sampled_world.hpp>

namespace sandtable::ai {

namespace {

Status checkSampling(const SamplingDef& def) {
    constexpr float mostCells = 16e6F;
    const Vec2 size = def.bounds.size();
    if (!usable(def.bounds.min) || !usable(def.bounds.max) || size.x <= 0 || size.y <= 0) {
        return {"the bounds are not finite, or have no area"};
    }
    if (def.starts.empty() || !allUsable(def.starts)) {
        return {"it needs at least one start, and each must be finite"};
    }
    if (!(def.spacing >= 0.1F && def.spacing <= 2 && def.highestStep >= 0.05F && def.highestStep < 1)) {
        return {"the spacing must be from 0.1 to 2 m, and the highest step from 0.05 m to under 1"};
    }
    if ((size.x / def.spacing + 1) * (size.y / def.spacing + 1) > mostCells) {
        return {"the bounds hold more than 16,000,000 cells; widen the spacing, or give smaller bounds"};
    }
    return checkPhysique(def.physique);
}

} // namespace

Status SampledWorld::samplePoints(const World& world, const SamplingDef& def,
                                  std::shared_ptr<PointGraph>& graph) {
    if (Status status = checkSampling(def); !status) {
        return status;
    }
    auto fresh = std::make_shared<PointGraph>(def);
    if (Status status = fresh->sample(world); !status) {
        return status;
    }
    // Cover is found by asking this very world where one can walk.
    graph = std::move(fresh);
    Status status = generateCover(graph->borders(), world, graph->cover, def.physique);
    std::ranges::sort(graph->cover, {},
                      [](const CoverSlot& slot) { return std::pair(slot.hide.x, slot.id); });
    return status;
}

Box SampledWorld::boundsOf(const PointGraph* graph) {
    return graph != nullptr ? graph->bounds() : Box{};
}

bool SampledWorld::walkableOn(const PointGraph* graph, Vec3 from, Vec3 to) {
    return graph != nullptr && graph->walkable(from, to);
}

std::optional<Vec3> SampledWorld::groundOn(const PointGraph* graph, Vec3 point, Metres radius) {
    return graph != nullptr ? graph->nearestGround(point, radius) : std::nullopt;
}

RouteStatus SampledWorld::routeOn(PointGraph* graph, Vec3 from, Vec3 to, std::vector<Vec3>& corners) {
    return graph != nullptr ? graph->route(from, to, corners) : RouteStatus::Failed;
}

void SampledWorld::coverOn(const PointGraph* graph, Vec3 point, Metres radius,
                           std::vector<CoverSlot>& slots) {
    const std::span<const CoverSlot> all = graph != nullptr ? graph->cover : std::span<const CoverSlot>();
    auto slot = std::ranges::partition_point(
        all, [&](const CoverSlot& each) { return each.hide.x < point.x - radius; });
    for (; slot != all.end() && slot->hide.x <= point.x + radius; ++slot) {
        if (groundDistance(slot->hide, point) <= radius) {
            slots.push_back(*slot);
        }
    }
}

} // namespace sandtable::ai
