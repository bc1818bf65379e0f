#pragma once

#include "app/panels/edit/bench.hpp"
#include "app/shell/docking.hpp"

namespace sandtable {

/// The app's edit mode: an editor, with its panels and its commands.
class Workshop {
public:
    /// `standIn` is drawn until the document has been built.
    Workshop(Document document, Assets assets, const LevelPtr& standIn);

    /// One of the commands that work on the document alone.
    void run(Command command);
    void pressToolKey(std::string_view key) { pressPaletteKey(hand_, key); }
    /// Takes over the latest preview.
    void update(Camera& camera);
    void draw(const Desk& desk, const Regions& regions);

    Editor& editor() { return editor_; }
    const Editor& editor() const { return editor_; }
    Hand& hand() { return hand_; }
    bool snapping() const { return state_.snapping; }
    /// The text that has been typed, for the fonts to cover.
    std::string typed() const { return state_.typing.text.data(); }

private:
    void nudge(Vec2 way);
    const Sight* sight();

    Editor editor_;
    Hand hand_{editor_};
    BenchState state_;
    Session session_;
    Scenery scenery_;
    Sight sight_;
    std::optional<std::pair<Vec2, ai::Stance>> sighted_;
};

} // namespace sandtable
