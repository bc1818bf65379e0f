#include "app/view/theme.hpp"

#include <cfloat>

namespace sandtable {

Colour faded(Colour colour, float share) {
    const auto alpha =
        static_cast<Colour>(static_cast<float>(colour >> IM_COL32_A_SHIFT) * ai::clamp01(share));
    return (colour & ~IM_COL32_A_MASK) | alpha << IM_COL32_A_SHIFT;
}

Colour blended(Colour from, Colour to, float share) {
    Colour out = 0;
    for (unsigned shift = 0; shift < 32; shift += 8) {
        const float channel = ai::mix(static_cast<float>((from >> shift) & 0xFFU),
                                      static_cast<float>((to >> shift) & 0xFFU), ai::clamp01(share));
        out |= static_cast<Colour>(std::lround(channel)) << shift;
    }
    return out;
}

Colour dimmed(Colour colour) {
    return (blended(colour, rgb(0x181c1e), 0.6F) & ~IM_COL32_A_MASK) | (colour & IM_COL32_A_MASK);
}

Colour colour::of(ai::Confidence confidence) {
    constexpr std::array<Colour, 5> colours{rgb(0xd9595b), rgb(0xd9944e), rgb(0x8b94a3), rgb(0x57b48c),
                                            green};
    return colours[static_cast<std::size_t>(confidence)];
}

ImFont* fontOf(Font font) {
    return ImGui::GetIO().Fonts->Fonts[static_cast<int>(font)];
}

float px(float length) {
    return length * gui::sizeOf(*fontOf(Font::Body)) / fontSizes[0];
}

Vec2 textSize(std::string_view text, Font font) {
    ImFont* face = fontOf(font);
    return text.empty() ? Vec2{0, gui::sizeOf(*face)}
                        : vec(face->CalcTextSizeA(gui::sizeOf(*face), FLT_MAX, 0, text.data(),
                                                  text.data() + text.size()));
}

std::string fitted(std::string_view text, float width, Font font) {
    constexpr std::string_view ellipsis = "…";
    if (textSize(text, font).x <= width + 0.5F) {
        return std::string(text);
    }
    ImFont* face = fontOf(font);
    const float room = width - textSize(ellipsis, font).x;
    const char* end = text.data();
    if (room > 0) {
        face->CalcTextSizeA(gui::sizeOf(*face), room, 0, text.data(), text.data() + text.size(), &end);
    }
    return end == text.data() ? std::string() : std::string(text.data(), end).append(ellipsis);
}

void drawText(ImDrawList& list, Vec2 topLeft, std::string_view text, Colour colour, Font font) {
    if (!text.empty()) {
        list.AddText(fontOf(font), gui::sizeOf(*fontOf(font)), im(topLeft), colour, text.data(),
                     text.data() + text.size());
    }
}

void applyTheme() {
    ImGuiStyle style;
    style.WindowPadding = {14, 12};
    style.FramePadding = {10, 6};
    style.ItemSpacing = {6, 6};
    style.WindowBorderSize = 0;
    style.ChildBorderSize = 0;
    style.FrameRounding = 5;
    style.PopupRounding = 6;
    style.GrabRounding = 4;
    style.ScrollbarSize = 10;
    style.ScaleAllSizes(px(1));

    const auto set = [&](std::initializer_list<ImGuiCol> slots, Colour value) {
        for (const ImGuiCol slot : slots) {
            style.Colors[slot] = ImGui::ColorConvertU32ToFloat4(value);
        }
    };
    set({ImGuiCol_Text}, colour::text);
    set({ImGuiCol_TextDisabled}, colour::muted);
    set({ImGuiCol_WindowBg, ImGuiCol_TitleBg, ImGuiCol_TitleBgActive}, colour::panel);
    set({ImGuiCol_PopupBg}, rgb(0x1e232c));
    set({ImGuiCol_MenuBarBg}, colour::bar);
    set({ImGuiCol_Button, ImGuiCol_FrameBg, ImGuiCol_HeaderHovered}, colour::control);
    set({ImGuiCol_ButtonHovered, ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_Border,
         ImGuiCol_Separator, ImGuiCol_ScrollbarGrab},
        colour::controlHover);
    set({ImGuiCol_ButtonActive, ImGuiCol_HeaderActive, ImGuiCol_SliderGrab, ImGuiCol_PlotHistogram,
         ImGuiCol_TextSelectedBg},
        colour::accent);
    set({ImGuiCol_Header}, colour::selection);
    set({ImGuiCol_CheckMark, ImGuiCol_SliderGrabActive}, colour::blue);
    set({ImGuiCol_ScrollbarBg, ImGuiCol_ChildBg}, 0);
    set({ImGuiCol_ModalWindowDimBg}, faded(colour::ink, 0.55F));
    ImGui::GetStyle() = style;
}

} // namespace sandtable
