#pragma once

#include "app/editor/hand.hpp"
#include "app/editor/sight.hpp"
#include "app/panels/desk.hpp"
#include "app/panels/rules_page.hpp"

namespace sandtable {

/// What the editor's panels remember from one frame to the next.
struct BenchState {
    bool rulesShown = false;
    RulesPage rules;
    Typing typing;
    bool allWeights = false; ///< A squad's page lists every manoeuvre.
    bool navMesh = false;
    bool cover = true;
    bool snapping = true;
    Metres grid = 0.5F;
    ai::Stance stance = ai::Stance::Stand; ///< Of the sight tool.
    std::optional<Vec2> pointer;           ///< While it is over the map.
    bool pressed = false;                  ///< The left button went down on the map.

    std::optional<Item> outlined; ///< That the outline list last scrolled to.
};

/// All that a panel of the editor works with.
struct Bench {
    const Desk& desk;
    const Scene& scene; ///< Of the preview.
    const Editor& editor;
    Hand& hand;
    BenchState& state;
    /// Run once the panel is drawn, since it is still reading the YAML that they replace.
    std::vector<std::function<void(Editor&)>>& actions;

    void apply(std::string label, Edit edit) const {
        actions.emplace_back([label = std::move(label), edit = std::move(edit)](Editor& target) {
            target.apply(label, edit);
        });
    }
    void select(Items items) const {
        actions.emplace_back([items = std::move(items)](Editor& target) { target.select(items); });
    }
    /// Selects an item, and brings it or the spot into view.
    void goTo(const Item& item, std::optional<Vec2> spot = std::nullopt) const;
};

// Each fills the current Dear ImGui window.
void drawPalette(const Bench& bench);
void drawOutline(const Bench& bench);
void drawBoard(const Bench& bench, const Sight* sight);
void drawProperties(const Bench& bench);
void drawProblems(const Bench& bench);

/// Takes the tool or the form that has this key, if any.
void pressPaletteKey(Hand& hand, std::string_view key);
/// How to use the tool in hand.
std::string instructionsFor(const Hand& hand);

} // namespace sandtable
