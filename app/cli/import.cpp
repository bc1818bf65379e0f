#include "engine/content/import.hpp"

#include "app/cli/commands.hpp"
#include "engine/content/files.hpp"
#include "engine/fight/level.hpp"

#include <fmt/core.h>

#include <ostream>

namespace sandtable::cli {

Exit importMap(const ImportCommandOptions& options, Streams io) {
    refuseToOverwrite(options.input, options.output);
    const Imported imported =
        importLevel(options.input, {static_cast<Metres>(options.scale), options.soldiers, options.walls});
    const std::string& text = imported.text;
    std::optional<Level> level;
    try {
        level.emplace(readMap(parseYaml(text, Place::startOf(options.output)), loadStockAssets()));
    } catch (const InputError& error) {
        throw InputError(
            Place::startOf(options.input),
            fmt::format("this does not make a playable map, so nothing is written ({})", error.what()));
    }
    writeFile(options.output, text);
    for (const Diagnostic& skipped : imported.skipped) {
        io.err << skipped.text() << '\n';
    }
    io.out << fmt::format("{}: {:g} by {:g} m, {} shapes, {} soldiers\n", options.output, level->map.size.x,
                          level->map.size.y, level->map.obstacles.size(), level->spawns.size());
    return Exit::Done;
}

} // namespace sandtable::cli
