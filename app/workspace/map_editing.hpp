#pragma once

#include "app/editor/autosave.hpp"
#include "app/workspace/editor_mode.hpp"
#include "app/workspace/fight_changes.hpp"

namespace sandtable {

/// Opens the map in the editor, saves and autosaves it, and keeps the fight on show in step with its edits.
class MapEditing {
public:
    /// `onNewDocument` is called when the editor starts on another map than the one that was open.
    MapEditing(AppState& app, FightView& view, FilePrompt& prompt, FightChanges& changes,
               std::function<void()> onNewDocument)
        : app_(app), view_(view), prompt_(prompt), changes_(changes),
          onNewDocument_(std::move(onNewDocument)) {}

    /// Runs a command that works on the map, and ignores any other.
    void run(Command command);
    void edit(Document document);
    /// Goes to another mode, and starts a fight on the document if that has changed.
    void leaveEditor(Mode mode);
    /// Starts the fight again, on the document if that has changed since the fight began.
    void restart(std::uint64_t seed);
    /// Writes the fight's tuned values into the map. `then` runs once they are saved, if the fight has no
    /// other changes.
    void saveRules(const std::function<void()>& then = {});
    /// Makes each `KEY=VALUE` in the map, as one step. False, with a notice, if it cannot.
    bool applyTuned(const std::vector<std::string>& settings);
    /// Takes that step back, if it is the latest.
    void undoTuned();
    /// Runs the action, but asks first if the map has edits that are not saved.
    void unlessItLosesEdits(const std::function<void()>& action);

    /// Call when something has changed on disk. True if that leaves nothing to reload.
    bool refresh();
    /// Call when a file has been loaded. The editor closes unless it holds exactly what that file does.
    void fileLoaded(const std::filesystem::path& path);
    /// Call when the fight on show is no longer of the document.
    void forgetPlayed() { played_.clear(); }

    /// From now on, keeps a copy of unsaved edits in this folder. Offers to restore one that was left there.
    void autosaveIn(const std::filesystem::path& folder);
    void autosave();
    void discardAutosave();

    /// Null until the open map has been edited.
    EditorMode* editorMode() const { return editorMode_.get(); }
    bool edited() const { return editorMode_ && editorMode_->editor().document().dirty(); }
    /// Whether the document differs from the map of the fight on show.
    bool aheadOfFight() const { return editorMode_ && editorMode_->editor().document().text() != played_; }

private:
    /// Opens the document of the fight on show, unless that is done. False, with a notice, if it cannot.
    bool readyEditor();
    /// Starts a fight on the document, and goes to another mode.
    void playMap(Mode mode);
    /// `then` runs once it is saved.
    void saveMap(std::function<void()> then = {});
    void saveMapTo(const std::filesystem::path& path);
    void askWhereToSaveMap();

    AppState& app_;
    FightView& view_;
    FilePrompt& prompt_;
    FightChanges& changes_;
    std::function<void()> onNewDocument_;
    std::unique_ptr<EditorMode> editorMode_;
    std::string played_; ///< The text of the document when the fight on show began.
    std::function<void()> afterSaving_;
    std::optional<Autosave> autosave_;
};

} // namespace sandtable
