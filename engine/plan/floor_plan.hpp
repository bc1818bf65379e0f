#pragma once

#include "engine/fight/level.hpp"
#include "engine/geometry/grid.hpp"
#include "engine/plan/mesh_plan.hpp"

#include <map>

namespace sandtable {

/// How many storeys there are to look at, counting the ground. A flat map has one, whatever its platforms.
int storeyCount(const Map& map);

/// Where something is, beside the storey on show.
enum class Tier : std::uint8_t {
    Below, ///< Hidden under a floor that is drawn.
    Shown, ///< On what is drawn, which may be open ground lower down.
    Above, ///< On a floor that is not drawn.
};

struct MeshPlans;

/// What the plan of each storey shows at each point of a level. It is for one thread, which draws.
class FloorPlan {
public:
    /// `level` must outlive the plan.
    explicit FloorPlan(const Level& level);

    /// Whether heights tell places apart. If not, everything is `Shown`.
    bool layered() const { return layered_; }

    /// The height of the surface that the storey's plan shows at a point.
    Metres surfaceAt(Vec2 point, Storey storey) const;
    Tier tierOf(Vec3 feet, Storey storey) const;
    /// Null if the map has no mesh. It is worked out when first asked for.
    const MeshPlan* mesh(Storey storey) const;

private:
    const Level* level_;
    bool layered_;
    Grid<std::uint32_t> floors_; ///< Positions of the floors and stairs among the map's obstacles.
    /// A capture has no floors, so each storey's is taken to span its obstacles.
    std::map<Storey, Box> guessedFloors_;
    std::shared_ptr<MeshPlans> meshes_; ///< Null if the map has no mesh.
};

} // namespace sandtable
