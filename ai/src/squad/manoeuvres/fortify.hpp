#pragma once

#include "positions/placement.hpp"
#include "squad/manoeuvres/manoeuvre.hpp"
#include "squad/situation/zones.hpp"

namespace sandtable::ai {

/// Mans each fortification that has an enemy in its kill zone, up to what it holds, and leaves one that is
/// overrun.
class FortifyManoeuvre : public ManoeuvreDefaults {
public:
    static constexpr const char* name = "fortify";
    static constexpr bool allowedIn(SquadState state) { return keepsLine(state); }

    ManoeuvreBid bid(const Context& ctx, const Situation& situation) {
        const std::vector<ZoneId>& zones = situation.party.def.zones;
        wanted_.removeIf([&](const Watch& watch) {
            return ctx.since(watch.lastEnemy) >= linger ||
                   std::find(zones.begin(), zones.end(), watch.zone) == zones.end();
        });
        bool any = false;
        for (const ZoneId id : zones) {
            if (ctx.zones[id.index()].kind == ZoneKind::Fortification) {
                any = true;
                watchOver(ctx, situation.party, id);
            }
        }
        if (wanted_.empty()) {
            return ManoeuvreBid::decline(any ? "no enemy in a kill zone" : "it has no fortification");
        }
        return {{{"enemy in kill zone", 4}}};
    }

    ManoeuvreResult lead(const Context& ctx, const Situation& situation, Crew& crew) const {
        for (const Watch& watch : wanted_) {
            crew.claimWhere([&](const Soldier& soldier) { return mans(soldier, watch.zone); });
        }
        for (const Watch& watch : wanted_) {
            if (garrisonOf(situation.party.company, watch.zone) <
                capacityOf(ctx, ctx.zones[watch.zone.index()])) {
                sendNearest(ctx, situation.party, crew, watch.zone);
            }
        }
        return ManoeuvreResult::running(Reason::EnemyInKillZone);
    }

    void serialise(auto& w) { w("wanted", wanted_); }

private:
    /// A fortification stays manned for this long after its kill zone has emptied.
    static constexpr Seconds linger = 10;

    struct Watch {
        ZoneId zone;
        Moment lastEnemy;

        void serialise(auto& w) {
            w("zone", zone);
            w("last_enemy", lastEnemy);
        }
    };

    void watchOver(const Context& ctx, const Party& party, ZoneId id) {
        const Zone& zone = ctx.zones[id.index()];
        Watch* watch = std::ranges::find(wanted_, id, &Watch::zone);
        if (enemyWithin(ctx, party, zone, ctx.tuning.overrunRange)) {
            wanted_.removeIf([&](const Watch& each) { return each.zone == id; });
        } else if (enemyInKillZone(ctx, party, zone)) {
            watch != wanted_.end() ? void(watch->lastEnemy = ctx.now) : void(wanted_.add({id, ctx.now}));
        }
    }

    static void sendNearest(const Context& ctx, const Party& party, Crew& crew, ZoneId id) {
        const Zone& zone = ctx.zones[id.index()];
        const auto away = [&](const Soldier* s) { return distanceOutside(zone, s->station()); };
        const Soldier* nearest = nullptr;
        for (const Soldier* member : party.members) {
            if (crew.available(*member) && member->role() != Role::Fortified &&
                (nearest == nullptr || away(member) < away(nearest))) {
                nearest = member;
            }
        }
        if (const std::optional<Vec3> heart =
                nearest != nullptr ? heartOf(ctx, zone, nearest->position().z) : std::nullopt) {
            crew.claim(*nearest);
            crew.assign(
                ctx, *nearest, Role::Fortified,
                {.anchor = *heart, .reach = length(boundsOf(zone.outline).size()) / 2 + 1, .zone = id},
                Reason::EnemyInKillZone);
        }
    }

    FixedList<Watch, 32> wanted_;
};

} // namespace sandtable::ai
