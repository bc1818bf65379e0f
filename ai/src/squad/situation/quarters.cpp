#include "squad/situation/quarters.hpp"

namespace sandtable::ai {

FixedList<Vec3, maxThreats> enemyPlaces(const Party& party) {
    constexpr Seconds staleBehind = 20;
    const Moment latest = party.memory.latestNews();
    FixedList<Vec3, maxThreats> places;
    for (const Threat& threat : party.memory.threats()) {
        if (!threat.vacated && latest - threat.updated < staleBehind) {
            places.add(threat.position());
        }
    }
    return places;
}

bool facesMob(const Context& ctx, const Party& party) {
    int seen = 0;
    int blades = 0;
    for (const Threat& threat : party.memory.threats()) {
        if (const WeaponFacts* facts = threat.vacated ? nullptr : ctx.facts(threat.body.weapon)) {
            ++seen;
            blades += facts->modes[0].type == FireType::Melee ? 1 : 0;
        }
    }
    return blades >= 3 && 3 * blades >= 2 * seen &&
           std::ranges::none_of(party.members, [](const Soldier* s) { return s->rangeBand().handToHand(); });
}

void Quarters::think(const Context& ctx, const Party& party) {
    constexpr Seconds interval = 0.7F;
    constexpr Metres longestDetour = 25;
    if (ctx.since(checked_) < interval) {
        return;
    }
    checked_ = ctx.now;
    const Ground& ground = ctx.ground;
    const auto indoors = [&](Vec3 feet) { return ground.indoors(ctx, feet); };
    // It takes more to turn either of these than to keep it.
    const auto most = [](std::ptrdiff_t count, std::size_t of, bool was) {
        return static_cast<float>(count) > static_cast<float>(of) * (was ? 0.3F : 0.6F);
    };
    const FixedList<Vec3, maxThreats> enemies = enemyPlaces(party);
    inside_ =
        most(std::ranges::count_if(party.members, indoors, &Soldier::footing), party.members.size(), inside_);
    enemyInside_ = most(std::ranges::count_if(enemies, indoors), enemies.size(), enemyInside_);
    approaches_.clear();
    if (inside_ && !enemies.empty()) {
        approaches_ = approachesTo(ctx, ground.regionAt(ctx, party.leader().footing()), enemies);
        const Metres nearest = approaches_[0].beyond;
        approaches_.removeIf(
            [&](const Approach& approach) { return approach.beyond > nearest + longestDetour; });
    }
}

} // namespace sandtable::ai
