#include "app/session/lab_job.hpp"

namespace sandtable {
namespace {

constexpr Tick labTimeLimit = 300 * ticksPerSecond;

Plan planOf(const LabOrder& order, const LabSubject& subject) {
    const Seeds seeds{1, order.fights};
    if (order.kind != LabOrder::Kind::Edits) {
        return planSweep(subject.map, subject.assets,
                         order.kind == LabOrder::Kind::Sweep ? std::vector{order.key + "=" + order.values}
                                                             : std::vector<std::string>{},
                         seeds, labTimeLimit);
    }
    Plan plan{{{}, {}, {}, {}, seeds, labTimeLimit, {}}, {}};
    plan.add(loadMap(subject.file), "saved");
    plan.add(readMap(subject.map, subject.assets), "edited");
    return plan;
}

} // namespace

LabJob::LabJob(LabOrder order, LabSubject subject)
    : work_(std::async(std::launch::async, &LabJob::run, this, std::move(order), std::move(subject))) {}

LabOutcome LabJob::run(const LabOrder& order, const LabSubject& subject) {
    if (order.kind != LabOrder::Kind::Balance) {
        const Plan plan = planOf(order, subject);
        const Results results = runPlan(plan, 0, {}, progress_);
        return {plan, results, digestOf(results)};
    }
    BalanceGoal goal = order.goal;
    goal.key = order.key;
    goal.fights = order.fights;
    const Balance balance = findBalance(subject.map, subject.assets, goal, 0, progress_);
    LabOutcome outcome{balance.plan, *balance.results, digestOf(*balance.results), balance.trials};
    outcome.digest.findings = {conclusionOf(balance, goal)};
    if (!balance.confirmation) {
        outcome.digest.findings.push_back("The heat map and the fights below are of the last value tried, " +
                                          variantName(outcome.results.study, 0) + ".");
    }
    return outcome;
}

} // namespace sandtable
