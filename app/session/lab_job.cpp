#include "app/session/lab_job.hpp"

#include <fmt/format.h>

#include "engine/lab/map_edits.hpp"

namespace sandtable {
namespace {

constexpr Tick labTimeLimit = 300 * ticksPerSecond;

/// "a from 1 to 2; b removed; and 3 more"
std::string listOfEdits(const MapEdits& edits) {
    constexpr std::size_t mostListed = 8;
    const std::span<const std::string> listed =
        std::span(edits.words).first(std::min(edits.words.size(), mostListed));
    const std::size_t more = edits.words.size() - listed.size();
    return fmt::format("{}{}", fmt::join(listed, "; "), more > 0 ? fmt::format("; and {} more", more) : "");
}

/// Notes how the map that every variant starts from differs from its file.
void noteUnsavedEdits(Study& study, const LabSubject& subject) {
    try {
        const MapEdits edits = editsBetween(loadYaml(subject.file), subject.map);
        study.startFrom(edits.overrides);
        study.edits = edits.words.empty() ? "" : fmt::format("With unsaved edits: {}.", listOfEdits(edits));
    } catch (const InputError&) {
        study.edits = "No map file holds this map; save it to open these fights from the command line.";
    }
}

Plan planOf(const LabOrder& order, const LabSubject& subject) {
    const Seeds seeds{1, order.fights};
    if (order.kind != LabOrder::Kind::Edits) {
        Plan plan =
            planSweep(subject.map, subject.assets,
                      order.kind == LabOrder::Kind::Sweep ? std::vector{order.key + "=" + order.values}
                                                          : std::vector<std::string>{},
                      seeds, labTimeLimit);
        noteUnsavedEdits(plan.study, subject);
        return plan;
    }
    const Node saved = loadYaml(subject.file);
    const MapEdits edits = editsBetween(saved, subject.map);
    Plan plan{{{}, {}, {}, {}, seeds, labTimeLimit, {}}, {}};
    plan.add(readMap(saved, loadStockAssets()), "saved");
    plan.add(readMap(subject.map, subject.assets), "edited");
    plan.study.variants.back().overrides = edits.overrides;
    plan.study.edits = edits.words.empty() ? "The edits leave every value as it is saved."
                                           : fmt::format("Edited against saved: {}.", listOfEdits(edits));
    return plan;
}

} // namespace

LabJob::LabJob(LabOrder order, LabSubject subject)
    : work_(std::async(std::launch::async, &LabJob::run, this, std::move(order), std::move(subject))) {}

LabOutcome LabJob::run(const LabOrder& order, const LabSubject& subject) {
    if (order.kind == LabOrder::Kind::Tune) {
        Tuned tuned = tune(subject.map, subject.assets, order.tuning, progress_);
        if (!tuned.results) {
            throw InputError(subject.map.place, conclusionOf(tuned)[0]);
        }
        noteUnsavedEdits(tuned.results->study, subject);
        LabOutcome outcome{tuned.plan, *tuned.results, summariseResults(*tuned.results)};
        outcome.summary.findings = conclusionOf(tuned);
        outcome.summary.expectations.rows.resize(1);
        outcome.tuned = std::move(tuned);
        return outcome;
    }
    if (order.kind != LabOrder::Kind::Balance) {
        const Plan plan = planOf(order, subject);
        const Results results = runPlan(plan, 0, {}, progress_);
        return {plan, results, summariseResults(results)};
    }
    BalanceGoal goal = order.goal;
    goal.key = order.key;
    goal.fights = order.fights;
    Balance balance = findBalance(
        subject.map, subject.assets, goal,
        [this](const Plan& plan) { return runPlan(plan, 0, {}, progress_); }, progress_);
    noteUnsavedEdits(balance.results->study, subject);
    LabOutcome outcome{balance.plan, *balance.results, summariseResults(*balance.results), balance.trials};
    outcome.summary.findings = {conclusionOf(balance, goal)};
    if (!balance.confirmation) {
        outcome.summary.findings.push_back("The heat map and the fights below are of the last value tried, " +
                                           variantName(outcome.results.study, 0) + ".");
    }
    return outcome;
}

} // namespace sandtable
