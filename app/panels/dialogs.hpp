#pragma once

#include <string>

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
void drawKeyList(bool& open);

} // namespace sandtable
