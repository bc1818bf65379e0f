#include <sandtable/ai/ballistics.hpp>

namespace sandtable::ai {

std::optional<float> speedForArc(Metres range, Metres rise, Degrees pitch, float gravity) {
    const Vec2 slope = direction(pitch);
    if (range <= 0 || gravity <= 0 || slope.x <= 1e-4F) {
        return std::nullopt;
    }
    // How far gravity has to pull the projectile below the line of the throw.
    const Metres drop = range * slope.y / slope.x - rise;
    if (drop <= 0) {
        return std::nullopt;
    }
    const Seconds flight = std::sqrt(2 * drop / gravity);
    return range / (flight * slope.x);
}

} // namespace sandtable::ai
