#include "squad/solo_command.hpp"

#include "soldier/placement.hpp"

namespace sandtable::ai {
namespace {

constexpr Seconds repostInterval = 12;

} // namespace

void SoloCommand::think(const Context& ctx, const Party& party, bool enemiesExist) {
    auto loner = loners_.begin();
    for (Soldier* const& member : party.members) {
        loner =
            std::find_if(loner, loners_.end(), [&](const Loner& other) { return other.id >= member->id(); });
        if (loner == loners_.end() || loner->id != member->id()) {
            loner = loners_.insert(loner, {member->id(), {}, {}, {}});
        }
        const Party alone{party.def, {&member, 1}, member->memory(), party.random};
        loner->contact.think(ctx, alone);
        member->order().inContact = loner->contact.engaged();
        if (loner->contact.engaged() && !loner->errand.urgent()) {
            loner->errand.suspend(ctx, alone);
            member->order().mission = Mission::None;
            fight(ctx, alone, *loner);
        } else {
            member->order().mayHunt = false;
            member->order().mission = missionIn(loner->errand.think(ctx, alone, enemiesExist).state);
        }
    }
}

void SoloCommand::fight(const Context& ctx, const Party& alone, Loner& loner) {
    Soldier& soldier = *alone.members[0];
    Order& order = soldier.order();
    const Vec3 here = soldier.station();
    const Vec3 enemy = alone.nearestThreat(here.xy())->position();
    order.watch = unit(enemy.xy() - here.xy());
    const bool pinned = soldier.body().suppression > ctx.tuning.coverPinnedAbove;
    if (order.role == Role::Solo &&
        (ctx.since(loner.posted) < repostInterval || !soldier.inPosition() || soldier.hunting() || pinned)) {
        return;
    }

    Posting posting{here, ctx.tuning.coverRadius, Pace::Run, true, false, {}};
    posting.zone = loner.errand.pending(alone) ? ZoneId{} : alone.groundToHold(ctx, here.xy());
    const Metres excess =
        groundDistance(here, enemy) - std::min(loner.contact.wantedRange(ctx), soldier.rangeBand().ideal);
    if (!posting.zone && excess > 0) {
        posting.anchor =
            stepToward(ctx, here, enemy, std::min(excess / 2, ctx.tuning.boundLength * 1.5F)).value_or(here);
    }
    order.mayHunt = !posting.zone;
    order.post(Role::Solo, posting);
    loner.posted = ctx.now;
}

} // namespace sandtable::ai
