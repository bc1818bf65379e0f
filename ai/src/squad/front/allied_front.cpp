#include "squad/front/allied_front.hpp"
#include <numeric>

namespace sandtable::ai {

namespace {

constexpr std::size_t widestAlliedFront = 48;

Vec2 meanOf(std::span<const Vec2> points) {
    return std::accumulate(points.begin(), points.end(), Vec2{}) / static_cast<float>(points.size());
}

Vec2 centreOfSquad(std::span<const Ally> allies, SquadId squad) {
    Vec2 centre;
    float count = 0;
    for (const Ally& ally : allies) {
        centre = ally.squad == squad ? mix(centre, ally.position.xy(), 1 / ++count) : centre;
    }
    return centre;
}

} // namespace

std::optional<Frontline> besideAllies(const Context& ctx, const Party& party, std::span<const Vec2> places,
                                      std::span<const Vec2> enemies, FrontlineRules rules) {
    const bool ownTeam = ctx.tuning.ownTeamAllied > 0;
    if ((ctx.alliances.empty() && !ownTeam) || party.def.control != Control::Squad || enemies.empty() ||
        places.size() >= widestAlliedFront) {
        return std::nullopt;
    }
    const Vec2 centre = meanOf(places);
    const Vec2 enemy = meanOf(enemies);
    FixedList<Ally, widestAlliedFront> allies;
    FixedList<Vec2, 2 * widestAlliedFront> all;
    party.members[0]->team().allies().forEachIn(
        around(centre, ctx.tuning.engageRange), [&](const Ally& ally) {
            const bool beside = distance(ally.position.xy(), centre) < ctx.tuning.engageRange &&
                                dot(unit(enemy - ally.position.xy()), unit(enemy - centre)) > 0.5F;
            if (ally.hasLane && ally.squad != party.def.id && (ownTeam || ally.team != party.def.team) &&
                beside && allies.add(ally)) {
                all.add(ally.position.xy());
            }
        });
    std::ranges::for_each(places, [&](Vec2 place) { all.add(place); });
    const std::optional<Frontline> whole =
        allies.empty() ? std::nullopt : computeFrontline(all, enemies, rules);
    rules.direction = whole ? whole->direction : Vec2{};
    std::optional<Frontline> own = whole ? computeFrontline(places, enemies, rules) : std::nullopt;
    if (own) {
        const auto before = std::ranges::count_if(allies, [&](const Ally& ally) {
            return std::pair(whole->offsetOf(centreOfSquad(allies, ally.squad)), ally.squad) <
                   std::pair(whole->offsetOf(centre), party.def.id);
        });
        own->width = whole->laneWidth() * static_cast<float>(own->lanes);
        const Metres shift = own->offsetOf(
            whole->at(0, whole->laneWidth() * static_cast<float>(before) + (own->width - whole->width) / 2));
        own->origin = own->at(0, shift);
        own->enemyOffset -= shift;
    }
    return own;
}

} // namespace sandtable::ai
