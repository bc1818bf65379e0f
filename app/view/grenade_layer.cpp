#include "app/view/layers.hpp"

#include <fmt/core.h>

namespace sandtable {
namespace {

/// Height is shown by shifting a point up the screen.
Vec2 lifted(Vec3 point) {
    return point.xy() - Vec2{0, std::max(point.z, 0.0F) * 0.8F};
}

} // namespace

void drawGrenadeArcs(Canvas& canvas, const Scene& scene) {
    for (const GrenadeFrame& grenade : scene.frame.grenades) {
        std::vector<Vec2> arc;
        std::vector<Vec2> shadow;
        for (const Vec3 point : grenade.path) {
            arc.push_back(lifted(point));
            shadow.push_back(point.xy());
        }
        const Vec2 blast = shadow.back();
        const Metres radius = scene.level.map.rules.weapon(grenade.weapon).blastRadius;
        const float burnt = static_cast<float>(grenade.age) / static_cast<float>(grenade.path.size());
        canvas.disc(blast, radius, faded(colour::green, 0.05F + 0.12F * burnt));
        canvas.ring(blast, radius, {colour::green, 1, 3});
        canvas.path(shadow, {faded(colour::ink, 0.8F), 1.5F, 3});
        canvas.path(arc, {colour::green, 1.8F, 6});

        const Vec3 now =
            mix(grenade.path[grenade.age > 0 ? grenade.age - 1 : 0], grenade.path[grenade.age], scene.blend);
        canvas.disc(now.xy(), canvas.metres(3), colour::ink);
        canvas.line(now.xy(), lifted(now), {faded(colour::green, 0.3F)});
        canvas.disc(lifted(now), canvas.metres(4.5F), colour::green);
        const auto ticksLeft = static_cast<Tick>(grenade.path.size() - 1 - grenade.age);
        canvas.label(
            {now.z > 0.5F ? fmt::format("{:.1f} m up", now.z) : fmt::format("{:.1f} s", secondsAt(ticksLeft)),
             canvas.screen(lifted(now)),
             {-0.15F, 1.2F},
             colour::green,
             0,
             2});
    }
}

} // namespace sandtable
