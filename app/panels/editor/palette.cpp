#include <fmt/format.h>

#include "app/panels/editor/editor_context.hpp"

namespace sandtable {
namespace {

struct Swatch {
    const char* label;
    Brush brush;
    std::string_view key;
    Colour colour;
    const char* help;
};

constexpr Colour coverSwatch = rgb(0x5fd0d8);
constexpr Colour groundSwatch = rgb(0x7c8a87);

constexpr auto commonSwatches = std::to_array<Swatch>({
    {"Select", {Tool::Select}, "V", 0, "Select, move, rotate and reshape."},
    {"Sight", {Tool::Sight}, "X", 0, "Shows what can be seen from a point."},
    {"Ruler", {Tool::Ruler}, "M", 0, "Measures a distance."},
});

constexpr auto buildSwatches = std::to_array<Swatch>({
    {"Room",
     {Tool::Room},
     "B",
     colour::wall,
     "Four walls, and above the ground a floor. It shares the walls that it meets."},
    {"Wall", {Tool::Obstacle, "wall"}, "W", colour::wall, "Stops walking, sight and shots."},
    {"Thin",
     {Tool::Obstacle, "thin"},
     "",
     colour::thin,
     "A wall that stops sight. Rifle rounds pass, weakened."},
    {"Door", {Tool::Opening, "door"}, "N", colour::thin, "Soldiers open it, or breach it if it is locked."},
    {"Doorway", {Tool::Opening, "doorway"}, "", colour::thin, "A way through a wall, with no door in it."},
    {"Window",
     {Tool::Opening, "window"},
     "I",
     colour::window,
     "Sight, shots and grenades pass between its sill and lintel."},
    {"Stairs",
     {Tool::Stairs},
     "U",
     groundSwatch,
     "They rise one storey, and cut their own hole in the floor above."},
    {"Ladder", {Tool::Climb, "ladder"}, "", groundSwatch, "Climbs one storey, to the edge of a floor."},
    {"Drop", {Tool::Climb, "drop"}, "", groundSwatch, "A place to jump down from the edge of a floor."},
    {"Floor",
     {Tool::Obstacle, "floor"},
     "",
     groundSwatch,
     "A floor, a balcony or a bridge. It is the roof of the storey below."},
    {"Low",
     {Tool::Obstacle, "low"},
     "E",
     colour::low,
     "Hides a crouching soldier; a standing one fires over it."},
    {"Prefab", {Tool::Prefab}, "T", colour::violet, "Stamps a ready-made building, or one of your own."},
});

constexpr auto groundSwatches = std::to_array<Swatch>({
    {"Water", {Tool::Obstacle, "water"}, "", rgb(0x3a6f90), "Slows whoever wades through it."},
    {"Pit", {Tool::Obstacle, "pit"}, "", colour::pit, "Cannot be crossed, but can be seen and shot over."},
    {"No go",
     {Tool::Obstacle, "no_go"},
     "",
     colour::faint,
     "Nobody walks here. It gives no cover and stops no shot."},
    {"Platform", {Tool::Obstacle, "platform"}, "", groundSwatch, "High ground, reached only by a ramp."},
    {"Ramp", {Tool::Obstacle, "ramp"}, "", groundSwatch, "Drag it uphill, to the edge of a platform."},
    {"Backdrop",
     {Tool::Backdrop},
     "",
     colour::violet,
     "A picture to trace over. It is no part of the fight."},
    {"Slot", {Tool::CoverSlot}, "", coverSwatch, "A cover slot of your own."},
    {"Ban", {Tool::CoverBan}, "", coverSwatch, "An area in which no cover slot is generated."},
});

constexpr auto forceSwatches = std::to_array<Swatch>({
    {"Squad", {Tool::Squad}, "S", colour::blue, "Four soldiers. The sides take turns."},
    {"Goal", {Tool::Goal}, "G", colour::blue, "Where the selected squad advances to."},
    {"Patrol", {Tool::Patrol}, "", colour::blue, "A loop for the selected squad to walk."},
    {"Defend",
     {Tool::Zone, "defend"},
     "D",
     colour::orange,
     "Ground that a squad keeps to unless it is confident."},
    {"Home",
     {Tool::Zone, "home"},
     "O",
     colour::orange,
     "Where a squad retreats to, and makes its last stand."},
    {"Fortify",
     {Tool::Zone, "fortification"},
     "F",
     colour::red,
     "A firing position, manned while an enemy is in its kill zone. Draw it behind cover."},
    {"Trigger",
     {Tool::Trigger},
     "",
     colour::green,
     "A beat. When something happens, it spawns a squad, gives one new orders or works a door."},
    {"Objective",
     {Tool::Objective},
     "",
     colour::white,
     "A zone to capture or to hold, which wins the fight."},
    {"Pickup", {Tool::Pickup}, "", colour::loot, "A weapon or ammunition on the ground."},
    {"Member", {Tool::Member}, "", colour::blue, "A soldier of the selected squad, at a place of his own."},
});

struct SwatchPage {
    const char* label;
    std::span<const Swatch> swatches;
};

/// In the order of `PalettePage`.
constexpr std::array swatchPages{SwatchPage{"Build", buildSwatches}, SwatchPage{"Ground", groundSwatches},
                                 SwatchPage{"Forces", forceSwatches}};
constexpr int paletteColumns = 3;

constexpr std::array formLabels{"Rect", "Poly", "Line", "Circle"};
constexpr std::array<std::string_view, 4> formKeys{"R", "P", "L", "C"};

void takeForm(GestureHandler& gestures, std::size_t index) {
    gestures.setBrush(gestures.brush().drawsShapes() && (index == 0 || gestures.brush().kind != "ramp")
                          ? gestures.brush()
                          : Brush{Tool::Obstacle, "wall"});
    gestures.form = static_cast<Form>(index);
}

void drawForms(GestureHandler& gestures) {
    const float width = ui::shareOfWidth(formLabels.size());
    for (std::size_t i = 0; i < formLabels.size(); ++i) {
        if (i > 0) {
            ImGui::SameLine();
        }
        if (ui::button(formLabels[i],
                       fmt::format("The shape that obstacles and zones are drawn as ({})", formKeys[i]),
                       width, gestures.brush().drawsShapes() && gestures.form == static_cast<Form>(i))) {
            takeForm(gestures, i);
        }
    }
}

void drawSwatches(GestureHandler& gestures, std::span<const Swatch> swatches) {
    const float width = ui::shareOfWidth(paletteColumns);
    const Brush inHand =
        gestures.brush().tool == Tool::BackdropScale ? Brush{Tool::Backdrop} : gestures.brush();
    for (std::size_t i = 0; i < swatches.size(); ++i) {
        const Swatch& swatch = swatches[i];
        if (i % paletteColumns > 0) {
            ImGui::SameLine();
        }
        if (ui::button(swatch.label,
                       swatch.key.empty() ? swatch.help : fmt::format("{} ({})", swatch.help, swatch.key),
                       width, inHand == swatch.brush)) {
            gestures.setBrush(swatch.brush);
        }
        const Box box{vec(ImGui::GetItemRectMin()), vec(ImGui::GetItemRectMax())};
        ui::fill({{box.min.x + px(5), box.max.y - px(2)}, box.max - Vec2{px(5), 0}}, swatch.colour, 0);
    }
}

/// A tool that is taken by its key brings its page with it.
void drawPageTabs(EditorPanelState& state, const Brush& brush) {
    const bool taken = std::exchange(state.paged, brush) != brush;
    const Box row = ui::claim(px(24));
    const Vec2 next = vec(ImGui::GetCursorScreenPos());
    const Vec2 size{row.size().x / swatchPages.size(), row.size().y};
    ui::fill({{row.min.x, row.max.y - px(1)}, row.max}, colour::controlHover, 0);
    for (std::size_t i = 0; i < swatchPages.size(); ++i) {
        const Vec2 corner = row.min + Vec2{size.x * static_cast<float>(i), 0};
        ImGui::SetCursorScreenPos(im(corner));
        if (ImGui::InvisibleButton(swatchPages[i].label, im(size)) ||
            (taken && std::ranges::count(swatchPages[i].swatches, brush, &Swatch::brush) > 0)) {
            state.page = static_cast<PalettePage>(i);
        }
        const bool open = state.page == static_cast<PalettePage>(i);
        ui::textIn({corner, corner + size}, 0.5F,
                   {swatchPages[i].label, open || ImGui::IsItemHovered() ? colour::text : colour::muted,
                    Font::Small});
        if (open) {
            ui::fill({{corner.x, row.max.y - px(2)}, corner + size}, colour::blue, 0);
        }
    }
    ImGui::SetCursorScreenPos(im(next));
}

} // namespace

void drawPalette(const EditorContext& context) {
    const ui::Compact compact;
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, px(4)});
    drawSwatches(context.gestures, commonSwatches);
    drawForms(context.gestures);
    drawPageTabs(context.state, context.gestures.brush());
    drawSwatches(context.gestures, swatchPages.at(static_cast<std::size_t>(context.state.page)).swatches);
    ImGui::PopStyleVar();
}

