#include "engine/content/import/tiled/tiled_import.hpp"

#include "engine/content/import/ground_grid.hpp"
#include "engine/content/import/map_text.hpp"
#include "engine/content/import/tiled/tiled_advice.hpp"
#include "engine/content/import/tiled/tiled_attempt.hpp"
#include "engine/content/import/tiled/tiled_names.hpp"

namespace sandtable::tiled {
namespace {

[[noreturn]] void refuse(const Drawing& drawing, const ImportOptions& options, const Attempt& attempt) {
    std::vector<NameSeen> names = namesIn(drawing);
    const bool blank =
        std::all_of(names.begin(), names.end(), [](const NameSeen& seen) { return seen.uses == 0; });
    const char* nothing =
        blank ? "nothing to import: the map has no tiles or objects; draw some in Tiled"
              : "nothing to import: no tile or object on the map has a collision shape or a kind of ours";
    std::vector<Diagnostic> diagnostics{
        attempt.outcome == Attempt::Outcome::Solid
            ? attempt.cover.error(
                  "it covers the map, and nothing is left to walk on; if it is not solid, give "
                  "it a class in Tiled, or have it ignored")
            : drawing.traits.origin.error(nothing)};
    diagnostics.insert(diagnostics.end(), drawing.warnings.begin(), drawing.warnings.end());
    throw NoLevelError(diagnostics, std::move(names), remediesFor(drawing, options));
}

} // namespace

Imported importMap(const std::filesystem::path& path, const ImportOptions& options) {
    const Drawing drawing(path);
    checkNames(drawing, options);
    Attempt attempt = attemptImport(drawing, options);
    if (attempt.outcome != Attempt::Outcome::Level) {
        refuse(drawing, options, attempt);
    }
    Imported& imported = attempt.imported;
    if (options.soldiers > 0) {
        if (!imported.map.squads.empty()) {
            imported.sources.originOf("/squads/0")
                .fail("this map has squads of its own; import it without --soldiers");
        }
        // A grid knows nothing of doors or storeys, so a building gets its squads later, from the navmesh.
        if (constexpr Metres cell = 1; !imported.map.layered()) {
            imported.text += opposingSquadsText(groundGridOf(imported.map, cell), cell, options.soldiers,
                                                imported.sources);
            readBack(imported);
        }
    }
    return std::move(imported);
}

} // namespace sandtable::tiled
