#include "engine/lab/outlines.hpp"

#include "engine/plan/floor_plan.hpp"

#include <fmt/core.h>

namespace sandtable {
namespace {

/// For all storeys together. It keeps the cell that holds them within what a spreadsheet takes.
constexpr std::size_t longestOutlines = 24'000;

struct Figure {
    Metres size;
    std::string path;
};

std::string pathOf(const Footprint& footprint) {
    std::string path;
    for (const Ring& ring : footprint.rings) {
        for (const Vec2& point : ring) {
            path += fmt::format("{}{:.1f} {:.1f}", &point == ring.data() ? 'M' : ' ', point.x, point.y);
        }
        path += 'Z';
    }
    return path;
}

std::vector<Figure> figuresOf(const Map& map, Storey storey) {
    std::vector<Figure> figures;
    const auto addLine = [&](Vec2 a, Vec2 b) {
        figures.push_back({distance(a, b), fmt::format("M{:.1f} {:.1f} {:.1f} {:.1f}", a.x, a.y, b.x, b.y)});
    };
    for (const Obstacle& obstacle : map.obstacles) {
        if (obstacle.storey != storey || obstacle.kind == ObstacleKind::Mesh || obstacle.isPassage()) {
            continue;
        }
        if (obstacle.isSurface()) {
            obstacle.footprint.forEachEdge(addLine);
        } else {
            figures.push_back({length(obstacle.footprint.bounds.size()), pathOf(obstacle.footprint)});
        }
    }
    const MeshPlan mesh = hasMesh(map) ? planOfMeshes(map, storey, 100'000) : MeshPlan{};
    for (const MeshPlan::Line& wall : mesh.walls) {
        addLine(wall.from, wall.to);
    }
    for (const MeshPlan::Line& ledge : mesh.ledges) {
        if (ledge.drop > MeshPlan::highestStep && map.storeyAt(ledge.height) == storey) {
            addLine(ledge.from, ledge.to);
        }
    }
    return figures;
}

} // namespace

std::vector<std::string> outlinesOf(const Map& map) {
    const int storeys = storeyCount(map);
    std::vector<std::string> paths;
    std::size_t room = longestOutlines;
    for (Storey storey = 0; storey < storeys; ++storey) {
        // What a storey leaves of its share goes to those above it.
        const std::size_t share = room / static_cast<std::size_t>(std::min(storeys - storey, 3));
        std::vector<Figure> figures = figuresOf(map, storey);
        std::ranges::stable_sort(figures, std::greater<>(), &Figure::size);
        std::string& path = paths.emplace_back();
        for (const Figure& figure : figures) {
            path += path.size() + figure.path.size() <= share ? figure.path : "";
        }
        room -= path.size();
    }
    return paths;
}

} // namespace sandtable
