#include "app/view/miniature.hpp"

#include "app/view/canvas.hpp"
#include "engine/geometry/trapezoids.hpp"

namespace sandtable {

Miniature::Miniature(const Map& map) : size_(map.size) {
    using Paint = std::pair<ObstacleKind, Colour>;
    for (const Paint& paint :
         {Paint{ObstacleKind::Water, colour::water}, Paint{ObstacleKind::Pit, colour::pit},
          Paint{ObstacleKind::Ramp, colour::platform}, Paint{ObstacleKind::Platform, colour::platform},
          Paint{ObstacleKind::Floor, colour::floor}, Paint{ObstacleKind::Stairs, colour::faint},
          Paint{ObstacleKind::Door, colour::door}, Paint{ObstacleKind::Low, colour::low},
          Paint{ObstacleKind::Thin, colour::thin}, Paint{ObstacleKind::Window, colour::window},
          Paint{ObstacleKind::Wall, wallColourFor(map)}}) {
        for (const Obstacle& obstacle : map.obstacles) {
            // The ground floor stands for the building, and the floors above it give its extent.
            if (obstacle.kind == paint.first &&
                (obstacle.storey == 0 || obstacle.kind == ObstacleKind::Floor)) {
                patches_.push_back({trapezoidsOf(obstacle.footprint), obstacle.footprint.rings, paint.second,
                                    faded(paint.second, 0.6F)});
            }
        }
    }
    if (hasMesh(map)) {
        constexpr std::size_t cells = 60'000;
        const Storey storey = map.squads.empty() ? 0 : map.storeyAt(map.squads[0].at.z);
        mesh_.emplace(planOfMeshes(map, storey, cells), map.heightOf(storey));
    }
    const std::vector<TeamLook> looks = looksFor(map.teams);
    for (const MapSquad& squad : map.squads) {
        Force force{looks[squad.team.index()], {}, {}};
        for (const ZoneId id : squad.zones) {
            const Ring& outline = map.zones[id.index()].zone.outline;
            patches_.push_back({trapezoidsOf(footprintOf(PolygonShape{outline})),
                                {outline},
                                faded(force.look.colour, 0.07F),
                                faded(force.look.colour, 0.5F)});
        }
        for (const Member& member : squad.members) {
            force.places.push_back(member.at.value_or(squad.at).xy());
        }
        force.places.erase(std::unique(force.places.begin(), force.places.end()), force.places.end());
        if (squad.goal) {
            force.way = {squad.at.xy(), mix(squad.at, *squad.goal, 0.4F).xy()};
        }
        forces_.push_back(std::move(force));
    }
}

void Miniature::draw(ImDrawList& list, const Box& pixels) const {
    constexpr std::size_t fewForces = 8;
    Camera camera;
    camera.fit(size_);
    camera.setViewport(pixels);
    Canvas canvas(list, camera);
    list.PushClipRect(im(pixels.min), im(pixels.max), true);
    list.AddRectFilled(im(pixels.min), im(pixels.max), colour::beyondMap, px(4));
    list.PushClipRect(im(canvas.screen({})), im(canvas.screen(size_)), true);
    list.AddRectFilled(im(pixels.min), im(pixels.max), colour::ground);
    if (mesh_) {
        mesh_->drawGround(canvas);
    }
    for (const Patch& patch : patches_) {
        canvas.pieces(patch.pieces, patch.fill);
        for (const Ring& ring : patch.rims) {
            canvas.path(ring, {patch.rim}, true);
        }
    }
    list.PopClipRect();
    const bool few = forces_.size() <= fewForces;
    for (const Force& force : forces_) {
        if (few && !force.way.empty()) {
            canvas.arrow(force.way, {faded(force.look.colour, 0.8F), 1.5F});
        }
        for (const Vec2 place : force.places) {
            drawMarker(list, canvas.screen(place), px(few && force.places.size() == 1 ? 4.5F : 2.5F),
                       force.look, force.look.colour);
        }
    }
    list.PopClipRect();
}

} // namespace sandtable
