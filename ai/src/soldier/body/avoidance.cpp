#include "soldier/body/avoidance.hpp"

namespace sandtable::ai {
namespace {

constexpr Metres lookAhead = 2.5F;

/// How hard to turn right, or left when negative, for one other soldier.
float sidestep(Vec2 offset, Vec2 theirVelocity, Vec2 wanted, float speed, Metres clearance) {
    const Metres ahead = dot(offset, wanted);
    const Metres aside = cross(wanted, offset);
    const bool pullingAway = dot(theirVelocity, wanted) > speed * 0.8F && length(offset) > clearance;
    if (ahead <= 0 || ahead > lookAhead || std::abs(aside) > clearance || pullingAway) {
        return 0;
    }
    // Two who meet head on both keep right, so they never mirror each other.
    const float side = aside > 0.08F ? -1.0F : 1.0F;
    return side * (1.2F - ahead / lookAhead) * (1.3F - std::abs(aside) / clearance);
}

} // namespace

Vec2 avoiding(const Context& ctx, const Self& self, Vec2 wanted, Metres remaining) {
    const Vec2 position = self.position().xy();
    const float speed = std::max(length(self.body().velocity), 1.0F);

    float turn = 0;
    const auto consider = [&](Vec3 feet, Vec2 velocity, Metres radius) {
        const Vec2 other = feet.xy();
        if (atOneHeight(feet, self.position()) &&
            dot(other - position, other - position) < 2 * lookAhead * lookAhead &&
            dot(other - position, wanted) < remaining) {
            turn +=
                sidestep(other - position, velocity, wanted, speed, 1.5F * (ctx.physique.radius + radius));
        }
    };
    for (const Team* team : {&self.team, self.team.neutrals()}) {
        if (team != nullptr) {
            team->allies().forEachIn(around(position, lookAhead), [&](const Ally& ally) {
                if (ally.id != self.id()) {
                    consider(ally.position, ally.velocity, ally.radius);
                }
            });
        }
    }
    for (const Sighting& enemy : self.senses.sightings) {
        if (enemy.body.health > 0) {
            consider(enemy.body.position, enemy.body.velocity, ctx.commonPhysique.radius);
        }
    }
    return turn == 0 ? wanted : unit(wanted + perpendicular(wanted) * std::clamp(turn, -1.2F, 1.2F));
}

} // namespace sandtable::ai
