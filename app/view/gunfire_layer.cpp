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
    const ModeDef& mode = scene.rules.mode(shot.weapon);
    if (mode.flies() && !scene.level.map.host) {
        return;
    }
    if (!scene.shows(shot.agent)) {
        // Of a round from an unseen gun he notices only the stretch that passes close by.
        const Vec2 nearest = closestOnSegment(scene.trueSight->position(), from, shot.to.xy());
        if (distance(nearest, scene.trueSight->position()) < 6) {
            canvas.line(nearest + limited(from - nearest, 5), nearest, {faded(tint, 1 - life), 1.6F});
        }
        return;
    }
    if (mode.type == ai::FireType::Melee) {
        const Vec2 blade = unit(shot.to.xy() - from) * std::max(mode.reach, canvas.metres(18));
        canvas.path(std::array{from + rotated(blade, -35), from + rotated(blade, -12),
                               from + rotated(blade, 12), from + rotated(blade, 35)},
                    {faded(colour::white, 1 - life), 2});
        return;
    }
    if (mode.type == ai::FireType::Beam) {
        canvas.line(from, shot.to.xy(), {faded(colour::violet, 0.35F * (1 - life)), 5});
        canvas.line(from, shot.to.xy(), {faded(colour::white, 1 - life), 1.4F});
        return;
    }
    // A miss flies on, but drawn to its end it would only clutter the map.
    const ai::SoldierSnapshot* mind = scene.frame.mind(shot.agent);
    const Metres range = mind != nullptr && mind->aim.active ? distance(from, mind->aim.point.xy()) : 40;
    const Vec2 line = limited(shot.to.xy() - from, range + 5);
    canvas.line(from, from + line, {faded(tint, 0.22F * (1 - life))});
    canvas.line(from + line * ai::clamp01(life * 1.1F - 0.12F), from + line * ai::clamp01(life * 1.1F),
                {faded(mode.tracer ? blended(tint, colour::yellow, 0.5F) : tint, 0.95F - 0.4F * life),
                 mode.pellets > 1 ? 1 : 1.6F});
}

void drawProjectile(Canvas& canvas, const Scene& scene, const ProjectileFrame& projectile) {
    const ModeDef& mode = scene.rules.mode(projectile.weapon);
    const Vec2 before = projectile.path[projectile.age > 0 ? projectile.age - 1 : 0].xy();
    const Vec2 way = unit(projectile.path[projectile.age].xy() - before);
    const Vec2 at = mix(before, projectile.path[projectile.age].xy(), scene.blend);
    const Colour tint = blended(scene.lookOf(projectile.shooter).colour, colour::white, 0.5F);
    if (mode.grenade()) {
        canvas.disc(at, canvas.metres(2), colour::green);
    } else if (mode.blastRadius > 0) {
        canvas.line(at - way * canvas.metres(20), at, {faded(rgb(0xffb25e), 0.45F), 3});
        canvas.disc(at, canvas.metres(3), tint);
    } else {
        canvas.line(at - way * canvas.metres(6), at, {tint, 1.8F});
    }
}

void drawBlast(Canvas& canvas, const Event& blast, Seconds age) {
    const Metres radius = blast.radius;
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
    const std::span<const Timestamped<Event>> landmarks = upTo(scene.history.landmarks(), scene.frame.tick);
    for (auto mark = landmarks.rbegin(); mark != landmarks.rend() && scene.ageOf(mark->tick) < scorchLife;
         ++mark) {
        if (mark->value.type == EventType::Explosion && scene.shows(mark->value.from)) {
            canvas.fadeIf(scene.overElsewhere(mark->value.from),
                          [&] { drawBlast(canvas, mark->value, scene.ageOf(mark->tick)); });
        }
    }
    for (Tick tick = std::max(scene.frame.tick - tickAt(hitLife), scene.recording.first());
         tick <= scene.frame.tick; ++tick) {
        const Seconds age = scene.ageOf(tick);
        for (const Event& event : scene.recording.at(tick).events) {
            if ((event.type == EventType::Shot || event.type == EventType::Pellet) &&
                age < tracerLife - tickLength) {
                canvas.fadeIf(scene.elsewhere(event.agent) && scene.overElsewhere(event.to),
                              [&] { drawTracer(canvas, scene, event, age); });
            } else if (event.type == EventType::Hit && scene.shows(event.other)) {
                const float life = ai::clamp01(age / hitLife);
                const Metres radius = markerRadius(canvas.camera()) * (1.3F + life) / canvas.camera().zoom();
                canvas.ring(
                    scene.positionOf(event.other), radius,
                    {faded(colour::red, (1 - life) * (scene.elsewhere(event.other) ? 0.3F : 1)), 2.5F});
            }
        }
    }
    for (const ProjectileFrame& projectile : scene.frame.projectiles) {
        if (scene.shows(projectile.path[projectile.age])) {
            canvas.fadeIf(scene.overElsewhere(projectile.path[projectile.age]),
                          [&] { drawProjectile(canvas, scene, projectile); });
        }
    }
}

} // namespace sandtable
