#include "app/shell/input.hpp"

#include "app/panels/common/key_caps.hpp"
#include "app/shell/keyboard.hpp"

#include <cfloat>
#include <imgui_internal.h>
#include <utility>

namespace sandtable {
namespace {

/// The only keys that Dear ImGui hears of.
constexpr std::array<std::pair<SDL_Keycode, ImGuiKey>, 18> editingKeys{{{SDLK_LEFT, ImGuiKey_LeftArrow},
                                                                        {SDLK_RIGHT, ImGuiKey_RightArrow},
                                                                        {SDLK_UP, ImGuiKey_UpArrow},
                                                                        {SDLK_DOWN, ImGuiKey_DownArrow},
                                                                        {SDLK_HOME, ImGuiKey_Home},
                                                                        {SDLK_END, ImGuiKey_End},
                                                                        {SDLK_DELETE, ImGuiKey_Delete},
                                                                        {SDLK_BACKSPACE, ImGuiKey_Backspace},
                                                                        {SDLK_RETURN, ImGuiKey_Enter},
                                                                        {SDLK_KP_ENTER, ImGuiKey_Enter},
                                                                        {SDLK_ESCAPE, ImGuiKey_Escape},
                                                                        {SDLK_TAB, ImGuiKey_Tab},
                                                                        {SDLK_a, ImGuiKey_A},
                                                                        {SDLK_c, ImGuiKey_C},
                                                                        {SDLK_v, ImGuiKey_V},
                                                                        {SDLK_x, ImGuiKey_X},
                                                                        {SDLK_y, ImGuiKey_Y},
                                                                        {SDLK_z, ImGuiKey_Z}}};

bool keysAreTaken(const Workspace& workspace) {
    return workspace.dialogOpen() || ImGui::GetIO().WantTextInput ||
           ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
}

/// If a value is being typed, lets it take effect and has the command follow.
bool interruptTyping(Workspace& workspace, Command command) {
    if (!ImGui::GetIO().WantTextInput || workspace.dialogOpen()) {
        return false;
    }
    ImGui::ClearActiveID();
    workspace.runAfterDrawing(command);
    return true;
}

/// True if the shortcut is that of a command.
bool pressShortcut(Workspace& workspace, const std::string& shortcut, bool repeated) {
    // A reload that comes too late must not restart the fight.
    const bool busy = keysAreTaken(workspace) ||
                      (shortcut == infoOf(Command::Restart).shortcut && workspace.playerJustDied());
    for (const CommandInfo& info : commands()) {
        const bool interrupts = info.command == Command::Quit || info.command == Command::SaveMap ||
                                info.command == Command::PlayMap;
        if (interrupts && shortcut == info.shortcut && info.worksWhile(workspace.editing()) &&
            interruptTyping(workspace, info.command)) {
            return true;
        }
        const bool always =
            info.command == Command::Quit || (info.command == Command::ShowKeys && workspace.keysOpen());
        if (!shortcut.empty() && shortcut == info.shortcut && info.worksWhile(workspace.editing()) &&
            (!repeated || info.repeats) && (!busy || always)) {
            info.command == Command::SaveReplay ? workspace.saveReplayOrEdits() : workspace.run(info.command);
            return true;
        }
    }
    return false;
}

/// True if the key has been used, or belongs to a text box or a dialog.
bool pressKey(Workspace& workspace, const SDL_KeyboardEvent& event) {
    const std::string shortcut = shortcutOf(event.keysym);
    if (pressShortcut(workspace, shortcut, event.repeat != 0) || keysAreTaken(workspace)) {
        return true;
    }
    if (event.repeat == 0 && workspace.editing() && !shortcut.empty()) {
        workspace.editorMode()->pressToolKey(shortcut);
    }
    // The digits go by place, since a French layout needs Shift for them.
    const SDL_Scancode code = event.keysym.scancode;
    const bool digit = code >= SDL_SCANCODE_1 && code <= SDL_SCANCODE_0 && !picksThirdSymbol(event.keysym);
    if (digit && event.repeat == 0) {
        workspace.toggleLayer(static_cast<std::size_t>(code - SDL_SCANCODE_1));
    }
    return digit;
}

/// True if Dear ImGui must see a frame before the next event.
bool takeKey(Workspace& workspace, const SDL_KeyboardEvent& event, KeyText& text) {
    const bool down = event.type == SDL_KEYDOWN;
    const bool forDialog = keysAreTaken(workspace);
    const SDL_Keycode sym = latinKeyOf(event.keysym);
    const auto* key =
        std::find_if(editingKeys.begin(), editingKeys.end(), [&](const auto& k) { return k.first == sym; });
    const bool edits = key != editingKeys.end();
    if (edits) {
        gui::setKey(key->second, down && forDialog);
    }
    gui::setModifiers((event.keysym.mod & KMOD_CTRL) != 0, (event.keysym.mod & KMOD_SHIFT) != 0);
    if (down) {
        const bool used = pressKey(workspace, event);
        const bool chord = (event.keysym.mod & KMOD_CTRL) != 0 && (event.keysym.mod & KMOD_ALT) == 0;
        text = chord ? KeyText::Ignored : (used ? KeyText::Typed : KeyText::TypedOrShortcut);
    }
    return (forDialog && edits) || workspace.dialogOpen() != forDialog;
}

void takeText(Workspace& workspace, const char* text, KeyText use) {
    if (use != KeyText::Ignored) {
        ImGui::GetIO().AddInputCharactersUTF8(text);
    }
    if (use == KeyText::TypedOrShortcut && SDL_ispunct(static_cast<unsigned char>(text[0])) != 0) {
        pressShortcut(workspace, text, false);
    }
}

void takeButton(const SDL_MouseButtonEvent& event) {
    constexpr std::array<int, 3> order{SDL_BUTTON_LEFT, SDL_BUTTON_RIGHT, SDL_BUTTON_MIDDLE};
    for (std::size_t i = 0; i < order.size(); ++i) {
        if (event.button == order[i]) {
            gui::setButton(static_cast<int>(i), event.type == SDL_MOUSEBUTTONDOWN);
        }
    }
}

bool nextIsButton() {
    SDL_Event next;
    return SDL_PeepEvents(&next, 1, SDL_PEEKEVENT, SDL_MOUSEMOTION, SDL_MOUSEWHEEL) > 0 &&
           next.type != SDL_MOUSEMOTION;
}

/// True if Dear ImGui must see a frame before the next event.
bool take(Workspace& workspace, const SDL_Event& event, float density, KeyText& text) {
    switch (event.type) {
    case SDL_QUIT:
        if (!interruptTyping(workspace, Command::Quit)) {
            workspace.run(Command::Quit);
        }
        return true;
    case SDL_MOUSEMOTION:
        gui::setPointer(
            {static_cast<float>(event.motion.x) * density, static_cast<float>(event.motion.y) * density});
        return nextIsButton();
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP: takeButton(event.button); return true;
    case SDL_CONTROLLERBUTTONDOWN: workspace.run(Command::TogglePause); return false;
    case SDL_MOUSEWHEEL: gui::turnWheel(event.wheel.preciseY); return false;
    case SDL_KEYDOWN:
    case SDL_KEYUP: return takeKey(workspace, event.key, text);
    case SDL_TEXTINPUT:
        takeText(workspace, event.text.text, std::exchange(text, KeyText::Typed));
        return false;
    case SDL_DROPFILE:
        workspace.open(event.drop.file, {});
        SDL_free(event.drop.file);
        return false;
    case SDL_WINDOWEVENT:
        if (event.window.event == SDL_WINDOWEVENT_LEAVE && !ImGui::IsAnyMouseDown()) {
            gui::setPointer({-FLT_MAX, -FLT_MAX});
        }
        return false;
    default: return false;
    }
}

} // namespace

Input::Input()
    : cursors_{SDL_CreateSystemCursor(SDL_SYSTEM_CURSOR_ARROW),
               SDL_CreateSystemCursor(SDL_SYSTEM_CURSOR_IBEAM),
               SDL_CreateSystemCursor(SDL_SYSTEM_CURSOR_SIZEWE),
               SDL_CreateSystemCursor(SDL_SYSTEM_CURSOR_SIZENS)} {
    setKeyCapSource(keyCapAt);
    gui::setClipboard(
        [] {
            static std::string kept;
            const std::unique_ptr<char, void (*)(void*)> text(SDL_GetClipboardText(), SDL_free);
            return kept.assign(text ? text.get() : "").c_str();
        },
        [](const char* text) { SDL_SetClipboardText(text); });
}

Input::~Input() {
    setKeyCapSource(nullptr);
    for (SDL_Cursor* cursor : cursors_) {
        SDL_FreeCursor(cursor);
    }
}

bool Input::poll(Workspace& workspace, float density) {
    bool any = false;
    if (workspace.piloting()) {
        play_.wakeControllers();
    }
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        any = true;
        keyText_ = event.type == SDL_KEYDOWN || event.type == SDL_KEYUP ? KeyText::Typed : keyText_;
        if (!play_.take(event, workspace.session().pilot().controls,
                        workspace.piloting() && !keysAreTaken(workspace)) &&
            take(workspace, event, density, keyText_)) {
            break;
        }
    }
    return any;
}

void Input::updateCursor() {
    constexpr std::array<ImGuiMouseCursor, 4> shapes{ImGuiMouseCursor_Arrow, ImGuiMouseCursor_TextInput,
                                                     ImGuiMouseCursor_ResizeEW, ImGuiMouseCursor_ResizeNS};
    const auto index = static_cast<std::size_t>(
        std::find(shapes.begin(), shapes.end(), ImGui::GetMouseCursor()) - shapes.begin());
    SDL_Cursor* wanted = cursors_[index % shapes.size()];
    if (wanted != nullptr && wanted != SDL_GetCursor()) {
        SDL_SetCursor(wanted);
    }
}

} // namespace sandtable
