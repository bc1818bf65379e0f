#include "app/panels/common/widgets.hpp"
#include "app/panels/lab/armoury.hpp"
#include "app/session/words.hpp"
#include "engine/content/io/text.hpp"

#include <fmt/core.h>

namespace sandtable {
namespace {

constexpr Metres plotFrom = 1;
constexpr Metres plotTo = 300;
constexpr std::size_t curvePoints = 200;

/// Distance runs along the axis by its logarithm, so that a knife and a sniper rifle both show.
Metres distanceAt(float share) {
    return plotFrom * std::pow(plotTo / plotFrom, ai::clamp01(share));
}
float shareOf(Metres distance) {
    return ai::clamp01(std::log(std::max(distance, plotFrom) / plotFrom) / std::log(plotTo / plotFrom));
}

struct Plot {
    Box area;
    float low = 0;
    float high = 1;

    float x(float share) const { return ai::mix(area.min.x, area.max.x, share); }
    float sampleX(std::size_t i) const { return x(static_cast<float>(i) / (curvePoints - 1)); }
    float y(float score) const {
        return ai::mix(area.max.y - px(4), area.min.y + px(8), (score - low) / (high - low));
    }
};

void drawAxes(const Plot& plot) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const Box& area = plot.area;
    ui::fill(area, colour::panel, 4);
    for (const Metres mark : {1.0F, 3.0F, 10.0F, 30.0F, 100.0F, 300.0F}) {
        const float x = plot.x(shareOf(mark));
        list.AddLine({x, area.min.y}, {x, area.max.y}, colour::control);
        ui::textIn({{x - px(mark < plotTo ? 30 : 38), area.max.y + px(22)},
                    {x + px(mark < plotTo ? 30 : 4), area.max.y + px(40)}},
                   0.5F,
                   {fmt::format("{:g}{}", mark, mark < plotTo ? "" : " m"), colour::muted, Font::Small});
    }
    for (int i = 0; i <= 4; ++i) {
        const float score = ai::mix(plot.low, plot.high, static_cast<float>(i) / 4);
        list.AddLine({area.min.x, plot.y(score)}, {area.max.x, plot.y(score)}, colour::control);
        ui::textIn(
            {{area.min.x - px(40), plot.y(score) - px(9)}, {area.min.x - px(6), plot.y(score) + px(9)}}, 1,
            {fmt::format("{:.3g}", score), colour::muted, Font::Small});
    }
}

/// A strip under the plot in the colour of the weapon that wins at each distance.
void drawWinners(const Plot& plot, const Rules& rules, std::span<const std::vector<ai::WeaponRating>> curve) {
    const auto winnerAt = [&](std::size_t i) {
        return bestOf(curve[i]) != nullptr ? bestOf(curve[i]) - curve[i].data() : -1;
    };
    for (std::size_t first = 0, last = 0; first < curve.size(); first = last) {
        while (last < curve.size() && winnerAt(last) == winnerAt(first)) {
            ++last;
        }
        const Box band{{plot.sampleX(first), plot.area.max.y + px(4)},
                       {plot.sampleX(std::min(last, curve.size() - 1)) - 1, plot.area.max.y + px(21)}};
        if (winnerAt(first) >= 0) {
            ui::fill(band, loadoutColour(static_cast<std::size_t>(winnerAt(first))), 2);
            const std::string& name = rules.weapon(bestOf(curve[first])->option.weapon).label;
            ui::textIn(band, 0.5F,
                       {textSize(name, Font::Small).x + px(4) < band.size().x ? name : "", colour::ink,
                        Font::Small});
        }
    }
}

} // namespace

