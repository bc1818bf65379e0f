#pragma once

#include "app/editor/autosave.hpp"
#include "app/panels/common/dialogs.hpp"
#include "app/panels/common/file_dialog.hpp"
#include "app/panels/common/gallery.hpp"
#include "app/panels/common/import_dialog.hpp"
#include "app/panels/fight/fight_panels.hpp"
#include "app/panels/fight/tour.hpp"
#include "app/panels/lab/armoury.hpp"
#include "app/panels/lab/lab_panel.hpp"
#include "app/session/file_watch.hpp"
#include "app/session/loader.hpp"
#include "app/session/sounds.hpp"
#include "app/shell/editor_mode.hpp"
#include "app/shell/gif_export.hpp"
#include <functional>

namespace sandtable {

/// How a fight is first shown.
struct OpenOptions {
    std::uint64_t seed = 1;
    bool paused = false;
    std::optional<Tick> at;
    SoldierId selected;
    bool inTheThickOfIt = false;          ///< Skip the approach, unless `at` says where to start.
    std::vector<std::string> overrides{}; ///< As `--set` takes; a reload applies them again.
    bool editing = false;
    bool tour = false;
};

/// The fight that the app opens by itself, and that the tour is of.
std::filesystem::path showcaseMap();

/// The whole app, short of the window that shows it and the events that drive it.
class Workspace {
public:
    explicit Workspace(const Layout& layout);

    /// Starts loading a map. The open one stays until the new one is ready, and for good if that fails.
    void open(const std::filesystem::path& path, const OpenOptions& opening,
              std::optional<Map> parsed = std::nullopt);
    void show(const LevelPtr& level, const std::filesystem::path& path, const OpenOptions& opening);
    void show(Replay replay, const std::filesystem::path& path, const OpenOptions& opening);
    void run(Command command);
    void runAfterDrawing(Command command) { deferred_.push_back(command); }
    /// For the key that saves the map in the editor and the replay elsewhere. Asks which, if the map has
    /// edits.
    void saveReplayOrEdits();
    /// Ends any recording. Returns what went wrong, if anything.
    std::string close();
    void toggleLayer(std::size_t index) {
        layout_.layers[index] = index < layers().size() && !layout_.layers[index];
    }
    void notify(const std::string& title, const std::string& text) { notice_ = {title, text, true}; }

    /// Loads the map again if it, its scripts or the assets have changed. Call a few times a second. True if
    /// there is anything new to show.
    bool reloadIfChanged();
    /// From now on, keeps a copy of unsaved edits in this folder. Offers to restore one that was left there.
    void autosaveIn(const std::filesystem::path& folder);
    /// Call a few times a second.
    void autosave();
    /// From now on, a map that has a `player` starts with him under a human's control.
    void welcomePlayers() { welcomesPlayers_ = true; }
    bool piloting() const { return mode_ == Mode::Watch && session_.piloting(); }
    /// Whether the player was killed a moment ago, and so may still be pressing his keys.
    bool playerJustDied() const;
    /// The sounds of the ticks that have been played since the last call.
    std::vector<SoundCue> takeCues();
    /// Plays on, and takes over a map that has finished loading.
    void update(double elapsed);
    /// Call within a Dear ImGui frame. Without `panels`, the map fills the screen.
    void draw(bool panels, bool live);

    Session& session() { return session_; }
    bool editing() const { return mode_ == Mode::Editor; }
    /// Null until the open map has been edited.
    EditorMode* editorMode() { return editorMode_.get(); }
    LabPanel& lab() { return lab_; }
    Layout& layout() { return layout_; }
    const Camera& camera() const { return camera_; }
    bool quitting() const { return quitting_; }
    bool loading() const { return loader_.has_value(); }
    /// Whether a progress bar is on show.
    bool busy() const {
        return loader_ || gifExport_ || importDialog_.busy() || lab_.running() ||
               session_.branch().progress() || (editing() && editorMode_->editor().preview().busy());
    }
    bool keysOpen() const { return keysOpen_; }
    bool dialogOpen() const {
        return notice_.open || keysOpen_ || fileDialog_.open() || gallery_.open() || importDialog_.open() ||
               gifExport_ || !question_.answers.empty();
    }
    /// Whether the picture will change with no input.
    bool animating() const;
    std::string title() const;
    /// The user's own text that has come on show since the last call, for the fonts to cover.
    std::string takeNewText();

private:
    void drawPanels(const PanelContext& context, bool live);
    void carryOut(const Requests& requests);
    void frameTheSoldiers();
    void show(Session session, const std::filesystem::path& path, const OpenOptions& opening);
    void drawRightPanel(const PanelContext& context, const Box& box) const;
    // These are in workspace_files.cpp.
    /// Where a dialog starts: the last folder written to, else the open file's if that is the user's own,
    /// else `userFolder`.
    std::filesystem::path usualFolder() const;
    void askWhereToWrite(Command command);
    void write(Command command, const std::filesystem::path& path);
    void drawImport();
    void film();
    /// Asks first, if there are changes or bookmarks that no file holds.
    void unlessItLosesWork(const std::function<void()>& action);

