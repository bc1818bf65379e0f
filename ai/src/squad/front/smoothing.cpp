#include "squad/front/smoothing.hpp"
#include <utility>

namespace sandtable::ai {
namespace {

/// Shares of the difference that are made up on each thought.
constexpr float idleRate = 0.002F;
constexpr float hurriedRate = 0.2F;
/// A difference has to last for some seconds before the lag catches up with it.
constexpr float lagRate = 0.06F;
constexpr Metres largeMove = 20;

} // namespace

float Smoothing::Drift::step(float error, float slack) {
    lag = mix(lag, error, lagRate);
    if (hurrying && std::abs(error) < slack / 3) {
        *this = {};
    }
    hurrying = hurrying || std::abs(lag) >= slack;
    return error * (hurrying ? hurriedRate : idleRate);
}

Frontline Smoothing::add(const Context& ctx, const Frontline& raw, Vec2 pivot, float leeway) {
    const Tuning& tuning = ctx.tuning;
    window_.removeIf([&](const Sample& sample) { return ctx.since(sample.time) >= tuning.smoothingWindow; });
    if (window_.empty() || dot(shown_.line.direction, raw.direction) < direction(tuning.smoothingJump).x ||
        distance(shown_.line.origin, raw.origin) > largeMove) {
        *this = {};
        shown_ = {raw, pivot, ctx.now};
        window_.add(shown_);
        return raw;
    }
    window_.addSorted({raw, pivot, ctx.now},
                      [](const Sample& a, const Sample& b) { return a.time > b.time; });

    const Sample wanted = mean();
    const Frontline before = std::exchange(shown_.line, wanted.line);
    Frontline& line = shown_.line;
    const Metres slack = leeway * tuning.smoothingDrift / 4;
    line.direction = unit(
        rotated(before.direction, turn_.step(wrapped(headingOf(line.direction) - headingOf(before.direction)),
                                             leeway * tuning.smoothingDrift)));
    line.width = before.width + stretch_.step(line.width - before.width, 3 * slack);
    const Metres aside = cross(line.direction, wanted.pivot - shown_.pivot);
    shown_.pivot = wanted.pivot + perpendicular(line.direction) * (shift_.step(aside, slack) - aside);
    line.origin = shown_.pivot - line.direction * wanted.line.depthOf(wanted.pivot);
    line.enemyOffset =
        line.offsetOf(wanted.line.at(line.neutralDepth + line.enemyDepth / 2, line.enemyOffset));
    return line;
}

Smoothing::Sample Smoothing::mean() const {
    Sample total = window_[0];
    Frontline& line = total.line;
    for (std::size_t i = 1; i < window_.size(); ++i) {
        const Frontline& older = window_[i].line;
        const float share = 1 / static_cast<float>(i + 1);
        total.pivot = mix(total.pivot, window_[i].pivot, share);
        line.origin = mix(line.origin, older.origin, share);
        line.direction = mix(line.direction, older.direction, share);
        for (Metres Frontline::*size :
             {&Frontline::width, &Frontline::ownDepth, &Frontline::neutralDepth, &Frontline::enemyDepth,
              &Frontline::enemyWidth, &Frontline::enemyOffset}) {
            line.*size = mix(line.*size, older.*size, share);
        }
    }
    line.direction = unit(line.direction);
    return total;
}

} // namespace sandtable::ai
