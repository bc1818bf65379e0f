#include "engine/lab/journal.hpp"

#include <fmt/format.h>

#include "engine/content/io/folders.hpp"
#include "engine/lab/results_file.hpp"

namespace sandtable {
namespace {

namespace fs = std::filesystem;

/// Adds each fight to a results file as a row with a heat map of its own. Those make a row some 30 times as
/// long, so now and then the file is written afresh with the maps summed.
class JournalWriter {
public:
    JournalWriter(fs::path path, const Plan& plan) : path_(std::move(path)) {
        // The columns are fixed before it is known which weapons will be used.
        for (const LevelPtr& level : plan.levels) {
            for (const WeaponDef& weapon : level->map.rules.weapons) {
                weapons_.insert(weapon.name);
            }
        }
    }

    /// `results` already holds the fight.
    void add(Results& results, const Run& run, const Heat& heat) {
        const std::string row = csvRowOf(results.study, weapons_, run, heat);
        if (row.size() <= room_) {
            room_ -= row.size();
            file_->write(row);
        } else {
            results.sort();
            const std::string text = csvOf(results, weapons_);
            room_ = std::clamp(8 * text.size(), 16 * megabyte, largestResultsFile / 2);
            file_.emplace(path_).write(text);
        }
        file_->publish();
    }

private:
    fs::path path_;
    std::set<std::string> weapons_;
    std::optional<OutputFile> file_;
    std::size_t room_ = 0; ///< How many bytes may be added before the file is written afresh.
};

/// Throws `InputError` if the file is damaged, or has other fights than those of this shard of this study.
Results readShard(const fs::path& file, const Study& study, Shard shard) {
    Results found = mergeFiles(std::array{file});
    const auto inShard = [&](const Run& run) { return shard.holds(study.seeds, run.summary.seed); };
    const auto sameSize = [](const Variant& a, const Variant& b) { return a.size == b.size; };
    if (found.study.fingerprint != study.fingerprint || found.study.teams != study.teams ||
        !std::equal(study.variants.begin(), study.variants.end(), found.study.variants.begin(),
                    found.study.variants.end(), sameSize) ||
        !std::all_of(found.runs.begin(), found.runs.end(), inShard)) {
        throw InputError(Place::startOf(file.string()), "its fights are of another study");
    }
    found.study = study;
    return found;
}

/// Makes the folder for journals in the cache, and clears it of those that nobody came back to.
fs::path readyJournalFolder() {
    constexpr std::chrono::days keptFor{30};
    fs::path folder = cacheFolder();
    std::error_code error;
    fs::create_directories(folder, error);
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, error)) {
        const fs::file_time_type written = entry.last_write_time(error);
        if (!error && entry.path().extension() == journalExtension &&
            written < fs::file_time_type::clock::now() - keptFor) {
            fs::remove(entry.path(), error);
        }
    }
    return folder;
}

} // namespace

Journal::Journal(fs::path beside)
    : stem_(beside.empty() ? readyJournalFolder() / "fights" : std::move(beside)) {}

Results Journal::run(const Plan& plan, unsigned jobs, Shard shard, LabProgress& progress,
                     std::optional<Results> earlier) {
    const Study& study = plan.study;
    const std::string key =
        fingerprintOf({study.fingerprint, fmt::format(" {} {} {} {}", study.seeds.first, study.seeds.last,
                                                      shard.index, shard.count)});
    const fs::path path = files_.emplace_back(fmt::format("{}.{}{}", stem_.string(), key, journalExtension));
    Results results = earlier ? std::move(*earlier) : Results(study);
    try {
        if (std::error_code ignored; fs::exists(path, ignored)) {
            if (Results kept = readShard(path, study, shard); kept.runs.size() > results.runs.size()) {
                results = std::move(kept);
            }
        }
    } catch (const InputError& error) {
        warn(error, "The fights that were kept here are run again");
    }
    std::optional<JournalWriter> writer(std::in_place, path, plan);
    continuePlan(plan, jobs, shard, progress, results, [&](const Run& run, const Heat& heat) {
        try {
            if (writer) {
                writer->add(results, run, heat);
            }
        } catch (const InputError& error) {
            writer.reset();
            warn(error, "Later fights were not kept for another run to go on from");
        }
    });
    return results;
}

void Journal::discard() {
    std::error_code ignored;
    for (const fs::path& path : files_) {
        fs::remove(path, ignored);
    }
}

fs::path Journal::file() const {
    std::error_code ignored;
    const auto last = std::find_if(files_.rbegin(), files_.rend(),
                                   [&](const fs::path& path) { return fs::exists(path, ignored); });
    return last != files_.rend() ? *last : fs::path();
}

void Journal::warn(const InputError& error, std::string_view consequence) {
    const Diagnostic& fault = error.diagnostics()[0];
    const std::string message = fmt::format("{}. {}.", fault.message, consequence);
    if (warnings_.empty() || warnings_.back().message != message) {
        warnings_.push_back({fault.place, message, Severity::Warning});
    }
}

std::optional<Results> interruptedResults(const fs::path& csv, const Study& study, Shard shard) {
    try {
        const std::string text = readBytes(csv, largestResultsFile);
        if (text.find(study.fingerprint) == std::string::npos) {
            return std::nullopt;
        }
        Results found = readShard(csv, study, shard);
        // A file that a spreadsheet has saved may have lost digits.
        const bool usable =
            found.runs.size() < shard.seedCount(study.seeds) * study.variants.size() && csvOf(found) == text;
        return usable ? std::optional(std::move(found)) : std::nullopt;
    } catch (const InputError&) {
        return std::nullopt;
    }
}

} // namespace sandtable
