#pragma once

#include "app/editor/fields.hpp"
#include "app/panels/common/widgets.hpp"

namespace sandtable {

/// The value of the one control that is being dragged or typed in, until it is let go.
struct ActiveControl {
    ImGuiID id = 0;
    ImGuiID activeNumber = 0; ///< The number box that was active on the last frame, changed or not.
    double number = 0;
    std::array<char, 2048> text{};

    /// Why what was last typed in a box was not taken.
    struct Refusal {
        ImGuiID id = 0;
        std::string text;
    };
    Refusal refusal;
};

namespace ui {

/// A row with a field's name and a control for its value. If `resettable`, the name is lit and has a button
/// to reset it. Returns the new value when the user is done with it; a `Null` one is a reset.
std::optional<Node> control(ActiveControl& activeControl, const Field& field, const std::string& value,
                            bool resettable);
/// A control under its name, for a long value in a narrow panel.
std::optional<Node> wideControl(ActiveControl& activeControl, const Field& field, const std::string& value);
/// A row for each weapon of a list, with its ammunition, and a way to add one. Returns the list once it
/// changes.
std::optional<Node> loadout(ActiveControl& activeControl, const Node& list, const Rules& rules,
                            bool resettable);
/// Call just after the box with this id. Shows under it why its value was refused, until the next click.
void drawRefusal(ActiveControl& activeControl, ImGuiID id);
/// A square button, with no frame until it is pointed at, in the right end of a row.
bool glyphButton(const char* glyph, std::string_view help, Box& row);
/// A drop-down list. Returns the position of a label on the frame that it is chosen.
std::optional<std::size_t> chooser(const char* id, const std::string& shown,
                                   std::span<const std::string> labels, float width);

/// Makes the controls in its scope small.
struct Compact {
    Compact();
    Compact(const Compact&) = delete;
    Compact& operator=(const Compact&) = delete;
    ~Compact();
};

} // namespace ui

} // namespace sandtable
