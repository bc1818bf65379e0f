#include "app/session/words.hpp"
#include "app/view/layers.hpp"

namespace sandtable {

namespace {

/// The ground that a squad stands on, as a bar across the way that it faces.
struct SquadBar {
    Vec2 centre;
    Vec2 facing;
    Metres halfWidth = 0;
    Vec2 velocity; ///< The mean of its soldiers'.
};

SquadBar barOf(const Scene& scene, const ai::SquadSnapshot& squad) {
    const auto count = static_cast<float>(squad.members.size());
    SquadBar bar;
    for (const SoldierId id : squad.members) {
        bar.centre += scene.positionOf(id) / count;
        bar.velocity += scene.frame.soldier(id)->body.velocity / count;
        bar.facing += ai::direction(scene.frame.soldier(id)->body.facing);
    }
    bar.facing = squad.frontline ? squad.frontline->direction : unit(bar.facing);
    for (const SoldierId id : squad.members) {
        // For men who are evenly spread, twice their mean offset is half their width, and a stray counts for
        // little.
        bar.halfWidth += 2 * std::abs(cross(bar.facing, scene.positionOf(id) - bar.centre)) / count;
    }
    return bar;
}

void drawBroadArrow(Canvas& canvas, Vec2 from, Vec2 way, Metres reach, Colour tint) {
    const Vec2 side = perpendicular(way) * canvas.metres(2.5F);
    const Vec2 neck = from + way * (reach - canvas.metres(9));
    canvas.convex(std::array{from - side, neck - side, neck + side, from + side}, tint);
    canvas.convex(std::array{neck - side * 2.8F, from + way * reach, neck + side * 2.8F}, tint);
}

void drawSquadBar(Canvas& canvas, const Scene& scene, const ai::SquadSnapshot& squad) {
    const SquadBar bar = barOf(scene, squad);
    const TeamLook& look = scene.scenery.look(squad.team);
    const Vec2 along = perpendicular(bar.facing) * std::max(bar.halfWidth, canvas.metres(9));
    const Vec2 deep = bar.facing * canvas.metres(6);
    const bool retreating = squad.state == ai::SquadState::Retreat;
    canvas.convex(std::array{bar.centre - along - deep, bar.centre - along + deep, bar.centre + along + deep,
                             bar.centre + along - deep},
                  faded(look.colour, retreating ? 0.1F : 0.26F));
    if (squad.frontline) {
        canvas.line(bar.centre - along + deep, bar.centre + along + deep,
                    {look.colour, 3, retreating ? 4.0F : 0});
    }
    const bool pressing = squad.state == ai::SquadState::Press;
    if (pressing || retreating) {
        const Vec2 way = pressing ? bar.facing : -bar.facing;
        drawBroadArrow(canvas, bar.centre + way * canvas.metres(9), way, canvas.metres(24),
                       faded(look.colour, pressing ? 0.85F : 0.45F));
    } else if (!squad.frontline && length(bar.velocity) > 1) {
        drawBroadArrow(canvas, bar.centre + unit(bar.velocity) * canvas.metres(9), unit(bar.velocity),
                       canvas.metres(22), faded(look.colour, 0.45F));
    }
    drawMarker(canvas.list(), canvas.screen(bar.centre), px(9.5F), look, colour::ink);
    drawMarker(canvas.list(), canvas.screen(bar.centre), px(8.5F), look, look.colour);
    canvas.label(
        {std::to_string(squad.members.size()), canvas.screen(bar.centre), {0.5F, 0.5F}, colour::ink, 0, 4});
    if (canvas.pointerNear(bar.centre, 12)) {
        canvas.hint(bar.centre, 12,
                    scene.nameOf(squad.id) + ": " + words::squadStatus(scene.squad(squad.id), squad));
    }
}

} // namespace

bool showsArmies(const Canvas& canvas, const Scene& scene) {
    constexpr std::size_t fewestSquads = 8;
    return !scene.trueSight && scene.frame.minds.squads.size() >= fewestSquads &&
           canvas.camera().zoom() < px(5) && crowded(canvas, scene);
}

void drawArmies(Canvas& canvas, const Scene& scene) {
    for (const SoldierFrame& soldier : scene.frame.soldiers) {
        if (const Vec2 at = soldier.position(); !soldier.removed && canvas.shows({at, at})) {
            const Vec2 pixel = canvas.screen(soldier.alive() ? scene.positionOf(soldier.id) : at);
            const Vec2 half = Vec2{1, 1} * px(soldier.alive() ? 1.4F : 0.9F);
            canvas.list().AddRectFilled(
                im(pixel - half), im(pixel + half),
                faded(scene.lookOf(soldier.id).colour, soldier.alive() ? 0.8F : 0.25F));
            if (soldier.id == scene.selected) {
                canvas.list().AddCircle(im(pixel), px(8), colour::white, 24, px(1.6F));
            }
        }
    }
    for (const ai::SquadSnapshot& squad : scene.frame.minds.squads) {
        if (const Vec2 at = scene.positionOf(squad.members[0]); canvas.shows(around(at, 30))) {
            drawSquadBar(canvas, scene, squad);
        }
    }
}

} // namespace sandtable
