#pragma once

#include "app/panels/editor/editor_context.hpp"
#include "app/workspace/docking.hpp"

namespace sandtable {

/// The app's edit mode: an editor, with its panels and its commands.
class EditorMode {
public:
    /// `standIn` is drawn until the document has been built. `storey` is the one on show in the whole app,
    /// and must outlive this.
    EditorMode(Document document, Assets assets, const LevelPtr& standIn, StoreyChoice& storey);

    /// One of the commands that work on the document alone.
    void run(Command command);
    /// A key that no command has: that of a tool, or of one of the `selectionActions`.
    void pressToolKey(std::string_view key);
    /// Takes over the latest preview.
    void update(Camera& camera);
    void draw(const PanelContext& common, const Regions& regions);

    Editor& editor() { return editor_; }
    const Editor& editor() const { return editor_; }
    GestureHandler& gestures() { return gestures_; }
    bool snapping() const { return state_.snapping; }
    /// The text that has been typed or listed, for the fonts to cover.
    std::string typed();

private:
    struct Viewpoint {
        Vec2 at;
        Storey storey = 0;
        ai::Stance stance = ai::Stance::Stand;
        friend bool operator==(const Viewpoint&, const Viewpoint&) = default;
    };

    /// Whichever of the editor and the app has changed storey since the last call, the other follows it.
    void shareStorey();
    void nudge(Vec2 way);
    /// Turns the prefab in hand, or else the selection.
    void turn(const std::string& label, const Transform& transform);
    const VisibleArea* sight();

    Editor editor_;
    GestureHandler gestures_{editor_};
    EditorPanelState state_;
    Session session_;
    Scenery scenery_;
    VisibleArea sight_;
    std::optional<Viewpoint> sighted_;
    StoreyChoice& storey_;
    Storey sharedStorey_ = 0;
};

} // namespace sandtable
