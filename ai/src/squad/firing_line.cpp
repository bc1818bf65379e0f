#include "squad/firing_line.hpp"

#include "soldier/placement.hpp"
#include "squad/covering.hpp"

namespace sandtable::ai {
namespace {

/// How far out of his place a soldier may be before it counts, so that a shifting line does not shuffle him.
constexpr Metres tolerance = 4;
constexpr Seconds moveInterval = 1.5F;
/// A man who covers the others as they form up takes only the cover that is a few steps away.
constexpr Metres coveringReach = 4;
constexpr Metres meleeReach = 3;
/// A soldier is left in peace for this long after an order.
constexpr Seconds restAfterOrder = 6;
/// He goes hunting alone after this long without a shot, or at once if nobody has one.
constexpr Seconds longestIdle = 14;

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
    Vec2 wanted = fight.line.at(depth, fight.line.laneOffset(soldier.order().lane.value_or(0)));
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

struct Need {
    float urgency = 0;
    Reason reason = Reason::None;
};

Need needToMove(const Context& ctx, const Party& party, const Soldier& soldier, const Engagement& fight) {
    const Vec2 at = soldier.station().xy();
    const Metres depth = fight.line.depthOf(at);
    if (fight.holdsGround ? strayedFromZone(ctx, party, soldier) : depth > tolerance) {
        return {100, fight.holdsGround ? Reason::BackToZone : Reason::PastTheLine};
    }
    const Metres behind = fight.holdsGround ? 0 : wantedDepth(ctx, soldier, fight) - depth;
    if (behind > ctx.tuning.boundLength * 0.7F) {
        return {behind, Reason::EdgingForward};
    }
    const Metres astray = fight.line.outsideLane(soldier.order().lane.value_or(0), at);
    return astray > 0 && ctx.since(soldier.lastOrdered()) > 2 * restAfterOrder
               ? Need{5 + astray, Reason::OutOfLane}
               : Need{};
}

} // namespace

bool inTheLine(const Soldier& soldier) {
    return soldier.order().lane && soldier.order().role != Role::Fortified &&
           soldier.order().role != Role::Flanker;
}

bool outOfLine(const Context& ctx, const Soldier& soldier, const Engagement& fight) {
    if (fight.holdsGround || !soldier.inPosition() || soldier.hunting() || !inTheLine(soldier)) {
        return false;
    }
    const Vec2 at = soldier.station().xy();
    const Metres depth = fight.line.depthOf(at);
    return depth > tolerance || std::abs(fight.line.offsetOf(at)) > fight.line.width / 2 + tolerance ||
           depth < wantedDepth(ctx, soldier, fight) - ctx.tuning.lineDepth;
}

void FiringLine::startForming(const Context& ctx, const Party& party, const Engagement& fight) {
    sent_.clear();
    for (Soldier* member : party.members) {
        if (inTheLine(*member)) {
            member->order().post(Role::Coverer,
                                 {member->station(), coveringReach, Pace::Walk, true, false, {}});
            member->order().mayMove = false;
            member->order().mayHunt = !fight.holdsGround && member->rangeBand().farthest < meleeReach;
        }
    }
    formed_ = false;
    formUp(ctx, party, fight);
}

void FiringLine::formUp(const Context& ctx, const Party& party, const Engagement& fight) {
    const auto sendings = [&](const Soldier* s) { return std::count(sent_.begin(), sent_.end(), s->id()); };
    const auto waits = [&](const Soldier* s) {
        const bool astray = fight.line.outsideLane(s->order().lane.value_or(0), s->station().xy()) > 0;
        return inTheLine(*s) && s->order().role != Role::Line && !s->hunting() &&
               (sendings(s) == 0 || (sendings(s) == 1 && astray));
    };
    int strength = 0;
    int moving = 0;
    for (Soldier* member : party.members) {
        Order& order = member->order();
        if (inTheLine(*member)) {
            ++strength;
            order.role = order.role == Role::Line && !member->inPosition() && !member->hunting()
                             ? Role::Line
                             : Role::Coverer;
            moving += order.role == Role::Line ? 1 : 0;
        }
    }
    for (; moving < strength - (strength + 1) / 3; ++moving) {
        Soldier* next = nullptr;
        const auto astray = [&](const Soldier* s) {
            return fight.line.outsideLane(s->order().lane.value_or(0), s->station().xy());
        };
        for (Soldier* member : party.members) {
            next =
                waits(member) && member->freeToMove(ctx) && (next == nullptr || astray(member) > astray(next))
                    ? member
                    : next;
        }
        if (next == nullptr) {
            break;
        }
        // Half of the way forward, since the enemy may be coming the other half.
        Posting posting = placeInLine(ctx, party, *next, fight, sendings(next) == 0 ? 0.5F : 0);
        posting.laneOnly = posting.inLine && !posting.zone;
        next->order().post(Role::Line, posting);
        sent_.push_back(next->id());
    }
    formed_ = moving == 0 && std::none_of(party.members.begin(), party.members.end(), waits);
    nextMove_ = ctx.now + moveInterval;
}

void FiringLine::hold(const Context& ctx, const Party& party, const Engagement& fight) {
    std::size_t moving = 0;
    Moment lastChance;
    for (const Soldier* member : party.members) {
        moving += onTheMove(*member) ? 1 : 0;
        lastChance = std::max(lastChance, member->lastShotChance());
    }
    const bool roomToMove = moving < (party.members.size() + 2) / 3;
    for (Soldier* member : party.members) {
        Order& order = member->order();
        if (!inTheLine(*member)) {
            continue;
        }
        if (order.posting) {
            order.posting->laneOnly = false;
        }
        order.mayMove = roomToMove && !member->inCover(); // From sound cover he moves when he is told to.
        order.mayHunt = !fight.holdsGround &&
                        (ctx.since(lastChance) > 4 || ctx.since(member->lastShotChance()) > longestIdle ||
                         member->rangeBand().farthest < fight.wantedRange);
        if (order.role == Role::Coverer) {
            order.role = moving > 0 ? Role::Coverer : Role::Line;
        } else if (order.role != Role::Line) {
            order.post(Role::Line, placeInLine(ctx, party, *member, fight));
        }
    }
    if (roomToMove && ctx.now >= nextMove_) {
        moveOne(ctx, party, fight);
    }
}

void FiringLine::moveOne(const Context& ctx, const Party& party, const Engagement& fight) {
    Soldier* runner = nullptr;
    Need greatest;
    for (Soldier* member : party.members) {
        if (inTheLine(*member) && member->inPosition() && member->freeToMove(ctx) &&
            ctx.since(member->lastOrdered()) > restAfterOrder) {
            const Need need = needToMove(ctx, party, *member, fight);
            if (need.urgency > greatest.urgency &&
                (!member->hunting() || !member->order().mayHunt || need.reason == Reason::EdgingForward)) {
                greatest = need;
                runner = member;
            }
        }
    }
    if (runner == nullptr) {
        return;
    }
    nextMove_ = ctx.now + moveInterval * std::min(6 / static_cast<float>(party.members.size()), 2.0F);
    assign(ctx, *runner, Role::Line, placeInLine(ctx, party, *runner, fight), greatest.reason);
    for (Soldier* member : party.members) {
        if (member != runner && inTheLine(*member) && member->inPosition() &&
            std::abs(*member->order().lane - *runner->order().lane) <= 1) {
            member->order().role = Role::Coverer;
        }
    }
}

} // namespace sandtable::ai
