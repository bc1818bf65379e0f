#pragma once

#include "squad/manoeuvres/line_places.hpp"

namespace sandtable::ai {

/// Keeps soldiers in their lanes, and moves a few at a time while their neighbours cover them. In any fight
/// it takes whoever has a lane and nothing better to do.
class HoldLineManoeuvre : public ManoeuvreDefaults {
public:
    static constexpr const char* name = "hold_line";
    static constexpr bool allowedIn(SquadState state) { return fighting(state); }

    static ManoeuvreBid bid(const Context& /*ctx*/, const Situation& /*situation*/) {
        return {{{"in contact", 1}}};
    }

    ManoeuvreResult lead(const Context& ctx, const Situation& situation, Crew& crew) {
        const Crew::List line = crew.claimWhere(hasLane);
        std::size_t moving = 0;
        Moment lastChance;
        for (const Soldier* member : situation.party.members) {
            moving += onTheMove(*member) ? 1 : 0;
            lastChance = std::max(lastChance, member->lastShotChance());
        }
        const bool roomToMove = moving < (situation.party.members.size() + 2) / 3;
        for (const Soldier* member : line) {
            MoveOrders& move = crew.move(*member);
            move.mayMove = roomToMove && !member->inCover(); // From sound cover he moves when he is told to.
            move.mayHunt = !situation.holdsGround &&
                           (ctx.since(lastChance) > 4 || ctx.since(member->lastShotChance()) > longestIdle ||
                            member->rangeBand().farthest < situation.wantedRange);
            if (move.role == Role::Coverer) {
                move.role = moving > 0 ? Role::Coverer : Role::Line;
            } else if (move.role != Role::Line) {
                move.post(Role::Line, placeInLine(ctx, situation, *member));
            }
        }
        if (roomToMove && ctx.now >= nextMove_) {
            moveOne(ctx, situation, crew, line);
        }
        for (const Soldier* member : line) {
            explainWait(crew.move(*member));
        }
        return ManoeuvreResult::running(situation.holdsGround ? "holding its ground" : "edging forward");
    }

    void serialise(auto& w) { w("next_move", nextMove_); }

private:
    static constexpr Seconds moveInterval = 1.5F;
    /// A soldier is left in peace for this long after an order.
    static constexpr Seconds restAfterOrder = 6;
    /// He goes hunting alone after this long without a shot, or at once if nobody has one.
    static constexpr Seconds longestIdle = 14;

    struct Need {
        float urgency = 0;
        Reason reason = Reason::None;
    };

    static void explainWait(MoveOrders& move) {
        const Reason uncovering = move.mayMove ? Reason::InPosition : Reason::WaitingForTurn;
        move.waitsBecause = move.role == Role::Coverer ? Reason::CoveringOthers : uncovering;
    }

    static Need needToMove(const Context& ctx, const Situation& situation, const Soldier& soldier) {
        const Vec3 at = soldier.station();
        const Metres depth = situation.line().depthOf(at.xy());
        const ZoneId zone = situation.holdsGround ? situation.party.groundToHold(ctx, at) : ZoneId{};
        if (zone && distanceOutside(ctx.zones[zone.index()], at) > lineTolerance) {
            return {100, Reason::BackToZone};
        }
        if (!situation.holdsGround && depth > lineTolerance) {
            return {100, Reason::PastTheLine};
        }
        const Metres behind = situation.holdsGround ? 0 : wantedDepth(ctx, situation, soldier) - depth;
        if (behind > ctx.tuning.boundLength * 0.7F) {
            return {behind, Reason::EdgingForward};
        }
        const Metres astray = outsideHisLane(situation, soldier);
        return astray > 0 && ctx.since(soldier.lastOrdered()) > 2 * restAfterOrder
                   ? Need{5 + astray, Reason::OutOfLane}
                   : Need{};
    }

    void moveOne(const Context& ctx, const Situation& situation, const Crew& crew, Crew::List line) {
        const Soldier* runner = nullptr;
        Need greatest;
        for (const Soldier* member : line) {
            if (member->inPosition() && member->freeToMove(ctx) &&
                ctx.since(member->lastOrdered()) > restAfterOrder) {
                const Need need = needToMove(ctx, situation, *member);
                const bool hunting = member->detouring() && member->orders().move.mayHunt;
                if (need.urgency > greatest.urgency && (!hunting || need.reason == Reason::EdgingForward)) {
                    greatest = need;
                    runner = member;
                }
            }
        }
        if (runner == nullptr) {
            return;
        }
        nextMove_ =
            ctx.now + moveInterval * std::min(6 / static_cast<float>(situation.party.members.size()), 2.0F);
        crew.assign(ctx, *runner, Role::Line, placeInLine(ctx, situation, *runner), greatest.reason);
        for (const Soldier* member : line) {
            if (member != runner && member->inPosition() &&
                std::abs(*member->lane() - *runner->lane()) <= 1) {
                crew.move(*member).role = Role::Coverer;
            }
        }
    }

    Moment nextMove_;
};

} // namespace sandtable::ai
