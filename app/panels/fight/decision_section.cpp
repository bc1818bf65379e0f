#include "app/panels/common/widgets.hpp"
#include "app/panels/fight/sections.hpp"
#include "app/session/words.hpp"

#include <fmt/core.h>

namespace sandtable::section {

void decisions(const PanelContext& context, SoldierId soldier, SquadId squad) {
    const Scene& scene = context.scene;
    ui::heading("Recent decisions",
                "Point at one for its terms, runner-up and vetoes. Click it to go to that moment.");
    const float height = std::round(px(19));
    const int rows = std::clamp(static_cast<int>(ImGui::GetContentRegionAvail().y / height), 3, 20);
    const std::span<const Timestamped<ai::Decision>> past = upTo(scene.history.decisions(), scene.frame.tick);
    Tick end = scene.frame.tick;
    for (const Timestamped<Event>& mark : soldier&& scene.frame.mind(soldier) == nullptr
                                              ? scene.history.landmarks()
                                              : std::span<const Timestamped<Event>>()) {
        end = mark.value.type == EventType::Death && mark.value.agent == soldier ? mark.tick : end;
    }
    int shown = 0;
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    for (auto entry = past.rbegin(); entry != past.rend() && shown < rows; ++entry) {
        const ai::Decision& decision = entry->value;
        const bool gone = soldier && entry->tick > end;
        if (decision.soldier ? decision.soldier != soldier : gone || (squad && decision.squad != squad)) {
            continue;
        }
        Box box;
        if (ui::pickable(static_cast<int>(past.rend() - entry), false, height, box)) {
            context.requests.seek = entry->tick;
        }
        ++shown;
        std::string text = words::decision(scene.roster, decision);
        if (constexpr std::string_view anyone = "Squad"; !soldier && text.starts_with(anyone)) {
            text.replace(0, anyone.size(), scene.nameOf(decision.squad));
        }
        const std::string help =
            ImGui::IsItemHovered()
                ? fmt::format("{}\n{}", text, words::decisionDetail(scene.roster, decision))
                : "";
        const Colour tint =
            soldier ? colour::muted : scene.scenery.look(scene.squad(decision.squad).team).colour;
        ui::textIn(box, 0, {words::clock(entry->tick), colour::faint, Font::Small});
        ui::textIn({box.min + Vec2{px(48), 0}, box.max}, 0, {text, tint, Font::Small, help});
    }
    ImGui::PopStyleVar();
}

} // namespace sandtable::section