    void branchOff(const std::optional<Change::What>& change);
    void setBookmarks(std::vector<Bookmark> bookmarks);
    void load(const std::filesystem::path& path, const OpenOptions& opening,
              std::optional<Map> parsed = std::nullopt);
    void takeLoaded();
    void runFileCommand(Command command);

    // These are in workspace_welcome.cpp.
    void runWelcomeCommand(Command command);
    /// Takes its strip off the top of the map.
    void drawTour(const PanelContext& context, Regions& regions);

    // These are in workspace_lab.cpp.
    void runLabCommand(Command command);
    /// The live rules, unless the map has been edited since the fight began.
    std::vector<SetRule> rulesForTheLab() const;
    void drawLab(const PanelContext& context, const Regions& regions);
    void visit(const LabVisit& fight);

    // These are in workspace_playing.cpp.
    void runPlayCommand(Command command);
    /// Call as a live fight begins.
    void seatPlayer();
    void startPlaying();

    // These are in workspace_editing.cpp.
    void runMapCommand(Command command);
    /// Opens the document of the fight on show, unless that is done. False, with a notice, if it cannot.
    bool readyEditor();
    void edit(Document document);
    /// Starts a fight on the document, and goes to another mode.
    void playMap(Mode mode);
    void leaveEditor(Mode mode);
    /// `then` runs once it is saved.
    void saveMap(std::function<void()> then = {});
    void saveMapTo(const std::filesystem::path& path);
    void askWhereToSaveMap();
    /// The values that have been changed in the fight on show, up to the moment on show.
    std::vector<SetRule> liveRules() const;
    /// `then` runs once they are saved, if the fight has no other changes.
    void saveRules(const std::function<void()>& then = {});
    /// On the document, if that has changed since the fight began.
    void restart(std::uint64_t seed);
    bool edited() const { return editorMode_ && editorMode_->editor().document().dirty(); }
    /// Asks first, if the map has edits that are not saved.
    void unlessItLosesEdits(const std::function<void()>& action);
    /// Tells the editor that something has changed on disk. True if that leaves nothing to reload.
    bool refreshEditor();

    Layout layout_;
    Session session_;
    Scenery scenery_;
    Camera camera_;
    bool framingDue_ = false; ///< The fight has yet to reach the moment at which it was opened.
    Mode mode_ = Mode::Watch;
    std::optional<Armoury> armoury_; ///< For the open level.
    std::filesystem::path path_;
    std::optional<Loader> loader_;
    OpenOptions opening_;                ///< Of the map being loaded.
    std::vector<std::string> overrides_; ///< Of the open map.
    FileWatch watch_;

    PanelState panelState_;
    bool replayIsWhole_ = false; ///< The open file is a sound replay, so bookmarks can go straight into it.
    FileDialog fileDialog_;
    Gallery gallery_;
    ImportDialog importDialog_;
    Tour tour_;
    Command fileCommand_ = Command::Open; ///< What the dialog is for.
    std::optional<GifExport> gifExport_;
    std::filesystem::path lastFolder_; ///< That a file was written to.
    std::string receipt_;              ///< Shown in the top bar until the next command.
    bool unsaved_ = false;
    SoldierId lastPlayed_;
    std::chrono::steady_clock::time_point lastPlayedAt_;
    LabPanel lab_;
    LevelPtr unvisited_;            ///< The map's own level, while a variant from the lab is on show.
    std::optional<LabVisit> visit_; ///< Asked for while the panels were drawn.
    Question question_;
    std::vector<Command> deferred_;
    bool askedToQuit_ = false;
    bool welcomesPlayers_ = false;
    SetPlayOptions playOptions_; ///< Kept from one fight to the next.
    Tick heard_ = 0;
    std::unique_ptr<EditorMode> editorMode_;
    std::string played_; ///< The text of the document that the fight on show is of.
    std::function<void()> afterSaving_;
    std::optional<Autosave> autosave_;
    Notice notice_;
    std::string newText_;
    bool keysOpen_ = false;
    bool following_ = false;
    bool quitting_ = false;
};

} // namespace sandtable
