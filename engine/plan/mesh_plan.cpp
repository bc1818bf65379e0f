#include "engine/plan/mesh_plan.hpp"

#include "engine/plan/mesh_lines.hpp"

#include <utility>

namespace sandtable {
namespace {

constexpr Metres unset = 1e9F;

/// The surfaces nearest to the cut, over one cell.
struct Column {
    struct Hit {
        Metres height;
        const Triangle* face = nullptr; ///< Null for the map's own ground.
    };

    Hit top{-unset};    ///< The highest under the cut.
    Hit second{-unset}; ///< The next below that.
    Hit over{unset};    ///< The lowest above the cut.

    void add(const Hit& hit, Metres cut) {
        constexpr Metres same = 0.03F;
        if (hit.height >= cut) {
            over = hit.height < over.height ? hit : over;
        } else if (hit.height > top.height + same) {
            second = std::exchange(top, hit);
        } else if (hit.height > top.height - same) {
            top = top.face == nullptr || hit.height > top.height ? hit : top;
        } else if (hit.height > second.height) {
            second = hit;
        }
    }

    bool covered() const { return over.height < unset; }

    /// The underside of a lintel can lie below the cut, and must not hide the doorway.
    const Hit& floor(Metres bottom) const {
        constexpr Metres lowestDoor = 1.8F;
        return covered() && second.height >= bottom && top.height - second.height >= lowestDoor ? second
                                                                                                : top;
    }
};

MeshPlan blankPlan(const Map& map, std::size_t mostCells) {
    constexpr Metres finest = 0.03F;
    constexpr float longestSide = 4000;
    std::optional<Box> bounds;
    forEachFace(map, [&](const Triangle& face) {
        const Box own = face.bounds();
        bounds = bounds.value_or(own).including(own.min).including(own.max);
    });
    const Vec2 size = bounds.value_or(Box{}).size();
    MeshPlan plan;
    plan.cellSize = std::max({finest, std::sqrt(size.x * size.y / static_cast<float>(mostCells)),
                              std::max(size.x, size.y) / longestSide});
    // The margin lets the outermost edges be told from what is beyond them. It is no whole number of cells,
    // so that walls on round numbers do not pass through the cells' centres.
    const Vec2 corner = bounds.value_or(Box{}).min - Vec2{4.23F, 4.31F} * plan.cellSize;
    plan.columns = static_cast<int>(size.x / plan.cellSize) + 9;
    plan.rows = static_cast<int>(size.y / plan.cellSize) + 9;
    plan.area = {corner, corner + Vec2{static_cast<float>(plan.columns), static_cast<float>(plan.rows)} *
                                      plan.cellSize};
    plan.cells.resize(static_cast<std::size_t>(plan.columns) * static_cast<std::size_t>(plan.rows));
    return plan;
}

/// Adds a face to each column whose centre it covers.
void project(const MeshPlan& plan, const Triangle& face, Metres cut, std::vector<Column>& columns) {
    const Vec3 normal = face.normal();
    if (std::abs(normal.z) < 0.02F * length(normal)) {
        return;
    }
    const auto inCells = [&](Vec3 p) {
        return Vec3{(p.xy() - plan.area.min) / plan.cellSize - Vec2{0.5F, 0.5F}, p.z};
    };
    std::array corners{inCells(face.a), inCells(face.b), inCells(face.c)};
    std::ranges::sort(corners, {}, &Vec3::y);
    // Two faces that share an edge get the same answer along it, so no cell falls between them.
    const auto along = [](Vec3 from, Vec3 to, float y) {
        return mix(from, to, (y - from.y) / (to.y - from.y));
    };
    for (auto row = static_cast<int>(std::ceil(corners[0].y)); static_cast<float>(row) < corners[2].y;
         ++row) {
        const auto y = static_cast<float>(row);
        Vec3 left = along(corners[0], corners[2], y);
        Vec3 right = y < corners[1].y ? along(corners[0], corners[1], y) : along(corners[1], corners[2], y);
        if (left.x > right.x) {
            std::swap(left, right);
        }
        const std::size_t start = static_cast<std::size_t>(row) * static_cast<std::size_t>(plan.columns);
        for (auto x = static_cast<int>(std::ceil(left.x)); static_cast<float>(x) < right.x; ++x) {
            const float share = (static_cast<float>(x) - left.x) / (right.x - left.x);
            columns[start + static_cast<std::size_t>(x)].add({ai::mix(left.z, right.z, share), &face}, cut);
        }
    }
}

MeshPlan::Cell cellOf(const Column::Hit& hit) {
    if (hit.face == nullptr) {
        return {.height = std::abs(hit.height) < unset ? hit.height : 0};
    }
    const Vec3 normal = hit.face->normal();
    const Vec3 up = normal / (normal.z < 0 ? -length(normal) : length(normal));
    return {hit.height, -0.6F * up.x - 0.8F * up.y, MeshPlan::Fill::Surface, !hit.face->gentle()};
}

/// Some cells that the cut walls enclose.
struct Region {
    std::vector<std::size_t> cells;
    std::size_t rim = 0; ///< How many of their sides are against a wall.
    bool outside = false;
};

Region regionFrom(const MeshPlan& plan, std::size_t seed, const std::vector<bool>& walls,
                  std::vector<bool>& seen) {
    const auto columns = static_cast<std::size_t>(plan.columns);
    Region region{{seed}};
    seen[seed] = true;
    for (std::size_t next = 0; next < region.cells.size(); ++next) {
        const std::size_t cell = region.cells[next];
        // The margin is free of walls, so it is harmless that the rows' ends count as neighbours.
        for (const std::size_t beside : {cell - 1, cell + 1, cell - columns, cell + columns}) {
            if (beside >= plan.cells.size()) {
                region.outside = true;
            } else if (walls[beside]) {
                ++region.rim;
            } else if (!seen[beside]) {
                seen[beside] = true;
                region.cells.push_back(beside);
            }
        }
    }
    return region;
}

/// Whether a region is the inside of something, and not a room. A room has a door, stairs or the sky.
bool isSolid(const MeshPlan& plan, const Region& region, const std::vector<Column>& columns) {
    constexpr Metres thickestWall = 1.1F;
    constexpr float largestBlock = 40; // In square metres.
    if (region.outside) {
        return false;
    }
    const auto count = static_cast<float>(region.cells.size());
    if (2 * count / static_cast<float>(region.rim) * plan.cellSize < thickestWall) {
        return true;
    }
    const Metres level = columns[region.cells[0]].top.height;
    const auto sealed = std::ranges::count_if(region.cells, [&](std::size_t cell) {
        return columns[cell].covered() && std::abs(columns[cell].top.height - level) < 0.1F;
    });
    return static_cast<float>(sealed) > 0.97F * count && count * plan.cellSize * plan.cellSize < largestBlock;
}

void fillSolids(MeshPlan& plan, const std::vector<Column>& columns) {
    std::vector<bool> walls(plan.cells.size());
    for (const MeshPlan::Line& wall : plan.walls) {
        const int steps = static_cast<int>(2 * distance(wall.from, wall.to) / plan.cellSize) + 1;
        for (int i = 0; i <= steps; ++i) {
            walls[plan.indexAt(mix(wall.from, wall.to, static_cast<float>(i) / static_cast<float>(steps)))] =
                true;
        }
    }
    std::vector<bool> seen = walls;
    for (std::size_t seed = 0; seed < plan.cells.size(); ++seed) {
        if (seen[seed]) {
            continue;
        }
        if (const Region region = regionFrom(plan, seed, walls, seen); isSolid(plan, region, columns)) {
            for (const std::size_t cell : region.cells) {
                plan.cells[cell].fill = MeshPlan::Fill::Solid;
            }
        }
    }
    for (std::size_t cell = 0; cell < plan.cells.size(); ++cell) {
        plan.cells[cell].fill = walls[cell] ? MeshPlan::Fill::Solid : plan.cells[cell].fill;
    }
}

} // namespace

bool hasMesh(const Map& map) {
    return std::ranges::any_of(map.obstacles, [](const Obstacle& o) { return o.triangles != nullptr; });
}

MeshPlan planOfMeshes(const Map& map, Storey storey, std::size_t mostCells) {
    // These are the heights between which `Map::storeyAt` gives this storey.
    const Metres bottom = map.heightOf(storey) - 0.2F * map.storeyHeight;
    const Metres cut = bottom + map.storeyHeight;
    MeshPlan plan = blankPlan(map, mostCells);
    std::vector<Column> columns(plan.cells.size(), map.ground ? Column{.top = {0}} : Column{});
    forEachFace(map, [&](const Triangle& face) { project(plan, face, cut, columns); });
    std::vector<Metres> floors(columns.size());
    for (std::size_t i = 0; i < columns.size(); ++i) {
        const Column::Hit& floor = columns[i].floor(bottom);
        plan.cells[i] = cellOf(floor.height > -unset ? floor : columns[i].over);
        floors[i] = floor.height;
    }
    plan.walls = cutWalls(map, plan, floors, map.heightOf(storey), cut);
    traceRelief(map, plan);
    fillSolids(plan, columns);
    dropHiddenRelief(plan);
    return plan;
}

} // namespace sandtable