void pressPaletteKey(GestureHandler& gestures, std::string_view key) {
    const auto take = [&](std::span<const Swatch> swatches) {
        if (const auto swatch = std::ranges::find(swatches, key, &Swatch::key);
            !key.empty() && swatch != swatches.end()) {
            gestures.setBrush(swatch->brush);
        }
    };
    take(commonSwatches);
    for (const SwatchPage& page : swatchPages) {
        take(page.swatches);
    }
    if (const auto* form = std::find(formKeys.begin(), formKeys.end(), key); form != formKeys.end()) {
        takeForm(gestures, static_cast<std::size_t>(form - formKeys.begin()));
    }
}

std::string instructionsFor(const GestureHandler& gestures) {
    if (gestures.clicksPoints()) {
        return "Click each point. Double-click or Enter ends it, Delete takes one back, Escape drops it.";
    }
    switch (gestures.brush().tool) {
    case Tool::Select:
        return "Click or box to select, Shift to add. Right-drag pans, the wheel zooms. Ctrl ignores the "
               "grid.";
    case Tool::CoverSlot: return "Press where he is to crouch, and drag toward what shelters him.";
    case Tool::Squad:
        return "Click to place a squad, or drag from there to its goal. For a goal upstairs, press PageUp, "
               "then G.";
    case Tool::Member: return "Click a squad to choose it, then click the ground.";
    case Tool::Goal:
        return "Click a squad to choose it, then click the ground. Shift+click adds a further goal.";
    case Tool::Trigger: return "Click a zone or the ground, then say when and what on the right.";
    case Tool::Objective: return "Click inside a zone.";
    case Tool::Pickup: return "Click the ground, then choose the item on the right.";
    case Tool::Sight: return "Click or drag. Green: anyone there is seen. Yellow: only if he stands.";
    case Tool::Ruler: return "Drag to measure.";
    case Tool::Room: return "Drag from corner to corner. It snaps to the walls beside it and below it.";
    case Tool::Opening:
        return "Click a wall, or drag along it for another width. Drag one that is there to slide it.";
    case Tool::Stairs:
        return "Drag from the foot to the top. Then PageUp goes to the storey that they reach.";
    case Tool::Climb:
        return gestures.brush().kind == "ladder"
                   ? "Click beside a wall, or press at its foot and drag toward the floor above."
                   : "Press at the edge of a floor, and drag the way that he jumps.";
    case Tool::Prefab:
        return "Choose one on the right, then click. Q turns it, H and J flip it, and a drag aims it.";
    case Tool::Backdrop: return "Drag the picture to move it, or a corner to resize it.";
    case Tool::BackdropScale:
        return "Drag along something whose length you know, then type that length on the right.";
    default:
        return gestures.form == Form::Circle && gestures.brush().kind != "ramp"
                   ? "Drag out from the centre."
                   : "Drag from corner to corner. V or Escape goes back to selecting.";
    }
}

} // namespace sandtable
