#include "squad/manoeuvres/follow.hpp"
#include "positions/placement.hpp"
#include "squad/manoeuvres/follow_query.hpp"

namespace sandtable::ai {

namespace {

void waitAt(const Context& ctx, const Party& party, const Crew& crew, const Soldier& soldier, Vec3 post) {
    const Vec2 offset = limited(soldier.position().xy() - party.centre(), 3);
    const Vec3 place = placeNear(ctx, post, post.xy() + offset, LinkUse::Barred);
    const bool far = separation(place, soldier.position()) > 3 * ctx.tuning.followDistance;
    static_cast<Conduct&>(crew.move(soldier)) = {};
    crew.assign(ctx, soldier, Role::Companion,
                {place, 3, far || party.holdsFire == Reason::None ? Pace::Run : Pace::Walk},
                Reason::NewOrder);
}

/// He keeps to the leader's own pace, unless he has fallen behind. A run can be heard.
Pace paceBehind(const Context& ctx, const Party& party, const Soldier& soldier, bool wasRunning) {
    const Soldier& leader = party.escort->leader;
    const Metres slack = (party.holdsFire == Reason::None ? 3.0F : 5.0F) - (wasRunning ? 2.5F : 0.0F);
    return length(leader.body().velocity) > ctx.tuning.playerSprintAbove ||
                   separation(soldier.position(), leader.position()) > ctx.tuning.followDistance + slack
               ? Pace::Run
               : Pace::Walk;
}

void keepUp(const Context& ctx, const Situation& situation, const Crew& crew, const Soldier& soldier,
            CompanionPlaces& places) {
    const Party& party = situation.party;
    const Soldier& leader = party.escort->leader;
    MoveOrders& move = crew.move(soldier);
    const Pace pace = paceBehind(ctx, party, soldier, move.posting.pace == Pace::Run);
    const bool inFight = fighting(situation.state);
    move.mayMove = false;
    move.waitsBecause = Reason::Following;
    move.sneaks = pace == Pace::Walk && leader.body().stance == Stance::Crouch;
    move.facing = inFight
                      ? std::nullopt
                      : std::optional(unit(direction(leader.body().facing) +
                                           unit(soldier.position().xy() - leader.position().xy()) * 0.9F));
    // His stage says in which state he was last given a place.
    const auto state = static_cast<std::uint32_t>(situation.state) + 1;
    const Reason why =
        crew.isNew(soldier) || move.stage != state || (pace != move.posting.pace && !soldier.inPosition())
            ? Reason::Following
            : places.whyLeave(soldier);
    if (why == Reason::None || (!crew.isNew(soldier) && ctx.since(soldier.lastOrdered()) < 0.5F)) {
        return;
    }
    const CoverSlot spot = places.findFor(soldier);
    const Role role = situation.state == SquadState::Press ? Role::Bounder : Role::Companion;
    const Posting posting{spot.hide, spot.id ? 0.3F : 0, pace};
    move.stage = state;
    why == Reason::Following ? move.post(role, posting) : crew.assign(ctx, soldier, role, posting, why);
}

} // namespace

void FollowManoeuvre::noteTrail(Vec3 feet) {
    constexpr Metres stride = 1.6F;
    if (!trail_.empty() && length(feet - trail_[trail_.size() - 1]) < stride) {
        return;
    }
    if (trail_.full()) {
        trail_.removeIf([oldest = trail_[0]](Vec3 place) { return place == oldest; });
    }
    trail_.add(feet);
}

ManoeuvreResult FollowManoeuvre::lead(const Context& ctx, const Situation& situation, Crew& crew) {
    const Party& party = situation.party;
    const Crew::List members = crew.claimAll();
    noteTrail(party.escort->leader.footing());
    const bool newOrder = std::exchange(post_, party.escort->post) != party.escort->post;
    if (newOrder) {
        crew.voice(*members[0]).shout(ctx.now, post_ ? Callout::HoldingHere : Callout::WithYou);
    }
    CompanionPlaces places(ctx, situation, trail_);
    for (const Soldier* member : members) {
        if (!post_) {
            keepUp(ctx, situation, crew, *member, places);
        } else if (newOrder || crew.isNew(*member)) {
            waitAt(ctx, party, crew, *member, *post_);
        }
    }
    if (post_) {
        return ManoeuvreResult::running("waiting where it was told to");
    }
    return ManoeuvreResult::running(situation.state == SquadState::Press ? Reason::LeaderPresses
                                                                         : Reason::Following);
}

} // namespace sandtable::ai
