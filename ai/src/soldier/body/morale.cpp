#include "soldier/body/morale.hpp"
#include "soldier/body/lob_planner.hpp"

namespace sandtable::ai {
namespace {

constexpr float unarmedStrength = 0.1F;

float ratingOf(std::span<const Rating> ratings, TeamId team) {
    const auto found =
        std::find_if(ratings.begin(), ratings.end(), [&](const Rating& r) { return r.team == team; });
    return found != ratings.end() ? found->strength : 1;
}

struct Neighbour {
    Metres distance = 0;
    Fighter fighter;
};

/// He counts no more friends than he could count enemies, or a crowd would always feel it had the upper hand.
FixedList<Fighter, maxThreats - 1> nearestFriends(const Context& ctx, const Self& self, float rating) {
    const Vec2 position = self.position().xy();
    FixedList<Neighbour, maxThreats - 1> nearest;
    for (const Metres share : {0.25F, 0.5F, 1.0F}) {
        const Metres radius = ctx.tuning.supportRadius * share;
        if (nearest.full() || (share < 1 && self.team.allies().size() < 3 * maxThreats)) {
            continue;
        }
        nearest.clear();
        self.team.allies().forEachIn(around(position, radius), [&](const Ally& ally) {
            const Metres apart = length(ally.position - self.position());
            if (apart <= (nearest.full() ? nearest[nearest.size() - 1].distance : radius) &&
                ally.id != self.id()) {
                nearest.addSorted({apart, ally.fighter}, [](const Neighbour& a, const Neighbour& b) {
                    return a.distance < b.distance;
                });
            }
        });
    }
    FixedList<Fighter, maxThreats - 1> friends;
    for (const Neighbour& neighbour : nearest) {
        friends.add({neighbour.fighter.strength * rating, neighbour.fighter.confidence});
    }
    return friends;
}

/// Enemies of different teams fight each other too, so only the most numerous team counts in full.
FixedList<Fighter, maxThreats> knownEnemies(const Context& ctx, const Self& self,
                                            std::span<const Rating> ratings) {
    const std::span<const Threat> threats = self.memory.threats();
    TeamId main;
    std::ptrdiff_t most = 0;
    for (const Threat& threat : threats) {
        const std::ptrdiff_t count =
            threat.team == main ? most : std::count_if(threats.begin(), threats.end(), [&](const Threat& t) {
                return t.team == threat.team;
            });
        main = count > most ? threat.team : main;
        most = std::max(most, count);
    }
    FixedList<Fighter, maxThreats> enemies;
    for (const Threat& threat : threats) {
        if (threat.manner.player) {
            continue;
        }
        // One who holds a grenade or a sidearm presumably has a rifle on his back.
        const WeaponFacts* facts = ctx.facts(threat.body.weapon);
        // One who holds a blade, though, has nothing better.
        const bool blade = facts != nullptr && facts->modes[0].type == FireType::Melee;
        const float strength =
            threat.unarmed
                ? unarmedStrength
                : strengthOf(threat.body, facts != nullptr ? std::max(facts->strength, blade ? 0 : 1.0F) : 1);
        enemies.add({strength * ratingOf(ratings, threat.team) *
                         (threat.team == main ? 1 : ctx.tuning.thirdPartyShare),
                     threat.manner.confidence});
    }
    return enemies;
}

Reason cause(const Context& ctx, const Memory& memory, bool rising) {
    for (const Casualty& casualty : memory.casualties()) {
        if (ctx.since(casualty.time) < ctx.tuning.confidenceDwell + 1 && casualty.friendly != rising) {
            return rising ? Reason::EnemyFell : Reason::FriendFell;
        }
    }
    return Reason::OddsChanged;
}

} // namespace

void Armament::count(float weapon) {
    strength = std::max({strength, weapon, unarmedStrength});
    armed = armed || weapon > 0;
}

Armament armamentOf(const Context& ctx, const Senses& senses) {
    Armament armament{unarmedStrength};
    for (const CarriedWeapon& weapon : senses.weapons) {
        const WeaponFacts* facts = ctx.facts(weapon.id);
        armament.count(facts != nullptr && !facts->spent(weapon) ? facts->strength : 0);
    }
    armament.frag = bool(weaponToLob(ctx, senses.weapons, LobKind::Frag).weapon);
    armament.smoke = bool(weaponToLob(ctx, senses.weapons, LobKind::Smoke).weapon);
    return armament;
}

void Morale::think(const Context& ctx, const Self& self, const PlayerConduct& player, Armament armament) {
    const Tuning& tuning = ctx.tuning;
    const FixedList<Fighter, maxThreats> enemies = knownEnemies(ctx, self, ratings_);
    if (enemies.empty() || lastAtPeace_ == Moment{}) {
        lastAtPeace_ = ctx.now;
    }
    // In a crowd the count is dear, and hardly changes.
    if (!friends_.full() || ctx.since(friendsCounted_) > 1) {
        friends_ = nearestFriends(ctx, self, ratingOf(ratings_, team_));
        friendsCounted_ = ctx.now;
    }
    Odds odds{strengthOf(self.body(), armament.strength) * ratingOf(ratings_, team_), friends_, enemies};
    odds.courage = courage_;
    odds.player = player;
    odds.confidence = level_;
    for (const Casualty& casualty : self.memory.casualties()) {
        (casualty.friendly ? odds.losses : odds.kills) +=
            tuning.casualtyWeight * clamp01(1 - ctx.since(casualty.time) / tuning.casualtyFade);
    }
    odds.wariness = tuning.warinessTime > 0 && player.share < 1
                        ? clamp01(2 - 2 * ctx.since(lastAtPeace_) / tuning.warinessTime)
                        : 0;
    odds.zoneDoubt = self.orders.briefing.zoneDoubt;
    odds.unarmed = !armament.armed;
    odds_ = weighOdds(odds, tuning);

    const Confidence level = confidenceLevel(odds_.value, level_, tuning);
    if (level != level_ && ctx.since(changed_) >= tuning.confidenceDwell) {
        announce(ctx, self.author, cause(ctx, self.memory, level > level_),
                 {level, odds_.value, odds_.terms});
        level_ = level;
        changed_ = ctx.now;
    }
}

} // namespace sandtable::ai
