#include "app/shell/keyboard.hpp"

#include <glib.h>

#include <array>

namespace sandtable {
namespace {

bool isLatinLetter(SDL_Keycode key) {
    return key >= SDLK_a && key <= SDLK_z;
}

bool isCharacter(SDL_Keycode key) {
    return key > SDLK_SPACE && key != SDLK_DELETE && (key & SDLK_SCANCODE_MASK) == 0;
}

} // namespace

SDL_Keycode latinKeyOf(const SDL_Keysym& key) {
    // SDL names each place after the key that a US layout has there.
    const SDL_Keycode us = SDL_GetKeyFromName(SDL_GetScancodeName(key.scancode));
    const bool foreign = key.sym == SDLK_UNKNOWN || (isCharacter(key.sym) && key.sym > SDLK_DELETE);
    // Greek and Hebrew layouts have punctuation in the place of Q, and no Q elsewhere.
    const bool displaced = isCharacter(key.sym) && !isLatinLetter(key.sym) && isLatinLetter(us) &&
                           SDL_GetScancodeFromKey(us) == SDL_SCANCODE_UNKNOWN;
    return (foreign || displaced) && isCharacter(us) ? us : key.sym;
}

bool picksThirdSymbol(const SDL_Keysym& key) {
    return (key.mod & (KMOD_MODE | KMOD_RALT)) != 0;
}

std::string shortcutOf(const SDL_Keysym& key) {
    const SDL_Keycode sym = latinKeyOf(key);
    const bool control = (key.mod & KMOD_CTRL) != 0;
    const bool shifted = (key.mod & KMOD_SHIFT) != 0;
    if (isCharacter(sym) && !control && (picksThirdSymbol(key) || (shifted && !isLatinLetter(sym)))) {
        return "";
    }
    std::string name = SDL_GetKeyName(sym);
    if (sym == SDLK_EQUALS || sym == SDLK_KP_PLUS) {
        name = "+";
    } else if (sym == SDLK_KP_MINUS) {
        name = "-";
    } else if (sym == SDLK_KP_ENTER || sym == SDLK_BACKSPACE) {
        name = sym == SDLK_KP_ENTER ? "Return" : "Delete";
    } else if (sym == SDLK_y && control) {
        return "Ctrl+Shift+Z";
    }
    // Shift and a letter alone is still that letter.
    const bool shift = shifted && (name.size() > 1 || control);
    return std::string(control ? "Ctrl+" : "") + ((key.mod & KMOD_ALT) != 0 ? "Alt+" : "") +
           (shift ? "Shift+" : "") + name;
}

std::string keyCapAt(char usKey) {
    const SDL_Keycode key = SDL_GetKeyFromScancode(static_cast<SDL_Scancode>(SDL_SCANCODE_A + (usKey - 'A')));
    if (!isCharacter(key)) {
        return {usKey};
    }
    std::array<char, 8> cap{};
    g_unichar_to_utf8(g_unichar_toupper(static_cast<gunichar>(key)), cap.data());
    return cap.data();
}

} // namespace sandtable
