#include "engine/combat/smoke.hpp"

#include <sandtable/core/geometry.hpp>

namespace sandtable {

Metres SmokeCloud::radiusAt(Tick tick) const {
    constexpr Seconds billowTime = 1.2F;
    constexpr Seconds thinningTime = 2;
    return fullRadius * ai::clamp01(std::min(static_cast<Seconds>(tick - began) * tickLength / billowTime,
                                             static_cast<Seconds>(ends - tick) * tickLength / thinningTime));
}

float clearOfSmoke(std::span<const SmokeCloud> clouds, Tick tick, Vec3 from, Vec3 to) {
    constexpr Metres seenInto = 2.5F;
    constexpr Metres cloudHeight = 2.9F;
    const Metres span = groundDistance(from, to);
    float clear = 1;
    for (const SmokeCloud& cloud : span > seenInto ? clouds : std::span<const SmokeCloud>()) {
        const Vec2 way = (to.xy() - from.xy()) / span;
        const Vec2 offset = cloud.centre.xy() - from.xy();
        const Metres radius = cloud.radiusAt(tick);
        const Metres halfChord =
            std::sqrt(std::max(radius * radius - cross(way, offset) * cross(way, offset), 0.0F));
        const Metres enters = std::max(dot(way, offset) - halfChord, 0.0F);
        const Metres leaves = std::min(dot(way, offset) + halfChord, span);
        const Metres above = ai::mix(from.z, to.z, (enters + leaves) / 2 / span) - cloud.centre.z;
        if (leaves - enters > seenInto && above > -1 && above < cloudHeight) {
            clear = std::min(clear, (enters + seenInto) / span);
        }
    }
    return clear;
}

} // namespace sandtable
