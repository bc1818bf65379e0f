#include "app/cli/commands.hpp"
#include "app/cli/outputs.hpp"
#include "app/session/words.hpp"
#include "engine/content/io/files.hpp"
#include "engine/fight/fight_snapshot.hpp"
#include "engine/fight/trace.hpp"

#include <fmt/core.h>

#include "engine/fight/json_writer.hpp"
#include "engine/replay/replay_file.hpp"
#include <ostream>
#include <utility>

namespace sandtable::cli {
namespace {

/// Runs the fight, with any trace or replay. Returns the cost of each tick if a profile is wanted.
std::vector<TickTimes> runAndWrite(Fight& fight, const LevelPtr& level, const SimOptions& options,
                                   OutputWrites& writes, std::ostream& err) {
    std::optional<OutputFile> file;
    Trace trace(level->map, options.every.value_or(1));
    // With no budget, each block is written before the next is made.
    Recording recording(level, fight.options(), options.record ? buildId() : "", 0);
    std::optional<ReplayWriter> writer;
    if (options.trace) {
        file.emplace(*options.trace);
    }
    if (options.record) {
        writer.emplace(*options.record);
    }
    std::vector<TickTimes> times;
    bool warned = false;
    for (bool last = false; !last; fight.step()) {
        last = fight.over();
        Stopwatch stopwatch;
        stopwatch.start(System::Recording);
        if (writer) {
            recording.add(fight.frame());
            writes.to(writer, [&](ReplayWriter& replay) { replay.follow(recording); });
            recording.tidy();
        }
        if (file) {
            trace.addEvents(fight.tick(), fight.events());
        }
        if (file && (trace.due(fight.tick()) || last)) {
            writes.to(file, [&](OutputFile& lines) { lines.write(trace.line(fight.frame())); });
        }
        if (options.profile && fight.tick() > 0) {
            stopwatch.stop(0);
            times.push_back(fight.stopwatch().times());
            times.back().of(System::Recording) = file || writer ? stopwatch.times().total() : 0;
        }
        if (options.syncTest && fight.tick() % ticksPerSecond == 0 && !saveAndReload(fight) &&
            !std::exchange(warned, true)) {
            err << "sandtable: warning: at " << words::clock(fight.tick())
                << " a Lua selector keeps something that cannot be saved (an unfinished string.gmatch, or "
                   "thousands of functions); while it does, the fight goes on without being reloaded\n";
        }
    }
    writes.to(file, [](OutputFile& lines) { lines.commit(); });
    writes.to(writer, [&](ReplayWriter& replay) { replay.finish(recording); });
    return times;
}

std::string profileTable(const Profile& profile) {
    std::string text =
        fmt::format("\n\n{:<12} {:>10} {:>13} {:>6}\n", "system", "µs a tick", "µs a soldier", "share");
    const auto row = [&](std::string_view name, float micros) {
        text += fmt::format("{:<12} {:>10.1f} {:>13.3f} {:>5.0f}%\n", name, micros,
                            profile.perSoldier(micros), 100 * micros / std::max(profile.mean.total(), 1e-9F));
    };
    for (std::size_t i = 0; i < systems.size(); ++i) {
        row(systems[i].name, profile.mean.micros[i]);
    }
    row("all", profile.mean.total());
    return text +
           fmt::format(
               "{:.0f} times real time. Median tick {:.0f} µs, slowest 1% from {:.0f} µs, slowest {:.0f} µs.",
               profile.timesRealTime(), profile.median, profile.slowestHundredth, profile.slowest);
}

/// Adds a `profile` field to a JSON object.
std::string withProfile(std::string object, const Profile& profile) {
    JsonWriter json;
    json.beginObject()
        .key("tick_us")
        .number(profile.mean.total())
        .key("soldier_us")
        .number(profile.perSoldier(profile.mean.total()), 3);
    json.key("median_us")
        .number(profile.median)
        .key("p99_us")
        .number(profile.slowestHundredth)
        .key("slowest_us")
        .number(profile.slowest);
    json.key("systems").beginObject();
    for (std::size_t i = 0; i < systems.size(); ++i) {
        json.key(systems[i].name).number(profile.mean.micros[i]);
    }
    return object.insert(object.size() - 1, ",\"profile\":" + json.endObject().endObject().str());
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
    if (options.every && !options.trace) {
        io.err << "sandtable: warning: --every has no effect without --trace FILE\n";
    }
    Fight fight(level, {options.seed, tickAt(options.seconds), options.record.has_value(), options.threads});
    OutputWrites writes(io.err, options.trace && options.record);
    const Profile profile(runAndWrite(fight, level, options, writes, io.err));
    for (const std::string& error : fight.summary().scriptErrors) {
        io.err << error << '\n';
    }
    if (options.json) {
        const std::string json = summaryJson(fight.summary(), level->map.teams);
        io.out << (options.profile ? withProfile(json, profile) : json) << '\n';
    } else {
        io.out << summaryTable(fight.summary(), *level) << (options.profile ? profileTable(profile) : "")
               << '\n';
    }
    return writes.failed() ? Exit::BadInput : Exit::Done;
}

} // namespace sandtable::cli
