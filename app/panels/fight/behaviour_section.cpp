#include "app/panels/common/widgets.hpp"
#include "app/panels/fight/sections.hpp"
#include "app/session/behaviour_words.hpp"
#include "engine/content/io/text.hpp"

#include "app/session/explanation.hpp"
#include <fmt/core.h>

namespace sandtable::section {
namespace {

/// A heading that opens and closes its section's details when it is clicked.
void foldingHeading(const char* title, const char* help, const char* more, bool& open) {
    ui::gap(5);
    ImGui::PushID(title);
    Box box;
    open = ui::pickable(0, false, std::round(px(19)), box) != open;
    ImGui::PopID();
    ui::tooltip(help);
    ui::textIn(box, 0, {title, colour::text, Font::Bold});
    ui::textIn(box, 1, {open ? "Show less" : more, colour::blue, Font::Small});
}

/// One small line with a name on its left, and on its right the reason, which has the room that is left.
void reasonLine(const std::string& name, Colour tint, const std::string& why, const std::string& help) {
    const Box box = ui::claim(std::round(px(14)));
    const float split = box.min.x + px(96);
    ui::tooltip(help);
    ui::textIn({box.min, {split - px(4), box.max.y}}, 0, {asTitle(name), tint, Font::Small});
    ui::textIn({{split, box.min.y}, box.max}, 0,
               {why, tint == colour::faint ? tint : colour::muted, Font::Small});
}

} // namespace

void actions(const PanelContext& context, const ai::SoldierSnapshot& mind) {
    const std::vector<words::ActionLine> lines = words::actionLines(context.scene.frame, mind);
    if (lines.empty()) {
        return;
    }
    foldingHeading("Actions",
                   "His legs, eyes and weapon each go to the first action in the table that wants them.",
                   "Why not others", context.state.allActions);
    for (const words::ActionLine& line : lines) {
        const bool running = line.state == ai::ActionState::Running;
        const bool suspended = line.state == ai::ActionState::Suspended;
        // The last is the trigger. It stays in the list between shots, so that nothing jumps about.
        if (running || context.state.allActions || &line == &lines.back()) {
            reasonLine(line.name, running ? colour::text : (suspended ? colour::yellow : colour::faint),
                       line.why,
                       fmt::format("{} ({}) is {}: {}", asTitle(line.name), line.channels, nameOf(line.state),
                                   line.why));
        }
    }
}

void manoeuvres(const PanelContext& context, const ai::SoldierSnapshot& mind) {
    const std::vector<ai::ManoeuvreReport>& reports = context.scene.frame.squad(mind.squad)->manoeuvres;
    if (reports.empty()) {
        return;
    }
    foldingHeading(
        "Manoeuvres",
        "Each that his squad's state allows makes a bid, and the highest has the first pick of the men.",
        "All bids", context.state.allManoeuvres);
    for (const ai::ManoeuvreReport& report : reports) {
        const bool his = std::ranges::count(report.soldiers, mind.id) > 0;
        const bool running = report.state == ai::ManoeuvreState::Running;
        if (!his && !context.state.allManoeuvres) {
            continue;
        }
        const std::string terms = words::manoeuvreTerms(report);
        const std::string score = terms.empty() ? "" : fmt::format("{:.2f}: {}", report.score, terms);
        reasonLine(report.name, his ? colour::text : (running ? colour::muted : colour::faint),
                   running || report.state == ai::ManoeuvreState::Declined ? words::manoeuvreReason(report)
                                                                           : words::manoeuvreStatus(report),
                   fmt::format("{}, {}\n{}", asTitle(report.name), words::manoeuvreStatus(report), score));
        if (context.state.allManoeuvres && !score.empty()) {
            ui::gap(-2);
            ui::paragraph(
                {"    " + score, colour::faint, Font::Small, "Its score, and the terms that make it up."});
        }
    }
}

void tuning(const PanelContext& context, const ai::SoldierSnapshot& mind) {
    const Scene& scene = context.scene;
    const ai::SquadSnapshot& squad = *scene.frame.squad(mind.squad);
    const TuningLayer settings = settingsOf(scene.recording.rosterAt(scene.frame.tick), scene.frame, mind.id);
    if (settings.empty() && squad.faction <= usualFaction) {
        return;
    }
    const Faction& faction = scene.rules.faction(squad.faction);
    foldingHeading(
        ("Faction: " + faction.name).c_str(),
        (faction.description + "\nClick for each tunable that is not stock for him, and what set it.")
            .c_str(),
        "His tuning", context.state.ownTuning);
    for (const TuningSetting& setting : context.state.ownTuning ? settings : TuningLayer()) {
        ui::row(
            {fmt::format("{} {:g}", setting.key, setting.value), colour::text, Font::Small},
            {setting.source, colour::violet, Font::Small,
             "What set it. His own kit wins over his squad, that over its faction, and that over the map."});
        ui::gap(-4);
    }
}

} // namespace sandtable::section
