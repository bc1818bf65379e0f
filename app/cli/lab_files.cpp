#include "app/cli/lab_files.hpp"

#include <fmt/core.h>

#include "app/cli/outputs.hpp"
#include "engine/content/io/file_guard.hpp"
#include "engine/lab/report.hpp"
#include "engine/lab/results_file.hpp"

namespace sandtable::cli {

LabFiles::LabFiles(LabOutput output) : output_(std::move(output)) {
    if (output_.csv) {
        csv_.emplace(*output_.csv);
    }
    if (output_.report) {
        report_.emplace(*output_.report);
    }
}

std::filesystem::path LabFiles::firstFile() const {
    for (const std::optional<std::string>& name : {output_.csv, output_.report}) {
        if (name && !isStream(*name)) {
            return linkTarget(*name);
        }
    }
    return {};
}

std::optional<Results> LabFiles::earlierFights(const Study& study, Shard shard) {
    std::optional<Results> earlier = output_.csv && !isStream(*output_.csv)
                                         ? interruptedResults(*output_.csv, study, shard)
                                         : std::nullopt;
    csvIsContinued_ = earlier.has_value();
    return earlier;
}

void LabFiles::spareOldFiles(const Results& results, std::ostream& err) {
    const auto spare = [&](std::optional<OutputFile>& file, const std::optional<std::string>& name) {
        if (!name || isStream(*name)) {
            return;
        }
        std::error_code missing;
        const bool old = std::filesystem::file_size(*name, missing) > 0 && !missing;
        if (old) {
            err << fmt::format("sandtable: {} is left as it was\n", *name);
        }
        if (old || results.runs.empty()) {
            file.reset();
        }
    };
    if (!csvIsContinued_) {
        spare(csv_, output_.csv);
    }
    spare(report_, output_.report);
}

bool LabFiles::write(const Results& results, std::ostream& err) {
    OutputWrites writes(err, csv_ && report_);
    writes.to(csv_, [&](OutputFile& file) {
        file.write(csvOf(results));
        file.commit();
    });
    writes.to(report_, [&](OutputFile& file) {
        file.write(htmlOf(results));
        file.commit();
    });
    return !writes.failed();
}

bool LabFiles::csvIsOnDisk() const {
    return csv_ && output_.csv && !isStream(*output_.csv);
}

void LabFiles::print(const Results& results, Streams io) const {
    io.out << (output_.json ? jsonOf(results) + "\n" : textOf(summariseResults(results))) << std::flush;
    const auto faulty = std::find_if(results.runs.begin(), results.runs.end(),
                                     [](const Run& run) { return !run.summary.scriptErrors.empty(); });
    io.err << (faulty != results.runs.end() ? faulty->summary.scriptErrors[0] + "\n" : "");
}

} // namespace sandtable::cli
