#include "app/panels/desk.hpp"
#include "app/panels/widgets.hpp"
#include "app/session/words.hpp"

#include "app/panels/sections.hpp"
#include <fmt/core.h>

namespace sandtable {
namespace {

void drawSoldierChanges(const Desk& desk) {
    const Scene& scene = desk.scene;
    const std::vector<Archetype>& archetypes = scene.rules.archetypes;
    const bool selected = scene.selectedMind() != nullptr;
    ui::heading("Soldiers", "",
                {selected ? words::soldier(scene.cast, scene.selected) : "none selected", colour::muted,
                 Font::Small});
    ui::paragraph({"Drag one on the map to move him.", colour::muted, Font::Small});
    ImGui::BeginDisabled(!selected);
    const float width = ui::shareOfWidth(2);
    section::toolButton(desk, "Order his squad",
                        "Then click where it is to go. It breaks off any fight to get there (O).",
                        MapTool::Order, width);
    ImGui::SameLine();
    ImGui::BeginDisabled(scene.level.map.zones.empty());
    section::toolButton(desk, "Order it to a zone",
                        "Then click the zone. It goes there, and holds that in place of its own.",
                        MapTool::OrderToZone, width);
    ImGui::EndDisabled();
    if (ui::button("Take him over", "You play him (T).", width)) {
        desk.ask(Command::ToggleControl);
    }
    ImGui::SameLine();
    if (ui::button("Remove him", "He leaves no body and is not mourned (Delete).", width)) {
        desk.ask(Command::RemoveSoldier);
    }
    if (!archetypes.empty()) {
        section::toolButton(desk, "Add to his squad", "Then click where the recruit is to stand.",
                            MapTool::Spawn, width);
        ImGui::SameLine();
        section::archetypeChooser(desk, width);
    }
    ImGui::EndDisabled();
}

void drawRules(const Desk& desk) {
    const Scene& scene = desk.scene;
    const Cast& cast = scene.recording.castAt(scene.frame.tick);
    std::optional<LiveRules>& live = desk.tools.liveRules;
    if (!live || live->of != &scene.rules) {
        live = LiveRules{&scene.rules, cast.settings(),
                         desk.tools.savedRules.value_or(Cast(cast.sharedLevel()).settings()),
                         assetsOf(scene.level.map.source)};
    }
    ui::heading("Rules", "A value takes effect when you let go of it.");
    ImGui::BeginDisabled(sameContent(live->settings, live->baseline));
    if (ui::button("Save into the map",
                   "Puts the changed values in the map and saves it, with any other edits.",
                   ui::shareOfWidth(1))) {
        desk.ask(Command::SaveRules);
    }
    ImGui::EndDisabled();
    if (std::optional<SetRule> change =
            desk.tools.rules.draw({live->settings, live->baseline, live->assets, scene.rules})) {
        desk.requests.change = std::move(*change);
    }
}

} // namespace

void section::toolButton(const Desk& desk, const char* label, const char* help, MapTool tool, float width) {
    if (ui::button(label, help, width, desk.tools.tool == tool)) {
        desk.tools.tool = desk.tools.tool == tool ? MapTool::Select : tool;
    }
}

void section::archetypeChooser(const Desk& desk, float width) {
    const std::vector<Archetype>& archetypes = desk.scene.rules.archetypes;
    desk.tools.archetype %= archetypes.size();
    if (ui::dropDown("archetype", archetypes[desk.tools.archetype].kit.label, width)) {
        for (std::size_t i = 0; i < archetypes.size(); ++i) {
            desk.tools.archetype =
                ui::choice(static_cast<int>(i), archetypes[i].kit.label) ? i : desk.tools.archetype;
        }
        ImGui::EndPopup();
    }
}

void drawChanges(const Desk& desk) {
    const Take& take = desk.session.take();
    ui::paragraph({take.original() != nullptr
                       ? fmt::format("This is a branch from {}. The original shows as hollow ghosts.",
                                     words::clock(take.branchedAt()))
                       : "Change something, and the fight goes on live from this moment. If you have gone "
                         "back in time, the original stays, as hollow ghosts.",
                   colour::muted, Font::Small});
    const float width = ui::shareOfWidth(2);
    if (ui::button("Go on live", "From this moment, with nothing changed (G).", width)) {
        desk.ask(Command::GoLive);
    }
    ImGui::SameLine();
    ImGui::BeginDisabled(take.original() == nullptr);
    if (ui::button("Discard branch", "Go back to the original.", width)) {
        desk.ask(Command::ReturnToOriginal);
    }
    ImGui::EndDisabled();
    drawSoldierChanges(desk);
    drawRules(desk);
}

} // namespace sandtable
