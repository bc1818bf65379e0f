#include "squad/firing_line.hpp"

#include "soldier/placement.hpp"

namespace sandtable::ai {
namespace {

/// How far out of his place a soldier may be before it counts, so that a shifting line does not shuffle him.
constexpr Metres tolerance = 4;
constexpr Seconds moveInterval = 2.5F;

Metres wantedDepth(const Context& ctx, const Soldier& soldier, const Engagement& fight) {
    return std::min(fight.line.neutralDepth + ctx.tuning.enemyPadding -
                        std::min(fight.wantedRange, soldier.rangeBand().ideal),
                    -2.0F);
}

/// A soldier's place in his lane: forward to the wanted range if he may close in, and never past the line.
Posting placeInLine(const Context& ctx, const Party& party, const Soldier& soldier, const Engagement& fight,
                    float eagerness = 1) {
    const Vec3 here = soldier.station();
    Metres depth = fight.line.depthOf(here.xy());
    if (!fight.holdsGround) {
        depth = std::min(depth, -2.0F);
        depth += std::clamp((wantedDepth(ctx, soldier, fight) - depth) * eagerness, 0.0F,
                            ctx.tuning.boundLength * 1.5F);
    }
    Vec2 wanted = fight.line.at(depth, fight.line.laneOffset(soldier.order().lane));
    Posting posting{here, ctx.tuning.coverRadius, Pace::Run, true, true, {}};
    if (fight.holdsGround) {
        posting.zone = party.groundToHold(ctx, here.xy());
    }
    if (posting.zone) {
        const Zone& zone = ctx.zones[posting.zone.index()];
        wanted = keptInside(zone, wanted);
        if (distanceOutside(zone.outline, here.xy()) > tolerance) {
            posting.anchor = ctx.world.nearestGround({wanted, here.z}, ctx.tuning.coverRadius).value_or(here);
            posting.mayStay = false;
            posting.inLine = false;
            return posting;
        }
    }
    posting.anchor = placeNear(ctx, here, wanted);
    return posting;
}

bool strayedFromZone(const Context& ctx, const Party& party, const Soldier& soldier) {
    const ZoneId zone = party.groundToHold(ctx, soldier.station().xy());
    return zone && distanceOutside(ctx.zones[zone.index()].outline, soldier.station().xy()) > tolerance;
}

} // namespace

bool outOfLine(const Context& ctx, const Soldier& soldier, const Engagement& fight) {
    if (fight.holdsGround || !soldier.inPosition() || soldier.hunting() ||
        soldier.order().role == Role::Fortified) {
        return false;
    }
    const Vec2 at = soldier.station().xy();
    const Metres depth = fight.line.depthOf(at);
    return depth > tolerance || std::abs(fight.line.offsetOf(at)) > fight.line.width / 2 + 2 * tolerance ||
           depth < wantedDepth(ctx, soldier, fight) - ctx.tuning.lineDepth;
}

void FiringLine::formUp(const Context& ctx, const Party& party, const Engagement& fight) {
    for (Soldier* member : party.members) {
        if (member->order().role != Role::Fortified) {
            // Half of the way forward, since the enemy may be coming the other half.
            member->order().post(Role::Line, placeInLine(ctx, party, *member, fight, 0.5F));
        }
    }
    nextMove_ = ctx.now + ctx.tuning.coverDwell;
}

void FiringLine::hold(const Context& ctx, const Party& party, const Engagement& fight) {
    const std::size_t count = party.members.size();
    const auto moving = static_cast<std::size_t>(std::count_if(
        party.members.begin(), party.members.end(), [](const Soldier* s) { return !s->inPosition(); }));
    const bool roomToMove = moving < (count + 2) / 3;
    for (Soldier* member : party.members) {
        Order& order = member->order();
        order.mayMove = roomToMove;
        order.mayHunt = !fight.holdsGround && order.role != Role::Fortified;
        if (order.role != Role::Line && order.role != Role::Fortified) {
            order.post(Role::Line, placeInLine(ctx, party, *member, fight));
        }
    }
    if (!roomToMove || ctx.now < nextMove_) {
        return;
    }

    // The members take turns to have their places brought up to date with the line.
    nextMove_ = ctx.now + moveInterval * std::min(6 / static_cast<float>(count), 2.0F);
    Soldier& soldier = *party.members[turn_++ % count];
    const bool pinned = soldier.body().suppression > ctx.tuning.coverPinnedAbove;
    if (soldier.order().role != Role::Line || !soldier.inPosition() || pinned) {
        return;
    }
    const Posting posting = placeInLine(ctx, party, soldier, fight);
    const Metres gain = fight.line.depthOf(posting.anchor.xy()) - fight.line.depthOf(soldier.station().xy());
    const bool stale = groundDistance(posting.anchor, soldier.order().posting->anchor) > tolerance;
    const bool misplaced =
        outOfLine(ctx, soldier, fight) || (fight.holdsGround && strayedFromZone(ctx, party, soldier));
    if (gain > tolerance || (!soldier.hunting() && (stale || misplaced))) {
        soldier.order().post(Role::Line, posting);
    }
}

} // namespace sandtable::ai
