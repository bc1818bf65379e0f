#pragma once

#include "app/cli/commands.hpp"
#include "engine/lab/journal.hpp"

namespace sandtable::cli {

/// The outputs of `batch` and `merge`. They are opened before the work, so that a bad path costs no fights.
class LabFiles {
public:
    /// Throws `InputError`.
    explicit LabFiles(LabOutput output);

    /// The first that is an ordinary file, which is the CSV if that is one; empty if neither is.
    std::filesystem::path firstFile() const;
    /// See `interruptedResults`.
    std::optional<Results> earlierFights(const Study& study, Shard shard);
    /// For an interrupted batch: gives up each file that would be the worse for its few results.
    void spareOldFiles(const Results& results, std::ostream& err);
    /// Writes the files, and says on `err` which failed. False if any did.
    bool write(const Results& results, std::ostream& err);
    /// Whether the CSV was written to an ordinary file.
    bool csvIsOnDisk() const;
    void print(const Results& results, Streams io) const;

private:
    LabOutput output_;
    std::optional<OutputFile> csv_;
    std::optional<OutputFile> report_;
    bool csvIsContinued_ = false; ///< The results include all the fights of the old CSV.
};

} // namespace sandtable::cli
