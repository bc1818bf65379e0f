#include "app/cli/documents.hpp"
#include "app/cli/many_fights.hpp"
#include "engine/fight/json_writer.hpp"
#include "engine/lab/search.hpp"

#include <fmt/format.h>

namespace sandtable::cli {
namespace {

constexpr std::size_t mostFindingsListed = 30;

std::string_view kindOf(const FoundMoment& moment) {
    return moment.kind ? nameOf(*moment.kind) : "where";
}

std::string findingsJson(const SearchResult& result, const Map& map) {
    JsonWriter json;
    json.beginObject().key("runs").integer(result.runs).key("found").beginArray();
    for (const FoundMoment& moment : result.found) {
        json.beginObject().key("seed").integer(moment.seed).key("t").number(secondsAt(moment.tick), 3);
        json.key("agent").id(moment.soldier).key("kind").text(kindOf(moment)).key("text").text(moment.text);
        json.key("team")
            .text(map.teams[moment.team.index()])
            .key("pos")
            .point(moment.place.xy())
            .key("z")
            .number(moment.place.z);
        json.key("seconds").number(moment.lasted).key("severity").number(moment.severity).endObject();
    }
    json.endArray()
        .key("left_out")
        .integer(result.leftOut)
        .key("soldier_minutes")
        .number(result.soldierMinutes);
    json.key("lacks_data").beginObject();
    for (const auto& [kind, why] : result.lacking) {
        json.key(nameOf(kind)).text(why);
    }
    return json.endObject().endObject().str() + "\n";
}

std::string findingsText(const SearchResult& result, const Map& map, const FindOptions& options) {
    const auto counted = [](std::size_t count, std::string_view one, std::string_view many) {
        return fmt::format("{} {}", count, count == 1 ? one : many);
    };
    const std::size_t total = result.found.size() + result.leftOut;
    std::string text = fmt::format("{}: {} in {}\n", map.name,
                                   options.where ? counted(total, "match", "matches")
                                                 : counted(total, "blunder", "blunders"),
                                   counted(result.runs, "fight", "fights"));
    for (std::size_t i = 0; i < blunderKindNames.size(); ++i) {
        if (const auto count =
                std::ranges::count(result.found, static_cast<BlunderKind>(i), &FoundMoment::kind);
            count > 0) {
            text += fmt::format("  {:<16}{:>6}  {:.3f} a soldier-minute\n", blunderKindNames[i], count,
                                static_cast<double>(count) / result.soldierMinutes);
        }
    }
    for (const auto& [kind, why] : result.lacking) {
        text += fmt::format("  {:<16}cannot be judged in this file: {}\n", nameOf(kind), why);
    }
    const std::size_t listed = std::min(result.found.size(), options.all ? total : mostFindingsListed);
    text += listed > 0
                ? fmt::format("\n{:>6}{:>8}  {}\n", "seed", "at", options.where ? "" : "the worst first")
                : "";
    for (const FoundMoment& moment : std::span(result.found).first(listed)) {
        text += fmt::format("{:>6}{:>8.1f}  {:<{}}{}\n", moment.seed, secondsAt(moment.tick),
                            moment.kind ? kindOf(moment) : "", moment.kind ? 17 : 0, moment.text);
    }
    if (listed < total) {
        text += fmt::format("There are {} more{}.\n", total - listed,
                            listed < result.found.size() ? ", which --all or --json lists" : "");
    }
    if (listed > 0) {
        const FoundMoment& first = result.found[0];
        text += fmt::format("\nTo watch the first, open the same {} with {}--at {:.1f} --select {}\n",
                            isReplay(options.input.map) ? "file" : "map",
                            isReplay(options.input.map) ? "" : fmt::format("--seed {} ", first.seed),
                            std::max(secondsAt(first.tick) - 2, 0.0), first.soldier.value);
    }
    return text;
}

} // namespace

Exit find(const FindOptions& options, Streams io) {
    const LabInput& input = options.input;
    const auto print = [&](const SearchResult& result, const Map& map) {
        io.out << (options.json ? findingsJson(result, map) : findingsText(result, map, options));
    };
    if (isReplay(input.map)) {
        if (options.seeds || !input.overrides.empty() || input.seconds != LabInput().seconds) {
            throw UsageError("a replay or a capture is already recorded, so --seeds, --seconds and --set "
                             "cannot change it");
        }
        const Replay replay = openReplay(input.map, io.err);
        print(searchRecording(replay.recording, options.where), replay.recording.level().map);
        return Exit::Done;
    }
    const Seeds seeds = seedsIn(options.seeds.value_or("1..20"));
    if (seeds.last - seeds.first >= mostRuns) {
        throw UsageError(fmt::format("that is too many fights; the limit is {}", mostRuns));
    }
    const auto level = std::make_shared<const Level>(loadMap(input.map, input.overrides));
    LabProgress progress;
    SearchResult result;
    runWithProgress(progress, io, [&] {
        result = searchFights(level, seeds, tickAt(input.seconds), options.where, input.jobs, progress);
    });
    print(result, level->map);
    if (progress.done < progress.total) {
        io.err << fmt::format("sandtable: interrupted; these are of the {} of {} fights that had finished\n",
                              progress.done.load(), progress.total.load());
        return Exit::Interrupted;
    }
    return Exit::Done;
}

} // namespace sandtable::cli
