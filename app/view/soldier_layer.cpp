#include "app/session/words.hpp"
#include "app/view/layers.hpp"

#include <fmt/core.h>

namespace sandtable {
namespace {

constexpr Seconds calloutLife = 1.8F;
/// With smaller markers there is no room for bars and bubbles.
constexpr float detailRadius = 4.5F;

void drawHealth(ImDrawList& list, Vec2 pixel, float radius, float share) {
    const Vec2 left{std::round(pixel.x - radius * 1.3F), std::round(pixel.y + radius * 1.3F + px(3))};
    const Vec2 size{radius * 2.6F, px(3)};
    list.AddRectFilled(im(left), im(left + size), colour::ink);
    list.AddRectFilled(im(left), im(left + Vec2{size.x * share, size.y}),
                       share > 0.35F ? colour::green : colour::red);
}

/// A small triangle that points up when he is confident and down when he is worried; two at the extremes.
void drawMood(ImDrawList& list, Vec2 pixel, float radius, ai::Confidence confidence, Colour tint) {
    const int steps = static_cast<int>(confidence) - static_cast<int>(ai::Confidence::Neutral);
    const float tip = px(steps > 0 ? -3 : 3);
    for (int i = 0; i < std::abs(steps); ++i) {
        const Vec2 centre = pixel - Vec2{0, radius * 1.3F + px(7 + 6 * static_cast<float>(i))};
        list.AddTriangleFilled(im(centre + Vec2{0, tip}), im(centre + Vec2{-tip * 1.3F, -tip}),
                               im(centre + Vec2{tip * 1.3F, -tip}), tint);
    }
}

void drawBody(Canvas& canvas, const Scene& scene, const SoldierFrame& soldier, Vec2 pixel, float radius) {
    ImDrawList& list = canvas.list();
    const TeamLook& look = scene.scenery.look(soldier.team);
    const bool crouched = soldier.body.stance == ai::Stance::Crouch;
    const float size = radius * (crouched ? 0.8F : 1);
    const Vec2 facing = ai::direction(soldier.body.facing);
    // One who has no gun has only a stub, to show which way he faces.
    const WeaponId held = soldier.body.weapon;
    const bool gun =
        scene.level.map.host || (held && scene.rules.weapon(held).modes[0].type != ai::FireType::Melee);
    const float barrel = radius * (gun ? 1 : 0.5F);
    list.AddLine(im(pixel), im(pixel + facing * (size + barrel)), colour::ink, radius * 0.55F);
    list.AddLine(im(pixel), im(pixel + facing * (size + barrel * 0.9F)), colour::white, radius * 0.3F);
    drawMarker(list, pixel, size + px(1.5F), look, colour::ink);
    drawMarker(list, pixel, size, look, crouched ? blended(look.colour, colour::ink, 0.3F) : look.colour);
    if (soldier.body.suppression > 0.05F) {
        constexpr float top = -90 * ai::radiansPerDegree;
        list.PathArcTo(im(pixel), radius * 1.3F + px(1), top,
                       top + soldier.body.suppression * 360 * ai::radiansPerDegree, 20);
        list.PathStroke(faded(colour::yellow, 0.65F), 0, px(1.3F));
    }
}

/// The way that he looks, and a bar that fills as he comes to notice something.
void drawSuspicion(Canvas& canvas, const Scene& scene, const SoldierFrame& soldier,
                   const ai::SoldierSnapshot& mind) {
    const Vec2 at = scene.positionOf(mind.id);
    const Colour tint = mind.alertness == ai::Alertness::Suspicious ? colour::yellow : colour::muted;
    std::vector<Vec2> fan{at};
    for (int step = -3; step <= 3; ++step) {
        fan.push_back(at + ai::direction(soldier.body.facing + 12.0F * static_cast<float>(step)) *
                               canvas.metres(30));
    }
    canvas.convex(fan, faded(tint, 0.13F));
    if (mind.suspicion > 0.02F) {
        const Vec2 left = canvas.screen(at) - Vec2{px(10), markerRadius(canvas.camera()) * 1.3F + px(8)};
        canvas.list().AddRectFilled(im(left), im(left + Vec2{px(20), px(3)}), colour::ink);
        canvas.list().AddRectFilled(im(left), im(left + Vec2{px(20) * ai::clamp01(mind.suspicion), px(3)}),
                                    tint);
    }
}

/// One who is on another storey is hollow and faint, with a chevron that points up or down to where he is.
void drawGhost(Canvas& canvas, const Scene& scene, SoldierId id, Tier tier) {
    const Vec2 at = scene.positionOf(id);
    if (!canvas.shows({at, at}) || !scene.shows(id)) {
        return;
    }
    ImDrawList& list = canvas.list();
    const TeamLook& look = scene.lookOf(id);
    const Vec2 pixel = canvas.screen(at);
    const float radius = markerRadius(canvas.camera());
    drawMarker(list, pixel, radius, look, faded(look.colour, 0.42F));
    drawMarker(list, pixel, radius - px(1.3F), look, faded(colour::ground, 0.85F));
    const float tip = radius * (tier == Tier::Above ? -0.3F : 0.3F);
    const std::array chevron{im(pixel + Vec2{-radius * 0.5F, -tip}), im(pixel + Vec2{0, tip}),
                             im(pixel + Vec2{radius * 0.5F, -tip})};
    list.AddPolyline(chevron.data(), chevron.size(), faded(look.colour, 0.8F), 0, px(1.4F));
    if (id == scene.selected) {
        list.AddCircle(im(pixel), radius * 1.3F + px(7), faded(colour::white, 0.55F), 32, px(1.2F));
    }
    if (canvas.pointerNear(at, 10)) {
        canvas.hint(at, 10,
                    fmt::format("{}, on storey {}", words::soldier(scene.roster, id),
                                scene.level.map.storeyAt(scene.frame.soldier(id)->body.position.z)));
    }
}

void drawLiving(Canvas& canvas, const Scene& scene, const ai::SoldierSnapshot& mind, bool heard) {
    const Vec2 at = scene.positionOf(mind.id);
    if (!canvas.shows({at, at}) || !scene.shows(mind.id) || scene.elsewhere(mind.id)) {
        return;
    }
    const SoldierFrame& soldier = *scene.frame.soldier(mind.id);
    const Vec2 pixel = canvas.screen(at);
    const float radius = markerRadius(canvas.camera());
    const bool pointedAt = canvas.pointerNear(at, 14);
    drawBody(canvas, scene, soldier, pixel, radius);
    if (mind.id == scene.selected || pointedAt) {
        canvas.list().AddCircle(im(pixel), radius * 1.3F + px(7),
                                faded(colour::white, mind.id == scene.selected ? 1 : 0.4F), 32, px(1.6F));
    }
    if (pointedAt) {
        canvas.hint(at, 14,
                    fmt::format("{}, {}\nHealth {:.0f}, suppression {:.0f}%, {}",
                                words::soldier(scene.roster, mind.id), words::activity(mind),
                                std::ceil(soldier.body.health), soldier.body.suppression * 100,
                                nameOf(mind.confidence)));
    }
    if (radius < px(detailRadius)) {
        return;
    }

    if (mind.alertness != ai::Alertness::Alert) {
        drawSuspicion(canvas, scene, soldier, mind);
    }
    canvas.reserve(around(pixel, radius * 1.3F + px(4)));
    const std::string_view said =
        words::callout(scene.rules.faction(scene.frame.squad(mind.squad)->faction), mind.callout);
    if (heard && !said.empty() && mind.calloutAge < calloutLife) {
        const float strength = ai::clamp01((calloutLife - mind.calloutAge) * 4);
        canvas.label({std::string(said),
                      pixel - Vec2{0, radius * 1.3F + px(6)},
                      {-0.1F, 1},
                      faded(colour::text, strength),
                      faded(colour::ink, 0.9F * strength),
                      5});
    }
}

} // namespace

void drawSoldiers(Canvas& canvas, const Scene& scene) {
    const float size = markerRadius(canvas.camera()) / px(1);
    for (const SoldierFrame& soldier : scene.frame.soldiers) {
        if (!soldier.alive() && !soldier.removed && scene.shows(soldier.id)) {
            const bool selected = soldier.id == scene.selected;
            const float strength = scene.elsewhere(soldier.id) ? 0.15F : 0.6F;
            canvas.cross(
                soldier.position(), size * 0.7F,
                {selected ? colour::white : faded(scene.scenery.look(soldier.team).colour, strength), 2});
        } else if (const Tier tier = scene.tierOf(soldier.id); tier != Tier::Shown && soldier.alive()) {
            drawGhost(canvas, scene, soldier.id, tier);
        }
    }
    // Bars first, so that none hides a neighbour.
    for (const ai::SoldierSnapshot& mind : scene.frame.minds.soldiers) {
        const Vec2 at = scene.positionOf(mind.id);
        if (size >= detailRadius && canvas.shows({at, at}) && scene.shows(mind.id) &&
            !scene.elsewhere(mind.id)) {
            drawHealth(canvas.list(), canvas.screen(at), px(size),
                       scene.frame.soldier(mind.id)->body.health /
                           scene.recording.rosterAt(scene.frame.tick).kitOf(mind.id).health);
            drawMood(canvas.list(), canvas.screen(at), px(size), mind.confidence,
                     scene.lookOf(mind.id).colour);
        }
    }
    const bool inCrowd = crowded(canvas, scene);
    const SquadId own = scene.selectedMind() != nullptr ? scene.selectedMind()->squad : SquadId{};
    for (const ai::SoldierSnapshot& mind : scene.frame.minds.soldiers) {
        drawLiving(canvas, scene, mind, !inCrowd || mind.squad == own);
    }
}

} // namespace sandtable
