#pragma once

#include <imgui.h>

#include <span>

/// All that differs between Dear ImGui 1.86 and its later versions.
namespace sandtable::gui {

/// Call once there is a context.
void configure();

/// The nearest size, no larger, that a font can be loaded at.
float fontSizeFor(float pixels);
float sizeOf(const ImFont& font);
void pushFont(ImFont* font);
/// Ends with `ImGui::EndChild`.
void beginPaddedChild(const char* id, ImVec2 size);
/// An invisible button that later items may lie on top of.
bool underlay(const char* id, ImVec2 size);

std::span<ImDrawList* const> listsOf(const ImDrawData& data);
/// An id for a texture of the app's own. The font atlas has the number 0.
ImTextureID textureNumbered(std::size_t number);
std::size_t textureNumberOf(const ImDrawCmd& command);
/// Readies a list that belongs to no window.
void beginList(ImDrawList& list);

// Input, which takes effect on the next frame.
void setKey(ImGuiKey key, bool down);
void setModifiers(bool control, bool shift);
void setPointer(ImVec2 at);
void setButton(int button, bool down);
void turnWheel(float notches);
/// What `get` returns must last until its next call.
void setClipboard(const char* (*get)(), void (*set)(const char*));

/// On this frame, and not by repeating.
bool pressed(ImGuiKey key);

} // namespace sandtable::gui
