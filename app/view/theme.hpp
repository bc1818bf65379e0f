#pragma once

#include "app/view/gui_version.hpp"
#include "engine/geometry/types.hpp"

#include <sandtable/ai/states.hpp>

#include <imgui.h>

#include <array>
#include <string>

namespace sandtable {

using Colour = ImU32;

constexpr Colour rgb(std::uint32_t hex) {
    return IM_COL32(hex >> 16U, (hex >> 8U) & 0xFFU, hex & 0xFFU, 255U);
}
/// With its opacity scaled by `share`.
Colour faded(Colour colour, float share);
Colour blended(Colour from, Colour to, float share);
/// As it looks on a storey below the one on show.
Colour dimmed(Colour colour);

namespace colour {

inline constexpr Colour bar = rgb(0x12151a);
inline constexpr Colour panel = rgb(0x191d24);
inline constexpr Colour control = rgb(0x252b35);
inline constexpr Colour controlHover = rgb(0x323a48);
inline constexpr Colour accent = rgb(0x2f62a8);
inline constexpr Colour selection = rgb(0x233c62);
inline constexpr Colour text = rgb(0xdde2ea);
inline constexpr Colour muted = rgb(0x8b94a3);
inline constexpr Colour faint = rgb(0x5c6573);
inline constexpr Colour ink = rgb(0x0d0f13);
inline constexpr Colour white = rgb(0xffffff);

inline constexpr Colour beyondMap = rgb(0x161a1c);
inline constexpr Colour ground = rgb(0x222929);
inline constexpr Colour wall = rgb(0xaab2c0);
inline constexpr Colour low = rgb(0x857a5c);
inline constexpr Colour window = rgb(0x7fd0e6);
inline constexpr Colour thin = rgb(0xb9825a);
inline constexpr Colour water = rgb(0x25475d);
inline constexpr Colour pit = rgb(0x0b0d10);
inline constexpr Colour platform = rgb(0x414c4a);
inline constexpr Colour floor = rgb(0x394246);
inline constexpr Colour stairs = rgb(0x8794a0);
inline constexpr Colour door = rgb(0xd8ad6a);
inline constexpr Colour loot = rgb(0xd9c9a0);

inline constexpr Colour blue = rgb(0x58a6ff);
inline constexpr Colour orange = rgb(0xff9248);
inline constexpr Colour green = rgb(0x6dd6a5);
inline constexpr Colour yellow = rgb(0xe8ca64);
inline constexpr Colour red = rgb(0xe5605e);
inline constexpr Colour violet = rgb(0xb995f5);

Colour of(ai::Confidence confidence);

} // namespace colour

enum class Font : std::uint8_t { Body, Small, Bold, Title };
inline constexpr std::array<float, 4> fontSizes{16, 14.5F, 16.5F, 21};

ImFont* fontOf(Font font);
/// A length given for a screen of ordinary density, in this screen's pixels.
float px(float length);
Vec2 textSize(std::string_view text, Font font = Font::Body);
/// Cut short with an ellipsis if it is wider than `width`.
std::string fitted(std::string_view text, float width, Font font = Font::Body);
void drawText(ImDrawList& list, Vec2 topLeft, std::string_view text, Colour colour, Font font = Font::Body);

inline ImVec2 im(Vec2 v) {
    return {v.x, v.y};
}
inline Vec2 vec(ImVec2 v) {
    return {v.x, v.y};
}

/// Sets Dear ImGui's style, for the fonts that are loaded.
void applyTheme();

} // namespace sandtable
