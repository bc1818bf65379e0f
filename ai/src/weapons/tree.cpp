#include <sandtable/ai/tree.hpp>
#include <sandtable/core/tree_words.hpp>
#include <sandtable/core/weapon_rating.hpp>

namespace sandtable::ai {

namespace {

float weaponCue(Cue cue, WeaponId weapon, const SelectorInput& input, std::span<const WeaponRating> ratings) {
    const auto carried = std::ranges::find(input.carried, weapon, &CarriedWeapon::id);
    if (carried == input.carried.end() || weapon.index() >= input.catalogue.size()) {
        return 0;
    }
    const WeaponFacts& facts = input.catalogue[weapon.index()];
    const WeaponRating* best = bestModeOf(ratings, weapon);
    switch (cue) {
    case Cue::InHand: return input.situation.inHand == weapon ? 1 : 0;
    case Cue::Rounds:
        return static_cast<float>(carried->ammo[0].rounds) / static_cast<float>(facts.feeds[0].magazine);
    case Cue::Supply: return supplyOf(facts, *carried, facts.modes[0]);
    default: return best != nullptr ? best->score : 0;
    }
}

bool answerTo(Cue cue, const WeaponSituation& s) {
    if (cue >= Cue::MultipleEnemies) {
        return s.has(static_cast<Feature>(static_cast<int>(cue) - static_cast<int>(Cue::MultipleEnemies) +
                                          static_cast<int>(Feature::MultipleEnemies)));
    }
    const std::array answers{s.visible,
                             s.urgent,
                             s.stealth,
                             s.wading,
                             s.waterBetween,
                             s.targetWading,
                             s.obstruction == Obstruction::Thin,
                             s.obstruction == Obstruction::Solid,
                             s.usage == Usage::Spray,
                             s.usage == Usage::Suppress,
                             s.usage == Usage::Snipe,
                             s.usage == Usage::Scan};
    return answers[static_cast<std::size_t>(cue) - static_cast<std::size_t>(Cue::Visible)];
}

/// Returns the place just past the node's branches, or 0 if they are not whole.
std::size_t measureBranch(const DecisionTree& tree, std::size_t at, std::size_t depth,
                          std::vector<std::size_t>& ends) {
    if (at >= tree.nodes.size() || depth > DecisionTree::deepest) {
        return 0;
    }
    std::size_t next = at + 1;
    for (int branch = 0; tree.nodes[at].test && next > 0 && branch < 2; ++branch) {
        next = measureBranch(tree, next, depth + 1, ends);
    }
    return ends[at] = next;
}

} // namespace

float cueValue(Cue cue, WeaponId weapon, const SelectorInput& input, std::span<const WeaponRating> ratings) {
    const WeaponSituation& s = input.situation;
    if (ofOneWeapon(cue)) {
        return weaponCue(cue, weapon, input, ratings);
    }
    if (yesOrNo(cue)) {
        return answerTo(cue, s) ? 1 : 0;
    }
    return std::array{s.distance,
                      s.rise,
                      s.progress,
                      s.lobChance,
                      s.targetArmour,
                      input.body.health,
                      input.body.suppression,
                      length(input.body.velocity),
                      static_cast<float>(input.confidence),
                      static_cast<float>(input.beliefs.size())}[static_cast<std::size_t>(cue)];
}

std::vector<std::size_t> endsOf(const DecisionTree& tree, std::span<const WeaponFacts> weapons) {
    const auto known = [&](WeaponMode option) {
        return option.weapon.index() < weapons.size() &&
               option.mode.value <= weapons[option.weapon.index()].modes.size();
    };
    const auto sound = [&](const TreeNode& node) {
        return std::ranges::all_of(node.prefer, known) &&
               (!node.test || (node.test->cue <= Cue::Fitness &&
                               (!ofOneWeapon(node.test->cue) || known({node.test->weapon, {}}))));
    };
    std::vector<std::size_t> ends(tree.nodes.size());
    return std::ranges::all_of(tree.nodes, sound) && measureBranch(tree, 0, 0, ends) == ends.size()
               ? ends
               : std::vector<std::size_t>();
}

TreeSelector::TreeSelector(DecisionTree tree, std::span<const WeaponFacts> catalogue)
    : tree_(std::move(tree)) {
    const std::vector<std::size_t> ends = endsOf(tree_, catalogue);
    otherwise_.resize(ends.size());
    paths_.resize(ends.size());
    for (std::size_t i = 0; i < ends.size(); ++i) {
        if (const std::optional<TreeTest>& test = tree_.nodes[i].test) {
            const std::string before = paths_[i].empty() ? "" : paths_[i] + ", ";
            otherwise_[i] = ends[i + 1];
            paths_[i + 1] = before + textOf(*test, catalogue, true);
            paths_[otherwise_[i]] = before + textOf(*test, catalogue, false);
        }
    }
}

bool TreeSelector::rank(const SelectorInput& input, std::span<WeaponRating> ratings) {
    if (paths_.empty()) {
        return false;
    }
    leaf_ = 0;
    while (const std::optional<TreeTest>& test = tree_.nodes[leaf_].test) {
        const float value = cueValue(test->cue, test->weapon, input, ratings);
        leaf_ = (yesOrNo(test->cue) ? value > 0 : value < test->below) ? leaf_ + 1 : otherwise_[leaf_];
    }
    const std::vector<WeaponMode>& prefer = tree_.nodes[leaf_].prefer;
    for (WeaponRating& rating : ratings) {
        const auto place = std::ranges::find_if(prefer, [&](WeaponMode each) {
            return each.weapon == rating.option.weapon && (!each.mode || each.mode == rating.option.mode);
        });
        if (rating.veto == Reason::None) {
            // Fitness only orders those that share a place in the list, or have none.
            const auto worth = [](std::ptrdiff_t rank) { return 1 / static_cast<float>(rank + 1); };
            const std::ptrdiff_t rank = place - prefer.begin();
            rating.score =
                worth(rank) - (worth(rank) - worth(rank + 1)) * 0.5F / (1 + std::max(rating.score, 0.0F));
            rating.terms = {{TermId::Custom, rating.score}};
        }
    }
    return true;
}

} // namespace sandtable::ai
