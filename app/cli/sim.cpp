#include "app/cli/commands.hpp"
#include "app/session/words.hpp"
#include "engine/content/files.hpp"
#include "engine/fight/fight.hpp"
#include "engine/fight/trace.hpp"

#include <fmt/core.h>

#include <ostream>

namespace sandtable::cli {
namespace {

void runTraced(Fight& fight, const Map& map, const SimOptions& options) {
    refuseToOverwrite(options.map, *options.trace);
    OutputFile file(*options.trace);
    Trace trace(map, options.every);
    for (;; fight.step()) {
        trace.addEvents(fight.tick(), fight.events());
        if (trace.due(fight.tick()) || fight.over()) {
            file.write(trace.line(fight.frame()));
        }
        if (fight.over()) {
            break;
        }
    }
    file.commit();
}

std::string summaryTable(const Summary& summary, const Level& level) {
    std::string text = fmt::format("{}, seed {}. {} at {}.\n", level.map.name, summary.seed,
                                   words::result(level, *summary.result), words::clock(summary.ticks));
    text += fmt::format("{:<12} {:>9} {:>7} {:>6} {:>7} {:>8} {:>9}\n", "team", "alive", "shots", "hits",
                        "throws", "damage", "friendly");
    for (std::size_t i = 0; i < summary.teams.size(); ++i) {
        const TeamTally& team = summary.teams[i];
        text += fmt::format("{:<12} {:>9} {:>7} {:>6} {:>7} {:>8.0f} {:>9.0f}\n", level.map.teams[i],
                            fmt::format("{} of {}", team.alive, team.start), team.shots, team.hits,
                            team.throws, team.damage, team.friendlyDamage);
    }
    return text + fmt::format("hash {:016x}", summary.hash);
}

} // namespace

Exit sim(const SimOptions& options, Streams io) {
    const auto level = std::make_shared<const Level>(loadMap(options.map, options.overrides));
    Fight fight(level, {options.seed, tickAt(options.seconds)});
    if (options.trace) {
        runTraced(fight, level->map, options);
    }
    while (!fight.over()) {
        fight.step();
    }
    for (const std::string& error : fight.summary().scriptErrors) {
        io.err << error << '\n';
    }
    io.out << (options.json ? summaryJson(fight.summary(), level->map)
                            : summaryTable(fight.summary(), *level))
           << '\n';
    return Exit::Done;
}

} // namespace sandtable::cli
