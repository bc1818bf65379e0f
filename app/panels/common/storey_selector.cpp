#include "app/panels/common/storey_selector.hpp"

#include "app/panels/common/widgets.hpp"

#include <fmt/format.h>

#include <set>

namespace sandtable {
namespace {

/// A strip along the foot of the last button, shared between the teams that have anyone on the storey.
void markTeams(const Scene& scene, Storey storey) {
    std::set<TeamId> teams;
    for (const SoldierFrame& soldier : scene.frame.soldiers) {
        if (soldier.alive() && scene.level.map.storeyAt(soldier.body.position.z) == storey &&
            scene.shows(soldier.id)) {
            teams.insert(soldier.team);
        }
    }
    Vec2 corner{ImGui::GetItemRectMin().x + px(4), ImGui::GetItemRectMax().y - px(4)};
    for (const TeamId team : teams) {
        const float width = (ImGui::GetItemRectSize().x - px(8)) / static_cast<float>(teams.size());
        ui::fill({corner, corner + Vec2{width, px(2)}}, scene.scenery.look(team).colour, 0);
        corner.x += width;
    }
}

} // namespace

void drawStoreySelector(const PanelContext& context, int count, bool marksSoldiers) {
    constexpr int mostButtons = 5;
    const Storey shown = context.state.storey.shown();
    const Storey first = std::clamp(shown - mostButtons / 2, 0, std::max(count - mostButtons, 0));
    const Vec2 bar = vec(ImGui::GetWindowPos());
    float x = ImGui::GetCursorPosX() + px(10);
    const float width = textSize("Storey").x;
    ui::textIn({bar + Vec2{x, 0}, bar + Vec2{x + width + 1, ImGui::GetWindowHeight()}}, 0,
               {"Storey", colour::muted, Font::Body,
                "The storey on show. PageUp and PageDown change it, and it follows the selected soldier."});
    x += width + px(8);
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, px(5)});
    for (Storey storey = first; storey < std::min(first + mostButtons, count); ++storey) {
        ImGui::SetCursorPos({x, (ImGui::GetWindowHeight() - ImGui::GetFrameHeight()) / 2});
        if (ui::button(fmt::format("{}##storey", storey).c_str(),
                       fmt::format("Storey {} of 0 to {}, {:g} m up  (PageUp, PageDown)", storey, count - 1,
                                   context.scene.level.map.heightOf(storey)),
                       24, storey == shown)) {
            context.requests.storey = storey;
        }
        if (marksSoldiers) {
            markTeams(context.scene, storey);
        }
        x += px(26);
    }
    ImGui::PopStyleVar();
}

} // namespace sandtable
