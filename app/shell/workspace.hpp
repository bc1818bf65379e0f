#pragma once

#include "app/shell/exporter.hpp"
#include "app/workspace/capture_follower.hpp"
#include "app/workspace/file_opener.hpp"

namespace sandtable {

/// The whole app, short of the window that shows it and the events that drive it. It passes each command to
/// the part whose job it is, and draws the parts in order.
class Workspace {
public:
    explicit Workspace(const Layout& layout);
    // Its parts refer to each other, so it cannot be copied or moved.
    Workspace(const Workspace&) = delete;
    Workspace& operator=(const Workspace&) = delete;

    /// Starts loading a map. The open one stays until the new one is ready, and for good if that fails.
    void open(const std::filesystem::path& path, const OpenOptions& opening,
              std::optional<Map> parsed = std::nullopt) {
        opener_.open(path, opening, std::move(parsed));
    }
    void show(const LevelPtr& level, const std::filesystem::path& path, const OpenOptions& opening) {
        view_.show(level, path, opening);
    }
    void show(Replay replay, const std::filesystem::path& path, const OpenOptions& opening) {
        view_.show(std::move(replay), path, opening);
    }
    void run(Command command);
    void runAfterDrawing(Command command) { deferred_.push_back(command); }
    /// Handles the key that saves the map in the editor and the replay elsewhere. Asks which, if the map has
    /// edits.
    void saveReplayOrEdits();
    /// Ends any recording. Returns what went wrong, if anything.
    std::string close() { return view_.close(); }
    void toggleLayer(std::size_t index) {
        app_.layout.layers[index] = index < layers().size() && !app_.layout.layers[index];
    }
    void notify(const std::string& title, const std::string& text) { app_.messages.notify(title, text); }

    /// Loads the map again if it, its scripts or the assets have changed. Call a few times a second. True if
    /// there is anything new to show.
    bool reloadIfChanged();
    /// Shows a capture as its game writes it, until another file is opened.
    void follow(const std::filesystem::path& path, const OpenOptions& opening) {
        follower_.emplace(app_, view_, path, opening);
    }
    /// From now on, keeps a copy of unsaved edits in this folder. Offers to restore one that was left there.
    void autosaveIn(const std::filesystem::path& folder) { editing_.autosaveIn(folder); }
    /// Call a few times a second.
    void autosave() { editing_.autosave(); }
    /// From now on, a map that has a `player` starts with him under a human's control.
    void welcomePlayers() { view_.player().enable(); }
    bool piloting() const { return view_.piloting(); }
    bool playerJustDied() const { return view_.player().justDied(view_.session()); }
    /// The sounds of the ticks that have been played since the last call.
    std::vector<SoundCue> takeCues() { return view_.player().takeCues(view_.session(), app_.layout.muted); }
    /// Plays on, and takes over a map that has finished loading.
    void update(double elapsed);
    /// Call within a Dear ImGui frame. Without `panels`, the map fills the screen.
    void draw(bool panels, bool live);

    Session& session() { return view_.session(); }
    bool editing() const { return app_.editing(); }
    /// Null until the open map has been edited.
    EditorMode* editorMode() { return editing_.editorMode(); }
    LabPanel& lab() { return lab_.panel(); }
    Layout& layout() { return app_.layout; }
    const Camera& camera() const { return view_.camera(); }
    Storey storey() const { return view_.panels().storey.shown(); }
    /// Shows the nearest storey that there is.
    void showStorey(Storey storey);

    /// Shows it whatever the selected soldier does.
    void pinStorey(Storey storey) { view_.panels().storey.pin(storey); }

    const Scenery& scenery() const { return view_.scenery(); }

    bool quitting() const { return quitting_; }
    bool loading() const { return opener_.loader() != nullptr; }
    /// Whether a progress bar is on show.
    bool busy() const;
    bool keysOpen() const { return keysOpen_; }
    bool dialogOpen() const;
    /// Whether the picture will change with no input.
    bool animating() const;
    std::string title() const;
    /// The user's own text that has come on show since the last call, for the fonts to cover.
    std::string takeNewText();

private:
    void quit();
    int storeysOnOffer() const;
    Status status(bool live) const;
    void drawPanels(const PanelContext& context, bool live);
    void carryOut(const Requests& requests);

    // Each part may refer to those above it.
    AppState app_;
    FightView view_;
    FilePrompt prompt_{app_, view_.session()};
    FightChanges changes_;
    MapEditing editing_;
    LabMode lab_{app_, view_, prompt_, changes_, editing_};
    TourGuide guide_{app_, view_, editing_};
    FileOpener opener_{app_, view_, prompt_, changes_, editing_, lab_.panel(), guide_};
    Exporter exporter_{app_, view_, prompt_, editing_};

    std::optional<CaptureFollower> follower_;
    std::vector<Command> deferred_;
    bool keysOpen_ = false;
    bool askedToQuit_ = false;
    bool quitting_ = false;
};

} // namespace sandtable
