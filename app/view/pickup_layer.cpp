#include "app/session/words.hpp"
#include "app/view/layers.hpp"

#include <fmt/core.h>

namespace sandtable {
namespace {

void drawPickup(Canvas& canvas, const Scene& scene, const PickupFrame& pickup) {
    const Vec2 at = pickup.position.xy();
    const std::string name = pickup.weapon ? words::weapon(scene.rules, {pickup.weapon, {}}) : "Ammunition";
    const bool there = pickup.returnsIn == 0;
    const Colour tint = there ? colour::loot : colour::faint;
    // A dropped weapon lies beside the cross that marks its owner.
    const Vec2 pixel = canvas.screen(at) + (pickup.placed ? Vec2{} : Vec2{px(11), px(4)});
    if (pickup.placed) {
        const Box box = around(pixel, px(6));
        canvas.list().AddRectFilled(im(box.min), im(box.max), colour::ink, px(2));
        canvas.list().AddRect(im(box.min), im(box.max), tint, px(2), 0, px(1.3F));
        canvas.reserve(box);
        if (canvas.camera().zoom() > px(6)) {
            canvas.label(
                {name, pixel + Vec2{0, px(8)}, {0.5F, 0}, faded(there ? tint : colour::muted, 0.75F), 0, -2});
        }
    }
    if (there) {
        canvas.list().AddLine(im(pixel + Vec2{px(-3), px(2)}), im(pixel + Vec2{px(3), px(-2)}),
                              faded(tint, pickup.placed ? 1 : 0.7F), px(2.2F));
    }
    canvas.hint(canvas.camera().toWorld(pixel), 9,
                there ? name + (pickup.placed ? "" : ", dropped")
                      : fmt::format("{}, back in {:.0f} s", name, std::ceil(secondsAt(pickup.returnsIn))));
}

} // namespace

void drawPickups(Canvas& canvas, const Scene& scene) {
    for (const PickupFrame& pickup : scene.frame.pickups) {
        const Vec2 at = pickup.position.xy();
        if (!canvas.shows({at, at}) || !scene.shows(pickup.position) ||
            (!pickup.placed && markerRadius(canvas.camera()) < px(4.5F))) {
            continue;
        }
        canvas.fadeIf(scene.elsewhere(pickup.position), [&] { drawPickup(canvas, scene, pickup); });
    }
}

} // namespace sandtable
