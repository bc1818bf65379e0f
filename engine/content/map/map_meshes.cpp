#include "engine/content/map/map_meshes.hpp"

namespace sandtable {

bool readMeshObstacle(const Value& entry, const Assets& /*assets*/, Map& /*map*/, Obstacle& /*obstacle*/) {
    entry.error("this build cannot read meshes");
    return false;
}

} // namespace sandtable
