#pragma once

#include "app/shell/workspace.hpp"

#include "app/shell/play_input.hpp"
#include <SDL.h>

namespace sandtable {

/// What becomes of the text that SDL sends after a key is pressed.
enum class KeyText : std::uint8_t {
    Typed,
    TypedOrShortcut, ///< Nothing used the key, but the symbol that it gives with Shift or AltGr may be a
                     ///< shortcut.
    Ignored,         ///< Ctrl was held. X11 still sends the letter if it is not a Latin one.
};

/// Passes SDL's events to Dear ImGui and the workspace.
class Input {
public:
    Input();
    Input(const Input&) = delete;
    Input& operator=(const Input&) = delete;
    ~Input();

    /// Takes the waiting events, and returns whether there were any. It stops after a button or a key that
    /// Dear ImGui must see for a frame, so that a quick click is not lost. `density` is pixels for each
    /// window unit.
    bool poll(Workspace& workspace, float density);
    /// Shows the cursor that Dear ImGui asked for.
    void updateCursor();

private:
    std::array<SDL_Cursor*, 4> cursors_;
    PlayInput play_;
    KeyText keyText_ = KeyText::Typed;
};

} // namespace sandtable
