#pragma once

#include "app/panels/editor/editor_context.hpp"
#include "app/workspace/docking.hpp"

namespace sandtable {

/// The app's edit mode: an editor, with its panels and its commands.
class EditorMode {
public:
    /// `standIn` is drawn until the document has been built.
    EditorMode(Document document, Assets assets, const LevelPtr& standIn);

    /// One of the commands that work on the document alone.
    void run(Command command);
    void pressToolKey(std::string_view key) { pressPaletteKey(gestures_, key); }
    /// Takes over the latest preview.
    void update(Camera& camera);
    void draw(const PanelContext& common, const Regions& regions);

    Editor& editor() { return editor_; }
    const Editor& editor() const { return editor_; }
    GestureHandler& gestures() { return gestures_; }
    bool snapping() const { return state_.snapping; }
    /// The text that has been typed, for the fonts to cover.
    std::string typed() const { return state_.activeControl.text.data(); }

private:
    void nudge(Vec2 way);
    const VisibleArea* sight();

    Editor editor_;
    GestureHandler gestures_{editor_};
    EditorPanelState state_;
    Session session_;
    Scenery scenery_;
    VisibleArea sight_;
    std::optional<std::pair<Vec2, ai::Stance>> sighted_;
};

} // namespace sandtable
