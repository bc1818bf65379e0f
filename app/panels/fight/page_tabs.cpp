#include "app/panels/common/widgets.hpp"
#include "app/panels/fight/fight_panels.hpp"

#include <fmt/core.h>

namespace sandtable {

void drawPageTabs(const PanelContext& context) {
    using Tab = std::pair<const char*, Command>;
    constexpr std::array tabs{Tab{"Inspect", Command::ShowInspector}, Tab{"Why", Command::ShowLog},
                              Tab{"Change", Command::ShowChanges},    Tab{"Marks", Command::ShowMarks},
                              Tab{"Play", Command::ShowPlay},         Tab{"Cost", Command::ShowCost}};
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, px(3)});
    // Each gets the width of its label, and an equal share of what is left.
    float padding = ui::shareOfWidth(tabs.size());
    for (const Tab& tab : tabs) {
        padding -= textSize(tab.first, Font::Body).x / px(1) / tabs.size();
    }
    for (std::size_t i = 0; i < tabs.size(); ++i) {
        const CommandInfo& info = infoOf(tabs[i].second);
        const float width = textSize(tabs[i].first, Font::Body).x / px(1) + padding;
        ImGui::BeginDisabled(context.captured() && simulates(info.command));
        if (ui::button(tabs[i].first, fmt::format("{} ({})", info.label, info.shortcut), width,
                       context.state.page == static_cast<Page>(i))) {
            context.ask(info.command);
        }
        ImGui::EndDisabled();
        ImGui::SameLine();
    }
    ImGui::PopStyleVar();
}

} // namespace sandtable