void Armoury::drawPlot(const Box& box, SelectorId selector, std::span<const Ratings> curve) {
    Plot plot{{box.min + Vec2{px(38), 0}, box.max - Vec2{px(6), px(42)}}};
    for (const Ratings& column : curve) {
        for (const ai::WeaponRating& rating : column) {
            plot.high = std::max(plot.high, selector ? 2 * std::ceil(rating.score / 2) : 1);
            plot.low = std::min(plot.low, 2 * std::floor(rating.score / 2));
        }
    }
    drawAxes(plot);
    drawWinners(plot, rules_, curve);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    for (std::size_t weapon = loadout_.size(); weapon-- > 0;) {
        for (std::size_t i = 0; i <= curve.size(); ++i) {
            if (i < curve.size() && curve[i][weapon].veto == ai::Reason::None) {
                list.PathLineTo({plot.sampleX(i), plot.y(curve[i][weapon].score)});
            } else {
                list.PathStroke(loadoutColour(weapon), 0, px(1.8F));
            }
        }
    }
    const float cursor = std::round(plot.x(shareOf(situation_.distance)));
    ui::fill({{cursor, plot.area.min.y}, {cursor + px(1), plot.area.max.y + px(21)}}, colour::white, 0);
    if (ImGui::IsItemActive() && box.contains(vec(ImGui::GetIO().MouseClickedPos[0]))) {
        const Metres picked = distanceAt((ImGui::GetMousePos().x - plot.area.min.x) / plot.area.size().x);
        situation_.distance = picked < 10 ? std::round(picked * 2) / 2 : std::round(picked);
    }
}

void Armoury::drawRanking(SelectorId selector) {
    const Ratings ratings = comparison_.rate(loadout_, situation_, selector);
    std::vector<std::size_t> order;
    for (std::size_t i = 0; i < ratings.size(); ++i) {
        order.push_back(i);
    }
    const auto rank = [&](std::size_t i) {
        return std::pair(ratings[i].veto == ai::Reason::None, ratings[i].score);
    };
    std::stable_sort(order.begin(), order.end(),
                     [&](std::size_t a, std::size_t b) { return rank(a) > rank(b); });
    ui::row({fmt::format("At {:.3g} m", situation_.distance), colour::text, Font::Bold}, {});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    for (const std::size_t i : order) {
        const ai::WeaponRating& rating = ratings[i];
        const bool vetoed = rating.veto != ai::Reason::None;
        const Box line = ui::claim(px(18));
        ui::fill(around({line.min.x + px(5), line.centre().y}, px(4.5F)), loadoutColour(i), 2);
        ui::textIn({line.min + Vec2{px(17), 0}, line.max - Vec2{px(50), 0}}, 0,
                   {words::weapon(rules_, vetoed ? ai::WeaponMode{rating.option.weapon, {}} : rating.option),
                    vetoed ? colour::muted : colour::text});
        ui::textIn(line, 1,
                   {vetoed ? "" : fmt::format("{:.2f}", rating.score), colour::text, Font::Body,
                    selector ? "The sum of the terms below." : "The product of the terms below."});
        ImGui::Indent(px(17));
        ui::paragraph({words::grounds(rating), colour::muted, Font::Small});
        ImGui::Unindent(px(17));
        ui::gap(3);
    }
    ImGui::PopStyleVar();
}

void Armoury::drawPlots() {
    const Vec2 room = vec(ImGui::GetContentRegionAvail());
    const float rankingHeight = px(36) * static_cast<float>(loadout_.size()) + px(70);
    for (std::size_t side = 0; side < curves_.size(); ++side) {
        const SelectorId selector = side == 0 ? SelectorId{} : rival_;
        for (ai::WeaponSituation at = situation_; curves_[side].size() < curvePoints;) {
            at.distance = distanceAt(static_cast<float>(curves_[side].size()) / (curvePoints - 1));
            curves_[side].push_back(comparison_.rate(loadout_, at, selector));
        }
        if (side > 0) {
            ImGui::SameLine(0, px(24));
        }
        ImGui::BeginChild(side == 0 ? "fitness" : "rival", {std::max((room.x - px(24)) / 2, 1.0F), 0});
        ui::row({asTitle(selectorName(rules_, selector)), colour::text, Font::Bold,
                 "Each weapon's best mode, fresh. A gap in a line is a veto, and the strip is the choice."},
                {});
        ImGui::InvisibleButton("plot", {std::max(ImGui::GetContentRegionAvail().x, 1.0F),
                                        std::clamp(room.y - rankingHeight, px(240), px(480))});
        drawPlot({vec(ImGui::GetItemRectMin()), vec(ImGui::GetItemRectMax())}, selector, curves_[side]);
        drawRanking(selector);
        ImGui::EndChild();
    }
}

} // namespace sandtable
