#include "engine/lab/distil/learner.hpp"
#include "engine/content/io/text.hpp"
#include <bit>
#include <fmt/core.h>
#include <map>
#include <numeric>
#include <sandtable/core/tree_words.hpp>

namespace sandtable {

namespace {

/// A choice, less the situation that it was made in.
struct ChoiceKind {
    OptionSet usable = 0;
    std::uint8_t chosen = 0;
    friend auto operator<=>(ChoiceKind, ChoiceKind) = default;
};

/// An order of preference, and how badly it fits some choices.
struct Ranking {
    std::vector<std::uint8_t> order;
    double surprise = 0; ///< The entropy of each step of the order, summed over the choices.
    double wrong = 0;
};

/// Puts first the option that is likeliest to be chosen when it can be used, and goes on with the choices in
/// which it cannot. `weights` has one for each kind.
Ranking rankingFor(std::span<const ChoiceKind> kinds, std::span<const double> weights) {
    Ranking ranking;
    for (OptionSet placed = 0;;) {
        std::array<double, Lessons::mostOptions> offered{};
        std::array<double, Lessons::mostOptions> taken{};
        for (std::size_t i = 0; i < kinds.size(); ++i) {
            for (OptionSet left = (kinds[i].usable & placed) == 0 && weights[i] > 1e-6 ? kinds[i].usable : 0;
                 left != 0; left &= left - 1) {
                const auto option = static_cast<std::size_t>(std::countr_zero(left));
                offered[option] += weights[i];
                taken[option] += option == kinds[i].chosen ? weights[i] : 0;
            }
        }
        std::size_t best = 0;
        for (std::size_t option = 1; option < taken.size(); ++option) {
            best = taken[option] / (offered[option] + 1) > taken[best] / (offered[best] + 1) ? option : best;
        }
        if (taken[best] <= 0) {
            return ranking;
        }
        const double missed = std::max(offered[best] - taken[best], 0.0);
        ranking.order.push_back(static_cast<std::uint8_t>(best));
        ranking.wrong += missed;
        ranking.surprise -= missed > 0 ? taken[best] * std::log(taken[best] / offered[best]) +
                                             missed * std::log(missed / offered[best])
                                       : 0;
        placed |= OptionSet{1} << best;
    }
}

/// To three figures, which is as many as a reader wants.
float tidied(float threshold) {
    return static_cast<float>(parseNumber(fmt::format("{:.3g}", threshold)).value_or(0));
}

bool passesTest(const ai::TreeTest& test, float answer) {
    return ai::yesOrNo(test.cue) ? answer > 0 : answer < test.below;
}

class TreeGrower {
public:
    explicit TreeGrower(const Lessons& lessons) : lessons_(lessons) {
        std::map<ChoiceKind, std::size_t> places;
        const auto add = [&](const Lesson& lesson, ChoiceKind kind, double weight) {
            const auto [place, isNew] = places.emplace(kind, kinds_.size());
            isNew ? kinds_.push_back(kind) : void();
            cases_.push_back({&lesson, place->second, weight});
        };
        for (const Lesson& lesson : lessons.all) {
            // Changes of weapon are few, and are what a watcher sees.
            add(lesson, {lesson.usable, lesson.chosen}, lesson.switches ? 2 : 1);
            if (lesson.fallback != lesson.chosen) {
                add(lesson, {lesson.usable & ~(OptionSet{1} << lesson.chosen), lesson.fallback}, 0.5);
            }
        }
        std::vector<const Case*> all;
        std::ranges::transform(cases_, std::back_inserter(all), [](const Case& each) { return &each; });
        addLeaf(std::move(all), 0);
    }

