#include "soldier/body/player_watch.hpp"

namespace sandtable::ai {
namespace {

/// News that has come through the squad is about this old.
constexpr Seconds recentNews = 1.5F;
constexpr Seconds holdAfterSprint = 1.5F;
constexpr Metres blowsWithin = 3;
/// The player aims at whoever stands within this of his line.
constexpr Metres aimedWithin = 1.5F;
constexpr Seconds targetedAfter = 2;

void approach(float& level, bool rising, float rise, float fall) {
    level = clamp01(level + (rising ? rise : -fall));
}

} // namespace

void PlayerWatch::think(const Context& ctx, const Self& self, const CoverSlot* cover) {
    const Seconds dt = std::min(ctx.since(thought_), 1.0F);
    thought_ = ctx.now;
    const Threat* nearest = nullptr;
    float players = 0;
    for (const Threat& threat : self.memory.threats()) {
        if (threat.manner.player) {
            ++players;
            nearest = nearest == nullptr || separation(threat.position(), self.position()) <
                                                separation(nearest->position(), self.position())
                          ? &threat
                          : nearest;
        }
    }
    if (nearest == nullptr) {
        *this = {};
        return;
    }
    conduct_.share = players / static_cast<float>(self.memory.threats().size());
    health_ = nearest->id == player_ ? health_ : nearest->body.health;
    player_ = nearest->id;
    weigh(ctx, self, *nearest, cover, dt);
}

void PlayerWatch::weigh(const Context& ctx, const Self& self, const Threat& player, const CoverSlot* cover,
                        Seconds dt) {
    const Tuning& tuning = ctx.tuning;
    const float build = dt / tuning.playerBuildTime;
    const float fade = dt / tuning.playerFadeTime;
    const bool recent = ctx.since(player.updated) < recentNews;
    const bool settled = ctx.since(player.stillSince) > recentNews && !player.vacated;
    const Vec2 toPlayer = player.position().xy() - self.position().xy();
    const Vec2 aim = direction(player.body.facing);
    // Judged from a standing eye, so that his own ducking does not count as the player's.
    const bool covered =
        !ctx.world.clear(ctx.physique.eye(cover != nullptr ? cover->fire : self.position(), Stance::Stand),
                         player.position().raised(player.physique(ctx).crouching / 2), LineKind::Sight);
    approach(conduct_.still, settled, build, 3 * build);
    approach(conduct_.hiding, settled && covered, build, 3 * build);
    approach(conduct_.hit, player.body.health < health_, 1, fade);
    approach(conduct_.coverBlown,
             cover != nullptr && recent && dot(cover->facing, unit(toPlayer)) < 0.3F &&
                 ctx.world.clear(player.physique(ctx).eye(player.position(), Stance::Stand),
                                 cover->hide.raised(ctx.physique.crouching / 2), LineKind::Sight),
             1, fade);
    approach(conduct_.targeted,
             ctx.since(player.lastSeen) < recentNews && dot(aim, toPlayer) < 0 &&
                 std::abs(cross(aim, toPlayer)) < aimedWithin,
             dt / targetedAfter, dt / targetedAfter);
    approach(conduct_.melee, recent && self.team.anyoneNear(ctx, player.position(), blowsWithin, {}), 1,
             fade);
    health_ = player.body.health;

    // It outlasts the movement, so the shots that meet him when he stops are the best.
    approach(practice_, recent && !settled, dt / tuning.practiceTime, dt / tuning.practiceTime);
    if (recent && length(player.body.velocity) > tuning.playerSprintAbove) {
        sprinted_ = std::max(sprinted_, player.updated);
    }
}

Seconds PlayerWatch::holdLeft(const Context& ctx) const {
    return std::max(holdAfterSprint - ctx.since(sprinted_), 0.0F);
}

} // namespace sandtable::ai
