#include "app/panels/common/widgets.hpp"

#include <fmt/core.h>

namespace sandtable::ui {
namespace {

bool pointerIn(const Box& box) {
    return ImGui::IsWindowHovered() && ImGui::IsMouseHoveringRect(im(box.min), im(box.max));
}

} // namespace

std::string withBreaks(std::string_view text, float width, Font font) {
    std::string broken(text);
    for (std::size_t line = 0, word = 0; word < text.size();) {
        const std::size_t end = std::min(text.find_first_of(" \n", word), text.size());
        if (word > line && textSize(text.substr(line, end - line), font).x > width) {
            broken[word - 1] = '\n';
            line = word;
        }
        word = end + 1;
        line = end < text.size() && text[end] == '\n' ? word : line;
    }
    return broken;
}

void text(const Run& run) {
    gui::pushFont(fontOf(run.font));
    ImGui::PushStyleColor(ImGuiCol_Text, run.colour);
    ImGui::TextUnformatted(run.text.data(), run.text.data() + run.text.size());
    ImGui::PopStyleColor();
    ImGui::PopFont();
    tooltip(run.help);
}

void paragraph(const Run& run) {
    // Dear ImGui's own wrapping is left only the words that are longer than a line.
    ImGui::PushTextWrapPos(0);
    text({withBreaks(run.text, ImGui::GetContentRegionAvail().x - 1, run.font), run.colour, run.font,
          run.help});
    ImGui::PopTextWrapPos();
}

void row(const Run& left, const Run& right) {
    const Box box = claim(textSize("", left.font).y);
    const float rightWidth =
        std::min(textSize(right.text, right.font).x,
                 std::max(box.size().x * 0.62F, box.size().x - textSize(left.text, left.font).x - px(8)));
    textIn({box.min, box.max - Vec2{rightWidth + px(8), 0}}, 0, left);
    textIn({{box.max.x - rightWidth, box.min.y}, box.max}, 1, right);
}

void heading(const std::string& title, const std::string& help, const Run& right) {
    gap(8);
    row({title, colour::text, Font::Bold, help}, right);
}

void flow(std::span<const Run> runs) {
    const float width = ImGui::GetContentRegionAvail().x;
    const float space = px(5);
    float used = 0;
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {space, px(3)});
    for (const Run& run : runs) {
        const float size = textSize(run.text, run.font).x;
        if (used > 0 && used + size <= width) {
            ImGui::SameLine();
        } else {
            used = 0;
        }
        text(run);
        used += size + space;
    }
    ImGui::PopStyleVar();
}

std::vector<Run> termRuns(std::span<const ai::Term> terms, std::string_view joiner, int decimals,
                          float idle) {
    std::vector<Run> runs;
    for (const ai::Term& term : terms) {
        if (std::abs(term.value - idle) * std::pow(10.0F, static_cast<float>(decimals)) >= 0.5F) {
            const ai::TermText about = describe(term.id);
            const bool less = term.value < 0 && !runs.empty();
            runs.push_back({fmt::format("{}{} {:.{}f}", runs.empty() ? "" : (less ? "− " : joiner),
                                        about.name, less ? -term.value : term.value, decimals),
                            colour::muted, Font::Small, std::string(about.help)});
        }
    }
    return runs;
}

void tooltip(std::string_view help) {
    if (!help.empty() && ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled)) {
        showTooltip(help);
    }
}

void showTooltip(std::string_view help) {
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(10), px(7)});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, px(5));
    ImGui::BeginTooltip();
    ImGui::PushTextWrapPos(px(360));
    text({withBreaks(help, px(345), Font::Small), colour::text, Font::Small});
    ImGui::PopTextWrapPos();
    ImGui::EndTooltip();
    ImGui::PopStyleVar(2);
}

bool button(const char* label, std::string_view help, float width, bool lit) {
    ImGui::PushStyleColor(ImGuiCol_Button, lit ? colour::accent : colour::control);
    ImGui::PushStyleColor(ImGuiCol_ButtonHovered,
                          lit ? blended(colour::accent, colour::white, 0.1F) : colour::controlHover);
    const bool pressed = ImGui::Button(label, {px(width), 0});
    ImGui::PopStyleColor(2);
    tooltip(help);
    return pressed;
}

