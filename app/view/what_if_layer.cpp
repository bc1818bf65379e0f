#include "app/session/words.hpp"
#include "app/view/layers.hpp"

#include <fmt/core.h>

namespace sandtable {

void drawOriginal(Canvas& canvas, const Scene& scene) {
    for (const SoldierFrame& ghost :
         scene.original != nullptr ? std::span(scene.original->soldiers) : std::span<const SoldierFrame>()) {
        if (!ghost.alive() || !canvas.shows({ghost.position(), ghost.position()}) ||
            scene.elsewhere(ghost.body.position)) {
            continue;
        }
        const TeamLook& look = scene.scenery.look(ghost.team);
        // Hollow, unlike the ghost that a flanker leaves.
        const float radius = markerRadius(canvas.camera());
        drawMarker(canvas.list(), canvas.screen(ghost.position()), radius, look,
                   faded(blended(look.colour, colour::white, 0.5F), 0.45F));
        drawMarker(canvas.list(), canvas.screen(ghost.position()), radius - px(1.6F), look,
                   faded(colour::ground, 0.9F));
        canvas.hint(ghost.position(), 9,
                    fmt::format("Soldier {} in the original, with {:.0f} health", ghost.id.value,
                                std::ceil(ghost.body.health)));
        if (ghost.id == scene.selected) {
            canvas.line(ghost.position(), scene.positionOf(ghost.id), {faded(colour::white, 0.4F), 1, 2});
        }
    }
}

void drawProbe(Canvas& canvas, const Scene& scene) {
    if (!scene.probe) {
        return;
    }
    const std::optional<ai::SpotRating>& rating = scene.probe->rating;
    const bool scored = rating && rating->veto == ai::Reason::None;
    const Vec2 at = rating ? rating->spot.hide.xy() : scene.probe->place;
    const Colour tint = scored ? colour::white : colour::red;
    canvas.ring(at, canvas.metres(8), {tint, 1.6F});
    canvas.cross(at, 3, {tint, 1.2F});
    if (rating) {
        canvas.label({scored ? fmt::format("{:.2f}", rating->score) : std::string(describe(rating->veto)),
                      canvas.screen(at) + Vec2{px(12), 0},
                      {0, 0.5F},
                      tint,
                      faded(colour::ink, 0.9F),
                      9});
    }
}

} // namespace sandtable
