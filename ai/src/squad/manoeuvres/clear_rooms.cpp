#include "squad/manoeuvres/clear_rooms.hpp"
#include "squad/manoeuvres/indoor_flank.hpp"

namespace sandtable::ai {

namespace {

bool inFirefight(const Context& ctx, const Party& party) {
    constexpr Seconds lull = 7;
    return std::ranges::any_of(party.members, [&](const Soldier* s) {
        return ctx.since(s->lastUnderFire()) < lull ||
               (s->target() != nullptr && ctx.since(s->target()->lastSeen) < lull);
    });
}

} // namespace

void ClearRoomsManoeuvre::lookAhead(const Context& ctx, const Situation& situation) {
    constexpr Seconds staysClear = 40;
    constexpr Metres enemyNearby = 9;
    const Party& party = situation.party;
    const Ground& ground = ctx.ground;
    looked_ = ctx.now;
    next_.reset();
    FixedList<Vec3, maxThreats> aims =
        situation.state == SquadState::Advance ? FixedList<Vec3, maxThreats>() : enemyPlaces(party);
    const bool hunting = !aims.empty();
    if (situation.state == SquadState::Advance) {
        aims.add(situation.task.nextStop(party));
    }
    const PortalWalk walk(ctx, aims);
    // The way is taken from the foremost of those who are with the leader, so that a straggler draws nobody
    // back.
    const Soldier& leader = party.leader();
    const Soldier* foremost = &leader;
    const auto toGo = [&](const Soldier* s) {
        return walk.to(s->footing(), ground.regionAt(ctx, s->footing()));
    };
    Metres least = toGo(foremost);
    for (const Soldier* member : party.members) {
        const Metres left = separation(member->footing(), leader.footing()) < 10 ? toGo(member) : least;
        if (left < least) {
            least = left;
            foremost = member;
        }
    }
    const RegionId here = ground.regionAt(ctx, foremost->footing());
    sharesRoom_ = hunting && ground.enclosed(here) && walk.holdsSource(here);
    for (PortalId id = walk.exitFrom(foremost->footing(), here); id && !next_; id = walk.after(id)) {
        const RegionId beyond = walk.sourceSide(id);
        const bool unseen = party.picture().unseenShare(ctx, beyond, ctx.now + -staysClear) > 0.5F;
        const bool threatened = hunting && (walk.holdsSource(beyond) || walk.to(id) < enemyNearby);
        const bool fromIndoors = ground.enclosed(ground[id].beyond(beyond));
        const Approach way = approachFrom(ground[id], ground[id].beyond(beyond), walk.to(id));
        // Stairs are simply walked, to the first door beyond them. No door is drilled twice running.
        const bool drillable = (way.kind == PortalKind::Door || way.kind == PortalKind::Gap) &&
                               !(last_ && last_->sameAs(way) && ctx.since(lastEnded_) < 10);
        if (drillable && (ground.enclosed(beyond) ? unseen || threatened : hunting && fromIndoors)) {
            next_ = way;
        }
    }
}

bool ClearRoomsManoeuvre::nearEnough(const Situation& situation) const {
    constexpr Metres drillFrom = 16;
    return next_ && (situation.state != SquadState::Advance ||
                     separation(next_->position, situation.party.leader().footing()) < drillFrom);
}

ManoeuvreBid ClearRoomsManoeuvre::bid(const Context& ctx, const Situation& situation) {
    const Party& party = situation.party;
    const Quarters& quarters = situation.quarters;
    const bool pressing = situation.state == SquadState::Press;
    if (!ctx.ground.anyRooms() || !situation.enemiesExist) {
        return ManoeuvreBid::decline(situation.enemiesExist ? "it knows of no rooms" : "there is no enemy");
    }
    // One man does better to hunt for a shot from cover than to go through a door at an enemy.
    if (party.members.size() < 2) {
        return ManoeuvreBid::decline("no man to spare");
    }
    if ((situation.holdsGround && !pressing) || situation.task.urgent() || !party.leader().alert()) {
        return ManoeuvreBid::decline(situation.holdsGround ? "it has ground to hold"
                                                           : "it is only passing through");
    }
    const bool advancing = situation.state == SquadState::Advance;
    if (!advancing && !quarters.inside() && !quarters.enemyInside()) {
        return ManoeuvreBid::decline("the fight is in the open");
    }
    // A drill that runs into an enemy whom it did not expect is broken off.
    const bool underWay = drill_ && drill_->committed() && drill_->expectedAFight();
    if (!underWay && fighting(situation.state) && !pressing && inFirefight(ctx, party)) {
        return ManoeuvreBid::decline("it has a firefight on its hands");
    }
    if (fighting(situation.state) && std::ranges::any_of(party.members, awayOnAFlank)) {
        return ManoeuvreBid::decline("its flankers are on their way");
    }
    if (!drill_ && ctx.since(looked_) > 0.7F) {
        lookAhead(ctx, situation);
    }
    if (!drill_ && !nearEnough(situation) && !sharesRoom_) {
        return ManoeuvreBid::decline("no room on its way needs clearing");
    }
    return {
        {{"room to clear", 2.4F}, {"upper hand", pressing ? 1.5F : 0}, {"under way", underWay ? 1.5F : 0}}};
}

ManoeuvreResult ClearRoomsManoeuvre::lead(const Context& ctx, const Situation& situation, Crew& crew) {
    const Crew::List members = crew.claimAll();
    if (drill_ && !drill_->committed() && ctx.since(looked_) > 2 && ctx.since(drill_->began()) > 3) {
        // The enemy may have moved while they were on their way to the door.
        lookAhead(ctx, situation);
        const bool same = next_ && next_->sameAs(drill_->door());
        drill_ = same || (next_ && !enemyPlaces(situation.party).empty() && next_->beyond > 12)
                     ? drill_
                     : std::nullopt;
    }
    if (drill_ && (crew.starting() || !drill_->run(ctx, situation, crew, members))) {
        last_ = drill_->door();
        lastEnded_ = ctx.now;
        drill_.reset();
        lookAhead(ctx, situation);
    }
    if (!drill_ && nearEnough(situation)) {
        drill_.emplace().begin(ctx, situation, crew, members, *next_);
    }
    if (drill_) {
        return ManoeuvreResult::running(drill_->doing());
    }
    if (!sharesRoom_) {
        return ManoeuvreResult::done(Reason::RoomClear);
    }
    for (const Soldier* member : members) {
        MoveOrders& move = crew.move(*member);
        if (crew.isNew(*member) || !move.mayHunt) {
            static_cast<Conduct&>(move) = {};
            move.mayHunt = true;
            move.post(Role::Assaulter,
                      {.anchor = member->inPosition() ? member->station() : move.posting.anchor,
                       .reach = 2.5F,
                       .pace = Pace::Walk,
                       .mayStay = true});
        }
    }
    return ManoeuvreResult::running("fighting it out in the room");
}

} // namespace sandtable::ai
