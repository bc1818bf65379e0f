#include "squad/smoothing.hpp"

namespace sandtable::ai {

Frontline Smoothing::add(const Context& ctx, const Frontline& raw) {
    window_.removeIf(
        [&](const Sample& sample) { return ctx.since(sample.time) >= ctx.tuning.smoothingWindow; });
    if (!window_.empty() && dot(mean().direction, raw.direction) < direction(ctx.tuning.smoothingJump).x) {
        window_.clear();
    }
    window_.addSorted({raw, ctx.now}, [](const Sample& a, const Sample& b) { return a.time > b.time; });
    return mean();
}

Frontline Smoothing::mean() const {
    Frontline line = window_[0].line;
    for (std::size_t i = 1; i < window_.size(); ++i) {
        const Frontline& older = window_[i].line;
        const float share = 1 / static_cast<float>(i + 1);
        line.origin = mix(line.origin, older.origin, share);
        line.direction = mix(line.direction, older.direction, share);
        for (Metres Frontline::*size : {&Frontline::width, &Frontline::ownDepth, &Frontline::neutralDepth,
                                        &Frontline::enemyDepth, &Frontline::enemyWidth}) {
            line.*size = mix(line.*size, older.*size, share);
        }
    }
    line.direction = unit(line.direction);
    return line;
}

} // namespace sandtable::ai
