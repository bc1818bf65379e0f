#include "app/session/words.hpp"
#include "app/view/layers.hpp"
#include "engine/content/io/text.hpp"

#include <fmt/format.h>

namespace sandtable {
namespace {

void hudText(Canvas& canvas, Vec2 pixel, float align, const std::string& text, Colour tint, Font font) {
    drawText(canvas.list(), pixel - Vec2{textSize(text, font).x * align, 0}, text, tint, font);
}

const char* promptToUse(const Scene& scene, const Link& link) {
    switch (link.kind) {
    case ai::LinkKind::Door:
        return scene.barrier(link.obstacle).state == BarrierState::Locked ? "Hold E: breach the door"
                                                                          : "Hold E: open the door";
    case ai::LinkKind::Ladder:
        return link.reversedFor(scene.frame.soldier(scene.frame.player->soldier)->body.position)
                   ? "E: climb down"
                   : "E: climb up";
    case ai::LinkKind::Vault: return "E: vault";
    case ai::LinkKind::Drop: break;
    }
    return "E: drop down";
}

std::string promptFor(const Scene& scene) {
    const PlayerFrame& player = *scene.frame.player;
    if (const Link* link = linkInReach(scene.level, scene.frame)) {
        return promptToUse(scene, *link);
    }
    if (const PickupFrame* pickup = pickupInReach(scene.frame)) {
        return "E: take " +
               (pickup->weapon ? words::weapon(scene.rules, {pickup->weapon, {}}) : "ammunition");
    }
    if (player.awaitingOwner) {
        return "Waiting for its owner";
    }
    const bool busy =
        player.arms.state != ai::WeaponState::Active && player.arms.state != ai::WeaponState::Firing;
    return busy ? asTitle(nameOf(player.arms.state)) : "";
}

} // namespace

void drawFog(Canvas& canvas, const Scene& scene) {
    if (!scene.trueSight) {
        return;
    }
    constexpr int rays = 1080;

    const Vec2 at = scene.positionOf(scene.frame.player->soldier);

    const Metres beyond = 1.1F * length(scene.level.map.size);

    Pieces shade;
    for (int i = 0; i < rays; ++i) {
        const Degrees heading = 360.0F * static_cast<float>(i) / rays;
        const Metres clear = scene.trueSight->reach(at, heading);
        const Vec2 left = ai::direction(heading - 180.0F / rays);
        const Vec2 right = ai::direction(heading + 180.0F / rays);
        if (clear < beyond) {
            shade.push_back({at + left * clear, at + left * beyond, at + right * beyond, at + right * clear});
        }
    }
    canvas.pieces(shade, faded(colour::ink, 0.62F));
}

void drawPlayersAim(Canvas& canvas, const Scene& scene, const Pilot& pilot) {
    if (!scene.frame.player) {
        return;
    }
    const Vec2 at = scene.positionOf(scene.frame.player->soldier);
    const Vec2 point = pilot.aimPoint(*scene.frame.soldier(scene.frame.player->soldier));
    canvas.ring(point, canvas.metres(7), {faded(colour::white, 0.8F), 1.3F});
    const std::vector<Vec3> flight = pilot.arc(scene.roster, scene.frame);
    if (flight.empty()) {
        canvas.line(at + unit(point - at) * canvas.metres(22), point, {faded(colour::white, 0.14F), 1, 4});
        return;
    }
    std::vector<Vec2> arc;
    const Metres floor = floorOf(scene, flight);
    std::ranges::transform(flight, std::back_inserter(arc), [&](Vec3 each) { return lifted(each, floor); });
    const Metres radius = scene.rules.mode(pilot.aimedWith(scene.roster, *scene.frame.player)).blastRadius;
    const Colour tint = distance(flight.back().xy(), at) < radius ? colour::red : colour::green;
    canvas.path(arc, {tint, 1.5F, 3});
    canvas.disc(flight.back().xy(), radius, faded(tint, 0.08F));
    canvas.ring(flight.back().xy(), radius, {tint, 1.2F, 3});
}

void drawHud(Canvas& canvas, const Scene& scene) {
    if (!scene.frame.player) {
        return;
    }
    const PlayerFrame& player = *scene.frame.player;
    const ai::Body& body = scene.frame.soldier(player.soldier)->body;
    const Box view = canvas.camera().viewport();
    const Box box{{view.centre().x - px(170), view.max.y - px(58)},
                  {view.centre().x + px(170), view.max.y - px(8)}};
    const Vec2 left = box.min + Vec2{px(12), px(6)};
    const Vec2 right{box.max.x - px(12), left.y};
    ImDrawList& list = canvas.list();
    list.AddRectFilled(im(box.min), im(box.max), faded(colour::ink, 0.85F), px(6));
    hudText(canvas, left, 0, fitted(words::weapon(scene.rules, player.arms.hand), px(160), Font::Bold),
            colour::text, Font::Bold);
    hudText(canvas, right + Vec2{0, px(1)}, 1,
            words::ammunition(scene.rules, player.arms.hand, player.weapons), colour::text, Font::Small);
    const float share =
        ai::clamp01(body.health / scene.recording.rosterAt(scene.frame.tick).kitOf(player.soldier).health);
    const Colour tint =
        scene.frame.playOptions.invulnerable ? colour::violet : (share > 0.35F ? colour::green : colour::red);
    list.AddRectFilled(im(left + Vec2{0, px(27)}), im(left + Vec2{px(110), px(34)}), colour::control, px(2));
    list.AddRectFilled(im(left + Vec2{0, px(27)}), im(left + Vec2{px(110) * share, px(34)}), tint, px(2));
    hudText(canvas, left + Vec2{px(117), px(22)}, 0, fmt::format("{:.0f}", std::ceil(body.health)), tint,
            Font::Small);
    hudText(canvas, right + Vec2{0, px(22)}, 1, fitted(promptFor(scene), px(160), Font::Small),
            colour::yellow, Font::Small);
}

} // namespace sandtable
