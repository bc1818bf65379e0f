#include <fmt/format.h>

#include "app/panels/lab/lab_panel.hpp"

namespace sandtable {
namespace {

constexpr std::array heatUnits{"deaths", "shots", "sightings of a soldier on the move",
                               "sightings of the middle of a front"};

Colour heatColour(float strength) {
    return faded(blended(rgb(0xff4646), rgb(0xffeb46), strength), 0.08F + 0.87F * strength);
}

/// In the corner opposite the scale bar.
void drawHeatKey(const Box& viewport, const std::string& most) {
    constexpr int steps = 6;
    const Vec2 corner = viewport.max - Vec2{px(24) + textSize(most, Font::Small).x + px(10) * steps, px(24)};
    for (int i = 0; i < steps; ++i) {
        const Vec2 at = corner + Vec2{px(10) * static_cast<float>(i), 0};
        ui::fill({at, at + Vec2{px(10), px(12)}}, heatColour(static_cast<float>(i + 1) / steps), 0);
    }
    ui::textIn({corner, {viewport.max.x - px(16), corner.y + px(12)}}, 1, {most, colour::muted, Font::Small});
}

/// A column of a plot of win rates.
struct RateColumn {
    std::string label;
    std::vector<std::pair<Colour, Estimate>> rates;
};

std::vector<RateColumn> columnsOf(const LabOutcome& outcome, const Scenery& scenery) {
    const Study& study = outcome.results.study;
    std::vector<RateColumn> columns;
    std::vector<Balance::Trial> trials = outcome.trials;
    std::sort(trials.begin(), trials.end(),
              [](const Balance::Trial& a, const Balance::Trial& b) { return a.value < b.value; });
    std::transform(trials.begin(), trials.end(), std::back_inserter(columns),
                   [](const Balance::Trial& trial) {
                       return RateColumn{fmt::format("{:g}", trial.value), {{colour::text, trial.rate}}};
                   });
    for (std::size_t i = 0; i < study.variants.size() && trials.empty(); ++i) {
        columns.push_back({briefName(study, i), {}});
        for (std::size_t team = 0; team < study.teams.size() && !outcome.results.of(i).empty(); ++team) {
            columns.back().rates.emplace_back(scenery.teams[team].colour,
                                              winRate(outcome.results.of(i), TeamId::fromIndex(team)));
        }
    }
    return columns;
}

void drawRates(const Box& area, std::span<const RateColumn> columns) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const auto y = [&](double rate) { return ai::mix(area.max.y, area.min.y, static_cast<float>(rate)); };
    for (const double rate : {0.0, 0.5, 1.0}) {
        list.AddLine({area.min.x, y(rate)}, {area.max.x, y(rate)}, colour::controlHover);
        ui::textIn({{area.min.x - px(44), y(rate) - px(8)}, {area.min.x - px(6), y(rate) + px(8)}}, 1,
                   {fmt::format("{:.0f}%", rate * 100), colour::muted, Font::Small});
    }
    const float width = area.size().x / static_cast<float>(columns.size());
    for (std::size_t i = 0; i < columns.size(); ++i) {
        const float left = area.min.x + width * static_cast<float>(i);
        float x = left + width / 2 - px(6) * static_cast<float>(columns[i].rates.size() + 1);
        ui::textIn({{left, area.max.y + px(3)}, {left + width, area.max.y + px(19)}}, 0.5F,
                   {columns[i].label, colour::muted, Font::Small});
        for (const auto& rate : columns[i].rates) {
            x += px(12);
            list.AddLine({x, y(rate.second.low)}, {x, y(rate.second.high)}, rate.first, px(2));
            list.AddCircleFilled({x, y(rate.second.value)}, px(4), rate.first);
            if (ImGui::IsWindowHovered() &&
                ImGui::IsMouseHoveringRect({x - px(6), area.min.y}, {x + px(6), area.max.y})) {
                ui::showTooltip(percentWithInterval(rate.second));
            }
        }
    }
}

/// The chosen variant as bars, and the first as a line over them.
void drawDurations(const Box& area, const Results& results, std::size_t variant) {
    constexpr std::size_t spans = 30;
    const Tick longest = longestOf(results);
    const std::vector<int> own = durationsOf(results.of(variant), longest, spans);
    const std::vector<int> first = durationsOf(results.of(0), longest, spans);
    const auto most = static_cast<float>(std::max(
        {*std::max_element(own.begin(), own.end()), *std::max_element(first.begin(), first.end()), 1}));
    const auto at = [&](std::size_t span, int count) {
        return Vec2{area.min.x + area.size().x * static_cast<float>(span) / spans,
                    area.max.y - area.size().y * static_cast<float>(count) / most};
    };
    ImDrawList& list = *ImGui::GetWindowDrawList();
    for (std::size_t i = 0; i < spans; ++i) {
        ui::fill({at(i, own[i]), at(i + 1, 0) - Vec2{px(1), 0}}, colour::accent, 0);
    }
    for (std::size_t i = 0; i < spans && variant > 0; ++i) {
        list.PathLineTo(im(mix(at(i, first[i]), at(i + 1, first[i]), 0.5F)));
    }
    list.PathStroke(colour::text, 0, px(1.2F));
    list.AddLine(im(at(0, 0)), im(at(spans, 0)), colour::controlHover);
    for (const float share : {0.0F, 0.5F, 1.0F}) {
        ui::textIn({{area.min.x, area.max.y + px(3)}, area.max + Vec2{0, px(19)}}, share,
                   {fmt::format("{:g} s", secondsAt(longest) * share), colour::muted, Font::Small});
    }
}

} // namespace

