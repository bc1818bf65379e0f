#include "app/view/layers.hpp"

#include <fmt/core.h>

namespace sandtable {
namespace {

void drawCluster(Canvas& canvas, const Scene& scene, const ai::Cluster& cluster, bool flankers) {
    const bool flanking = cluster.kind == ai::ClusterKind::Flanker;
    if (flanking != flankers) {
        return;
    }
    const Colour tint = flanking ? scene.scenery.alarm : faded(scene.scenery.look(cluster.team).colour, 0.7F);
    const Metres radius = cluster.radius + canvas.metres(17);
    constexpr std::array<const char*, 4> names{"main body", "behind the line", "flanker", "flank timer over"};
    const std::string name = names[static_cast<std::size_t>(cluster.kind)];
    canvas.ring(cluster.centre, radius, {tint, 1.2F, 4});
    canvas.label({flanking ? fmt::format("{}, {:.0f} s", name, std::ceil(cluster.timeLeft)) : name,
                  canvas.screen(cluster.centre + Vec2{0, radius}),
                  {0.5F, -0.1F},
                  tint,
                  0,
                  2});
}

void drawFlanks(Canvas& canvas, const Scene& scene, const ai::SquadSnapshot& squad) {
    const Colour tint = scene.scenery.look(squad.team).colour;
    for (const ai::FlankArea& area : squad.flanks) {
        const ai::SoldierSnapshot* mind = scene.frame.mind(area.soldier);
        if (mind == nullptr) {
            continue;
        }
        const Vec2 centre = area.centre.xy();
        canvas.fadeIf(scene.elsewhere(area.centre), [&] {
            canvas.disc(centre, area.radius, faded(tint, 0.08F));
            canvas.ring(centre, area.radius, {faded(tint, 0.8F), 1.2F, 5});
            canvas.label({"Flank", canvas.screen(centre - Vec2{0, area.radius}), {0.5F, 1.1F}, tint, 0, 1});
        });
        std::vector<Vec3> way(mind->path.begin(), mind->path.end());
        if (distance(way.empty() ? scene.positionOf(area.soldier) : way.back().xy(), centre) > area.radius) {
            way.push_back(area.centre);
        }
        drawRoute(canvas, scene, area.soldier, way, {faded(tint, 0.85F), 1.8F, 6}, true);
    }
    for (const ai::Ghost& ghost : squad.ghosts) {
        drawMarker(canvas.list(), canvas.screen(ghost.position), markerRadius(canvas.camera()),
                   scene.scenery.look(squad.team), faded(tint, 0.3F));
        canvas.label({"ghost", canvas.screen(ghost.position) + Vec2{0, px(9)}, {0.5F, 0}, faded(tint, 0.7F)});
        canvas.hint(ghost.position, 10,
                    "Holds a flanker's place in the line, until the line moves away from it.");
    }
}

void drawMove(Canvas& canvas, const Scene& scene, const ai::SoldierSnapshot& mind, bool inDetail) {
    const Colour tint = scene.lookOf(mind.id).colour;
    const Vec2 at = scene.positionOf(mind.id);
    if (mind.role == ai::Role::Bounder || mind.role == ai::Role::Withdrawer ||
        mind.role == ai::Role::Rusher || (mind.role == ai::Role::Flanker && !inDetail)) {
        drawRoute(canvas, scene, mind.id, mind.path, {faded(tint, 0.75F), 1.6F}, true);
    }
    if (inDetail && scene.frame.mind(mind.covering) != nullptr &&
        !(scene.elsewhere(mind.id) && scene.elsewhere(mind.covering))) {
        const bool selected = mind.id == scene.selected || mind.covering == scene.selected;
        canvas.line(at, scene.positionOf(mind.covering),
                    {faded(blended(tint, colour::white, 0.5F), selected ? 0.8F : 0.3F), 1, 2});
    }
}

} // namespace

void drawPlans(Canvas& canvas, const Scene& scene) {
    const bool inCrowd = crowded(canvas, scene);
    const auto inDetail = [&](SquadId squad) {
        return !inCrowd || (scene.selectedMind() != nullptr && scene.selectedMind()->squad == squad);
    };
    for (const ai::SquadSnapshot& squad : scene.frame.minds.squads) {
        if (inDetail(squad.id)) {
            drawFlanks(canvas, scene, squad);
        }
    }
    for (const ai::SoldierSnapshot& mind : scene.frame.minds.soldiers) {
        drawMove(canvas, scene, mind, inDetail(mind.squad));
    }
    if (const ai::SquadSnapshot* focus = scene.focusSquad()) {
        for (const ai::Cluster& cluster : focus->clusters) {
            drawCluster(canvas, scene, cluster, true);
        }
    }
}

void drawRawLine(Canvas& canvas, const Scene& scene) {
    const ai::SquadSnapshot* focus = scene.focusSquad();
    if (focus == nullptr || !focus->rawFrontline) {
        return;
    }
    const ai::Frontline& raw = *focus->rawFrontline;
    const Stroke stroke{faded(colour::white, 0.75F), 1.2F, 4};
    canvas.path(raw.neutralArea(), stroke, true);
    canvas.arrow(std::array{raw.at(-6, 0), raw.origin}, {stroke.colour, 1.2F});
    const Degrees off =
        std::abs(ai::wrapped(headingOf(raw.direction) - headingOf(focus->frontline->direction)));
    canvas.label({fmt::format("raw line, {:.0f}° off", off),
                  canvas.screen(raw.at(0, raw.width / 2)),
                  {0.5F, -0.3F},
                  colour::text});
    for (const ai::Cluster& cluster : focus->clusters) {
        drawCluster(canvas, scene, cluster, false);
    }
}

} // namespace sandtable
