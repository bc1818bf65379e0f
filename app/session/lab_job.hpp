#pragma once

#include <future>

#include "engine/lab/balance.hpp"
#include "engine/lab/report.hpp"
#include "engine/lab/tune/tune.hpp"

namespace sandtable {

struct LabOrder {
    enum class Kind : std::uint8_t { Measure, Edits, Sweep, Balance, Tune };
    Kind kind = Kind::Measure;
    std::uint64_t fights = 200; ///< Of each variant.
    std::string key;
    std::string values; ///< Of a sweep, between commas.
    BalanceGoal goal;   ///< Less its key and its count of fights.
    TuneGoal tuning{};  ///< Less its time limit.
};

/// The map as it is now, and the file that it is saved in.
struct LabSubject {
    Node map;
    Assets assets;
    std::filesystem::path file; ///< Empty if there is none.
};

struct LabOutcome {
    Plan plan;
    Results results;
    ResultsSummary summary;
    std::vector<Balance::Trial> trials{};
    std::optional<Tuned> tuned{};
};

/// Runs fights in the background. Destroying it cancels them.
class LabJob {
public:
    LabJob(LabOrder order, LabSubject subject);
    LabJob(const LabJob&) = delete;
    LabJob& operator=(const LabJob&) = delete;
    ~LabJob() { cancel(); }

    /// The outcome is then of the fights that had finished.
    void cancel() { progress_.cancelled = true; }
    const LabProgress& progress() const { return progress_; }
    bool finished() const { return work_.wait_for(std::chrono::seconds(0)) == std::future_status::ready; }
    /// Call once. Waits for it, and throws `InputError`.
    LabOutcome take() { return work_.get(); }

private:
    LabOutcome run(const LabOrder& order, const LabSubject& subject);

    LabProgress progress_;
    std::future<LabOutcome> work_; ///< Last, so that it is joined before the rest goes.
};

} // namespace sandtable
