#include "squad/specialists.hpp"

#include "soldier/placement.hpp"

namespace sandtable::ai {
namespace {

constexpr Seconds specialistRepost = 8;
/// A marksman follows the fight once it is this many times the squad's own range from him.
constexpr float marksmanRange = 1.7F;

/// A place on the way to the enemy that is `wanted` from him, or inside the ground that the squad holds.
Posting placeAt(const Context& ctx, const Party& party, const Soldier& soldier, const Engagement& fight,
                Metres wanted) {
    const Vec3 here = soldier.station();
    const Vec3 enemy = party.nearestThreat(here.xy())->position();
    Posting posting{here,      ctx.tuning.coverRadius * 0.7F,
                    Pace::Run, true,
                    true,      fight.holdsGround ? party.groundToHold(ctx, here.xy()) : ZoneId{}};
    if (posting.zone) {
        posting.anchor = placeNear(ctx, here, keptInside(ctx.zones[posting.zone.index()], here.xy()));
    } else if (groundDistance(here, enemy) > wanted) {
        posting.anchor =
            stepToward(ctx, here, enemy,
                       std::min(groundDistance(here, enemy) - wanted, 2 * ctx.tuning.boundLength))
                .value_or(here);
    }
    return posting;
}

} // namespace

void postSpecialists(const Context& ctx, const Party& party, const Engagement& fight, bool pressing) {
    for (Soldier* member : party.members) {
        Order& order = member->order();
        if (order.lane || member->specialty() == Specialty::Line || order.role == Role::Fortified) {
            continue;
        }
        const bool marksman = member->specialty() == Specialty::Marksman;
        const Role role = marksman ? Role::Marksman : Role::Rusher;
        const Metres range =
            groundDistance(member->position(), party.nearestThreat(member->position().xy())->position());
        const bool mayHunt =
            marksman
                ? !fight.holdsGround &&
                      ctx.since(std::max(member->lastShotChance(), member->lastOrdered())) > specialistRepost
                : pressing || range < ctx.tuning.rushRange * (order.mayHunt ? 1.3F : 1);
        order.mayHunt = mayHunt;
        order.mayMove = true;
        const bool due = member->inPosition() && member->freeToMove(ctx) && !mayHunt &&
                         ctx.since(member->lastOrdered()) > specialistRepost;
        if (order.role != role || due) {
            const Posting posting =
                placeAt(ctx, party, *member, fight,
                        marksman ? ctx.tuning.engageRange * marksmanRange : fight.wantedRange);
            if (order.role != role || groundDistance(posting.anchor, member->station()) > 5) {
                order.post(role, posting);
            }
        }
    }
}

} // namespace sandtable::ai
