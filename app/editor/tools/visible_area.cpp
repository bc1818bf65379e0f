#include "app/editor/tools/visible_area.hpp"

#include "engine/combat/battlefield.hpp"

namespace sandtable {
namespace {

constexpr int sightRays = 720;
constexpr int samplesPerRay = 45;
constexpr Metres sharpness = 0.08F;

enum class Seen : std::uint8_t { Nobody, Standing, Everyone };

/// An eye, and the storey that it looks over.
struct Lookout {
    Vec3 eye;
    Storey storey = 0;
};

Vec3 feetOnStorey(const Level& level, Vec2 point, Storey storey) {
    return level.terrain.onGround({point, level.map.heightOf(storey)});
}

Seen seenAt(const Level& level, const Lookout& lookout, Vec2 point) {
    const auto shows = [&](ai::Stance stance) {
        return level.terrain.clear(
            lookout.eye, physique.eye(feetOnStorey(level, point, lookout.storey), stance), Medium::Solid);
    };
    if (!level.map.bounds().contains(point)) {
        return Seen::Nobody;
    }
    if (shows(ai::Stance::Crouch)) {
        return Seen::Everyone;
    }
    return shows(ai::Stance::Stand) ? Seen::Standing : Seen::Nobody;
}

void scanRay(const Level& level, const Lookout& lookout, Degrees heading, Metres range, VisibleArea& sight) {
    const Vec3 eye = lookout.eye;
    const Vec2 way = ai::direction(heading);
    const Vec2 left = ai::direction(heading - 180.0F / sightRays);
    const Vec2 right = ai::direction(heading + 180.0F / sightRays);
    Seen current = Seen::Everyone;
    Metres since = 0;
    const auto endAt = [&](Metres end) {
        if (current != Seen::Nobody) {
            (current == Seen::Everyone ? sight.everyone : sight.standing)
                .push_back({eye.xy() + left * since, eye.xy() + left * end, eye.xy() + right * end,
                            eye.xy() + right * since});
        }
        since = end;
    };
    for (Metres near = 0; near < range;) {
        Metres far = std::min(near + range / samplesPerRay, range);
        Seen next = seenAt(level, lookout, eye.xy() + way * far);
        while (next != current && far - near > sharpness) {
            const Metres middle = (near + far) / 2;
            const Seen there = seenAt(level, lookout, eye.xy() + way * middle);
            (there == current ? near : far) = middle;
            next = there == current ? next : there;
        }
        if (next != current) {
            endAt(far);
            current = next;
        }
        near = far;
    }
    endAt(range);
}

} // namespace

VisibleArea sightFrom(const Level& level, Vec2 point, ai::Stance stance, Storey storey) {
    const Lookout lookout{physique.eye(feetOnStorey(level, point, storey), stance), storey};
    const Metres range = std::min(level.map.rules.tuning.mechanics.sightRange, length(level.map.size));
    VisibleArea sight;
    for (int i = 0; i < sightRays && level.map.bounds().contains(point); ++i) {
        scanRay(level, lookout, 360.0F * static_cast<float>(i) / sightRays, range, sight);
    }
    return sight;
}

} // namespace sandtable
