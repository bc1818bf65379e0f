#include "app/panels/common/blunder_row.hpp"
#include "app/panels/lab/lab_panel.hpp"
#include "app/session/words.hpp"

#include <fmt/format.h>

namespace sandtable {
namespace {

constexpr std::size_t blundersPerPage = 5;

std::string whereToFind(const SeededBlunder& found) {
    return fmt::format("seed {}, {}", found.seed, words::clock(found.blunder->tick));
}

} // namespace

void LabPanel::chooseBlunders(std::optional<BlunderKind> kind) {
    blunderKind_ = kind;
    blunders_ = blundersOf(outcome_->results, variant_);
    std::erase_if(blunders_, [&](const SeededBlunder& found) { return kind && found.blunder->kind != kind; });
    blundersListed_ = blundersPerPage;
}

std::optional<LabVisit> LabPanel::drawBlunders() {
    ui::heading("Blunders",
                fmt::format("Stupid moments, the worst first, and at most {} from one fight. A click opens "
                            "the fight just before one, with the soldier's reasons on show.",
                            mostBlundersKept),
                {blunders_.empty() ? "none" : std::to_string(blunders_.size()), colour::muted, Font::Small});
    std::vector<std::string> kinds{"All kinds"};
    for (std::size_t i = 0; i < blunderKindNames.size(); ++i) {
        kinds.emplace_back(titleOf(static_cast<BlunderKind>(i)));
    }
    const std::string shown = blunderKind_ ? std::string(titleOf(*blunderKind_)) : kinds[0];
    if (const std::optional<std::size_t> chosen =
            ui::chooser("blunder kind", shown, kinds, ui::shareOfWidth(1))) {
        chooseBlunders(*chosen > 0 ? std::optional(static_cast<BlunderKind>(*chosen - 1)) : std::nullopt);
    }
    std::optional<LabVisit> visit;
    ImGui::PushID("blunders");
    for (std::size_t i = 0; i < std::min(blundersListed_, blunders_.size()); ++i) {
        const NotableFight moment = momentOf(blunders_[i]);
        if (blunderRow(static_cast<int>(i), moment.kind, whereToFind(blunders_[i]), moment.text)) {
            visit = visitTo(moment);
        }
    }
    ImGui::PopID();
    if (blundersListed_ < blunders_.size() &&
        ui::button("More", "Lists more of them.", ui::shareOfWidth(1))) {
        blundersListed_ += 4 * blundersPerPage;
    }
    return visit;
}

std::optional<LabVisit> LabPanel::drawBlunderSigns(const PanelContext& context, bool clicked) const {
    constexpr std::size_t mostSigns = 300;
    const SeededBlunder* pointedAt = nullptr;
    // The worst are drawn last, and so lie on top.
    for (std::size_t i = blundersOnMap_ ? std::min(blunders_.size(), mostSigns) : 0; i-- > 0;) {
        const Blunder& blunder = *blunders_[i].blunder;
        if (ground_->session.level().map.storeyAt(blunder.place.z) == context.scene.storey) {
            const Vec2 at = context.camera.toScreen(blunder.place.xy());
            drawBlunderSign(at, px(i < blundersListed_ ? 7 : 4.5F),
                            faded(blunderColour, i < blundersListed_ ? 1 : 0.6F));
            pointedAt = distance(at, vec(ImGui::GetMousePos())) < px(8) ? &blunders_[i] : pointedAt;
        }
    }
    if (pointedAt == nullptr || !ImGui::IsItemHovered()) {
        return std::nullopt;
    }
    const NotableFight moment = momentOf(*pointedAt);
    ui::showTooltip(fmt::format("{}\n{}. Click to watch it.", moment.text, whereToFind(*pointedAt)));
    return clicked ? std::optional(visitTo(moment)) : std::nullopt;
}

} // namespace sandtable
