#include "squad/front/lane_fit.hpp"

namespace sandtable::ai {

Frontline LaneFit::Fit::of(Frontline line) const {
    const Metres shift = slide * line.laneWidth();
    line.origin = line.at(0, shift);
    line.enemyOffset -= shift;
    line.width *= stretch;
    return line;
}

Frontline LaneFit::apply(const Context& ctx, const Frontline& line, std::span<const Vec2> places,
                         std::span<const int> lanes) {
    const auto merit = [&](const Fit& fit) {
        const Frontline fitted = fit.of(line);
        float total = -0.5F * std::abs(fit.slide) - std::abs(fit.stretch - 1);
        for (std::size_t i = 0; i < places.size(); ++i) {
            total += clamp01(-2 * fitted.outsideLane(lanes[i], places[i]));
        }
        return total;
    };
    if (ctx.since(fitted_) > 1) {
        fitted_ = ctx.now;
        float best = merit(wanted_) + 0.5F;
        for (const float stretch : {0.85F, 1.0F, 1.15F, 1.3F}) {
            for (const float slide : {-0.6F, -0.4F, -0.2F, 0.0F, 0.2F, 0.4F, 0.6F}) {
                if (const float found = merit({slide, stretch}); found > best) {
                    best = found;
                    wanted_ = {slide, stretch};
                }
            }
        }
    }
    shown_ = {mix(shown_.slide, wanted_.slide, 0.4F), mix(shown_.stretch, wanted_.stretch, 0.4F)};
    return shown_.of(line);
}

} // namespace sandtable::ai
