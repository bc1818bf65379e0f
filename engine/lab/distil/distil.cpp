#include "engine/lab/distil/distil.hpp"
#include "engine/content/assets/tree_file.hpp"
#include "engine/content/io/text.hpp"
#include "engine/lab/findings.hpp"
#include <fmt/core.h>

namespace sandtable {

namespace {

/// The same map, with the first team choosing by one selector and the others by another.
Map choosingBy(Map map, SelectorId first, SelectorId others) {
    for (MapSquad& squad : map.squads) {
        for (Member& member : squad.members) {
            member.kit.selector = squad.team == TeamId{1} ? first : others;
        }
    }
    return map;
}

void compareWins(Map map, SelectorId teacher, Seeds seeds, const DistilGoal& goal, LabProgress& progress,
                 Distilled& found) {
    map.rules.selectors.push_back({"tree", TreeFile{{}, found.learnt.tree}});
    Plan plan{{{}, {}, {}, {}, seeds, goal.timeLimit, {}}, {}};
    plan.add(choosingBy(map, teacher, teacher), "teacher");
    plan.add(choosingBy(map, SelectorId::fromIndex(map.rules.selectors.size() - 1), teacher), "tree");
    const Results results = runPlan(plan, goal.jobs, {}, progress);
    found.team = map.teams[0];
    found.winsWithTeacher = winRate(results.of(0), {1});
    found.winsWithTree = winRate(results.of(1), {1});
    for (const Difference& difference : differencesOf(results)) {
        if (difference.team == TeamId{1}) {
            found.pairs = difference.pairs;
            found.change = difference.change;
        }
    }
}

} // namespace

std::optional<Distilled> distil(Map map, const DistilGoal& goal, LabProgress& progress) {
    Report report;
    const Node name{Node::Kind::Scalar, Place::startOf("--selector"), goal.selector, {}, {}};
    const SelectorId teacher = readSelector({&name, "selector", report}, map.rules, {});
    report.throwIfAny();

    const Seeds learning{1, goal.fights};
    const Seeds testing{learning.last + 1, learning.last + (goal.fights + 1) / 2};
    const Seeds racing{testing.last + 1, testing.last + 2 * goal.fights};
    progress.total = testing.last + 2 * racing.count();
    const auto level = std::make_shared<const Level>(map);
    const Lessons lessons = watchTeacher(level, teacher, learning, goal.timeLimit, goal.jobs, progress);
    const Lessons exam = watchTeacher(level, teacher, testing, goal.timeLimit, goal.jobs, progress);
    if (progress.cancelled) {
        return std::nullopt;
    }
    if (lessons.all.empty() || exam.all.empty()) {
        throw InputError(
            map.place,
            "nobody in its fights has two weapons or modes to choose from, so there is nothing to learn");
    }
    const std::vector<ai::WeaponFacts> weapons = map.rules.catalogue();
    Distilled found;
    found.learnt = learnTree(lessons, goal.mostLeaves);
    found.learntFrom = lessons.all.size();
    found.testedOn = exam.all.size();
    found.agreement = agreementOf(found.learnt.tree, weapons, exam);
    found.commonest = ai::nameOf(commonestChoice(lessons), weapons);
    found.ofCommonest = agreementOf({.nodes = {{.prefer = {commonestChoice(lessons)}}}}, weapons, exam);
    found.text = fmt::format(
        "# A decision tree that chooses weapons as {} does on {}.\n"
        "# It agreed on {:.1f}% of the choices in fights that it did not learn from.\n"
        "# A soldier follows the answers to a leaf, and takes the first weapon there that he can use.\n{}",
        inQuotes(goal.selector), inQuotes(map.name), 100 * found.agreement.overall,
        treeText(found.learnt.tree, weapons, found.learnt.remarks));
    compareWins(std::move(map), teacher, racing, goal, progress, found);
    return progress.cancelled ? std::nullopt : std::optional(std::move(found));
}

} // namespace sandtable
