#pragma once

#include <optional>
#include <sandtable/ai/selector.hpp>
#include <string>
#include <vector>

namespace sandtable::ai {

/// Something about a soldier's situation that a tree can ask. One that is yes or no counts as 1 or 0.
enum class Cue : std::uint8_t {
    Distance,
    Rise,
    Progress,
    LobChance,
    TargetArmour,
    Health,
    Suppression,
    Speed,
    Confidence, ///< From 0 for panicked to 4 for heroic.
    Enemies,
    // Yes or no.
    Visible,
    Urgent,
    Stealth,
    Wading,
    WaterBetween,
    TargetWading,
    ThinWall,
    SolidWall,
    Spray,
    Suppress,
    Snipe,
    Scan,
    // The features that vote.
    MultipleEnemies,
    LongDistance,
    MediumDistance,
    ShortDistance,
    MovingForward,
    MovingBackward,
    RestrictedMovement,
    Ambush,
    Seek,
    Fleeing,
    // Of one weapon. Each is 0 if he does not carry it.
    InHand,
    Rounds,  ///< The share of its magazine.
    Supply,  ///< The share of its full load.
    Fitness, ///< Of its best mode.
};

struct TreeTest {
    Cue cue = Cue::Distance;
    WeaponId weapon{}; ///< For a cue of one weapon.
    float below =
        0; ///< A number passes if it is less than this. A cue that is yes or no passes if it is yes.
};

/// A question, or with none, a leaf.
struct TreeNode {
    std::optional<TreeTest> test{};
    /// Of a leaf: he takes the first of these that he can use, and failing those, the fittest. With no mode,
    /// it is the weapon's fittest.
    std::vector<WeaponMode> prefer{};
};

struct DecisionTree {
    static constexpr std::size_t deepest = 24;

    std::string name{};
    SwitchRules rules{};
    /// Each question is followed by all that applies if it passes, and then by all that applies if it does
    /// not.
    std::vector<TreeNode> nodes{};
};

/// Chooses weapons by a decision tree, such as `sandtable distil` learns. A tree that is not whole leaves the
/// choice to fitness.
class TreeSelector final : public WeaponSelector {
public:
    TreeSelector(DecisionTree tree, std::span<const WeaponFacts> catalogue);

    bool score(const SelectorInput& input, std::span<WeaponRating> ratings) override {
        return rank(input, ratings);
    }
    SwitchRules switchRules() const override { return tree_.rules; }
    std::string_view grounds() const override {
        return leaf_ < paths_.size() ? paths_[leaf_] : std::string_view();
    }

private:
    bool rank(const SelectorInput& input, std::span<WeaponRating> ratings);

    DecisionTree tree_;
    std::vector<std::size_t> otherwise_; ///< By node: where to go on if its test fails.
    std::vector<std::string> paths_;     ///< By node: the answers that lead to it, in words.
    std::size_t leaf_ = 0;               ///< That the last call came to.
};

} // namespace sandtable::ai
