#include "app/view/true_sight.hpp"

namespace sandtable {

TrueSight::TrueSight(const Level& level, const Frame& frame, const Mechanics& senses)
    : map_(level.map), viewer_(*frame.soldier(frame.player->soldier)), senses_(senses),
      terrain_(terrainAt(level, frame)) {}

Metres TrueSight::rangeToward(Degrees heading) const {
    return std::abs(ai::wrapped(heading - viewer_.body.facing)) < senses_.fieldOfView / 2
               ? senses_.sightRange
               : senses_.awareRadius;
}

bool TrueSight::sees(Vec3 point) const {
    const Vec2 offset = point.xy() - position();
    return length(offset) <= rangeToward(ai::headingOf(offset)) &&
           terrain_.clear(physique.eye(viewer_.body.position, viewer_.body.stance), point, Medium::Solid);
}

bool TrueSight::sees(const SoldierFrame& other) const {
    if (isFriend(other.team)) {
        return true;
    }
    if (!other.alive() || map_.alliances.neutral(other.team)) {
        return sees(other.alive() ? physique.eye(other.body.position, other.body.stance)
                                  : other.body.position.raised(0.3F));
    }
    return std::ranges::any_of(viewer_.sight, [&](const SightCheck& check) {
        return check.enemy == other.id && check.result == SightResult::Seen;
    });
}

Metres TrueSight::reach(Vec2 at, Degrees heading) const {
    const Vec3 eye = physique.eye({at, viewer_.body.position.z}, viewer_.body.stance);
    const Metres range = rangeToward(heading);
    return range * terrain_.cast(eye, eye.moved(ai::direction(heading) * range), Medium::Solid).fraction;
}

} // namespace sandtable
