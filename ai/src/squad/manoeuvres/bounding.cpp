#include "squad/manoeuvres/bounding.hpp"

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
        if (crew.isNew(*member) && move.role != Role::Line && move.role != Role::Coverer) {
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
