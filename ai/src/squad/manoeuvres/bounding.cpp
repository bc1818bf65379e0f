#include "squad/manoeuvres/bounding.hpp"
#include "positions/placement.hpp"

namespace sandtable::ai {
namespace {

constexpr Seconds longestBound = 8;

bool onABound(const Soldier* soldier) {
    return soldier->role() == Role::Bounder || soldier->role() == Role::Withdrawer;
}

} // namespace

bool Bounding::nextHalfMayGo(const Context& ctx, const Crew& crew, Crew::List members, Seconds pause) {
    if (crew.starting()) {
        started_ = lastMoving_ = {};
    }
    const Metres reach = ctx.tuning.coverRadius / 2;
    for (const Soldier* member : members) {
        MoveOrders& move = crew.move(*member);
        move.mayMove = false;
        move.waitsBecause = Reason::CoveringOthers;
        if (crew.isNew(*member)) {
            move.post(Role::Coverer, {.anchor = member->station(), .reach = reach, .mayStay = true});
        } else if (!onABound(member) || member->inPosition()) {
            move.role = Role::Coverer;
        } else if (ctx.since(started_) >= (member->atLink() ? 3 * longestBound : longestBound)) {
            // He is held up, and the other half cannot wait for ever.
            move.post(Role::Coverer, {member->footing(), reach});
        } else {
            lastMoving_ = ctx.now;
        }
    }
    return ctx.since(lastMoving_) > pause;
}

void Bounding::boundToward(const Context& ctx, const Party& party, const Crew& crew, const Soldier& soldier,
                           const Bound& bound) {
    constexpr Metres widestSpread = 5;
    const Vec3 here = soldier.station();
    const Vec2 side = perpendicular(unit(bound.goal.xy() - party.centre()));
    const Metres offset = std::clamp(dot(here.xy() - party.centre(), side), -widestSpread, widestSpread);
    const Vec3 goal = placeNear(ctx, bound.goal, bound.goal.xy() + side * offset);
    const Vec3 step = stepToward(ctx, here, goal, bound.length).value_or(goal);
    crew.assign(ctx, soldier, bound.role, {step, std::min(separation(here, step), bound.length) * 0.35F},
                Reason::Bounding);
}

void Bounding::callOut(const Context& ctx, const Crew& crew, Crew::List members) {
    started_ = lastMoving_ = ctx.now;
    const auto runner = std::find_if(members.begin(), members.end(), onABound);
    const auto coverer = std::find_if_not(members.begin(), members.end(), onABound);
    if (runner != members.end() && coverer != members.end()) {
        crew.voice(**runner).mention(ctx.now, Callout::Moving);
        crew.voice(**coverer).mention(ctx.now, Callout::Covering);
    }
}

} // namespace sandtable::ai
