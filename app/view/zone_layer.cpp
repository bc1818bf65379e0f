#include "app/view/layers.hpp"

#include <fmt/core.h>

namespace sandtable {
namespace {

/// Just inside the outline's top left.
Vec2 captionPixel(const Canvas& canvas, const Ring& outline) {
    const Vec2 corner = *std::min_element(outline.begin(), outline.end(),
                                          [](Vec2 a, Vec2 b) { return a.x + a.y < b.x + b.y; });
    return canvas.screen(corner) + Vec2{px(7), px(7)};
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
    canvas.pieces(scene.scenery.killZones[id.index()], faded(colour::red, 0.09F));
    canvas.path(zone.killZone, {faded(colour::red, 0.8F), 1, 3}, true);
    canvas.label({"Kill zone", captionPixel(canvas, zone.killZone), {0, 0}, colour::red});
    canvas.pieces(scene.scenery.zones[id.index()], faded(tint, 0.25F));
    canvas.path(zone.outline, {tint, 1.8F}, true);
    const Box box = ai::boundsOf(zone.outline);
    canvas.label({use.zone ? fmt::format("Fortification {}/{}", use.manned, use.capacity) : "Fortification",
                  canvas.screen({box.centre().x, box.max.y}) + Vec2{0, px(7)},
                  {0.5F, 0},
                  tint});
}

} // namespace

void drawZones(Canvas& canvas, const Scene& scene) {
    const std::vector<MapZone>& zones = scene.level.map.zones;
    for (std::size_t i = 0; i < zones.size(); ++i) {
        if (scene.scenery.hiddenZones.contains(i)) {
            continue;
        }
        const ai::Zone& zone = zones[i].zone;
        const Colour tint = scene.scenery.zoneColours[i];
        if (zone.kind == ai::ZoneKind::Fortification) {
            drawFortification(canvas, scene, ZoneId::fromIndex(i));
            continue;
        }
        const bool defend = zone.kind == ai::ZoneKind::Defend;
        canvas.pieces(scene.scenery.zones[i], faded(tint, defend ? 0.045F : 0.13F));
        canvas.path(zone.outline, {faded(tint, 0.85F), defend ? 1.5F : 1.2F, defend ? 8.0F : 0}, true);
        canvas.label({(defend ? "Defend: " : "Home: ") + zones[i].name,
                      captionPixel(canvas, zone.outline),
                      {0, 0},
                      tint});
    }
}

} // namespace sandtable
