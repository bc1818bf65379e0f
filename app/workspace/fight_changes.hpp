#pragma once

#include "app/workspace/fight_view.hpp"
#include "app/workspace/file_prompt.hpp"

namespace sandtable {

/// Makes the user's changes and bookmarks in the fight on show, and keeps them from being lost unsaved.
class FightChanges {
public:
    using Action = std::function<void()>;

    /// `saveRules` writes the tuned values into the map, and then runs its argument.
    FightChanges(AppState& app, FightView& view, FilePrompt& prompt,
                 std::function<void(const Action&)> saveRules)
        : app_(app), view_(view), prompt_(prompt), saveRules_(std::move(saveRules)) {}

    /// Runs a command that changes, marks, records or saves the fight. False for any other.
    bool run(Command command);
    /// Goes on live from the moment on show, with a change or without.
    void branchOff(const std::optional<Change::What>& change);
    void setBookmarks(std::vector<Bookmark> bookmarks);
    /// The values that have been changed in the fight, up to the moment on show.
    std::vector<SetRule> liveRules() const;

    /// Whether there are changes or bookmarks that no file holds.
    bool unsaved() const { return unsaved_; }
    void forgetUnsaved() { unsaved_ = false; }
    /// Runs the action, but asks first if anything is unsaved.
    void unlessItLosesWork(const Action& action);

private:
    void toggleControl();
    std::filesystem::path suggestedReplay() const;
    void askToSaveReplay();
    void askToRecord();
    FilePrompt::Action replayWriter();

    AppState& app_;
    FightView& view_;
    FilePrompt& prompt_;
    std::function<void(const Action&)> saveRules_;
    bool unsaved_ = false;
};

} // namespace sandtable
