#pragma once

#include <functional>
#include <string>
#include <vector>

namespace sandtable {

/// Starts a modal dialog that stays up while `open` is true; Escape clears it. If this returns true, draw the
/// contents and call `endDialog`.
bool beginDialog(const char* id, const std::string& title, float width, bool& open);
void endDialog(bool open);

struct Notice {
    std::string title;
    std::string text;
    bool open = false;
};

void drawNotice(Notice& notice);
void drawKeyList(bool& open, bool editing);

struct Reply {
    const char* label;
    std::function<void()> action;
};

struct Question {
    std::string title;
    std::string text;
    std::vector<Reply> answers; ///< Enter gives the first. With none, nothing is being asked.
    const char* neither = "Cancel";
};

/// Clears the question once it is answered or cancelled, and then carries out the answer.
void drawQuestion(Question& question);

} // namespace sandtable
