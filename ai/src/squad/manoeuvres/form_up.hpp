#pragma once

#include "squad/manoeuvres/line_places.hpp"

namespace sandtable::ai {

/// Sends each soldier to his lane, the farthest from it first, while at least a third stay and cover them.
class FormUpManoeuvre : public ManoeuvreDefaults {
public:
    static constexpr const char* name = "form_up";
    static constexpr bool allowedIn(SquadState state) { return state == SquadState::FormUp; }

    static ManoeuvreBid bid(const Context& /*ctx*/, const Situation& situation) {
        return situation.quarters.inside() ? ManoeuvreBid::decline("there is no room for a line indoors")
                                           : ManoeuvreBid{{{"no line yet", 2}}};
    }

    ManoeuvreResult lead(const Context& ctx, const Situation& situation, Crew& crew) {
        const Crew::List line = crew.claimWhere(hasLane);
        began_ = crew.starting() ? ctx.now : began_;
        std::size_t moving = 0;
        for (const Soldier* member : line) {
            if (crew.isNew(*member)) {
                takeOver(situation, crew, *member);
            }
            const bool going = member->role() == Role::Line && !member->inPosition() && !member->detouring();
            crew.move(*member).role = going ? Role::Line : Role::Coverer;
            moving += going ? 1 : 0;
        }
        const std::size_t coverers = (line.size() + 1) / 3;
        while (moving + coverers < line.size() && sendNext(ctx, situation, crew, line)) {
            ++moving;
        }
        if (moving == 0 &&
            std::none_of(line.begin(), line.end(), [&](const Soldier* s) { return waits(situation, *s); })) {
            return ManoeuvreResult::done(Reason::LineFormed);
        }
        return ctx.since(began_) > ctx.tuning.formUpTime ? ManoeuvreResult::failed(Reason::OutOfTime)
                                                         : ManoeuvreResult::running("taking their lanes");
    }

    void serialise(auto& w) { w("began", began_); }

private:
    /// Until it is his turn he takes only the cover that is a few steps away, and keeps his weapon up.
    static void takeOver(const Situation& situation, const Crew& crew, const Soldier& soldier) {
        MoveOrders& move = crew.move(soldier);
        move.post(Role::Coverer,
                  {.anchor = soldier.station(), .reach = 4, .pace = Pace::Walk, .mayStay = true});
        move.mayMove = false;
        move.mayHunt = !situation.holdsGround && soldier.rangeBand().handToHand();
        move.laneOnly = true;
        move.waitsBecause = Reason::CoveringOthers;
        move.stage = 0;
    }

    /// His stage counts the times that he has been sent. He is sent once more if the lanes have moved
    /// meanwhile.
    static bool waits(const Situation& situation, const Soldier& soldier) {
        const std::uint32_t sent = soldier.orders().move.stage;
        return soldier.role() != Role::Line && !soldier.detouring() &&
               (sent == 0 || (sent == 1 && outsideHisLane(situation, soldier) > 0));
    }

    static bool sendNext(const Context& ctx, const Situation& situation, const Crew& crew, Crew::List line) {
        const Soldier* next = nullptr;
        for (const Soldier* member : line) {
            if (waits(situation, *member) && member->freeToMove(ctx) &&
                (next == nullptr || outsideHisLane(situation, *member) > outsideHisLane(situation, *next))) {
                next = member;
            }
        }
        if (next != nullptr) {
            MoveOrders& move = crew.move(*next);
            // Half of the way forward, since the enemy may be coming the other half.
            move.post(
                Role::Line,
                placeInLine(ctx, situation, *next,
                            move.stage++ == 0 && next->morale().level() >= Confidence::Neutral ? 0.5F : 0));
        }
        return next != nullptr;
    }

    Moment began_;
};

} // namespace sandtable::ai
