#include "app/session/behaviour_words.hpp"
#include "app/session/words.hpp"
#include "app/view/layers.hpp"
#include "engine/content/io/text.hpp"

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
        if (canvas.shows({at, at}) && !scene.elsewhere(slot.hide)) {
            const Vec2 corner{px(1.3F), px(1.3F)};
            canvas.list().AddRectFilled(im(canvas.screen(at) - corner), im(canvas.screen(at) + corner),
                                        faded(slotColour, 0.5F));
            canvas.line(at, slot.fire.xy(), {faded(slotColour, 0.3F)});
        }
    }
}

/// The candidates of one position query, best first. With no `title` each goes by the name of its cover.
void drawCandidates(Canvas& canvas, const Scene& scene, std::span<const ai::SpotRating> candidates,
                    Colour best, const std::string& title) {
    int priority = 1;
    float rank = 0;
    for (const ai::SpotRating& rating : candidates) {
        const Vec2 at = rating.spot.hide.xy();
        if (scene.elsewhere(rating.spot.hide)) {
            canvas.disc(at, canvas.metres(3), faded(best, 0.22F));
            continue;
        }
        canvas.hint(
            at, 8,
            fmt::format("{}: {}", title.empty() ? titleOf(rating.spot) : title, words::spotScore(rating)));
        if (rating.veto != ai::Reason::None) {
            canvas.cross(at, 3, {colour::red, 1.3F});
            continue;
        }
        const Colour tint = blended(best, colour::faint, rank++ / static_cast<float>(candidates.size()));
        canvas.disc(at, canvas.metres(3.5F), tint);
        const std::string score = fmt::format("{:.{}f}", rating.score, title.empty() ? 2 : 0);
        canvas.label({title.empty() || priority < 1 ? score : fmt::format("{} {}", title, score),
                      canvas.screen(at),
                      {-0.2F, 0.5F},
                      blended(tint, colour::white, 0.3F),
                      0,
                      priority});
        --priority;
    }
}

} // namespace

void drawCoverScores(Canvas& canvas, const Scene& scene) {
    drawSlots(canvas, scene);
    for (const CoverBan& ban : scene.level.map.coverBans) {
        canvas.path(ban.outline, {faded(slotColour, ban.storey == scene.storey ? 0.6F : 0.15F), 1, 3}, true);
    }
    const ai::SoldierSnapshot* mind = scene.selectedMind();
    if (mind == nullptr) {
        return;
    }
    for (const ai::PositionSearch* search : words::positionSearchesFor(scene.frame, *mind)) {
        drawCandidates(canvas, scene, search->candidates, colour::violet,
                       asTitle(nameOf(search->purpose)) + " point");
    }
    drawCandidates(canvas, scene, mind->spots, slotColour, "");
}

} // namespace sandtable
