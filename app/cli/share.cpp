#include "app/cli/commands.hpp"
#include "app/cli/documents.hpp"
#include "app/share/page.hpp"
#include "engine/content/io/text.hpp"
#include "engine/fight/fight.hpp"
#include <fmt/core.h>

namespace sandtable::cli {

namespace {

void checkFits(std::size_t soldiers, Tick first, Tick last) {
    if (last - first > longestPage(soldiers)) {
        const double room = std::floor(secondsAt(longestPage(soldiers)));
        throw UsageError(fmt::format("this fight is too large for one page, which holds {:g} s of {} "
                                     "soldiers; cut it, as with --from {:g} --until {:g}",
                                     room, soldiers, secondsAt(first), secondsAt(first) + room));
    }
}

Recording recordFight(Map map, const ShareOptions& options, Tick first) {
    const auto level = std::make_shared<const Level>(std::move(map));
    const Tick until = tickAt(options.until.value_or(secondsAt(first) + 300));
    checkFits(level->spawns.size(), first, options.until ? until : first);
    if (until - first > longestPage(level->spawns.size())) {
        // It fits only if it ends early. A run that records nothing finds that out soonest.
        for (Fight trial(level, {options.view.seed, until + 1}); !trial.over() && trial.tick() < until;) {
            trial.step();
            checkFits(level->spawns.size(), first, trial.tick());
        }
    }
    Fight fight(level, {options.view.seed, until + 1, true});
    Recording recording(level, fight.options());
    for (recording.add(fight.frame()); !fight.over() && fight.tick() < until; recording.add(fight.frame())) {
        fight.step();
    }
    return recording;
}

} // namespace

Exit share(const ShareOptions& options, Streams io) {
    const std::string extension = std::filesystem::path(options.output).extension().string();
    if (!sameWord(extension, ".html") && !sameWord(extension, ".htm")) {
        throw UsageError(
            fmt::format("the output must be a .html file, but it is {}", inQuotes(options.output)));
    }
    if (options.until && *options.until <= options.from.value_or(0)) {
        throw UsageError("--until must be after --from");
    }
    std::variant<Map, Replay> document = openDocument(options.view, io.err);
    OutputFile file(options.output);
    const Tick from = tickAt(options.from.value_or(0));
    const Recording recording = std::holds_alternative<Replay>(document)
                                    ? std::move(std::get<Replay>(document).recording)
                                    : recordFight(std::get<Map>(std::move(document)), options, from);
    if (from > recording.last()) {
        throw UsageError(fmt::format("--from is past the end of the fight, which is at {:.1f} s",
                                     secondsAt(recording.last())));
    }
    const Tick first = std::max(from, recording.first());
    const Tick last =
        std::clamp(options.until ? tickAt(*options.until) : recording.last(), first, recording.last());
    checkFits(recording.roster().size(), first, last);
    const Tick at = options.view.at ? tickAt(*options.view.at) : first;
    if (at < first || at > last) {
        io.err << fmt::format("The page runs from {:.1f} to {:.1f} s, so it opens at the nearer of those.\n",
                              secondsAt(first), secondsAt(last));
    }
    file.write(pageOf(recording, {first, last, at,
                                  recording.level().map.soldierShownAs({options.view.select.value_or(0)}),
                                  options.note}));
    file.commit();
    return Exit::Done;
}

} // namespace sandtable::cli
