#pragma once

#include "app/view/theme.hpp"

#include <sandtable/ai/explain.hpp>

#include <vector>

/// Dear ImGui in the app's style. Text is always drawn as it is, never taken for a format or an id.
namespace sandtable::ui {

struct Run {
    std::string text;
    Colour colour = colour::text;
    Font font = Font::Body;
    std::string help{};
};

/// Dear ImGui would also break a line at a decimal point.
std::string withBreaks(std::string_view text, float width, Font font);

void text(const Run& run);
void paragraph(const Run& run);
/// One line with a part at each side. The left one is cut short if they would meet.
void row(const Run& left, const Run& right);
/// A `row` in bold with space above it.
void heading(const std::string& title, const std::string& help, const Run& right = {});
/// Short runs side by side, wrapping to new lines.
void flow(std::span<const Run> runs);
/// "name 1.2" for each term, each with its help, the later ones led by `joiner`. Terms equal to `idle` are
/// left out.
std::vector<Run> termRuns(std::span<const ai::Term> terms, std::string_view joiner, int decimals,
                          float idle = 0);

/// Shows a tooltip for the last item, while the pointer is on it.
void tooltip(std::string_view help);
void showTooltip(std::string_view help);
bool button(const char* label, std::string_view help, float width = 0, bool lit = false);
/// The width for each of so many buttons that are to fill a line.
float shareOfWidth(int count);
/// Takes up the full width and so much height, and returns those pixels.
Box claim(float height);
/// A full-width row that can be clicked, with nothing drawn in it but its highlight. Buttons may lie on it.
bool pickable(int id, bool selected, float height, Box& box);
/// A `pickable` row with a box that is filled in `tint` when it is on.
bool tickRow(int id, const Run& label, bool on, Colour tint, float height, const Run& right = {});
/// A full-width box to type in. True when Enter is pressed.
bool input(const char* id, const char* hint, std::span<char> text);
/// Call inside a menu or a popup.
void closeOnEscape();
/// An entry of a popup list, which closes it.
bool choice(int id, const std::string& label);
/// A button that shows `label` and opens a list. If this returns true, draw choices and call
/// `ImGui::EndPopup`.
bool dropDown(const char* id, const std::string& label, float width, float listPixels = 0);
/// Centred on the box's height; `align` runs from 0 at its left to 1 at its right.
void textIn(const Box& box, float align, const Run& run);
void fill(const Box& box, Colour colour, float rounding = 3);
void gap(float pixels);

} // namespace sandtable::ui
