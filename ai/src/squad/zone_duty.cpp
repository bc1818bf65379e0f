#include "squad/zone_duty.hpp"

#include "soldier/placement.hpp"

namespace sandtable::ai {
namespace {

constexpr float mostDoubt = 4;
constexpr Seconds currentNews = 3;
/// A fortification stays manned for this long after its kill zone has emptied.
constexpr Seconds linger = 10;

bool enemyWithin(const Context& ctx, const Party& party, std::span<const Vec2> area, Metres margin) {
    const std::span<const Threat> threats = party.memory.threats();
    return !area.empty() && std::any_of(threats.begin(), threats.end(), [&](const Threat& threat) {
        return !threat.vacated && ctx.since(threat.updated) < currentNews &&
               distanceOutside(area, threat.position().xy()) <= margin;
    });
}

bool mans(const Soldier& soldier, ZoneId zone) {
    return soldier.order().role == Role::Fortified && soldier.order().posting->zone == zone;
}

void sendNearest(const Context& ctx, const Party& party, ZoneId id) {
    const Zone& zone = ctx.zones[id.index()];
    Soldier* nearest = nullptr;
    const auto away = [&](const Soldier* s) { return distanceOutside(zone.outline, s->station().xy()); };
    for (Soldier* member : party.members) {
        if (member->order().role != Role::Fortified && (nearest == nullptr || away(member) < away(nearest))) {
            nearest = member;
        }
    }
    if (nearest == nullptr) {
        return;
    }
    if (const std::optional<Vec3> heart = heartOf(ctx, zone, nearest->position().z)) {
        const Metres reach = length(boundsOf(zone.outline).size()) / 2 + 1;
        assign(ctx, *nearest, Role::Fortified, {*heart, reach, Pace::Run, false, false, id},
               Reason::EnemyInKillZone);
        nearest->order().mayHunt = false;
    }
}

} // namespace

int capacityOf(const Context& ctx, const Zone& fortification) {
    return std::max(
        static_cast<int>(std::abs(signedArea(fortification.outline)) / ctx.tuning.fortificationRoom), 1);
}

int garrisonOf(std::span<Soldier* const> members, ZoneId fortification) {
    return static_cast<int>(std::count_if(members.begin(), members.end(),
                                          [&](const Soldier* s) { return mans(*s, fortification); }));
}

bool enemyInHome(const Context& ctx, const Party& party) {
    return std::any_of(party.def.zones.begin(), party.def.zones.end(), [&](ZoneId id) {
        const Zone& zone = ctx.zones[id.index()];
        return zone.kind == ZoneKind::Home && enemyWithin(ctx, party, zone.outline, 0);
    });
}

bool allAtHome(const Context& ctx, const Party& party) {
    return std::all_of(party.members.begin(), party.members.end(), [&](const Soldier* member) {
        const ZoneId home = party.nearestZone(ctx, ZoneKind::Home, member->station().xy());
        return home && distanceOutside(ctx.zones[home.index()].outline, member->station().xy()) < 0.5F;
    });
}

void ZoneDuty::weighDoubt(const Context& ctx, const Party& party, bool bound) {
    watches_.resize(party.def.zones.size());
    for (std::size_t i = 0; i < watches_.size(); ++i) {
        watches_[i] = watches_[i].zone == party.def.zones[i] ? watches_[i] : Watch{party.def.zones[i], {}};
    }
    const Vec2 centre = party.centre();
    const ZoneId id = bound ? party.nearestZone(ctx, ZoneKind::Defend, centre) : ZoneId{};
    const bool outside = id && !contains(ctx.zones[id.index()].outline, centre) && !allAtHome(ctx, party);
    const float rate =
        outside ? ctx.tuning.zoneDrain * ctx.zones[id.index()].binding : -ctx.tuning.zoneRecovery;
    doubt_ = std::clamp(doubt_ + rate * thinkInterval, 0.0F, mostDoubt);
    for (Soldier* member : party.members) {
        member->order().zoneDoubt = doubt_;
    }
}

bool ZoneDuty::wanted(const Context& ctx, const Party& party, ZoneId id) {
    const Zone& zone = ctx.zones[id.index()];
    const auto watch =
        std::find_if(watches_.begin(), watches_.end(), [&](const Watch& w) { return w.zone == id; });
    if (enemyWithin(ctx, party, zone.outline, ctx.tuning.overrunRange)) {
        watch->lastEnemy = {};
    } else if (enemyWithin(ctx, party, zone.killZone, 0)) {
        watch->lastEnemy = ctx.now;
    }
    return ctx.since(watch->lastEnemy) < linger;
}

void ZoneDuty::manFortifications(const Context& ctx, const Party& party) {
    for (const ZoneId id : party.def.zones) {
        const Zone& zone = ctx.zones[id.index()];
        if (zone.kind != ZoneKind::Fortification) {
            continue;
        }
        if (!wanted(ctx, party, id)) {
            for (Soldier* member : party.members) {
                // The line gives anyone without a job a place.
                member->order().role = mans(*member, id) ? Role::Idle : member->order().role;
            }
        } else if (garrisonOf(party.members, id) < capacityOf(ctx, zone)) {
            sendNearest(ctx, party, id);
        }
    }
}

} // namespace sandtable::ai
