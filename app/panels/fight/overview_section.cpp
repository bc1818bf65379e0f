#include "app/panels/common/widgets.hpp"
#include "app/panels/fight/sections.hpp"
#include "app/session/words.hpp"

#include "app/panels/fight/fight_panels.hpp"
#include "engine/content/io/text.hpp"
#include <fmt/core.h>
#include <map>

namespace sandtable::section {

namespace {

/// Nothing for the usual faction.
ui::Run factionTag(const Scene& scene, const ai::SquadSnapshot& squad) {
    const Faction& faction = scene.rules.faction(squad.faction);
    return squad.faction > usualFaction ? ui::Run{asTitle(faction.name), colour::violet, Font::Small,
                                                  "Its faction. " + faction.description}
                                        : ui::Run{};
}

/// How a team is doing, for a fight with too many squads to list.
void teamRow(const Scene& scene, TeamId team) {
    int standing = 0;
    int all = 0;
    for (const SoldierFrame& soldier : scene.frame.soldiers) {
        all += soldier.team == team && !soldier.removed ? 1 : 0;
        standing += soldier.team == team && soldier.alive() ? 1 : 0;
    }
    if (all == 0 && scene.level.map.host) {
        return;
    }
    const Colour tint = scene.scenery.look(team).colour;
    ui::gap(8);
    ui::row({words::team(scene.level, team), tint, Font::Bold},
            {fmt::format("{} of {} standing", standing, all), colour::muted, Font::Small});
    const Box bar = ui::claim(px(8));
    ui::fill(bar, colour::control);
    ui::fill({bar.min,
              {bar.min.x + bar.size().x * static_cast<float>(standing) / static_cast<float>(std::max(all, 1)),
               bar.max.y}},
             tint);

    std::map<std::string, int> states;
    for (const ai::SquadSnapshot& squad : scene.frame.minds.squads) {
        if (squad.team == team) {
            ++states[words::state(scene.squad(squad.id), squad.state)];
        }
    }
    std::vector<ui::Run> runs;
    runs.reserve(states.size());
    for (const auto& state : states) {
        runs.push_back({fmt::format("{} {} ", state.first, state.second), colour::muted, Font::Small,
                        "How many of its squads are in this state."});
    }
    ui::flow(runs);
}

} // namespace

void overview(const PanelContext& context) {
    constexpr std::size_t mostSquads = 6;
    constexpr std::size_t mostWarnings = 5;
    const Scene& scene = context.scene;
    const Map& map = scene.level.map;
    ui::row({map.name, colour::text, Font::Title},
            {fmt::format("{:g} × {:g} m", map.size.x, map.size.y), colour::muted, Font::Small});
    if (const std::optional<Result>& result = scene.frame.result) {
        ui::paragraph({words::result(scene.level, *result),
                       result->winner ? scene.scenery.look(result->winner).colour : colour::text,
                       Font::Bold});
    }
    if (!map.description.empty()) {
        ui::paragraph({map.description});
    }
    for (const MapObjective& objective : map.objectives) {
        ui::paragraph(
            {fmt::format("{}: {}", objective.team ? words::team(scene.level, objective.team) : "Anyone",
                         words::objective(scene.level, objective)),
             objective.team ? scene.scenery.look(objective.team).colour : colour::text});
    }
    ui::paragraph({"Click a soldier to see what he knows and why he acts. F1 lists the keys.", colour::muted,
                   Font::Small});

    for (const Diagnostic& warning :
         std::span(scene.scenery.warnings).first(std::min(scene.scenery.warnings.size(), mostWarnings))) {
        ui::paragraph({fmt::format("Line {}: {}", warning.place.line, warning.message), colour::yellow,
                       Font::Small, "A design warning. 'sandtable check MAP' lists them all."});
    }

    const std::vector<ai::SquadSnapshot>& squads = scene.frame.minds.squads;
    if (map.squads.size() > mostSquads) {
        for (std::size_t team = 0; team < std::min(map.teams.size(), mostSquads); ++team) {
            teamRow(scene, TeamId::fromIndex(team));
        }
        return;
    }
    for (const ai::SquadSnapshot& squad : std::span(squads).first(std::min(squads.size(), mostSquads))) {
        ui::gap(8);
        ui::row({scene.nameOf(squad.id), scene.scenery.look(squad.team).colour, Font::Bold},
                {fmt::format("{} standing, odds {:.2f}", squad.members.size(), squad.odds), colour::muted,
                 Font::Small, "The mean of its members' confidence ratios: 1 is an even fight."});
        confidenceScale(scene.tuningOf(squad.members.front()).ai, squad.confidence, squad.odds);
        const std::string state = words::state(scene.squad(squad.id), squad.state);
        ui::row(
            {squad.reason == ai::Reason::None ? state : fmt::format("{}: {}", state, describe(squad.reason)),
             colour::muted, Font::Small},
            factionTag(scene, squad));
    }
}

} // namespace sandtable::section
