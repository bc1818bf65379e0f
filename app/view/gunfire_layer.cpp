#include "app/view/layers.hpp"

namespace sandtable {
namespace {

constexpr Seconds tracerLife = 0.22F;
constexpr Seconds hitLife = 0.35F;
constexpr Seconds blastLife = 0.6F;
constexpr Seconds scorchLife = 40;

void drawTracer(Canvas& canvas, const Scene& scene, const Event& shot, Seconds age) {
    // A streak that runs out along a faint line reads as a direction, which a bare line does not.
    const float life = ai::clamp01((age + tickLength) / tracerLife);
    const Colour tint = blended(scene.lookOf(shot.agent).colour, colour::white, 0.45F);
    const Vec2 from = shot.from.xy();
    // A miss flies on, but drawn to its end it would only clutter the map.
    const ai::SoldierSnapshot* mind = scene.frame.mind(shot.agent);
    const Metres range = mind != nullptr && mind->aim.active ? distance(from, mind->aim.point.xy()) : 40;
    const Vec2 line = limited(shot.to.xy() - from, range + 5);
    canvas.line(from, from + line, {faded(tint, 0.22F * (1 - life))});
    canvas.line(from + line * ai::clamp01(life * 1.1F - 0.12F), from + line * ai::clamp01(life * 1.1F),
                {faded(tint, 0.95F - 0.4F * life), 1.6F});
}

void drawBlast(Canvas& canvas, const Scene& scene, const Event& blast, Seconds age) {
    const Metres radius = scene.level.map.rules.weapon(blast.weapon).blastRadius;
    const Vec2 at = blast.from.xy();
    canvas.disc(at, radius * 0.25F, faded(colour::ink, 0.4F * (1 - age / scorchLife)));
    if (age < blastLife) {
        const float life = ai::clamp01((age + tickLength) / blastLife);
        canvas.disc(at, radius * std::sqrt(life), faded(rgb(0xffb25e), 0.5F * (1 - life)));
        canvas.disc(at, radius * 0.45F * (1 - life), faded(rgb(0xfff1c9), 0.9F * (1 - life)));
        canvas.ring(at, radius * std::sqrt(life), {faded(rgb(0xffd9a0), 1 - life), 2});
    }
}

} // namespace

void drawGunfire(Canvas& canvas, const Scene& scene) {
    const std::span<const Dated<Event>> landmarks = upTo(scene.history.landmarks(), scene.frame.tick);
    for (auto mark = landmarks.rbegin(); mark != landmarks.rend() && scene.ageOf(mark->tick) < scorchLife;
         ++mark) {
        if (mark->value.type == EventType::Explosion) {
            drawBlast(canvas, scene, mark->value, scene.ageOf(mark->tick));
        }
    }
    for (Tick tick = std::max(scene.frame.tick - tickAt(hitLife), scene.history.first());
         tick <= scene.frame.tick; ++tick) {
        const Seconds age = scene.ageOf(tick);
        for (const Event& event : scene.history.at(tick).events) {
            if (event.type == EventType::Shot && age < tracerLife - tickLength) {
                drawTracer(canvas, scene, event, age);
            } else if (event.type == EventType::Hit) {
                const float life = ai::clamp01(age / hitLife);
                const Metres radius = markerRadius(canvas.camera()) * (1.3F + life) / canvas.camera().zoom();
                canvas.ring(scene.positionOf(event.other), radius, {faded(colour::red, 1 - life), 2.5F});
            }
        }
    }
    for (const GrenadeFrame& grenade : scene.frame.grenades) {
        canvas.disc(grenade.path[grenade.age].xy(), canvas.metres(2), colour::green);
    }
}

} // namespace sandtable
