#include <fmt/format.h>

#include "app/panels/editor/editor_context.hpp"

namespace sandtable {
namespace {

struct Swatch {
    const char* group; ///< Starts a new one if it is not null.
    const char* label;
    Brush brush;
    std::string_view key;
    Colour colour;
    const char* help;
};

constexpr auto swatches = std::to_array<Swatch>({
    {"", "Select", {Tool::Select}, "V", 0, "Select, move, rotate and reshape."},
    {nullptr, "Sight", {Tool::Sight}, "X", 0, "Shows what can be seen from a point."},
    {nullptr, "Ruler", {Tool::Ruler}, "M", 0, "Measures a distance."},
    {"Obstacles", "Wall", {Tool::Obstacle, "wall"}, "W", colour::wall, "Stops walking, sight and shots."},
    {nullptr,
     "Low",
     {Tool::Obstacle, "low"},
     "E",
     colour::low,
     "Hides a crouching soldier; a standing one fires over it."},
    {nullptr,
     "Window",
     {Tool::Obstacle, "window"},
     "",
     colour::window,
     "Sight, shots and grenades pass between its sill and lintel. It cuts the walls that it is drawn on."},
    {nullptr,
     "Thin",
     {Tool::Obstacle, "thin"},
     "",
     colour::thin,
     "Stops sight. Rifle rounds pass, weakened."},
    {nullptr, "Water", {Tool::Obstacle, "water"}, "", rgb(0x3a6f90), "Slows whoever wades through it."},
    {nullptr,
     "Pit",
     {Tool::Obstacle, "pit"},
     "",
     colour::pit,
     "Cannot be crossed, but can be seen and shot over."},
    {nullptr,
     "Platform",
     {Tool::Obstacle, "platform"},
     "",
     rgb(0x7c8a87),
     "High ground, reached only by a ramp."},
    {nullptr,
     "Ramp",
     {Tool::Obstacle, "ramp"},
     "",
     rgb(0x7c8a87),
     "Drag it uphill, to the edge of a platform."},
    {nullptr,
     "No go",
     {Tool::Obstacle, "no_go"},
     "",
     colour::faint,
     "Nobody walks here. It gives no cover and stops no shot."},
    {"Zones",
     "Defend",
     {Tool::Zone, "defend"},
     "D",
     colour::orange,
     "Ground that a squad keeps to unless it is confident."},
    {nullptr,
     "Home",
     {Tool::Zone, "home"},
     "O",
     colour::orange,
     "Where a squad retreats to, and makes its last stand."},
    {nullptr,
     "Fortify",
     {Tool::Zone, "fortification"},
     "F",
     colour::red,
     "A firing position, manned while an enemy is in its kill zone. Draw it behind cover."},
    {"Forces, cover and encounters",
     "Squad",
     {Tool::Squad},
     "S",
     colour::blue,
     "Four soldiers. The sides take turns."},
    {nullptr,
     "Member",
     {Tool::Member},
     "",
     colour::blue,
     "A soldier of the selected squad, at a place of his own."},
    {nullptr, "Goal", {Tool::Goal}, "G", colour::blue, "Where the selected squad advances to."},
    {nullptr, "Patrol", {Tool::Patrol}, "", colour::blue, "A loop for the selected squad to walk."},
    {nullptr, "Pickup", {Tool::Pickup}, "", colour::loot, "A weapon or ammunition on the ground."},
    {nullptr, "Slot", {Tool::CoverSlot}, "", rgb(0x5fd0d8), "A cover slot of your own."},
    {nullptr, "Ban", {Tool::CoverBan}, "", rgb(0x5fd0d8), "An area in which no cover slot is generated."},
    {nullptr,
     "Trigger",
     {Tool::Trigger},
     "",
     colour::green,
     "Spawns a squad or gives it an order: on a time, a zone entered or a count of casualties."},
    {nullptr,
     "Objective",
     {Tool::Objective},
     "",
     colour::white,
     "A zone to capture or to hold, which wins the fight."},
});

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

} // namespace

void drawPalette(const EditorContext& context) {
    constexpr int columns = 3;
    const ui::Compact compact;
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, px(4)});
    const float width = ui::shareOfWidth(columns);
    int column = 0;
    for (const Swatch& swatch : swatches) {
        column = swatch.group != nullptr ? 0 : (column + 1) % columns;
        if (swatch.brush == Brush{Tool::Obstacle, "wall"}) {
            drawForms(context.gestures);
        }
        if (swatch.group != nullptr && *swatch.group != 0) {
            ui::gap(6);
            ui::text({swatch.group, colour::muted, Font::Small});
        }
        if (column > 0) {
            ImGui::SameLine();
        }
        if (ui::button(swatch.label,
                       swatch.key.empty() ? swatch.help : fmt::format("{} ({})", swatch.help, swatch.key),
                       width, context.gestures.brush() == swatch.brush)) {
            context.gestures.setBrush(swatch.brush);
        }
        const Box box{vec(ImGui::GetItemRectMin()), vec(ImGui::GetItemRectMax())};
        ui::fill({{box.min.x + px(5), box.max.y - px(2)}, box.max - Vec2{px(5), 0}}, swatch.colour, 0);
    }
    ImGui::PopStyleVar();
}

void pressPaletteKey(GestureHandler& gestures, std::string_view key) {
    for (const Swatch& swatch : swatches) {
        if (!key.empty() && swatch.key == key) {
            gestures.setBrush(swatch.brush);
        }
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
        return "Click or box to select, Shift to add. Right-drag pans. Hold Ctrl to ignore the grid.";
    case Tool::CoverSlot: return "Press where he is to crouch, and drag toward what shelters him.";
    case Tool::Squad: return "Click to place a squad, or drag from there to its goal.";
    case Tool::Member: return "Click a squad to choose it, then click the ground.";
    case Tool::Goal:
        return "Click a squad to choose it, then click the ground. Shift+click adds a further goal.";
    case Tool::Trigger: return "Click a zone or the ground, then say when and what on the right.";
    case Tool::Objective: return "Click inside a zone.";
    case Tool::Pickup: return "Click the ground, then choose the item on the right.";
    case Tool::Sight: return "Click or drag. Green: anyone there is seen. Yellow: only if he stands.";
    case Tool::Ruler: return "Drag to measure.";
    default:
        return gestures.form == Form::Circle && gestures.brush().kind != "ramp"
                   ? "Drag out from the centre."
                   : "Drag from corner to corner. V or Escape goes back to selecting.";
    }
}

} // namespace sandtable
