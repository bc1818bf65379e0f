#pragma once

#include "app/panels/common/dialogs.hpp"
#include "app/panels/common/panel_context.hpp"
#include "app/session/file_watch.hpp"

namespace sandtable {

/// The map, replay or capture that is open.
struct OpenFile {
    std::filesystem::path path;
    std::vector<std::string> overrides; ///< They are in the form that `--set` takes.
    FileWatch watch;
    bool isWholeReplay = false; ///< It is an undamaged replay, so bookmarks can be written straight into it.
};

/// What the app is telling the user, or asking him.
struct Messages {
    Notice notice;
    Question question;
    std::string receipt; ///< The top bar shows this until the next command.
    std::string newText; ///< The user's own text that has come on show, which the fonts must cover.

    void notify(const std::string& title, const std::string& text) { notice = {title, text, true}; }
    bool asking() const { return !question.answers.empty(); }
};

/// The state that every part of the workspace shares.
struct AppState {
    Layout layout;
    Mode mode = Mode::Watch;
    OpenFile file{};
    Messages messages{};

    bool editing() const { return mode == Mode::Editor; }
};

} // namespace sandtable
