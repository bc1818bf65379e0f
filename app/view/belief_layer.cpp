#include "app/session/words.hpp"
#include "app/view/layers.hpp"

#include <fmt/core.h>

namespace sandtable {
namespace {

void drawBelief(Canvas& canvas, const Scene& scene, const ai::Belief& belief) {
    const Vec2 at = belief.position.xy();
    const Metres radius =
        std::max(belief.uncertainty, markerRadius(canvas.camera()) * 1.8F / canvas.camera().zoom());
    if (belief.inView) {
        canvas.line(scene.positionOf(scene.selected), at, {faded(colour::violet, 0.3F)});
        canvas.ring(at, radius, {colour::violet, 1.5F});
        return;
    }
    const float strength = std::max(1 - belief.age / 30, 0.35F);
    canvas.disc(at, radius, faded(colour::violet, 0.08F * strength));
    canvas.ring(at, radius, {faded(colour::violet, strength), 1.2F, 3});
    canvas.line(at, scene.positionOf(belief.id), {faded(colour::violet, 0.5F * strength), 1, 2});
    drawMarker(canvas.list(), canvas.screen(at), px(4), scene.lookOf(belief.id),
               faded(colour::violet, strength));
    canvas.label({fmt::format("{} {:.0f} s ago", nameOf(belief.source), belief.age),
                  canvas.screen(at + Vec2{radius, 0}),
                  {-0.05F, 0.5F},
                  colour::violet});
    canvas.hint(at, 8,
                fmt::format("{} is believed to be within {:.1f} m of here",
                            words::soldier(scene.roster, belief.id), belief.uncertainty));
}

} // namespace

void drawBeliefs(Canvas& canvas, const Scene& scene) {
    const ai::SoldierSnapshot* mind = scene.selectedMind();
    if (mind == nullptr) {
        const Box view = canvas.camera().viewport();
        canvas.label({"Select a soldier to see what he believes",
                      {view.max.x - px(14), view.max.y - px(10)},
                      {1, 1},
                      colour::violet,
                      0,
                      8});
        return;
    }
    for (const ai::Belief& belief : mind->beliefs) {
        canvas.fadeIf(scene.elsewhere(belief.position), [&] { drawBelief(canvas, scene, belief); });
    }
}

} // namespace sandtable
