#include "weapons/range_band.hpp"

#include <sandtable/ai/ballistics.hpp>

namespace sandtable::ai {
namespace {

/// A weapon whose range is below this has to be carried to the enemy; a longer one is worth firing from
/// anywhere.
constexpr Metres shortRange = 20;

Metres farthestFor(const ModeFacts& mode) {
    Metres reach = mode.reach;
    if (mode.flies() && mode.gravity > 0) {
        reach = std::min(reach, longestRange({mode.speed, mode.gravity}, 0));
    }
    return std::min(reach * 0.85F, mode.range < shortRange ? mode.range * 1.4F : reach);
}

} // namespace

RangeBand rangeBandOf(const Context& ctx, std::span<const CarriedWeapon> carried) {
    // Grenades and a sidearm do not set the range for a man who has a shotgun: the strongest weapon does.
    // Nor does throwing a knife, for a man who can stab with it.
    RangeBand band;
    float strongest = 0;
    for (const CarriedWeapon& weapon : carried) {
        const WeaponFacts* facts = ctx.facts(weapon.id);
        for (const ModeFacts& mode :
             facts != nullptr ? std::span<const ModeFacts>(facts->modes) : std::span<const ModeFacts>()) {
            if (!weapon.supplied(mode) || mode.smokeRadius > 0) {
                continue;
            }

            const float worth = facts->strength * (mode.lobbed() || mode.thrown ? 0.01F : 1);
            if (worth > strongest || (worth == strongest && farthestFor(mode) > band.farthest)) {
                strongest = worth;
                band.nearest = mode.dangerRadius() * 1.4F;
                band.needsDryGround = mode.discharge > 0;
                band.farthest = farthestFor(mode);
                band.ideal = std::min(mode.range, band.farthest * 0.9F);
            }
        }
    }

    return band;
}

} // namespace sandtable::ai
