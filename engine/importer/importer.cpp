#include "engine/importer/importer.hpp"

#include "engine/content/import/map_text.hpp"
#include "engine/content/import/mesh_import.hpp"
#include "engine/content/import/moving_ai.hpp"
#include "engine/content/import/tabletop_import.hpp"
#include "engine/content/import/tiled/tiled_import.hpp"
#include "engine/content/import/tiled/tiled_names.hpp"
#include "engine/fight/level.hpp"
#include "engine/fight/spawning.hpp"
#include "engine/importer/squad_starts.hpp"

#include <fmt/core.h>

namespace sandtable {
namespace {

std::string positionText(Vec3 point, bool withHeight) {
    const auto text = [](Metres value) { return metresText(std::round(value * 100.0) / 100 + 0.0); };
    return fmt::format("[{}, {}{}]", text(point.x), text(point.y), withHeight ? ", " + text(point.z) : "");
}

/// Ground that is too small is most often a wrong scale or axis, so any doubt about those comes with the
/// error.
[[noreturn]] void failForWantOfGround(const Imported& imported, const ImportOptions& options,
                                      LevelFormat format) {
    const char* flags = format == LevelFormat::Mesh ? "check --scale and --up" : "use a larger --scale";
    std::vector<Diagnostic> diagnostics{imported.sources.originOf("").error(
        options.soldiers > 0
            ? fmt::format("there is no connected ground for two squads of {}; {}, or use fewer --soldiers",
                          options.soldiers, flags)
            : fmt::format("there is no ground that a soldier can walk on; {}", flags))};
    if (imported.likelier) {
        diagnostics.insert(diagnostics.end(), imported.skipped.begin(), imported.skipped.end());
        throw NoLevelError(diagnostics, {}, {*imported.likelier});
    }
    throw InputError(diagnostics);
}

/// Does what needs the navmesh: makes sure that there is ground, and adds any squads that are asked for.
void settleOnGround(Imported& imported, const ImportOptions& options, LevelFormat format) {
    const Level level(imported.map);
    const std::optional<SquadStarts> starts = findSquadStarts(level, options.soldiers);
    if (!starts) {
        failForWantOfGround(imported, options, format);
    }
    if (options.soldiers > 0) {
        const bool heights =
            !level.map.ground || std::max({starts->first.z, starts->second.z, starts->meeting.z}) > 0.5F;
        const std::string meeting = positionText(starts->meeting, heights);
        imported.text += opposingSquadsText({{{positionText(starts->first, heights), meeting},
                                              {positionText(starts->second, heights), meeting}}},
                                            options.soldiers, imported.sources);
        readBack(imported, level.map.source.meshes);
        imported.map.meshFiles = level.map.meshFiles;
        placeSoldiers(imported.map, level.terrain, level.navMesh);
    }
    imported.soldiersFit = true;
}

Imported converted(const std::filesystem::path& path, const ImportOptions& options, LevelFormat format) {
    const Origin whole{Place::startOf(path.string())};
    const bool layerless = format == LevelFormat::Mesh || format == LevelFormat::Tabletop;
    if (layerless && (!options.kinds.empty() || !options.walls.empty())) {
        whole.fail("only a Tiled map has layers and classes; import this without --as or --walls");
    }
    if (options.up && format != LevelFormat::Mesh) {
        whole.fail("only a mesh has an up axis; import this without --up");
    }
    switch (format) {
    case LevelFormat::Mesh: return importMesh(path, options);
    case LevelFormat::Tabletop: return importTabletop(path, options);
    case LevelFormat::Tiled: return tiled::importMap(path, options);
    default: return importMovingAi(path, options);
    }
}

} // namespace

Imported importLevel(const std::filesystem::path& path, const ImportOptions& options) {
    ImportOptions whole = options;
    if (whole.output.empty()) {
        whole.output = std::filesystem::path(path).replace_extension(".yaml");
    }
    const LevelFormat format = formatOf(path);
    Imported imported = converted(path, whole, format);
    // A flat map of tiles has its squads already, from its grid.
    if (imported.map.squads.empty() && (options.soldiers > 0 || format == LevelFormat::Mesh)) {
        try {
            settleOnGround(imported, whole, format);
        } catch (const NoLevelError&) {
            throw;
        } catch (const InputError& error) {
            throw imported.sources.traced(error, imported.text);
        }
    }
    return imported;
}

void checkSoldiersFit(const Imported& imported) {
    try {
        if (!imported.soldiersFit) {
            const Level level(imported.map);
        }
    } catch (const InputError& error) {
        throw imported.sources.traced(error, imported.text);
    }
}

void writeImported(const Imported& imported, const std::filesystem::path& output) {
    // The map is opened first and finished last, so that neither file is left if the other is refused.
    OutputFile map(output);
    map.write(imported.text);
    if (imported.picture) {
        writeFile(imported.picture->path, imported.picture->bytes);
    }
    map.commit();
}

std::string summaryOf(const Map& map) {
    std::size_t soldiers = 0;
    for (const MapSquad& squad : map.squads) {
        soldiers += squad.members.size();
    }
    return fmt::format("{:g} by {:g} m, {}, {} soldiers", map.size.x, map.size.y,
                       map.meshTriangles > 0 ? fmt::format("{} triangles", map.meshTriangles)
                                             : fmt::format("{} shapes", map.obstacles.size()),
                       soldiers);
}

std::vector<NameSeen> namesInLevel(const std::filesystem::path& path) {
    return formatOf(path) == LevelFormat::Tiled ? tiled::namesIn(tiled::Drawing(path))
                                                : std::vector<NameSeen>();
}

} // namespace sandtable
