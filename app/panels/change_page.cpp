#include "app/panels/desk.hpp"
#include "app/panels/widgets.hpp"
#include "app/session/words.hpp"

#include <fmt/core.h>

namespace sandtable {
namespace {

void toolButton(const Desk& desk, const char* label, const char* help, MapTool tool, float width) {
    if (ui::button(label, help, width, desk.tools.tool == tool)) {
        desk.tools.tool = desk.tools.tool == tool ? MapTool::Select : tool;
    }
}

void drawSoldierChanges(const Desk& desk) {
    const Scene& scene = desk.scene;
    const std::vector<Archetype>& archetypes = scene.level.map.rules.archetypes;
    const bool selected = scene.selectedMind() != nullptr;
    ui::heading("Soldiers", "",
                {selected ? words::soldier(scene.cast, scene.selected) : "none selected", colour::muted,
                 Font::Small});
    ui::paragraph({"Drag one on the map to move him.", colour::muted, Font::Small});
    ImGui::BeginDisabled(!selected);
    const float width = ui::shareOfWidth(2);
    toolButton(desk, "Order his squad", "Then click where it is to go. It breaks off any fight to get there.",
               MapTool::Order, width);
    ImGui::SameLine();
    if (ui::button("Remove him", "He leaves no body and is not mourned (Delete).", width)) {
        desk.ask(Command::RemoveSoldier);
    }
    if (!archetypes.empty()) {
        toolButton(desk, "Add to his squad", "Then click where the recruit is to stand.", MapTool::Spawn,
                   width);
        ImGui::SameLine();
        desk.tools.archetype %= archetypes.size();
        if (ui::dropDown("archetype", archetypes[desk.tools.archetype].kit.label, width)) {
            for (std::size_t i = 0; i < archetypes.size(); ++i) {
                desk.tools.archetype =
                    ui::choice(static_cast<int>(i), archetypes[i].kit.label) ? i : desk.tools.archetype;
            }
            ImGui::EndPopup();
        }
    }
    ImGui::EndDisabled();
}

void drawSlider(const Desk& desk, const TuningEntry& entry, float standard) {
    std::optional<SetTunable>& sliding = desk.tools.sliding;
    const std::string key(entry.key);
    float value = sliding && sliding->key == key ? sliding->value : *entry.value;
    const std::string help =
        fmt::format("{}\n{:g} to {:g} {}. Right-click for the map's {:g}; Ctrl+click to type.", entry.help,
                    entry.range.min, entry.range.max, entry.unit, standard);
    const float width = ImGui::GetContentRegionAvail().x;
    const Vec2 corner = vec(ImGui::GetCursorScreenPos());
    ui::textIn({corner, corner + Vec2{width * 0.6F, ImGui::GetFrameHeight()}}, 0,
               {key, value != standard ? colour::violet : colour::text, Font::Small, help});
    ImGui::SetCursorScreenPos(im(corner + Vec2{width * 0.62F, 0}));
    ImGui::SetNextItemWidth(width * 0.38F);
    const bool wide = entry.range.max > 10 * std::max<double>(standard, 0.1);
    if (ImGui::SliderFloat(("##" + key).c_str(), &value, static_cast<float>(entry.range.min),
                           static_cast<float>(entry.range.max),
                           fmt::format("%.{}f {}", standard < 10 ? 2 : 0, entry.unit).c_str(),
                           ImGuiSliderFlags_AlwaysClamp | (wide ? ImGuiSliderFlags_Logarithmic : 0))) {
        sliding = SetTunable{key, value};
    }
    if (ImGui::IsItemDeactivated() && sliding) {
        desk.requests.change = *std::exchange(sliding, std::nullopt);
    } else if (ImGui::IsItemClicked(ImGuiMouseButton_Right) && value != standard) {
        desk.requests.change = SetTunable{key, standard};
    }
}

void drawSliders(const Desk& desk) {
    ui::heading("Tuning", "A slider takes effect when you let go of it.");
    ui::input("##tunable", "Search, as in: aim", desk.tools.tunableSearch);
    Tuning now = desk.scene.recording.tuningAt(desk.scene.frame.tick);
    Tuning original = desk.scene.level.map.rules.tuning;
    const std::vector<TuningEntry> entries = entriesOf(now);
    const std::vector<TuningEntry> standards = entriesOf(original);
    const std::string_view search = desk.tools.tunableSearch.data();
    ImGui::BeginChild("sliders", {0, std::max(ImGui::GetContentRegionAvail().y, px(120))});
    ImGui::PushFont(fontOf(Font::Small));
    ImGui::PushStyleColor(ImGuiCol_SliderGrab, faded(colour::accent, 0.55F)); // The value is written over it.
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {px(4), px(2)});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, px(3)});
    for (std::size_t i = 0; i < entries.size(); ++i) {
        if (entries[i].key.find(search) != std::string_view::npos ||
            entries[i].help.find(search) != std::string_view::npos) {
            drawSlider(desk, entries[i], *standards[i].value);
        }
    }
    ImGui::PopStyleVar(2);
    ImGui::PopStyleColor();
    ImGui::PopFont();
    ImGui::EndChild();
}

} // namespace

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
    drawSliders(desk);
}

} // namespace sandtable
