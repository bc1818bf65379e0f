#include "app/view/gui_version.hpp"

#include <bit>
#include <cmath>

namespace sandtable::gui {
namespace {

struct Clipboard {
    const char* (*get)() = nullptr;
    void (*set)(const char*) = nullptr;
};

// Dear ImGui takes plain functions, and there is one system clipboard.
Clipboard clipboard;

} // namespace

float fontSizeFor(float pixels) {
    return IMGUI_VERSION_NUM >= 19200 ? std::floor(pixels) : pixels;
}

float sizeOf(const ImFont& font) {
#if IMGUI_VERSION_NUM >= 19200
    return font.LegacySize;
#else
    return font.FontSize;
#endif
}

void pushFont(ImFont* font) {
#if IMGUI_VERSION_NUM >= 19200
    ImGui::PushFont(font, sizeOf(*font));
#else
    ImGui::PushFont(font);
#endif
}

void beginPaddedChild(const char* id, ImVec2 size) {
#if IMGUI_VERSION_NUM >= 19000
    ImGui::BeginChild(id, size, ImGuiChildFlags_AlwaysUseWindowPadding);
#else
    ImGui::BeginChild(id, size, false, ImGuiWindowFlags_AlwaysUseWindowPadding);
#endif
}

bool underlay(const char* id, ImVec2 size) {
#if IMGUI_VERSION_NUM >= 18970
    ImGui::SetNextItemAllowOverlap();
    return ImGui::InvisibleButton(id, size);
#else
    const bool clicked = ImGui::InvisibleButton(id, size);
    ImGui::SetItemAllowOverlap();
    return clicked;
#endif
}

std::span<ImDrawList* const> listsOf(const ImDrawData& data) {
#if IMGUI_VERSION_NUM >= 18980
    return {data.CmdLists.begin(), data.CmdLists.end()};
#else
    return {data.CmdLists, static_cast<std::size_t>(data.CmdListsCount)};
#endif
}

ImTextureID textureNumbered(std::size_t number) {
    return std::bit_cast<ImTextureID>(number);
}

std::size_t textureNumberOf(const ImDrawCmd& command) {
#if IMGUI_VERSION_NUM >= 19200
    return std::bit_cast<std::size_t>(command.TexRef._TexID);
#else
    return std::bit_cast<std::size_t>(command.TextureId);
#endif
}

void beginList(ImDrawList& list) {
    list._ResetForNewFrame();
#if IMGUI_VERSION_NUM >= 19200
    list.PushTexture(ImGui::GetIO().Fonts->TexRef);
#else
    list.PushTextureID(ImGui::GetIO().Fonts->TexID);
#endif
}

void setClipboard(const char* (*get)(), void (*set)(const char*)) {
    clipboard = {get, set};
#if IMGUI_VERSION_NUM >= 19110
    ImGui::GetPlatformIO().Platform_GetClipboardTextFn = [](ImGuiContext*) { return clipboard.get(); };
    ImGui::GetPlatformIO().Platform_SetClipboardTextFn = [](ImGuiContext*, const char* text) {
        clipboard.set(text);
    };
#else
    ImGui::GetIO().GetClipboardTextFn = [](void*) { return clipboard.get(); };
    ImGui::GetIO().SetClipboardTextFn = [](void*, const char* text) { clipboard.set(text); };
#endif
}

#if IMGUI_VERSION_NUM >= 18900

void configure() {
    // The app gives each click and key a frame of its own.
    ImGui::GetIO().ConfigInputTrickleEventQueue = false;
}
void setKey(ImGuiKey key, bool down) {
    ImGui::GetIO().AddKeyEvent(key, down);
}
void setModifiers(bool control, bool shift) {
    setKey(ImGuiMod_Ctrl, control);
    setKey(ImGuiMod_Shift, shift);
}
void setPointer(ImVec2 at) {
    ImGui::GetIO().AddMousePosEvent(at.x, at.y);
}
void setButton(int button, bool down) {
    ImGui::GetIO().AddMouseButtonEvent(button, down);
}
void turnWheel(float notches) {
    ImGui::GetIO().AddMouseWheelEvent(0, notches);
}
bool pressed(ImGuiKey key) {
    return ImGui::IsKeyPressed(key, false);
}

#else

void configure() {}
void setKey(ImGuiKey key, bool down) {
    // Any index will do, as long as each key has its own.
    constexpr int span = 256;
    ImGui::GetIO().KeyMap[key] = key % span;
    ImGui::GetIO().KeysDown[key % span] = down;
}
void setModifiers(bool control, bool shift) {
    ImGui::GetIO().KeyCtrl = control;
    ImGui::GetIO().KeyShift = shift;
}
void setPointer(ImVec2 at) {
    ImGui::GetIO().MousePos = at;
}
void setButton(int button, bool down) {
    ImGui::GetIO().MouseDown[button] = down;
}
void turnWheel(float notches) {
    ImGui::GetIO().MouseWheel += notches;
}
bool pressed(ImGuiKey key) {
    return ImGui::IsKeyPressed(ImGui::GetKeyIndex(key), false);
}

#endif

} // namespace sandtable::gui
