#pragma once

#include "context.hpp"
#include "perception/storeys.hpp"

namespace sandtable::ai {

/// A coarse table of the ground that one man can see: how far his eye reaches on each bearing. Once it is
/// made, a question asks nothing of the world.
class Viewshed {
public:
    Viewshed() = default;
    Viewshed(const Context& ctx, Vec3 feet, Metres range) : feet_(feet) {
        const Inquiry rough(ctx.world, Urgency::Never);
        const Vec3 eye = ctx.physique.eye(feet, Stance::Stand);
        for (std::size_t i = 0; i < reaches_.size(); ++i) {
            const Vec2 way = direction(static_cast<float>(i) * sector);
            reaches_[i] = range * ctx.world.clearFraction(eye, eye.moved(way * range), LineKind::Sight);
        }
    }

    Vec3 feet() const { return feet_; }
    /// Whether he would see a man who stands there. Another storey counts only well away from him.
    bool sees(Vec3 place) const {
        const Vec2 offset = place.xy() - feet_.xy();
        const auto bearing =
            static_cast<std::size_t>(std::lround((headingOf(offset) + 360) / sector)) % bearings;
        return length(offset) < reaches_[bearing] &&
               (atOneHeight(place, feet_) || length(offset) > 4 * std::abs(place.z - feet_.z));
    }

private:
    static constexpr std::size_t bearings = 48;
    static constexpr Degrees sector = 360.0F / bearings;

    Vec3 feet_;
    std::array<Metres, bearings> reaches_{};
};

} // namespace sandtable::ai