    LearntTree grow(std::size_t mostLeaves) {
        const double tolerated = 0.005 * static_cast<double>(cases_.size());
        double wrong = branches_[0].ranking.wrong;
        for (std::size_t leaves = 1; leaves < mostLeaves && wrong > tolerated; ++leaves) {
            const auto best = static_cast<std::size_t>(
                std::ranges::max_element(branches_, {}, &Branch::gain) - branches_.begin());
            if (branches_[best].gain < tolerated / 5) {
                break;
            }
            split(best);
            wrong += branches_[branches_[best].passed].ranking.wrong +
                     branches_[branches_[best].passed + 1].ranking.wrong - branches_[best].ranking.wrong;
        }
        prune(0, tolerated / 20);
        LearntTree learnt{{.rules = lessons_.rules}, {}};
        write(0, learnt);
        return learnt;
    }

private:
    struct Case {
        const Lesson* lesson;
        std::size_t kind;
        double weight;
    };
    struct Branch {
        std::vector<const Case*> cases;
        std::size_t depth = 0;
        Ranking ranking{};
        // The best question to ask here, and how much less surprise that leaves.
        std::size_t question = 0;
        float below = 0;
        double gain = 0;
        std::size_t passed = 0; ///< The branch for a yes, which that for a no follows. It is 0 for a leaf.
    };

    void addLeaf(std::vector<const Case*> cases, std::size_t depth) {
        constexpr std::size_t deepest = 10;
        Branch leaf{std::move(cases), depth};
        std::vector<double> weights(kinds_.size());
        for (const Case* each : leaf.cases) {
            weights[each->kind] += each->weight;
        }
        leaf.ranking = rankingFor(kinds_, weights);
        for (std::size_t i = 0; i < lessons_.questions.size() && depth < deepest && leaf.ranking.wrong > 0;
             ++i) {
            tryQuestion(leaf, i, weights);
        }
        branches_.push_back(std::move(leaf));
    }

    /// Tries some dozens of thresholds, with about as many cases between each and the next.
    void tryQuestion(Branch& leaf, std::size_t question, std::vector<double> above) const {
        constexpr std::size_t thresholds = 64;
        std::vector<std::pair<float, const Case*>> sorted;
        std::ranges::transform(leaf.cases, std::back_inserter(sorted), [&](const Case* each) {
            return std::pair(each->lesson->answers[question], each);
        });
        std::ranges::sort(sorted);
        std::vector<double> under(kinds_.size());
        std::size_t moved = 0;
        for (std::size_t i = 1, next = 1; i < sorted.size(); ++i) {
            if (i < next || sorted[i].first == sorted[i - 1].first) {
                continue;
            }
            next = i + sorted.size() / thresholds;
            const float below = tidied((sorted[i].first + sorted[i - 1].first) / 2);
            for (; moved < sorted.size() && sorted[moved].first < below; ++moved) {
                under[sorted[moved].second->kind] += sorted[moved].second->weight;
                above[sorted[moved].second->kind] -= sorted[moved].second->weight;
            }
            // Of two questions that are as good, the earlier in the list is the plainer.
            if (const double gain = leaf.ranking.surprise - rankingFor(kinds_, under).surprise -
                                    rankingFor(kinds_, above).surprise;
                gain > leaf.gain * 1.02) {
                std::tie(leaf.question, leaf.below, leaf.gain) = std::tuple(question, below, gain);
            }
        }
    }

    ai::TreeTest testAt(const Branch& branch) const {
        const ai::TreeTest& question = lessons_.questions[branch.question];
        return {question.cue, question.weapon, branch.below};
    }

    void split(std::size_t index) {
        Branch& branch = branches_[index];
        std::array<std::vector<const Case*>, 2> sides;
        for (const Case* each : branch.cases) {
            sides[passesTest(testAt(branch), each->lesson->answers[branch.question]) ? 0 : 1].push_back(each);
        }
        branch.gain = 0;
        branch.passed = branches_.size();
        const std::size_t depth = branch.depth + 1;
        addLeaf(std::move(sides[0]), depth);
        addLeaf(std::move(sides[1]), depth);
    }

