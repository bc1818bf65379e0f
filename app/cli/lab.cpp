#include <fmt/format.h>

#include "app/cli/lab_files.hpp"
#include "app/cli/many_fights.hpp"
#include "app/cli/outputs.hpp"
#include "engine/content/io/text.hpp"
#include "engine/content/map/override.hpp"
#include "engine/fight/json_writer.hpp"
#include "engine/lab/balance.hpp"
#include "engine/lab/report.hpp"
#include "engine/lab/results_file.hpp"
#include "engine/replay/replay_file.hpp"

namespace sandtable::cli {
namespace {

template <class Work>
auto supervise(LabProgress& progress, const Journal& journal, Streams io, Work work) {
    std::optional<decltype(work())> result;
    runWithProgress(progress, io, [&] { result.emplace(work()); });
    for (const Diagnostic& warning : journal.warnings()) {
        io.err << warning.text() << '\n';
    }
    return std::move(*result);
}

void sayWhereKept(const std::filesystem::path& file, std::ostream& err) {
    if (!file.empty()) {
        err << fmt::format(
            "sandtable: the finished fights are kept in {}; the same command goes on from them\n",
            file.string());
    }
}

Exit checkExpectations(const Results& results, Streams io) {
    Exit status = Exit::Done;
    for (const Verdict& verdict : verdictsOf(results)) {
        if (!verdict.met) {
            const std::string& label = results.study.variants[verdict.variant].label;
            io.err << fmt::format("sandtable: an expectation failed: {} {}{}\n",
                                  describe(verdict.expectation.query, results.study), verdict.valueInWords(),
                                  label.empty() ? "" : " with " + label);
            status = Exit::Failed;
        }
    }
    return status;
}

std::string balanceJson(const Balance& found, const BalanceGoal& goal) {
    JsonWriter json;
    const auto write = [&](const Balance::Trial& trial) {
        json.beginObject()
            .key("value")
            .number(trial.value, 9)
            .key("first_seed")
            .integer(trial.seeds.first)
            .key("last_seed")
            .integer(trial.seeds.last);
        json.key("win_rate")
            .number(trial.rate.value, 6)
            .key("low")
            .number(trial.rate.low, 6)
            .key("high")
            .number(trial.rate.high, 6)
            .endObject();
    };
    json.beginObject()
        .key("key")
        .text(goal.key)
        .key("team")
        .text(found.team)
        .key("target")
        .number(goal.target, 6)
        .key("trials")
        .beginArray();
    std::for_each(found.trials.begin(), found.trials.end(), write);
    json.endArray().key("found");
    found.confirmation ? write(*found.confirmation) : void(json.null());
    return json.key("confirmed").boolean(found.confirmed).endObject().str();
}

} // namespace

Exit batch(const BatchOptions& options, Streams io) {
    const Seeds seeds = seedsIn(options.seeds);
    const auto shard = pairIn<std::uint32_t>(options.shard.value_or("1/1"), "/");
    if (!shard || shard->first == 0) {
        throw UsageError(
            fmt::format("--shard must be like 2/8, from 1/8 to 8/8, but it is {}", inQuotes(*options.shard)));
    }
    Plan plan = planSweep(mapFor(options.input), loadStockAssets(), options.axes, seeds,
                          tickAt(options.input.seconds));
    plan.study.startFrom(options.input.overrides);
    const Shard part{shard->first - 1, shard->second};
    LabFiles files(options.output);
    Journal journal(files.firstFile());
    LabProgress progress;
    const Results results = supervise(progress, journal, io, [&] {
        return journal.run(plan, options.input.jobs, part, progress, files.earlierFights(plan.study, part));
    });
    const bool finished = progress.done == progress.total;
    if (!finished) {
        files.spareOldFiles(results, io.err);
    }
    const bool written = files.write(results, io.err);
    // An unfinished CSV can be gone on from. This comes before printing, which a closed pipe would end.
    if (written && files.csvIsOnDisk()) {
        journal.discard();
    }
    files.print(results, io);
    if (!finished) {
        io.err << fmt::format("sandtable: interrupted; these are the {} of {} fights that had finished\n",
                              progress.done.load(), progress.total.load());
        sayWhereKept(files.csvIsOnDisk() ? files.firstFile() : journal.file(), io.err);
        return Exit::Interrupted;
    }
    const Exit verdict = part.count > 1 ? Exit::Done : checkExpectations(results, io);
    if (!written || !io.out) {
        sayWhereKept(journal.file(), io.err);
        return Exit::BadInput;
    }
    journal.discard();
    return verdict;
}

Exit merge(const MergeOptions& options, Streams io) {
    const Results results =
        mergeFiles(std::vector<std::filesystem::path>(options.files.begin(), options.files.end()));
    LabFiles files(options.output);
    const bool written = files.write(results, io.err);
    files.print(results, io);
    if (const std::uint64_t whole = results.study.seeds.count() * results.study.variants.size();
        results.runs.size() < whole) {
        io.err << fmt::format(
            "sandtable: warning: only {} of {} fights are here; a shard is missing or was interrupted\n",
            results.runs.size(), whole);
    }
    const Exit verdict = checkExpectations(results, io);
    return written ? verdict : Exit::BadInput;
}

Exit balance(const BalanceOptions& options, Streams io) {
    const auto range = pairIn<double>(options.range, "..");
    if (!range) {
        throw UsageError(fmt::format("--range must be like 10..40, the lower first, but it is {}",
                                     inQuotes(options.range)));
    }
    const BalanceGoal goal{options.key,    {range->first, range->second}, options.team, options.target,
                           options.fights, tickAt(options.input.seconds)};
    LabProgress progress;
    Journal journal({});
    const auto runTrial = [&](const Plan& plan) {
        return journal.run(plan, options.input.jobs, {}, progress);
    };
    const Balance found = supervise(progress, journal, io, [&] {
        return findBalance(mapFor(options.input), loadStockAssets(), goal, runTrial, progress);
    });
    for (const Balance::Trial& trial : options.json ? std::span<const Balance::Trial>() : found.trials) {
        io.out << fmt::format("{:>10g}  {} wins {}\n", trial.value, found.team,
                              percentWithInterval(trial.rate));
    }
    io.out << (options.json ? balanceJson(found, goal) : conclusionOf(found, goal)) << '\n';
    if (progress.cancelled) {
        sayWhereKept(journal.file().parent_path(), io.err);
        return Exit::Interrupted;
    }
    if (io.out.flush()) {
        journal.discard();
    }
    return found.confirmed ? Exit::Done : Exit::Failed;
}

} // namespace sandtable::cli
