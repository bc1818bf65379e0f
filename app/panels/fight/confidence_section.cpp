#include "app/panels/common/widgets.hpp"
#include "app/panels/fight/sections.hpp"
#include "engine/content/io/text.hpp"

#include <fmt/core.h>

namespace sandtable::section {

void confidenceScale(const ai::Tuning& tuning, ai::Confidence level, float ratio) {
    const std::array<float, 6> edges{tuning.panickedBelow / 2, tuning.panickedBelow, tuning.worriedBelow,
                                     tuning.confidentAbove,    tuning.heroicAbove,   tuning.heroicAbove * 2};
    const Box box = ui::claim(px(17));
    ui::tooltip(
        fmt::format("Panicked below {:g}, worried below {:g}, confident above {:g}, heroic above {:g}.",
                    edges[1], edges[2], edges[3], edges[4]));
    const float width = box.size().x / 5;
    float pointer = 0;
    for (std::size_t i = 0; i < 5; ++i) {
        const auto band = static_cast<ai::Confidence>(i);
        const float left = box.min.x + width * static_cast<float>(i);
        ui::fill({{left, box.min.y}, {left + width - px(2), box.min.y + px(8)}},
                 faded(colour::of(band), band == level ? 1 : 0.45F), 2);
        if (ratio > edges[i]) {
            pointer += edges[i] > 0 && edges[i + 1] > edges[i]
                           ? ai::clamp01(std::log(ratio / edges[i]) / std::log(edges[i + 1] / edges[i]))
                           : 1;
        }
    }
    const Vec2 tip{std::clamp(box.min.x + pointer * width, box.min.x + px(5),
                              std::max(box.max.x - px(7), box.min.x + px(5))),
                   box.min.y + px(10)};
    ImGui::GetWindowDrawList()->AddTriangleFilled(im(tip), im(tip + Vec2{px(5), px(7)}),
                                                  im(tip + Vec2{px(-5), px(7)}), colour::white);
}

void confidence(const PanelContext& context, const ai::SoldierSnapshot& mind) {
    const char* help = "The strength on his side over the strength against him, as he sees them. An unhurt "
                       "rifleman counts 1.";
    ui::heading("Confidence", help,
                {fmt::format("{} {:.2f}", asTitle(nameOf(mind.confidence)), mind.odds.value),
                 colour::of(mind.confidence), Font::Body, help});
    confidenceScale(context.scene.tuningOf(mind.id).ai, mind.confidence, mind.odds.value);

    const ai::Terms& terms = mind.odds.terms;
    const ai::Term* firstAgainst = std::find_if(
        terms.begin(), terms.end(), [](const ai::Term& t) { return t.id == ai::TermId::Enemies; });
    std::vector<ui::Run> against = ui::termRuns({firstAgainst, terms.end()}, "+ ", 1);
    const char* nothing =
        firstAgainst == terms.end() ? "no enemy known" : "over nothing: the enemy has panicked";
    against.insert(against.begin(), {against.empty() ? nothing : "over", colour::muted, Font::Small});
    // The block keeps its height as terms come and go, so that the sections below stand still.
    const float end = ImGui::GetCursorPosY() + px(35);
    ui::flow(ui::termRuns({terms.begin(), firstAgainst}, "+ ", 1));
    ui::flow(against);
    ImGui::SetCursorPosY(std::max(ImGui::GetCursorPosY(), end));
}

void player(const ai::SoldierSnapshot& mind) {
    if (mind.odds.playerTerms.empty()) {
        return;
    }
    ui::heading("Against a player", "A player is weighed by what he does. Green terms embolden this soldier "
                                    "and red ones worry him; each is in riflemen.");
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, px(1)});
    Box row;
    std::size_t count = 0;
    for (const ai::Terms* terms : {&mind.odds.playerTerms, &mind.reactions}) {
        for (const ai::Term& term : *terms) {
            row = count++ % 2 == 0 ? ui::claim(px(16)) : row;
            const Box cell = count % 2 == 1 ? Box{row.min, {row.centre().x - px(8), row.max.y}}
                                            : Box{{row.centre().x + px(8), row.min.y}, row.max};
            const Colour lit = terms == &mind.reactions
                                   ? colour::yellow
                                   : (term.id < ai::TermId::PlayerMatch ? colour::green : colour::red);
            const ai::TermText about = describe(term.id);
            ui::textIn(cell, 0,
                       {std::string(about.name), term.value > 0.04F ? lit : colour::faint, Font::Small,
                        std::string(about.help)});
            ui::textIn(cell, 1,
                       {fmt::format("{:.1f}", term.value), term.value > 0.04F ? colour::text : colour::faint,
                        Font::Small});
        }
    }
    ImGui::PopStyleVar();
}

} // namespace sandtable::section
