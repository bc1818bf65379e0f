#include "app/panels/common/widgets.hpp"
#include "app/panels/lab/lab_panel.hpp"
#include "engine/content/io/text.hpp"
#include "engine/lab/findings.hpp"
#include <fmt/format.h>

namespace sandtable {

namespace {

/// One expectation over the tries, with its bounds as a band and the answer last.
void plotWish(const Box& area, const Tuned& tuned, std::span<const TuneTrial> tries, std::size_t index) {
    const Expectation& wish = tuned.wishes[index];
    double most = std::max<double>(wish.max.value_or(wish.min.value_or(0)) * 1.1F, 1e-3);
    for (const TuneTrial& trial : tries) {
        most = std::max(most, trial.measures[index].high);
    }
    const auto y = [&](double value) {
        return ai::mix(area.max.y, area.min.y, static_cast<float>(value / most));
    };
    ui::textIn({area.min - Vec2{px(40), px(26)}, {area.max.x, area.min.y - px(8)}}, 0,
               {describe(wish.query, tuned.plan.study), colour::text, Font::Small});
    ui::fill({{area.min.x, y(wish.max.value_or(static_cast<float>(most))) - 1},
              {area.max.x, y(wish.min.value_or(0)) + 1}},
             faded(colour::green, 0.16F), 0);
    for (const double value : {0.0, most}) {
        ui::textIn({{area.min.x - px(44), y(value) - px(8)}, {area.min.x - px(6), y(value) + px(8)}}, 1,
                   {fmt::format("{:.3g}", value), colour::muted, Font::Small});
    }
    const Box under{{area.min.x, area.max.y + px(3)}, area.max + Vec2{0, px(19)}};
    ui::textIn(under, 0, {"present", colour::muted, Font::Small});
    ui::textIn(under, 1, {"answer", colour::muted, Font::Small});
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const float width = area.size().x / static_cast<float>(tries.size());
    for (std::size_t i = 0; i < tries.size(); ++i) {
        const Estimate& found = tries[i].measures[index];
        const float x = area.min.x + width * (static_cast<float>(i) + 0.5F);
        const Colour tint = tries[i].met ? colour::green : colour::muted;
        if (std::isnan(found.value)) {
            continue;
        }
        list.AddLine({x, y(found.low)}, {x, y(found.high)}, faded(tint, 0.6F), px(1.2F));
        list.AddCircleFilled({x, y(found.value)}, px(i + 1 == tries.size() ? 4.5F : 2.5F), tint);
        if (ImGui::IsWindowHovered() &&
            ImGui::IsMouseHoveringRect({x - width / 2, area.min.y}, {x + width / 2, area.max.y})) {
            std::vector<std::string> settings;
            std::ranges::transform(tuned.dials, tries[i].values, std::back_inserter(settings),
                                   &Dial::setting);
            ui::showTooltip(fmt::format("{}\n{:.3g} ({:.3g} to {:.3g}) in {} fights",
                                        fmt::join(settings, "\n"), found.value, found.low, found.high,
                                        tries[i].seeds.count()));
        }
    }
}

} // namespace

void LabPanel::drawFreeKeys(Field key) {
    const auto number = [&](const Field& field, double& value) {
        if (const std::optional<Node> typed =
                ui::control(activeControl_, field, fmt::format("{:g}", value), false)) {
            value = parseNumber(typed->text).value_or(0);
        }
    };
    std::vector<FreeKey>& keys = order.tuning.keys;
    key.key = "free key";
    for (std::size_t i = 0; i < keys.size(); ++i) {
        ImGui::PushID(static_cast<int>(i));
        if (const std::optional<Node> typed = ui::wideControl(activeControl_, key, keys[i].key)) {
            keys[i].key = typed->text;
        }
        number(numberField("from", 0, {0, 1e6}, "", "The lowest value to try."), keys[i].range.min);
        number(numberField("to", 0, {0, 1e6}, "", "The highest value to try."), keys[i].range.max);
        ImGui::PopID();
    }
    if (ui::button("Add a key", "The more keys, the longer it takes.", ui::shareOfWidth(2)) &&
        keys.size() < TuneGoal::mostKeys) {
        keys.push_back({key.words[0], {0.5, 2}});
    }
    ImGui::SameLine();
    if (ui::button("Drop one", "Takes the last key off the list.", ui::shareOfWidth(1)) && keys.size() > 1) {
        keys.pop_back();
    }
    auto fights = static_cast<double>(order.tuning.fights);
    number(wholeField("fights", 0, {2, 10'000},
                      "For each first try. The answer is confirmed on eight times as many."),
           fights);
    order.tuning.fights = static_cast<std::uint64_t>(fights);
}

void LabPanel::drawApplyButton(const PanelContext& context) const {
    if (!outcome_ || !outcome_->tuned || outcome_->tuned->changes().empty()) {
        return;
    }
    if (applied ? ui::button("Undo", "Takes the values out of the map again.", ui::shareOfWidth(1))
                : ui::button("Apply to the map",
                             "Puts the values in the map, as one edit. It does not save the file.",
                             ui::shareOfWidth(1), true)) {
        context.ask(Command::ApplyTuned);
    }
}

void LabPanel::drawTries(const Box& area, const Tuned& tuned) {
    constexpr std::size_t mostPlots = 3;
    std::vector<TuneTrial> tries = tuned.trials;
    if (tuned.answer) {
        tries.push_back(*tuned.answer);
    }
    const std::size_t plots = std::min(tuned.wishes.size(), mostPlots);
    const float width = area.size().x / static_cast<float>(plots);
    for (std::size_t i = 0; i < plots; ++i) {
        const float left = area.min.x + width * static_cast<float>(i);
        plotWish({{left + px(44), area.min.y + px(28)}, {left + width - px(16), area.max.y - px(18)}}, tuned,
                 tries, i);
    }
}

} // namespace sandtable
