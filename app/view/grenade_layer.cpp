#include "app/view/layers.hpp"

#include <fmt/core.h>

namespace sandtable {
namespace {

constexpr Metres liftLimit = 14;

void drawTrial(Canvas& canvas, const Scene& scene, const ai::ArcTrial& trial, bool labelled) {
    constexpr int segments = 20;
    const Vec3 contact = trial.flight.firstContact;
    const Metres floor = floorOf(scene, std::array{trial.from, contact, trial.flight.end});
    // The parabola through both ends that peaks at the apex.
    const float before = std::sqrt(std::max(trial.apex - trial.from.z, 0.0F));
    const float after = std::sqrt(std::max(trial.apex - contact.z, 0.0F));
    std::vector<Vec2> arc;
    for (int i = 0; i <= segments; ++i) {
        const float share = static_cast<float>(i) / segments;
        const float fromPeak = share * (before + after) - before;
        arc.push_back(
            lifted({mix(trial.from.xy(), contact.xy(), share), trial.apex - fromPeak * fromPeak}, floor));
    }
    const bool good = trial.veto == ai::Reason::None;
    const Colour tint = good ? colour::green : colour::red;
    const Vec2 end = trial.flight.end.xy();
    canvas.path(arc, {faded(tint, good ? 0.7F : 0.45F), 1.1F});
    canvas.line(arc.back(), end, {faded(tint, 0.45F), 1, 2});
    good ? canvas.ring(end, canvas.metres(4), {tint, 1.3F}) : canvas.cross(end, 3, {tint, 1.3F});
    const std::string verdict(good ? "good arc" : describe(trial.veto));
    canvas.hint(end, 8, fmt::format("{}; it rises to {:.1f} m", verdict, trial.apex));
    if (labelled) {
        canvas.label(
            {verdict, canvas.screen(end) + Vec2{0, px(7)}, {0.5F, 0}, tint, faded(colour::ink, 0.7F), 1});
    }
}

void drawGrenade(Canvas& canvas, const Scene& scene, const ProjectileFrame& grenade, const ModeDef& mode) {
    const Metres floor = floorOf(scene, grenade.path);
    std::vector<Vec2> arc;
    std::vector<Vec2> shadow;
    for (const Vec3 point : grenade.path) {
        arc.push_back(lifted(point, floor));
        shadow.push_back(point.xy());
    }
    const Vec2 blast = shadow.back();
    const Metres radius = std::max(mode.blastRadius, mode.smokeRadius);
    const float burnt = static_cast<float>(grenade.age) / static_cast<float>(grenade.path.size());
    canvas.disc(blast, radius, faded(colour::green, 0.05F + 0.12F * burnt));
    canvas.ring(blast, radius, {colour::green, 1, 3});
    canvas.path(shadow, {faded(colour::ink, 0.8F), 1.5F, 3});
    canvas.path(arc, {colour::green, 1.8F, 6});

    const Vec3 now =
        mix(grenade.path[grenade.age > 0 ? grenade.age - 1 : 0], grenade.path[grenade.age], scene.blend);
    canvas.disc(now.xy(), canvas.metres(3), colour::ink);
    canvas.line(now.xy(), lifted(now, floor), {faded(colour::green, 0.3F)});
    canvas.disc(lifted(now, floor), canvas.metres(4.5F), colour::green);
    const auto ticksLeft = static_cast<Tick>(grenade.path.size() - 1 - grenade.age);
    canvas.label({now.z - floor > 0.5F ? fmt::format("{:.1f} m up", now.z - floor)
                                       : fmt::format("{:.1f} s", secondsAt(ticksLeft)),
                  canvas.screen(lifted(now, floor)),
                  {-0.15F, 1.2F},
                  colour::green,
                  0,
                  2});
}

} // namespace

Metres floorOf(const Scene& scene, std::span<const Vec3> flight) {
    return scene.scenery.plan.layered() ? std::max(std::ranges::min(flight, {}, &Vec3::z).z, 0.0F) : 0;
}

Vec2 lifted(Vec3 point, Metres floor) {
    return point.xy() - Vec2{0, liftLimit * std::tanh(std::max(point.z - floor, 0.0F) * 0.8F / liftLimit)};
}

void drawSmoke(Canvas& canvas, const Scene& scene) {
    constexpr int puffs = 7;
    for (const SmokeCloud& cloud : scene.frame.clouds) {
        const Metres radius = cloud.radiusAt(scene.frame.tick);
        const Degrees turned = 6 * scene.ageOf(cloud.began);
        canvas.fadeIf(scene.elsewhere(cloud.centre), [&] {
            canvas.disc(cloud.centre.xy(), radius * 0.8F, faded(colour::text, 0.2F));
            for (int i = 0; i < puffs; ++i) {
                const Vec2 out = ai::direction(turned + 360.0F / puffs * static_cast<float>(i));
                canvas.disc(cloud.centre.xy() + out * (radius * 0.52F), radius * 0.48F,
                            faded(colour::text, 0.13F));
            }
        });
        canvas.hint(cloud.centre.xy(), 20, "Smoke. Nobody sees more than a few steps into it.");
    }
}

void drawGrenadeArcs(Canvas& canvas, const Scene& scene) {
    if (const ai::SoldierSnapshot* mind = scene.selectedMind();
        mind != nullptr && !scene.elsewhere(mind->id) && !scene.trueSight) {
        for (auto trial = mind->arcs.begin(); trial != mind->arcs.end(); ++trial) {
            drawTrial(canvas, scene, *trial,
                      std::none_of(mind->arcs.begin(), trial,
                                   [&](const ai::ArcTrial& t) { return t.veto == trial->veto; }));
        }
    }
    for (const ProjectileFrame& grenade : scene.frame.projectiles) {
        const ModeDef& mode = scene.rules.mode(grenade.weapon);
        if (!mode.grenade() || !scene.shows(grenade.path[grenade.age])) {
            continue;
        }
        const bool away =
            scene.overElsewhere(grenade.path[grenade.age]) && scene.overElsewhere(grenade.path.back());
        canvas.fadeIf(away, [&] { drawGrenade(canvas, scene, grenade, mode); });
    }
}

} // namespace sandtable
