#pragma once

#include "engine/content/io/files.hpp"
#include "engine/lab/study.hpp"

namespace sandtable {

/// Runs plans, and writes each fight to disk as it finishes, so that a later run can go on from there
/// however this one ends. Each plan and shard has a results file of its own, named for all that decides its
/// fights, so two studies never meet in one.
class Journal {
public:
    /// Its files go beside this one, and are named after it. With no path, they go to the user's cache.
    explicit Journal(std::filesystem::path beside);

    /// As `runPlan`, but goes on from the fights that an earlier run kept, or from `earlier` if that has
    /// more.
    Results run(const Plan& plan, unsigned jobs, Shard shard, LabProgress& progress,
                std::optional<Results> earlier = std::nullopt);
    /// Deletes its files. Call it once their fights are safe elsewhere.
    void discard();

    /// The last file that holds any fights; empty if none does.
    std::filesystem::path file() const;
    /// Trouble with its files does not stop the fights, and is only noted here.
    std::span<const Diagnostic> warnings() const { return warnings_; }

private:
    void warn(const InputError& error, std::string_view consequence);

    std::filesystem::path stem_;
    std::vector<std::filesystem::path> files_;
    std::vector<Diagnostic> warnings_;
};

/// The fights in a CSV file, if it is just what an interrupted run of this shard of this study wrote.
std::optional<Results> interruptedResults(const std::filesystem::path& csv, const Study& study, Shard shard);

} // namespace sandtable