void LabPanel::drawPlots() const {
    const Box all = ui::claim(ImGui::GetContentRegionAvail().y);
    if (!outcome_ || all.size().y < px(70)) {
        return;
    }
    if (outcome_->tuned) {
        drawTries(all, *outcome_->tuned);
        return;
    }
    const float split = ai::mix(all.min.x, all.max.x, 0.58F);
    const Box rates{all.min + Vec2{px(40), px(28)}, {split - px(24), all.max.y - px(18)}};
    const Box lengths{{split, rates.min.y}, {all.max.x, rates.max.y}};
    ui::textIn({all.min, {split, all.min.y + px(16)}}, 0,
               {"Win rate, with its 95% interval", colour::text, Font::Small});
    ui::textIn({{split, all.min.y}, {all.max.x, all.min.y + px(16)}}, 0,
               {variant_ > 0 ? "Length; line: " + briefName(outcome_->results.study, 0) +
                                   ", bars: " + briefName(outcome_->results.study, variant_)
                             : "Length of a fight",
                colour::text, Font::Small});
    drawRates(rates, columnsOf(*outcome_, ground_->scenery));
    drawDurations(lengths, outcome_->results, variant_);
}

std::optional<LabVisit> LabPanel::drawHeat(const PanelContext& context) {
    const ImGuiIO& io = ImGui::GetIO();
    const bool clicked = mapSurface(context.camera) && ImGui::IsMouseReleased(ImGuiMouseButton_Left) &&
                         vec(ImGui::GetMouseDragDelta()) == Vec2{};
    if (ImGui::IsItemHovered() && io.MouseWheel != 0) {
        context.camera.zoomAt(vec(io.MousePos), std::pow(zoomPerNotch, io.MouseWheel));
    }
    if (ImGui::IsItemActive() && vec(io.MouseDelta) != Vec2{}) {
        context.camera.pan(vec(io.MouseDelta));
    }
    Scene scene = ground_ ? Scene(ground_->session, ground_->scenery) : context.scene;
    scene.storey = context.scene.storey;
    Canvas canvas(*ImGui::GetWindowDrawList(), context.camera);
    canvas.list().AddRectFilled(im(context.camera.viewport().min), im(context.camera.viewport().max),
                                colour::beyondMap);
    canvas.list().PushClipRect(im(canvas.screen({})), im(canvas.screen(scene.level.map.size)), true);
    drawGround(canvas, scene, context.layout.layers[backdropLayer]);
    drawZones(canvas, scene);
    double hottest = 0;
    if (outcome_) {
        const auto fights = static_cast<double>(outcome_->results.of(variant_).size());
        outcome_->results.heat[variant_].forEachCell(
            layer_, scene.storey, [&](const Box& box, std::uint64_t count, float strength) {
                hottest = std::max(hottest, static_cast<double>(count) / fights);
                canvas.list().AddRectFilled(im(canvas.screen(box.min)), im(canvas.screen(box.max)),
                                            heatColour(strength));
                if (ImGui::IsItemHovered() && box.contains(context.camera.toWorld(vec(io.MousePos)))) {
                    ui::showTooltip(fmt::format("{:.3g} {} a fight", static_cast<double>(count) / fights,
                                                heatUnits[static_cast<std::size_t>(layer_)]));
                }
            });
    }
    drawObstacles(canvas, scene);
    canvas.list().PopClipRect();
    drawScaleBar(canvas);
    drawStoreyCaption(canvas, scene);
    if (hottest > 0) {
        drawHeatKey(context.camera.viewport(), fmt::format("up to {:.3g} {} a fight", hottest,
                                                           heatUnits[static_cast<std::size_t>(layer_)]));
    }
    canvas.finish();
    return drawBlunderSigns(context, clicked);
}

} // namespace sandtable
