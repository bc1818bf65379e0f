#pragma once

#include <memory>
#include <sandtable/ai/senses.hpp>
#include <sandtable/ai/status.hpp>
#include <sandtable/ai/world.hpp>
#include <span>

namespace sandtable::ai {

/// Where, and how finely, a `SampledWorld` looks for ground.
struct SamplingDef {
    Box bounds{};
    /// A place to stand on each piece of ground, such as where each side starts. It finds all that can be
    /// walked to from there, up and down stairs too.
    std::vector<Vec3> starts{};
    Metres spacing = 0.5F; ///< Between points. A gap is found if it is about this much wider than a soldier.
    Metres highestStep = 0.45F; ///< From one point to the next.
    Physique physique{};
};

class PointGraph;

/// A world for a host that has rays and no navigation mesh. The host gives `clearFraction`, whose rays must
/// stop at floors too. From those this finds points to stand on, routes over them, and cover. It knows no
/// doors or ladders, and finds one route at a time, so it does not suit a `JobSystem`.
class SampledWorld : public World {
public:
    static constexpr std::size_t mostPoints = 2'000'000;

    SampledWorld() = default;
    /// Call it as the level loads, and again if the level changes. It casts about 20 rays for each point.
    Status sample(const SamplingDef& def) { return samplePoints(*this, def, graph_); }

    Box bounds() const override { return boundsOf(graph_.get()); }
    bool walkable(Vec3 from, Vec3 to) const override { return walkableOn(graph_.get(), from, to); }
    std::optional<Vec3> nearestGround(Vec3 point, Metres radius) const override {
        return groundOn(graph_.get(), point, radius);
    }
    RouteStatus route(Vec3 from, Vec3 to, std::vector<Vec3>& corners) override {
        return routeOn(graph_.get(), from, to, corners);
    }
    void coverNear(Vec3 point, Metres radius, std::vector<CoverSlot>& slots) const override {
        coverOn(graph_.get(), point, radius, slots);
    }

private:
    // The methods above are inline, so that a host and the library need not agree on RTTI. A graph may be
    // null.
    static Status samplePoints(const World& world, const SamplingDef& def,
                               std::shared_ptr<PointGraph>& graph);
    static Box boundsOf(const PointGraph* graph);
    static bool walkableOn(const PointGraph* graph, Vec3 from, Vec3 to);
    static std::optional<Vec3> groundOn(const PointGraph* graph, Vec3 point, Metres radius);
    static RouteStatus routeOn(PointGraph* graph, Vec3 from, Vec3 to, std::vector<Vec3>& corners);
    static void coverOn(const PointGraph* graph, Vec3 point, Metres radius, std::vector<CoverSlot>& slots);

    std::shared_ptr<PointGraph> graph_;
};

} // namespace sandtable::ai
