#include "app/view/layers.hpp"

#include "app/session/words.hpp"
#include <fmt/core.h>

namespace sandtable {
namespace {

/// Just inside the outline's top left.
Vec2 captionPixel(const Canvas& canvas, const Ring& outline) {
    const Vec2 corner = *std::min_element(outline.begin(), outline.end(),
                                          [](Vec2 a, Vec2 b) { return a.x + a.y < b.x + b.y; });
    return canvas.screen(corner) + Vec2{px(7), px(7)};
}

/// Whether a trigger or an objective uses it. With no squad bound to it, its kind then means nothing.
bool onlyAnArea(const Map& map, ZoneId id) {
    return std::any_of(map.triggers.begin(), map.triggers.end(),
                       [&](const MapTrigger& t) {
                           bool used = t.to == id;
                           t.condition.forEach(
                               [&](const TriggerCondition& each) { used = used || each.zone == id; });
                           return used;
                       }) ||
           std::any_of(map.objectives.begin(), map.objectives.end(),
                       [&](const MapObjective& o) { return o.zone == id; });
}

void drawFortification(Canvas& canvas, const Scene& scene, ZoneId id) {
    const ai::Zone& zone = scene.level.map.zones[id.index()].zone;
    const Colour tint = scene.scenery.zoneColours[id.index()];
    ai::FortificationUse use;
    for (const ai::SquadSnapshot& squad : scene.frame.minds.squads) {
        for (const ai::FortificationUse& theirs : squad.fortifications) {
            use = theirs.zone == id ? ai::FortificationUse{id, use.manned + theirs.manned, theirs.capacity}
                                    : use;
        }
    }
    canvas.pieces(scene.scenery.killZones[id.index()], faded(scene.scenery.alarm, 0.09F));
    canvas.path(zone.killZone, {faded(scene.scenery.alarm, 0.8F), 1, 3}, true);
    canvas.label({"Kill zone", captionPixel(canvas, zone.killZone), {0, 0}, scene.scenery.alarm});
    canvas.pieces(scene.scenery.zones[id.index()], faded(tint, 0.25F));
    canvas.path(zone.outline, {tint, 1.8F}, true);
    const Box box = ai::boundsOf(zone.outline);
    canvas.label(
        {use.manned > 0 ? fmt::format("Fortification {}/{}", use.manned, use.capacity) : "Fortification",
         canvas.screen({box.centre().x, box.max.y}) + Vec2{0, px(7)},
         {0.5F, 0},
         tint});
}

void drawZone(Canvas& canvas, const Scene& scene, std::size_t i) {
    const std::vector<MapZone>& zones = scene.level.map.zones;
    const ai::Zone& zone = zones[i].zone;
    const Colour tint = scene.scenery.zoneColours[i];
    if (zone.kind == ai::ZoneKind::Fortification) {
        drawFortification(canvas, scene, ZoneId::fromIndex(i));
        return;
    }
    if (tint == colour::muted && onlyAnArea(scene.level.map, ZoneId::fromIndex(i))) {
        canvas.path(zone.outline, {faded(tint, 0.6F), 1, 3}, true);
        canvas.label({zones[i].name, captionPixel(canvas, zone.outline), {0, 0}, tint, 0, -1});
        return;
    }
    const bool defend = zone.kind == ai::ZoneKind::Defend;
    canvas.pieces(scene.scenery.zones[i], faded(tint, defend ? 0.045F : 0.13F));
    canvas.path(zone.outline, {faded(tint, 0.85F), defend ? 1.5F : 1.2F, defend ? 8.0F : 0}, true);
    canvas.label(
        {(defend ? "Defend: " : "Home: ") + zones[i].name, captionPixel(canvas, zone.outline), {0, 0}, tint});
}

} // namespace

void drawZones(Canvas& canvas, const Scene& scene) {
    for (const ai::SquadSnapshot& squad : scene.frame.minds.squads) {
        if (squad.state == ai::SquadState::Patrol) {
            Ring loop;
            for (const Vec3 point : scene.squad(squad.id).patrol) {
                loop.push_back(point.xy());
            }
            canvas.path(loop, {faded(scene.scenery.look(squad.team).colour, 0.3F), 1.2F, 3}, true);
        }
    }
    const std::vector<MapZone>& zones = scene.level.map.zones;
    for (std::size_t i = 0; i < zones.size(); ++i) {
        if (scene.scenery.hiddenZones.contains(i)) {
            continue;
        }
        canvas.fadeIf(scene.elsewhere(zones[i].zone.outline, zones[i].storey),
                      [&] { drawZone(canvas, scene, i); });
    }
}

void drawObjectives(Canvas& canvas, const Scene& scene) {
    for (std::size_t i = 0; i < scene.frame.objectives.size(); ++i) {
        const MapObjective& objective = scene.level.map.objectives[i];
        const ObjectiveStatus& status = scene.frame.objectives[i];
        const Ring& outline = scene.level.map.zones[objective.zone.index()].zone.outline;
        const Colour tint = status.team ? scene.scenery.look(status.team).colour : colour::white;
        const auto before = std::count_if(scene.level.map.objectives.begin(),
                                          scene.level.map.objectives.begin() + static_cast<std::ptrdiff_t>(i),
                                          [&](const MapObjective& o) { return o.zone == objective.zone; });
        const Box box = ai::boundsOf(outline);
        const Vec2 foot =
            canvas.screen({box.centre().x, box.max.y}) + Vec2{0, px(10 + 32 * static_cast<float>(before))};
        const Storey storey = scene.level.map.zones[objective.zone.index()].storey;
        const bool away = scene.elsewhere(outline, storey);
        canvas.fadeIf(away, [&] {
            canvas.pieces(scene.scenery.zones[objective.zone.index()],
                          faded(tint, 0.05F + 0.2F * ai::clamp01(status.progress)));
            canvas.path(outline, {faded(colour::white, 0.55F), 1.5F}, true);
        });
        canvas.list().AddRectFilled(im(foot - Vec2{px(40), 0}), im(foot + Vec2{px(40), px(4)}), colour::ink);
        canvas.list().AddRectFilled(im(foot - Vec2{px(40), 0}),
                                    im(foot + Vec2{px(80 * ai::clamp01(status.progress) - 40), px(4)}), tint);
        canvas.label({words::objective(scene.level, objective) +
                          (away ? fmt::format(", storey {}", storey) : "") +
                          (status.contested ? ": contested" : ""),
                      foot + Vec2{0, px(9)},
                      {0.5F, 0},
                      tint,
                      faded(colour::ink, 0.7F),
                      6});
    }
}

} // namespace sandtable
