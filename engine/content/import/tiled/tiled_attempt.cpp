#include "engine/content/import/tiled/tiled_attempt.hpp"

#include "engine/content/import/ground_grid.hpp"
#include "engine/content/import/map_text.hpp"
#include "engine/content/import/tiled/tiled_entries.hpp"
#include "engine/content/yaml/yaml_writer.hpp"

#include <fmt/core.h>

namespace sandtable::tiled {
namespace {

/// How much of the map a shape covers, in square metres. Of one that runs off the map, it is an estimate.
float areaOnMap(const Shape& shape, Vec2 size) {
    Footprint footprint = footprintOf(shape);
    float area = 0;
    for (Ring& ring : footprint.rings) {
        for (Vec2& corner : ring) {
            corner = {std::clamp(corner.x, 0.0F, size.x), std::clamp(corner.y, 0.0F, size.y)};
        }
        area += ai::signedArea(ring);
    }
    return std::abs(area);
}

bool reachesMap(const Feature& feature, Vec2 size) {
    const bool placed = feature.kind.isPoint();
    return placed || std::any_of(feature.shapes.begin(), feature.shapes.end(), [&](const Shape& shape) {
               const Box box = footprintOf(shape).bounds;
               return box.max.x > 0 && box.max.y > 0 && box.min.x < size.x && box.min.y < size.y;
           });
}

/// Notes the largest blocker, and warns of a shape that is a wall only for want of a class and fills half the
/// map.
void findCover(Features& features, Attempt& attempt) {
    float most = -1;
    for (const Feature& feature : features.list) {
        if (feature.kind.role != ImportKind::Role::Obstacle || feature.kind.name == "water" ||
            feature.kind.isPartOfBuilding()) {
            continue;
        }
        float area = 0;
        for (const Shape& shape : feature.shapes) {
            area += areaOnMap(shape, features.size);
        }
        if (area > most) {
            most = area;
            attempt.cover = feature.origin;
            attempt.coverHandle = feature.handle;
        }
        if (feature.object != nullptr && !feature.verdict.kind &&
            2 * area > features.size.x * features.size.y) {
            features.warnings.add(
                "cover", feature.origin,
                "it has no class, so it is a wall, and it covers most of the map; if it is not one, "
                "give it a class or leave it out with --as NAME=ignore");
        }
    }
}

bool allSolid(const Map& map) {
    constexpr float mostTilesASide = 2048;
    const TileGrid grid =
        groundGridOf(map, std::max(0.5F, std::max(map.size.x, map.size.y) / mostTilesASide));
    return std::all_of(grid.tiles.begin(), grid.tiles.end(), [](Tile tile) { return tile == Tile::Wall; });
}

} // namespace

Attempt attemptImport(const Drawing& drawing, const ImportOptions& options) {
    Features features = featuresOf(drawing, options);
    Attempt attempt{Attempt::Outcome::Level,
                    {"", drawing.warnings, SourceMap(drawing.traits.origin, options.output.string())}};
    Imported& imported = attempt.imported;
    if (std::none_of(features.list.begin(), features.list.end(),
                     [&](const Feature& feature) { return reachesMap(feature, features.size); })) {
        attempt.outcome = features.allIgnored ? Attempt::Outcome::Level : Attempt::Outcome::Empty;
        if (features.allIgnored) {
            features.warnings.add("field", drawing.traits.origin,
                                  "everything is ignored, so the map is an empty field");
        }
    }
    findCover(features, attempt);
    imported.text = fmt::format("# Imported from Tiled, at {:g} m a tile.\n{}", options.tileWidth(),
                                toYaml(mapTreeOf(drawing, features, imported.sources)));
    const std::vector<Diagnostic> warnings = features.warnings.all();
    imported.skipped.insert(imported.skipped.end(), warnings.begin(), warnings.end());
    readBack(imported);
    attempt.outcome = allSolid(imported.map) ? Attempt::Outcome::Solid : attempt.outcome;
    return attempt;
}

} // namespace sandtable::tiled
