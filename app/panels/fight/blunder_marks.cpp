#include "app/panels/common/blunder_row.hpp"
#include "app/panels/fight/fight_panels.hpp"
#include "app/session/words.hpp"

#include <fmt/core.h>

namespace sandtable {
namespace {

/// The worst first. A battle has far more than anyone would read.
std::vector<Blunder> worstBlundersOf(const Session& session) {
    constexpr std::size_t mostShown = 40;
    std::vector<Blunder> worst(std::min(session.blunders().size(), mostShown));
    std::ranges::partial_sort_copy(session.blunders(), worst, std::greater<>(), &Blunder::severity,
                                   &Blunder::severity);
    return worst;
}

void goToBlunder(const PanelContext& context, const Blunder& blunder) {
    context.requests.seek = blunder.leadIn();
    context.requests.select = blunder.soldier;
    context.state.page = Page::Inspect;
    context.following = context.following || !context.camera.visible().contains(blunder.place.xy());
}

} // namespace

void drawBlunderMarks(const PanelContext& context, const std::function<Vec2(Tick)>& placeOf) {
    const std::vector<Blunder> worst = worstBlundersOf(context.session);
    const Blunder* pointedAt = nullptr;
    for (auto blunder = worst.rbegin(); blunder != worst.rend(); ++blunder) {
        const Vec2 at = placeOf(blunder->tick);
        const Vec2 end = placeOf(blunder->tick + tickAt(blunder->lasted));
        ui::fill({at + Vec2{0, px(3)}, end + Vec2{0, px(4.5F)}}, faded(blunderColour, 0.45F), 0);
        drawBlunderSign(at, px(5.5F));
        pointedAt = distance(at, vec(ImGui::GetMousePos())) < px(8) ? &*blunder : pointedAt;
    }
    if (pointedAt == nullptr || !ImGui::IsItemHovered()) {
        return;
    }
    ui::showTooltip(fmt::format("{}  {}\nClick to see why.", words::clock(pointedAt->tick),
                                describe(*pointedAt, &context.scene.level.map)));
    if (ImGui::IsItemActive() && !ImGui::IsMouseDragging(ImGuiMouseButton_Left)) {
        goToBlunder(context, *pointedAt);
    }
}

void drawBlunderList(const PanelContext& context) {
    const std::size_t count = context.session.blunders().size();
    const std::vector<Blunder> worst = worstBlundersOf(context.session);
    std::string tally = count > worst.size() ? fmt::format("the worst {} of {}", worst.size(), count)
                                             : (count > 0 ? std::to_string(count) : "none so far");
    ui::heading(
        "Blunders",
        "Stupid moments, the worst first. A click goes to just before one, and shows the soldier's "
        "reasons.",
        {context.session.findingBlunders() ? "looking…" : std::move(tally), colour::muted, Font::Small});
    ui::gap(4);
    ImGui::PushID("blunders");
    for (std::size_t i = 0; i < worst.size(); ++i) {
        if (blunderRow(static_cast<int>(i), titleOf(worst[i].kind), words::clock(worst[i].tick),
                       describe(worst[i], &context.scene.level.map))) {
            goToBlunder(context, worst[i]);
        }
    }
    ImGui::PopID();
}

} // namespace sandtable
