#include "squad/situation/zones.hpp"

namespace sandtable::ai {
namespace {

template <class Test>
bool anyEnemy(const Context& ctx, const Party& party, Test test) {
    constexpr Seconds currentNews = 3;
    const std::span<const Threat> threats = party.memory.threats();
    return std::any_of(threats.begin(), threats.end(), [&](const Threat& threat) {
        return !threat.vacated && ctx.since(threat.updated) < currentNews && test(threat.position());
    });
}

} // namespace

bool enemyWithin(const Context& ctx, const Party& party, const Zone& zone, Metres margin) {
    return anyEnemy(ctx, party, [&](Vec3 feet) { return distanceOutside(zone, feet) <= margin; });
}

bool enemyInKillZone(const Context& ctx, const Party& party, const Zone& zone) {
    return !zone.killZone.empty() &&
           anyEnemy(ctx, party, [&](Vec3 feet) { return contains(zone.killZone, feet.xy()); });
}

int capacityOf(const Context& ctx, const Zone& fortification) {
    return std::max(
        static_cast<int>(std::abs(signedArea(fortification.outline)) / ctx.tuning.fortificationRoom), 1);
}

int garrisonOf(std::span<const Soldier* const> members, ZoneId fortification) {
    return static_cast<int>(std::count_if(members.begin(), members.end(),
                                          [&](const Soldier* s) { return mans(*s, fortification); }));
}

bool enemyInHome(const Context& ctx, const Party& party) {
    return std::any_of(party.def.zones.begin(), party.def.zones.end(), [&](ZoneId id) {
        const Zone& zone = ctx.zones[id.index()];
        return zone.kind == ZoneKind::Home && enemyWithin(ctx, party, zone, 0);
    });
}

bool allAtHome(const Context& ctx, const Party& party) {
    return std::all_of(party.members.begin(), party.members.end(), [&](const Soldier* member) {
        const ZoneId home = party.nearestZone(ctx, ZoneKind::Home, member->station());
        return home && distanceOutside(ctx.zones[home.index()], member->station()) < 0.5F;
    });
}

void ZoneDoubt::weigh(const Context& ctx, const Party& party, bool bound) {
    constexpr float mostDoubt = 4;
    const ZoneId id = bound && !party.def.zones.empty()
                          ? party.nearestZone(ctx, ZoneKind::Defend, party.middle())
                          : ZoneId{};
    const bool outside = id && !inside(ctx.zones[id.index()], party.middle()) && !allAtHome(ctx, party);
    const float rate =
        outside ? ctx.tuning.zoneDrain * ctx.zones[id.index()].binding : -ctx.tuning.zoneRecovery;
    level_ = std::clamp(level_ + rate * thinkInterval, 0.0F, mostDoubt);
}

} // namespace sandtable::ai
