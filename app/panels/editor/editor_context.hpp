#pragma once

#include "app/editor/tools/gestures.hpp"
#include "app/editor/tools/visible_area.hpp"
#include "app/panels/common/panel_context.hpp"
#include "app/panels/common/rules_page.hpp"

namespace sandtable {

enum class PalettePage : std::uint8_t { Build, Ground, Forces };

/// Where the user is as he looks for a file in a panel.
struct FileBrowsing {
    bool open = false;
    std::filesystem::path folder;
    std::vector<std::filesystem::directory_entry> entries; ///< Folders first.
    std::array<char, 4096> typed{};
};

/// What the editor's panels remember from one frame to the next.
struct EditorPanelState {
    bool rulesShown = false;
    RulesPage rules;
    ActiveControl activeControl;
    bool allWeights = false; ///< A squad's page lists every manoeuvre.
    bool navMesh = false;
    bool cover = true;
    bool snapping = true;
    Metres grid = 0.5F;
    ai::Stance stance = ai::Stance::Stand; ///< The sight tool looks from this stance.
    std::optional<Vec2> pointer;           ///< It is set while the pointer is over the map.
    bool pressed = false;                  ///< The left button went down on the map.

    PalettePage page = PalettePage::Build;
    Brush paged; ///< The brush whose page was last turned to.
    FileBrowsing pictures;
    FileBrowsing meshes;
    FileBrowsing includes;
    TypedText newRulesName{}; ///< Of a faction or an archetype that is about to be added.
    TypedText tuningSearch{};
    std::optional<std::vector<PrefabFile>> prefabs; ///< They are listed each time that their tool is taken.
    TypedText prefabName{};
    std::filesystem::path doomedPrefab; ///< The file that the user has been warned he would replace.
    std::string newText;                ///< Names that have come on show, which the fonts must cover.

    std::optional<Item> outlined; ///< The item that the outline list last scrolled to.
};

/// All that a panel of the editor works with.
struct EditorContext {
    const PanelContext& common;
    const Scene& scene; ///< It shows the editor's preview, not the fight.
    const Editor& editor;
    GestureHandler& gestures;
    EditorPanelState& state;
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
    /// If the action throws `InputError`, that is shown as the editor's refusal.
    void attempt(std::function<void(Editor&)> action) const;
    /// Selects an item, and brings it or the spot into view, on its storey.
    void goTo(const Item& item, std::optional<Vec2> spot = std::nullopt) const;
};

// Each fills the current Dear ImGui window.
void drawPalette(const EditorContext& context);
void drawOutline(const EditorContext& context);
void drawEditorMap(const EditorContext& context, const VisibleArea* sight);
void drawProperties(const EditorContext& context);
void drawProblems(const EditorContext& context);

/// Something to do with the selection, which has a key and a button in its properties.
struct SelectionAction {
    const char* label;
    std::string_view key;
    const char* help;
    void (*run)(Editor&);
};
std::span<const SelectionAction> selectionActions();

/// Takes the tool or the form that has this key, if any.
void pressPaletteKey(GestureHandler& gestures, std::string_view key);
/// How to use the tool in hand.
std::string instructionsFor(const GestureHandler& gestures);

} // namespace sandtable
