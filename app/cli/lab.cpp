#include <charconv>
#include <csignal>
#include <fmt/format.h>
#include <future>

#include "app/cli/commands.hpp"
#include "engine/content/files.hpp"
#include "engine/content/override.hpp"
#include "engine/content/text.hpp"
#include "engine/fight/json_writer.hpp"
#include "engine/lab/balance.hpp"
#include "engine/lab/report.hpp"
#include "engine/lab/results_file.hpp"
#include "engine/replay/replay_file.hpp"

namespace sandtable::cli {
namespace {

volatile std::sig_atomic_t interrupted = 0;

/// The two numbers on either side of a separator.
template <class Number>
std::optional<std::pair<Number, Number>> pairIn(std::string_view text, std::string_view separator) {
    const std::size_t split = text.find(separator);
    std::pair<Number, Number> pair{};
    const auto read = [](std::string_view part, Number& value) {
        const std::from_chars_result result = std::from_chars(part.data(), part.data() + part.size(), value);
        return result.ec == std::errc{} && result.ptr == part.data() + part.size();
    };
    return split != std::string_view::npos && read(text.substr(0, split), pair.first) &&
                   read(text.substr(split + separator.size()), pair.second) && pair.first <= pair.second
               ? std::optional(pair)
               : std::nullopt;
}

Node mapFor(const LabInput& input) {
    if (isReplay(input.map)) {
        throw UsageError("this is a replay, and the lab takes a map");
    }
    Node root = loadYaml(input.map);
    if (root.is(Node::Kind::Map)) {
        applyOverrides(root, input.overrides);
    }
    return root;
}

void drawProgress(std::ostream& err, const LabProgress& progress, double seconds) {
    constexpr std::size_t width = 30;
    const std::size_t done = progress.done;
    const std::size_t total = std::max<std::size_t>({progress.total, done, 1});
    const std::string left =
        done > 0 ? fmt::format(", {:.0f} s left",
                               seconds * static_cast<double>(total - done) / static_cast<double>(done))
                 : "";
    err << fmt::format("\r\x1b[K[{:<{}}] {} of {} fights{}", std::string(done * width / total, '#'), width,
                       done, total, left)
        << std::flush;
}

/// Runs the work with a progress bar. Ctrl-C, or a scheduler's SIGTERM, cancels it.
template <class Work>
auto supervise(LabProgress& progress, Streams io, Work work) {
    constexpr std::array signals{SIGINT, SIGTERM};
    std::array<void (*)(int), signals.size()> before{};
    interrupted = 0;
    std::transform(signals.begin(), signals.end(), before.begin(),
                   [](int number) { return std::signal(number, [](int /*number*/) { interrupted = 1; }); });
    auto future = std::async(std::launch::async, work);
    for (int tenths = 1; future.wait_for(std::chrono::milliseconds(100)) != std::future_status::ready;
         ++tenths) {
        progress.cancelled = interrupted != 0;
        if (io.terminal) {
            drawProgress(io.err, progress, tenths / 10.0);
        }
    }
    std::transform(signals.begin(), signals.end(), before.begin(), before.begin(), std::signal);
    io.err << (io.terminal ? "\r\x1b[K" : "");
    return future.get();
}

/// Opened before the work, so that a bad path costs no fights.
class LabFiles {
public:
    LabFiles(const LabOutput& output, std::span<const std::string> inputs) : json_(output.json) {
        for (const std::string& input : inputs) {
            refuseToOverwrite(input, output.csv.value_or(""));
            refuseToOverwrite(input, output.report.value_or(""));
        }
        if (output.csv && output.csv == output.report) {
            throw UsageError("--csv and --report name the same file");
        }
        if (output.csv) {
            csv_.emplace(*output.csv);
        }
        if (output.report) {
            report_.emplace(*output.report);
        }
    }

    void write(const Results& results, Streams io) {
        if (csv_) {
            csv_->write(csvOf(results));
            csv_->commit();
        }
        if (report_) {
            report_->write(htmlOf(results));
            report_->commit();
        }
        io.out << (json_ ? jsonOf(results) + "\n" : textOf(digestOf(results)));
        const auto faulty = std::find_if(results.runs.begin(), results.runs.end(),
                                         [](const Run& run) { return !run.summary.scriptErrors.empty(); });
        io.err << (faulty != results.runs.end() ? faulty->summary.scriptErrors[0] + "\n" : "");
    }

private:
    bool json_;
    std::optional<OutputFile> csv_;
    std::optional<OutputFile> report_;
};

Exit checkExpectations(const Results& results, Streams io) {
    Exit status = Exit::Done;
    for (const Verdict& verdict : verdictsOf(results)) {
        if (!verdict.met) {
            const std::string& label = results.study.variants[verdict.variant].label;
            io.err << fmt::format("sandtable: an expectation failed: {} is {:.4g}{}\n",
                                  describe(verdict.expectation.gauge, results.study), verdict.value,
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
    const auto seeds = pairIn<std::uint64_t>(options.seeds, "..");
    const auto shard = pairIn<std::uint32_t>(options.shard.value_or("1/1"), "/");
    if (!seeds) {
        throw UsageError(fmt::format("--seeds must be like 1..200, the lower first, but it is {}",
                                     inQuotes(options.seeds)));
    }
    if (!shard || shard->first == 0) {
        throw UsageError(
            fmt::format("--shard must be like 2/8, from 1/8 to 8/8, but it is {}", inQuotes(*options.shard)));
    }
    const Plan plan = planSweep(mapFor(options.input), loadStockAssets(), options.axes,
                                {seeds->first, seeds->second}, tickAt(options.input.seconds));
    LabFiles files(options.output, std::array{options.input.map});
    LabProgress progress;
    const Results results = supervise(progress, io, [&] {
        return runPlan(plan, options.input.jobs, {shard->first - 1, shard->second}, progress);
    });
    files.write(results, io);
    if (progress.done < progress.total) {
        io.err << fmt::format("sandtable: interrupted; these are the {} of {} fights that had finished\n",
                              progress.done.load(), progress.total.load());
        return Exit::Interrupted;
    }
    return shard->second > 1 ? Exit::Done : checkExpectations(results, io);
}

Exit merge(const MergeOptions& options, Streams io) {
    LabFiles files(options.output, options.files);
    const Results results =
        mergeFiles(std::vector<std::filesystem::path>(options.files.begin(), options.files.end()));
    files.write(results, io);
    if (const std::uint64_t whole = results.study.seeds.count() * results.study.variants.size();
        results.runs.size() < whole) {
        io.err << fmt::format(
            "sandtable: warning: only {} of {} fights are here; a shard is missing or was interrupted\n",
            results.runs.size(), whole);
    }
    return checkExpectations(results, io);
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
    const Balance found = supervise(progress, io, [&] {
        return findBalance(mapFor(options.input), loadStockAssets(), goal, options.input.jobs, progress);
    });
    for (const Balance::Trial& trial : options.json ? std::span<const Balance::Trial>() : found.trials) {
        io.out << fmt::format("{:>10g}  {} wins {}\n", trial.value, found.team,
                              percentWithInterval(trial.rate));
    }
    io.out << (options.json ? balanceJson(found, goal) : conclusionOf(found, goal)) << '\n';
    if (progress.cancelled) {
        return Exit::Interrupted;
    }
    return found.confirmed ? Exit::Done : Exit::Failed;
}

} // namespace sandtable::cli
