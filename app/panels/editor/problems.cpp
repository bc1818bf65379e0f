#include <fmt/format.h>

#include "app/panels/editor/editor_context.hpp"
#include "engine/content/io/text.hpp"

namespace sandtable {
namespace {

void drawGridChooser(EditorPanelState& state) {
    constexpr std::array steps{0.1F, 0.25F, 0.5F, 1.0F, 2.0F, 5.0F};
    std::vector<std::string> labels{"No grid"};
    for (const float step : steps) {
        labels.push_back(fmt::format("Grid {:g} m", step));
    }
    if (const std::optional<std::size_t> chosen = ui::chooser(
            "grid", state.snapping ? fmt::format("Grid {:g} m", state.grid) : labels[0], labels, 100)) {
        state.snapping = *chosen > 0;
        state.grid = *chosen > 0 ? steps[*chosen - 1] : state.grid;
    }
}

void toggle(const char* label, const char* help, bool& on) {
    ImGui::SameLine();
    on = on != ui::button(label, help, 0, on);
}

void drawEditBar(const EditorContext& context) {
    EditorPanelState& state = context.state;
    if (ui::button("Play  F3", "Plays the map as it is now. The same key comes back.", 84, true)) {
        context.common.ask(Command::PlayMap);
    }
    ImGui::SameLine();
    drawGridChooser(state);
    toggle("Cover", "Shows the cover slots.", state.cover);
    toggle("Navmesh", "Shows the ground that can be walked.", state.navMesh);
    if (context.gestures.brush().tool == Tool::Sight) {
        bool crouched = state.stance == ai::Stance::Crouch;
        toggle("Crouched", "Looks from the height of a crouching soldier's eye.", crouched);
        state.stance = crouched ? ai::Stance::Crouch : ai::Stance::Stand;
    }
    ImGui::SameLine();
    const Box rest = ui::claim(ImGui::GetFrameHeight());
    if (state.pointer) {
        const Vec2 at = context.gestures.snapped({*state.pointer});
        ui::textIn(rest, 1, {fmt::format("x {:.1f}   y {:.1f} m", at.x, at.y), colour::muted, Font::Small});
    }
}

} // namespace

void drawProblems(const EditorContext& context) {
    drawEditBar(context);
    const std::string& refusal = context.editor.refusal();
    ui::Run line{instructionsFor(context.gestures), colour::muted, Font::Small};
    if (!refusal.empty()) {
        line = {"Not done: " + refusal, colour::red, Font::Small};
    } else if (!context.editor.remark().empty()) {
        line = {context.editor.remark(), colour::yellow, Font::Small};
    }
    ui::row(line, {});
    const std::vector<Problem>& problems = context.editor.preview().problems();
    const float height = std::round(px(20));
    ImGui::BeginChild("problems");
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    if (problems.empty()) {
        ui::textIn(
            ui::claim(height), 0,
            {"No problems.", colour::green, Font::Small, "This list is what 'sandtable check' prints."});
    }
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(problems.size()), height);
    while (clipper.Step()) {
        for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i) {
            const Problem& problem = problems[static_cast<std::size_t>(i)];
            Box row;
            if (ui::pickable(i, false, height, row) && problem.item) {
                context.goTo(*problem.item, problem.diagnostic.spot);
            }
            const bool error = problem.diagnostic.severity == Severity::Error;
            const Box name{row.min, {row.min.x + px(130), row.max.y}};
            ui::textIn(name, 0,
                       {problem.item ? labelOf(context.editor.shown(), *problem.item)
                                     : (error ? "Error" : "Warning"),
                        error ? colour::red : colour::yellow, Font::Small, problem.diagnostic.text()});
            ui::textIn({{name.max.x + px(6), row.min.y}, row.max}, 0,
                       {problem.diagnostic.message, colour::text, Font::Small, problem.diagnostic.message});
        }
    }
    ImGui::PopStyleVar();
    ImGui::EndChild();
}

} // namespace sandtable
