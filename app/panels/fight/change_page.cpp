#include "app/panels/common/widgets.hpp"
#include "app/panels/fight/fight_panels.hpp"
#include "app/session/words.hpp"

#include "app/panels/fight/sections.hpp"
#include <fmt/core.h>

namespace sandtable {
namespace {

void drawSoldierChanges(const PanelContext& context) {
    const Scene& scene = context.scene;
    const std::vector<Archetype>& archetypes = scene.rules.archetypes;
    const bool selected = scene.selectedMind() != nullptr;
    ui::heading("Soldiers", "",
                {selected ? words::soldier(scene.roster, scene.selected) : "none selected", colour::muted,
                 Font::Small});
    ui::paragraph({"Drag one on the map to move him.", colour::muted, Font::Small});
    ImGui::BeginDisabled(!selected);
    const float width = ui::shareOfWidth(2);
    section::toolButton(context, "Order his squad",
                        "Then click where it is to go. It breaks off any fight to get there (O).",
                        MapTool::Order, width);
    ImGui::SameLine();
    ImGui::BeginDisabled(scene.level.map.zones.empty());
    section::toolButton(context, "Order it to a zone",
                        "Then click the zone. It goes there, and holds that in place of its own.",
                        MapTool::OrderToZone, width);
    ImGui::EndDisabled();
    if (ui::button("Take him over", "You play him (T).", width)) {
        context.ask(Command::ToggleControl);
    }
    ImGui::SameLine();
    if (ui::button("Remove him", "He leaves no body and is not mourned (Delete).", width)) {
        context.ask(Command::RemoveSoldier);
    }
    if (!archetypes.empty()) {
        section::toolButton(context, "Add to his squad", "Then click where the recruit is to stand.",
                            MapTool::Spawn, width);
        ImGui::SameLine();
        section::archetypeChooser(context, width);
    }
    ImGui::EndDisabled();
}

void drawRules(const PanelContext& context) {
    const Scene& scene = context.scene;
    const Roster& roster = scene.recording.rosterAt(scene.frame.tick);
    std::optional<LiveRules>& live = context.state.liveRules;
    if (!live || live->of != &scene.rules) {
        live = LiveRules{&scene.rules, roster.settings(),
                         context.state.savedRules.value_or(Roster(roster.sharedLevel()).settings()),
                         assetsOf(scene.level.map.source)};
    }
    ui::heading("Rules", "A value takes effect when you let go of it.");
    ImGui::BeginDisabled(sameContent(live->settings, live->baseline));
    if (ui::button("Save into the map",
                   "Puts the changed values in the map and saves it, with any other edits.",
                   ui::shareOfWidth(1))) {
        context.ask(Command::SaveRules);
    }
    ImGui::EndDisabled();
    if (std::optional<SetRule> change =
            context.state.rules.draw({live->settings, live->baseline, live->assets, scene.rules})) {
        context.requests.change = std::move(*change);
    }
}

} // namespace

void section::toolButton(const PanelContext& context, const char* label, const char* help, MapTool tool,
                         float width) {
    if (ui::button(label, help, width, context.state.tool == tool)) {
        context.state.tool = context.state.tool == tool ? MapTool::Select : tool;
    }
}

void section::archetypeChooser(const PanelContext& context, float width) {
    const std::vector<Archetype>& archetypes = context.scene.rules.archetypes;
    context.state.archetype %= archetypes.size();
    if (ui::dropDown("archetype", archetypes[context.state.archetype].kit.label, width)) {
        for (std::size_t i = 0; i < archetypes.size(); ++i) {
            context.state.archetype =
                ui::choice(static_cast<int>(i), archetypes[i].kit.label) ? i : context.state.archetype;
        }
        ImGui::EndPopup();
    }
}

void drawChanges(const PanelContext& context) {
    const Branch& branch = context.session.branch();
    ui::paragraph({branch.original() != nullptr
                       ? fmt::format("This is a branch from {}. The original shows as hollow ghosts.",
                                     words::clock(branch.branchedAt()))
                       : "Change something, and the fight goes on live from this moment. If you have gone "
                         "back in time, the original stays, as hollow ghosts.",
                   colour::muted, Font::Small});
    const float width = ui::shareOfWidth(2);
    if (ui::button("Go on live", "From this moment, with nothing changed (G).", width)) {
        context.ask(Command::GoLive);
    }
    ImGui::SameLine();
    ImGui::BeginDisabled(branch.original() == nullptr);
    if (ui::button("Discard branch", "Go back to the original.", width)) {
        context.ask(Command::ReturnToOriginal);
    }
    ImGui::EndDisabled();
    drawSoldierChanges(context);
    drawRules(context);
}

} // namespace sandtable
