#pragma once

#include "context.hpp"

#include <sandtable/ai/frontline.hpp>

namespace sandtable::ai {

/// Slides and stretches a line's lanes a little, so that they hold the cover that the soldiers have found.
/// Moving the lanes is cheaper than moving the men.
class LaneFit {
public:
    /// `lanes` gives the lane of each of `places`.
    Frontline apply(const Context& ctx, const Frontline& line, std::span<const Vec2> places,
                    std::span<const int> lanes);

    void serialise(auto& w) {
        w("wanted", wanted_);
        w("shown", shown_);
        w("fitted", fitted_);
    }

private:
    struct Fit {
        float slide = 0; ///< In lanes.
        float stretch = 1;

        Frontline of(Frontline line) const;
        void serialise(auto& w) {
            w("slide", slide);
            w("stretch", stretch);
        }
    };

    Fit wanted_;
    Fit shown_;
    Moment fitted_;
};

} // namespace sandtable::ai
