#pragma once

#include "engine/nav/detour_points.hpp"
#include "engine/nav/nav_query.hpp"

#include <DetourNavMeshQuery.h>

namespace sandtable {

/// A query's working memory, which only its own files see.
struct NavQuery::Detour {
    /// A point of a route before its corners are cut.
    struct Corner {
        Vec3 at;
        bool pinned = false;        ///< It must stay, because a link or a stair starts or ends there.
        const Link* link = nullptr; ///< That starts there.
    };

    dtNavMeshQuery query;
    dtQueryFilter onFoot;
    dtQueryFilter anyWay;
    std::vector<dtPolyRef> corridor;
    std::vector<dtPolyRef> crossed; ///< By a straight walk.
    std::vector<float> points;
    std::vector<dtPolyRef> entered; ///< At each of `points`.
    std::vector<Corner> corners;
};

} // namespace sandtable
