#include "squad/situation/party.hpp"

namespace sandtable::ai {
namespace {

template <class Measure>
const Threat* nearestBy(const Memory& memory, Measure measure) {
    const Threat* nearest = nullptr;
    Metres least = 0;
    for (const Threat& threat : memory.threats()) {
        const Metres away = measure(threat.position());
        if (!threat.vacated && (nearest == nullptr || away < least)) {
            nearest = &threat;
            least = away;
        }
    }
    return nearest;
}

} // namespace

Vec2 Party::centre() const {
    Vec2 total;
    for (const Soldier* member : members) {
        total += member->station().xy();
    }
    return total / static_cast<float>(members.size());
}

Confidence confidenceOf(std::span<const Soldier* const> members) {
    FixedList<Confidence, 64> levels;
    for (const Soldier* member : members) {
        levels.add(member->morale().level());
    }
    return squadConfidence(levels);
}

const Soldier* Party::member(SoldierId id) const {
    const auto found =
        std::find_if(members.begin(), members.end(), [&](const Soldier* s) { return s->id() == id; });
    return found != members.end() ? *found : nullptr;
}

const Soldier& Party::leader() const {
    const Vec2 middle = centre();
    return **std::min_element(members.begin(), members.end(), [&](const Soldier* a, const Soldier* b) {
        return distance(a->station().xy(), middle) < distance(b->station().xy(), middle);
    });
}

const Threat* Party::nearestThreat(Vec2 to) const {
    return nearestBy(memory, [&](Vec3 place) { return distance(place.xy(), to); });
}

const Threat* Party::nearestThreat(Vec3 to) const {
    return nearestBy(memory, [&](Vec3 place) { return separation(place, to); });
}

bool Party::leaderPresses() const {
    constexpr float closingSpeed = 1.5F; // m/s
    const Threat* threat =
        escort != nullptr && !escort->post ? nearestThreat(escort->leader.position()) : nullptr;
    return threat != nullptr &&
           (escort->companyPresses ||
            dot(escort->leader.body().velocity,
                unit(threat->position().xy() - escort->leader.position().xy())) > closingSpeed);
}

ZoneId Party::nearestZone(const Context& ctx, ZoneKind kind, Vec3 to) const {
    ZoneId nearest;
    Metres least = 0;
    for (const ZoneId id : def.zones) {
        const Zone& zone = ctx.zones[id.index()];
        if (zone.kind != kind) {
            continue;
        }
        const Metres away = distanceOutside(zone, to);
        if (!nearest || away < least) {
            nearest = id;
            least = away;
        }
    }
    return nearest;
}

ZoneId Party::groundToHold(const Context& ctx, Vec3 to) const {
    const ZoneId defend = nearestZone(ctx, ZoneKind::Defend, to);
    return defend ? defend : nearestZone(ctx, ZoneKind::Home, to);
}

} // namespace sandtable::ai
