#include "app/panels/sections.hpp"
#include "app/panels/widgets.hpp"
#include "app/session/words.hpp"

#include <fmt/core.h>

namespace sandtable::section {

void overview(const Desk& desk) {
    constexpr std::size_t mostSquads = 6;
    constexpr std::size_t mostWarnings = 5;
    const Scene& scene = desk.scene;
    const Map& map = scene.level.map;
    ui::row({map.name, colour::text, Font::Title},
            {fmt::format("{:g} × {:g} m", map.size.x, map.size.y), colour::muted, Font::Small});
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
    for (const ai::SquadSnapshot& squad : std::span(squads).first(std::min(squads.size(), mostSquads))) {
        ui::gap(8);
        ui::row({scene.nameOf(squad.id), scene.scenery.look(squad.team).colour, Font::Bold},
                {fmt::format("{} standing, odds {:.2f}", squad.members.size(), squad.odds), colour::muted,
                 Font::Small, "The mean of its members' confidence ratios: 1 is an even fight."});
        confidenceScale(desk.scene.rules.tuning.ai, squad.confidence, squad.odds);
        const std::string state = words::state(scene.squad(squad.id), squad.state);
        ui::row(
            {squad.reason == ai::Reason::None ? state : fmt::format("{}: {}", state, describe(squad.reason)),
             colour::muted, Font::Small},
            {});
    }
}

} // namespace sandtable::section