Box claim(float height) {
    const Vec2 corner = vec(ImGui::GetCursorScreenPos());
    const Vec2 size{std::max(ImGui::GetContentRegionAvail().x, 1.0F), height};
    ImGui::Dummy(im(size));
    return {corner, corner + size};
}

bool pickable(int id, bool selected, float height, Box& box) {
    ImGui::PushID(id);
    const bool clicked = gui::underlay("row", {std::max(ImGui::GetContentRegionAvail().x, 1.0F), height});
    ImGui::PopID();
    box = {vec(ImGui::GetItemRectMin()), vec(ImGui::GetItemRectMax())};
    if (selected || ImGui::IsItemHovered()) {
        fill({box.min - Vec2{px(5), 0}, box.max + Vec2{px(5), 0}},
             selected ? colour::selection : colour::control, 4);
    }
    return clicked;
}

bool tickRow(int id, const Run& label, bool on, Colour tint, float height, const Run& right) {
    Box box;
    const bool clicked = pickable(id, false, height, box);
    tooltip(label.help);
    const Box swatch = around({box.min.x + px(7), box.centre().y}, px(7));
    if (on) {
        fill(swatch, tint);
    } else {
        ImGui::GetWindowDrawList()->AddRect(im(swatch.min), im(swatch.max), colour::faint, px(3), 0,
                                            px(1.3F));
    }
    textIn({box.min + Vec2{px(23), 0}, box.max - Vec2{textSize(right.text, right.font).x + px(4), 0}}, 0,
           {label.text, on ? label.colour : colour::muted, label.font});
    textIn(box, 1, right);
    return clicked;
}

bool input(const char* id, const char* hint, std::span<char> text) {
    ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x);
    return ImGui::InputTextWithHint(id, hint, text.data(), text.size(), ImGuiInputTextFlags_EnterReturnsTrue);
}

void closeOnEscape() {
    if (gui::pressed(ImGuiKey_Escape)) {
        ImGui::CloseCurrentPopup();
    }
}

bool choice(int id, const std::string& label) {
    Box box;
    const bool clicked = pickable(id, false, std::round(px(20)), box);
    textIn(box, 0, {label});
    if (clicked) {
        ImGui::CloseCurrentPopup();
    }
    closeOnEscape();
    return clicked;
}

bool dropDown(const char* id, const std::string& label, float width, float listPixels) {
    ImGui::PushID(id);
    const bool clicked = button("", "", width);
    ImGui::PopID();
    const Box box{vec(ImGui::GetItemRectMin()), vec(ImGui::GetItemRectMax())};
    const Vec2 tip{box.max.x - px(10), box.centre().y + px(3)};
    textIn({box.min + Vec2{px(8), 0}, box.max - Vec2{px(17), 0}}, 0, {label, colour::text, Font::Small});
    ImGui::GetWindowDrawList()->AddTriangleFilled(im(tip), im(tip + Vec2{px(-4), px(-5)}),
                                                  im(tip + Vec2{px(4), px(-5)}), colour::muted);
    if (clicked) {
        ImGui::OpenPopup(id);
    }
    ImGui::SetNextWindowSizeConstraints({std::max({box.size().x, px(170), listPixels}), 0},
                                        {std::max({box.size().x, px(170), listPixels}), px(420)});
    return ImGui::BeginPopup(id);
}

float shareOfWidth(int count) {
    return (ImGui::GetContentRegionAvail().x -
            static_cast<float>(count - 1) * ImGui::GetStyle().ItemSpacing.x) /
           static_cast<float>(count) / px(1);
}

void textIn(const Box& box, float align, const Run& run) {
    const std::string shown = fitted(run.text, box.size().x, run.font);
    const Vec2 size = textSize(shown, run.font);
    const Vec2 corner{box.min.x + (box.size().x - size.x) * align, box.centre().y - size.y / 2};
    drawText(*ImGui::GetWindowDrawList(), corner, shown, run.colour, run.font);
    if ((!run.help.empty() || shown != run.text) && pointerIn({corner, corner + size})) {
        showTooltip(run.help.empty() ? run.text : run.help);
    }
}

void fill(const Box& box, Colour colour, float rounding) {
    if (box.max.x > box.min.x) {
        ImGui::GetWindowDrawList()->AddRectFilled(im(box.min), im(box.max), colour, px(rounding));
    }
}

void gap(float pixels) {
    ImGui::SetCursorPosY(ImGui::GetCursorPosY() + std::round(px(pixels)));
}

} // namespace sandtable::ui
