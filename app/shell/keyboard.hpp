#pragma once

#include <SDL.h>

#include <string>

namespace sandtable {

/// The key that a press means to a shortcut. A Latin letter is itself, wherever the layout has it. A key of
/// another script stands for the one that a US layout has in its place.
SDL_Keycode latinKeyOf(const SDL_Keysym& key);
/// As the command table writes it, such as "Ctrl+O". Empty for a symbol that Shift or AltGr picks, which SDL
/// tells only in the text that follows.
std::string shortcutOf(const SDL_Keysym& key);
/// Whether AltGr is held, so that the key types its third symbol.
bool picksThirdSymbol(const SDL_Keysym& key);
/// A `KeyCapSource` for the layout that is in use.
std::string keyCapAt(char usKey);

} // namespace sandtable
