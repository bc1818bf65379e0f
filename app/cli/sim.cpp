#include "app/cli/commands.hpp"
#include "app/session/words.hpp"
#include "engine/content/files.hpp"
#include "engine/fight/fight.hpp"
#include "engine/fight/trace.hpp"

#include <fmt/core.h>

#include "engine/replay/replay_file.hpp"
#include <ostream>

namespace sandtable::cli {
namespace {

/// Runs the fight, with a trace or a replay or both.
void runAndWrite(Fight& fight, const LevelPtr& level, const SimOptions& options) {
    std::optional<OutputFile> file;
    Trace trace(level->map, options.every);
    Recording recording(level, fight.options(), buildId(),
                        0); // Each reel is written before the next is made.
    std::optional<ReplayWriter> writer;
    if (options.trace) {
        refuseToOverwrite(options.map, *options.trace);
        file.emplace(*options.trace);
    }
    if (options.record) {
        refuseToOverwrite(options.map, *options.record);
        if (options.record == options.trace) {
            throw UsageError("--trace and --record name the same file");
        }
        writer.emplace(*options.record, recording);
    }
    for (bool last = false; !last; fight.step()) {
        last = fight.over();
        if (writer) {
            recording.add(fight.frame());
            writer->follow(recording);
            recording.tidy();
        }
        if (file) {
            trace.addEvents(fight.tick(), fight.events());
        }
        if (file && (trace.due(fight.tick()) || last)) {
            file->write(trace.line(fight.frame()));
        }
    }
    if (file) {
        file->commit();
    }
    if (writer) {
        writer->finish(recording);
    }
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
    if (isReplay(options.map)) {
        throw UsageError("this is a replay, and 'sim' takes a map; see 'sandtable replay --help'");
    }
    const auto level = std::make_shared<const Level>(loadMap(options.map, options.overrides));
    Fight fight(level, {options.seed, tickAt(options.seconds), options.record.has_value()});
    if (options.trace || options.record) {
        runAndWrite(fight, level, options);
    }
    while (!fight.over()) {
        fight.step();
    }
    for (const std::string& error : fight.summary().scriptErrors) {
        io.err << error << '\n';
    }
    io.out << (options.json ? summaryJson(fight.summary(), level->map.teams)
                            : summaryTable(fight.summary(), *level))
           << '\n';
    return Exit::Done;
}

} // namespace sandtable::cli
