#include "app/session/words.hpp"
#include "app/view/layers.hpp"

#include <fmt/core.h>

namespace sandtable {
namespace {

constexpr Colour slotColour = rgb(0x5fd0d8);

std::string titleOf(const ai::CoverSlot& spot) {
    return spot.id
               ? fmt::format("Cover {}, {}", spot.id.value, spot.kind == ai::CoverKind::Low ? "low" : "high")
               : "Open ground";
}

void drawSlots(Canvas& canvas, const Scene& scene) {
    if (canvas.metres(3) > 1) {
        return; // From this far out they would only be a haze.
    }
    for (const ai::CoverSlot& slot :
         scene.level.map.host ? scene.level.map.host->cover : scene.level.cover.slots()) {
        const Vec2 at = slot.hide.xy();
        if (canvas.shows({at, at})) {
            const Vec2 corner{px(1.3F), px(1.3F)};
            canvas.list().AddRectFilled(im(canvas.screen(at) - corner), im(canvas.screen(at) + corner),
                                        faded(slotColour, 0.5F));
            canvas.line(at, slot.fire.xy(), {faded(slotColour, 0.3F)});
        }
    }
}

} // namespace

void drawCoverScores(Canvas& canvas, const Scene& scene) {
    drawSlots(canvas, scene);
    for (const Ring& ban : scene.level.map.coverBans) {
        canvas.path(ban, {faded(slotColour, 0.6F), 1, 3}, true);
    }
    const ai::SoldierSnapshot* mind = scene.selectedMind();
    if (mind == nullptr) {
        return;
    }
    int priority = 1;
    for (const ai::SpotRating& rating : mind->spots) {
        const Vec2 at = rating.spot.hide.xy();
        if (rating.veto != ai::Reason::None) {
            canvas.cross(at, 3, {colour::red, 1.3F});
            canvas.hint(at, 8, fmt::format("{}\nVetoed: {}", titleOf(rating.spot), describe(rating.veto)));
            continue;
        }
        const Colour tint = blended(colour::faint, slotColour, rating.score / 1.6F);
        canvas.disc(at, canvas.metres(3.5F), tint);
        canvas.label({fmt::format("{:.2f}", rating.score),
                      canvas.screen(at),
                      {-0.2F, 0.5F},
                      blended(tint, colour::white, 0.3F),
                      0,
                      priority--});
        canvas.hint(
            at, 8,
            fmt::format("{}: {:.2f}\n{}", titleOf(rating.spot), rating.score, words::terms(rating.terms)));
    }
}

} // namespace sandtable