    /// Drops each question that puts fewer than `worth` choices right. Returns how many are then wrong.
    double prune(std::size_t index, double worth) {
        Branch& branch = branches_[index];
        const double asked = branch.passed != 0
                                 ? prune(branch.passed, worth) + prune(branch.passed + 1, worth)
                                 : branch.ranking.wrong;
        branch.passed = asked + worth < branch.ranking.wrong ? branch.passed : 0;
        return branch.passed != 0 ? asked : branch.ranking.wrong;
    }

    void write(std::size_t index, LearntTree& learnt) const {
        const Branch& branch = branches_[index];
        ai::TreeNode& node = learnt.tree.nodes.emplace_back();
        if (branch.passed != 0) {
            node.test = testAt(branch);
            learnt.remarks.emplace_back();
            write(branch.passed, learnt);
            write(branch.passed + 1, learnt);
            return;
        }
        std::ranges::transform(branch.ranking.order, std::back_inserter(node.prefer),
                               [&](std::uint8_t option) { return lessons_.options[option]; });
        const double weight =
            std::accumulate(branch.cases.begin(), branch.cases.end(), 0.0,
                            [](double sum, const Case* each) { return sum + each->weight; });
        learnt.remarks.push_back(
            fmt::format("{:.1f}% of choices, {:.0f}% right",
                        100.0 * static_cast<double>(branch.cases.size()) / static_cast<double>(cases_.size()),
                        100 * (1 - branch.ranking.wrong / weight)));
        ++learnt.leaves;
        learnt.depth = std::max(learnt.depth, branch.depth);
    }

    const Lessons& lessons_;
    std::vector<ChoiceKind> kinds_;
    std::vector<Case> cases_;
    std::vector<Branch> branches_;
};

} // namespace

LearntTree learnTree(const Lessons& lessons, std::size_t mostLeaves) {
    return TreeGrower(lessons).grow(mostLeaves);
}

Agreement agreementOf(const ai::DecisionTree& tree, std::span<const ai::WeaponFacts> weapons,
                      const Lessons& lessons) {
    const std::vector<std::size_t> ends = ai::endsOf(tree, weapons);
    const auto answerTo = [&](const ai::TreeTest& test, const Lesson& lesson) {
        const auto asked = std::ranges::find_if(lessons.questions, [&](const ai::TreeTest& each) {
            return each.cue == test.cue && each.weapon == test.weapon;
        });
        return lesson.answers[static_cast<std::size_t>(asked - lessons.questions.begin())];
    };
    Agreement agreement;
    for (const Lesson& lesson : lessons.all) {
        std::size_t at = 0;
        while (const std::optional<ai::TreeTest>& test = tree.nodes[at].test) {
            at = passesTest(*test, answerTo(*test, lesson)) ? at + 1 : ends[at + 1];
        }
        // If he can use none that it lists, fitness chooses, and that is counted as wrong.
        const auto first = std::ranges::find_if(tree.nodes[at].prefer, [&](ai::WeaponMode option) {
            return (lesson.usable >> (std::ranges::find(lessons.options, option) - lessons.options.begin()) &
                    1U) != 0;
        });
        const bool right = first != tree.nodes[at].prefer.end() && *first == lessons.options[lesson.chosen];
        agreement.overall += right ? 1 : 0;
        agreement.onSwitches += right && lesson.switches ? 1 : 0;
        agreement.switches += lesson.switches ? 1 : 0;
    }
    agreement.overall /= static_cast<double>(lessons.all.size());
    agreement.onSwitches /= static_cast<double>(agreement.switches);
    return agreement;
}

ai::WeaponMode commonestChoice(const Lessons& lessons) {
    std::vector<std::size_t> counts(lessons.options.size());
    for (const Lesson& lesson : lessons.all) {
        ++counts[lesson.chosen];
    }
    return lessons.options[static_cast<std::size_t>(std::ranges::max_element(counts) - counts.begin())];
}

} // namespace sandtable
