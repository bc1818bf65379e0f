#include "app/view/layers.hpp"

#include <fmt/format.h>

// What the AI has learnt of the ground.
namespace sandtable {
namespace {

/// Calls `visit` with the middle of each cell of a patch that is in a mask, if the patch is on show.
template <class Visit>
void forEachCell(const Canvas& canvas, const Scene& scene, const ai::GroundPatch& patch, std::uint32_t mask,
                 Visit visit) {
    constexpr int cells = ai::GroundPatch::columns * ai::GroundPatch::rows;
    if (mask == 0 || !canvas.shows(Box{patch.cell(0).xy(), patch.cell(cells - 1).xy()}) ||
        scene.elsewhere(patch.cell(std::countr_zero(mask)))) {
        return;
    }
    for (; mask != 0; mask &= mask - 1) {
        visit(patch.cell(std::countr_zero(mask)).xy());
    }
}

void fillCell(const Canvas& canvas, Vec2 centre, Metres half, Colour tint) {
    canvas.list().AddRectFilled(im(canvas.screen(centre - Vec2{half, half})),
                                im(canvas.screen(centre + Vec2{half, half})), tint);
}

Colour colourOfRegion(const ai::GroundPatch& patch) {
    constexpr std::array rooms{rgb(0x7fb8a4), rgb(0xd8b26e), rgb(0xb79ae0), rgb(0x8fbf6a),
                               rgb(0xe08fa8), rgb(0x6fb4dc), rgb(0xd9926a)};
    return patch.kind == ai::RegionKind::Open
               ? faded(colour::muted, patch.region.value % 2 == 0 ? 0.5F : 0.28F)
               : faded(rooms[patch.region.value % rooms.size()], 0.8F);
}

/// The selected soldier's, or else the first that has any approaches or is in a fight.
const ai::SquadSnapshot* squadOnShow(const Scene& scene) {
    if (const ai::SoldierSnapshot* mind = scene.selectedMind()) {
        return scene.frame.squad(mind->squad);
    }
    return scene.focusSquad() != nullptr || scene.frame.minds.squads.empty()
               ? scene.focusSquad()
               : scene.frame.minds.squads.data();
}

} // namespace

void drawSurvey(Canvas& canvas, const Scene& scene) {
    const ai::GroundSnapshot& ground = scene.frame.minds.ground;
    for (const ai::GroundPatch& patch : ground.patches) {
        // Zoomed out, only the rooms are worth showing.
        if (patch.kind != ai::RegionKind::Open || canvas.metres(6) < ai::groundSpacing) {
            forEachCell(canvas, scene, patch, patch.points, [&](Vec2 centre) {
                fillCell(canvas, centre,
                         std::min(canvas.metres(patch.kind == ai::RegionKind::Open ? 1.2F : 2.2F), 0.6F),
                         colourOfRegion(patch));
            });
        }
    }
    for (const ai::PortalPlace& portal : ground.portals) {
        if (!scene.elsewhere(portal.position)) {
            const Vec2 at = portal.position.xy();
            const bool window = portal.kind == ai::PortalKind::Window;
            canvas.line(at - portal.direction * 1.1F, at + portal.direction * 1.1F,
                        {faded(window ? colour::blue : colour::white, 0.8F), 2, window ? 2.0F : 0.0F});
            canvas.hint(at, 8, fmt::format("A portal: {}", nameOf(portal.kind)));
        }
    }
}

void drawApproaches(Canvas& canvas, const Scene& scene) {
    const ai::SquadSnapshot* squad = squadOnShow(scene);
    if (squad == nullptr) {
        return;
    }
    for (const ai::PortalPlace& approach : squad->approaches) {
        const Vec2 at = approach.position.xy();
        const float strength = &approach == squad->approaches.data() ? 1 : 0.55F;
        canvas.fadeIf(scene.elsewhere(approach.position), [&] {
            canvas.arrow(std::array{at + approach.direction * 2.5F, at - approach.direction * 0.8F},
                         {faded(colour::yellow, strength), 2});
        });
        canvas.hint(at, 10, "The enemy can come this way.");
    }
    for (const SoldierId id : squad->members) {
        if (const std::optional<Vec3>& corner = scene.frame.mind(id)->watches;
            corner && !scene.elsewhere(id)) {
            canvas.line(scene.positionOf(id), corner->xy(),
                        {faded(colour::yellow, id == scene.selected ? 0.9F : 0.45F), 1, 3});
            canvas.ring(corner->xy(), canvas.metres(4), {faded(colour::yellow, 0.7F)});
        }
    }
}

void drawPicture(Canvas& canvas, const Scene& scene) {
    constexpr Colour suspect = rgb(0xf0717f);
    const ai::GroundSnapshot& ground = scene.frame.minds.ground;
    const ai::SquadSnapshot* squad = squadOnShow(scene);
    const auto picture =
        std::ranges::find(ground.pictures, squad != nullptr ? squad->team : TeamId{}, &ai::TeamPicture::team);
    if (squad == nullptr || picture == ground.pictures.end()) {
        return;
    }
    const Colour own = scene.scenery.look(squad->team).colour;
    for (std::size_t i = 0; i < ground.patches.size(); ++i) {
        forEachCell(canvas, scene, ground.patches[i], picture->enemyMayBe[i], [&](Vec2 centre) {
            fillCell(canvas, centre, ai::groundSpacing / 2, faded(suspect, 0.2F));
        });
        forEachCell(canvas, scene, ground.patches[i], picture->lookedAt[i] & ~picture->enemyMayBe[i],
                    [&](Vec2 centre) { fillCell(canvas, centre, ai::groundSpacing / 2, faded(own, 0.07F)); });
    }
    for (const ai::DangerSpot& danger : picture->dangers) {
        canvas.fadeIf(scene.elsewhere(danger.position), [&] {
            canvas.disc(danger.position.xy(), 3.5F,
                        faded(colour::orange, 0.25F * std::min(danger.level, 1.0F)));
            canvas.ring(danger.position.xy(), 3.5F,
                        {faded(colour::orange, 0.25F + 0.6F * std::min(danger.level, 1.0F)), 1, 3});
        });
        canvas.hint(danger.position.xy(), 12, "The team has been hurt here, and its routes keep clear.");
    }
}

} // namespace sandtable
