#include "squad/manoeuvres/door_drill.hpp"

#include "positions/placement.hpp"
#include "soldier/body/main_threats.hpp"
#include "squad/manoeuvres/door_grenades.hpp"
#include "squad/manoeuvres/room_posts.hpp"

namespace sandtable::ai {
namespace {

constexpr int longestStack = 4;
constexpr int mostVolleys = 3;

bool inStack(const Soldier* soldier) {
    return soldier->role() == Role::Assaulter;
}

void sortByDistance(Crew::List members, Vec3 to) {
    std::ranges::sort(members, {},
                      [&](const Soldier* s) { return std::pair(separation(s->position(), to), s->id()); });
}

/// Another way into a room, beyond which nobody has lately looked or an enemy is believed to be.
std::optional<Approach> unclearedWay(const Context& ctx, const Party& party, RegionId room,
                                     const Approach& except) {
    constexpr Seconds staysClear = 40;
    for (const Approach& approach : approachesTo(ctx, room, enemyPlaces(party))) {
        if (length(approach.position - except.position) > 2 && approach.beyond < 25) {
            return approach;
        }
    }
    for (const PortalId id : ctx.ground.portalsOf(room)) {
        const Portal& portal = ctx.ground[id];
        if (portal.walkable() && length(portal.position - except.position) > 2 &&
            ctx.ground.enclosed(portal.beyond(room)) &&
            party.picture().unseenShare(ctx, portal.beyond(room), ctx.now + -staysClear) > 0.5F) {
            return approachFrom(portal, room, 0);
        }
    }
    return std::nullopt;
}

/// The first two cross over, each to the corner that he could see from the stack.
std::optional<Vec3> takeCorner(const Context& ctx, const Approach& door, Vec3 inside, const Soldier& soldier,
                               std::array<bool, 2>& taken) {
    const std::size_t far = cross(door.direction, soldier.position().xy() - door.position.xy()) < 0 ? 1 : 0;
    const std::size_t corner = taken[far] ? 1 - far : far;
    if (std::exchange(taken[corner], true)) {
        return std::nullopt;
    }
    for (const Metres along : {3.2F, 2.2F, 1.4F}) {
        if (const std::optional<Vec3> feet =
                walkFrom(ctx, inside, perpendicular(door.direction) * (corner == 1 ? along : -along))) {
            return feet;
        }
    }
    return std::nullopt;
}

} // namespace

Rationale DoorDrill::doing() const {
    constexpr std::array<const char*, 6> words{
        "stacking beside the door", "opening the door", "taking a look", "grenade first",
        "fighting from the door",   "going in"};
    return words[static_cast<std::size_t>(phase_)];
}

void DoorDrill::enterPhase(const Context& ctx, Phase phase, Seconds longest) {
    phase_ = phase;
    phaseEnds_ = ctx.now + longest;
}

FixedList<Vec3, maxThreats> DoorDrill::enemiesWithin(const Context& ctx, const Party& party) const {
    const RegionId room = farRoom(ctx);
    FixedList<Vec3, maxThreats> enemies = enemyPlaces(party);
    enemies.removeIf([&](Vec3 feet) { return ctx.ground.regionAt(ctx, feet) != room; });
    return enemies;
}

bool DoorDrill::stack(const Context& ctx, const Situation& situation, const Crew& crew,
                      const Soldier& soldier) const {
    const float own = cross(door_.direction, soldier.position().xy() - door_.position.xy()) < 0 ? -1 : 1;
    const bool shut = door_.link && ctx.world.linkState(door_.link) != LinkState::Open;
    // Flat against the wall he cannot be seen from inside. To cross an open door is a last resort.
    using Place = std::pair<float, Metres>;
    const std::array places{Place{own, 1.45F}, shut ? Place{-own, 1.45F} : Place{own, 2.7F},
                            shut ? Place{own, 2.7F} : Place{-own, 1.45F}, Place{-own, 2.7F}};
    for (const auto& [side, out] :
         door_.kind != PortalKind::Border ? std::span(places) : std::span<const Place>()) {
        const std::optional<Vec3> feet = ctx.world.nearestGround(door_.past(-0.62F, side * out), 0.35F);
        const auto taken = [&](const Soldier* other) {
            return other != &soldier && inStack(other) &&
                   separation(other->orders().move.posting.anchor, *feet) < 1;
        };
        if (feet && ctx.world.walkable(door_.past(-0.9F), *feet) &&
            std::ranges::none_of(situation.party.company, taken)) {
            sendToPost(ctx, crew, soldier, Role::Assaulter, openSpot(*feet), door_.position,
                       Reason::RoomNotCleared);
            return true;
        }
    }
    return false;
}

void DoorDrill::begin(const Context& ctx, const Situation& situation, const Crew& crew, Crew::List members,
                      const Approach& door) {
    door_ = door;
    began_ = ctx.now;
    expectedAFight_ = !enemyPlaces(situation.party).empty();
    // When they expect a fight, those who have grenades go to the front.
    const bool hot = !enemiesWithin(ctx, situation.party).empty();
    std::ranges::sort(members, {}, [&](const Soldier* s) {
        return std::pair(separation(s->position(), door.position) -
                             (hot && s->carries(LobKind::Frag) ? 6.0F : 0.0F),
                         s->id());
    });
    const RegionId room = nearRoom(ctx);
    const std::optional<Approach> other =
        room && members.size() > 3 ? unclearedWay(ctx, situation.party, room, door) : std::nullopt;
    for (const Soldier* member : members) {
        static_cast<Conduct&>(crew.move(*member)) = {};
        crew.move(*member).role = Role::Idle;
    }
    int place = 0;
    for (const Soldier* member : members) {
        const bool last = other && member == members.back();
        if (!last && place++ < longestStack && stack(ctx, situation, crew, *member)) {
            continue;
        }
        const Approach& watch = last ? *other : door;
        if (const std::optional<CoverSlot> post = room ? findPost(ctx, situation, *member,
                                                                  {.room = room,
                                                                   .watch = watch.position,
                                                                   .axis = watch.direction,
                                                                   .range = 4,
                                                                   .shyness = last ? 0.6F : 3})
                                                       : std::nullopt) {
            sendToPost(ctx, crew, *member, Role::Sentry, *post, watch.position, Reason::WatchingApproach);
            rearGuard_ = last ? member->id() : rearGuard_;
        } else {
            // There is no room for him at the door, so he closes up behind the others.
            const Metres toGo = separation(member->position(), door.position) - 5;
            const Vec3 behind =
                toGo > 0 ? stepToward(ctx, member->footing(), door.past(-1), toGo).value_or(member->footing())
                         : member->footing();
            crew.move(*member).post(Role::Coverer, {behind, 2, paceTo(*member, behind)});
        }
    }
    const Metres farthest = separation(
        members[std::min<std::size_t>(members.size(), longestStack) - 1]->position(), door.position);
    enterPhase(ctx, Phase::Stacking, 5 + farthest / 1.5F);
    if (members.size() > 1) {
        crew.voice(*members[0]).mention(ctx.now, Callout::StackUp);
    }
}

bool DoorDrill::stacked(const Context& ctx, const Situation& situation, Crew::List members) const {
    const auto ready = std::ranges::count_if(members, [&](const Soldier* s) {
        return s->inPosition() || separation(s->position(), s->orders().move.posting.anchor) < 1.5F;
    });
    // They wait for nearly everyone only when they expect a fight.
    const auto all = std::ssize(members);
    const bool hot = !enemyPlaces(situation.party).empty() && door_.beyond < 14;
    return ready >= (hot ? std::min<std::ptrdiff_t>(all - all / 4, 6)
                         : std::min<std::ptrdiff_t>((all + 1) / 2, 3)) ||
           ctx.now > phaseEnds_;
}

void DoorDrill::enter(const Context& ctx, const Situation& situation, const Crew& crew, Crew::List members) {
    const RegionId room = farRoom(ctx);
    const FixedList<Vec3, maxThreats> enemies = enemiesWithin(ctx, situation.party);
    const std::optional<Approach> onward =
        room ? unclearedWay(ctx, situation.party, room, door_) : std::nullopt;
    const Vec3 inside = ctx.world.nearestGround(door_.past(1.1F), 1).value_or(door_.past(1.1F));
    Vec3 watch = onward ? onward->position : door_.past(6);
    watch = enemies.empty()
                ? watch
                : std::ranges::min(enemies, {}, [&](Vec3 feet) { return separation(feet, inside); });
    sortByDistance(members, door_.position);
    std::array<bool, 2> cornerTaken{};
    for (const Soldier* member : members) {
        MoveOrders& move = crew.move(*member);
        move.lob.reset();
        move.opens = {};
        if (member->id() == rearGuard_) {
            continue;
        }
        const std::optional<Vec3> feet = takeCorner(ctx, door_, inside, *member, cornerTaken);
        const std::optional<CoverSlot> post =
            feet   ? openSpot(*feet)
            : room ? findPost(ctx, situation, *member, {room, watch, {}, 6, {}, inside})
                   : std::nullopt;
        if (post) {
            sendToPost(ctx, crew, *member, Role::Assaulter, *post, watch,
                       enemies.empty() ? Reason::RoomNotCleared : Reason::EnemyInRoom);
        } else if (member == members[0] || member == members[std::min<std::size_t>(members.size() - 1, 1)]) {
            move.watches = watch;
            move.post(Role::Assaulter,
                      {ctx.world.nearestGround(door_.past(3), 2).value_or(inside), 2, Pace::Walk});
        } else {
            move.role = Role::Sentry;
        }
    }
    if (members.size() > 1) {
        crew.voice(*members[0]).shout(ctx.now, Callout::GoingIn);
    }
    enterPhase(ctx, Phase::Entering,
               door_.link && ctx.world.linkState(door_.link) == LinkState::Locked ? 12 : 8);
}

bool DoorDrill::entered(const Context& ctx, const Situation& situation, Crew::List members) const {
    const auto going = std::ranges::count_if(members, inStack);
    const auto through =
        std::ranges::count_if(members, [&](const Soldier* s) { return inStack(s) && s->inPosition(); });
    const bool fighting = !enemiesWithin(ctx, situation.party).empty();
    return through >= (fighting ? going : std::min<std::ptrdiff_t>(going, 2)) || ctx.now > phaseEnds_;
}

bool DoorDrill::tooStrong(const Context& ctx, const Party& party, Crew::List members) const {
    // Until they have seen the whole room, they take those whom they know of to have company.
    const std::size_t known = enemiesWithin(ctx, party).size();
    const bool mayBeMore =
        known > 0 && party.picture().unseenShare(ctx, farRoom(ctx), ctx.now + -20.0F) > 0.3F;
    return (known + (mayBeMore ? 2 : 0)) * 3 > members.size();
}

void DoorDrill::slice(const Context& ctx, const Crew& crew, Crew::List members) {
    sliced_ = true;
    sortByDistance(members, door_.position);
    for (const Soldier* member : members.first(std::min<std::size_t>(members.size(), longestStack))) {
        MoveOrders& move = crew.move(*member);
        move.watches.reset();
        move.mayMove = move.mayHunt = true;
        move.post(Role::Sentry, {door_.past(-1.5F), 3, Pace::Walk});
    }
    enterPhase(ctx, Phase::Slicing, 15);
}

void DoorDrill::goOn(const Context& ctx, const Situation& situation, const Crew& crew, Crew::List members) {
    constexpr Seconds staysClear = 5;
    const FixedList<Vec3, maxThreats> enemies = enemiesWithin(ctx, situation.party);
    expectedAFight_ = expectedAFight_ || !enemies.empty();
    const bool unknown =
        enemies.empty() && !peeker_ && door_.kind != PortalKind::Border && door_.kind != PortalKind::Stairs &&
        situation.party.picture().unseenShare(ctx, farRoom(ctx), ctx.now + -staysClear) > 0.3F;
    if (unknown) {
        sortByDistance(members, door_.position);
        peeker_ = members[0]->id();
        crew.move(*members[0]).watches = door_.past(5);
        crew.move(*members[0]).post(Role::Assaulter, {door_.past(-0.35F), 0, Pace::Walk});
        enterPhase(ctx, Phase::Peeking, 2.5F);
    } else if (volleys_ < (enemies.size() > 2 ? mostVolleys : 1) &&
               orderGrenadesThrough(ctx, door_, enemies, crew, members)) {
        ++volleys_;
        enterPhase(ctx, Phase::Throwing, 4.5F);
    } else if (!sliced_ && tooStrong(ctx, situation.party, members)) {
        slice(ctx, crew, members);
    } else {
        enter(ctx, situation, crew, members);
    }
}

void DoorDrill::awaitPeek(const Context& ctx, const Situation& situation, const Crew& crew,
                          Crew::List members) {
    const auto peeker = std::ranges::find(members, peeker_, &Soldier::id);
    if (peeker == members.end() || !enemiesWithin(ctx, situation.party).empty()) {
        if (peeker != members.end() && !stack(ctx, situation, crew, **peeker)) {
            crew.move(**peeker).post(Role::Assaulter, {door_.past(-2), 3, Pace::Walk});
        }
        enterPhase(ctx, Phase::Opening, 0.6F);
    } else if (ctx.now >= phaseEnds_) {
        enter(ctx, situation, crew, members);
    } else if ((*peeker)->inPosition()) {
        phaseEnds_ = std::min(phaseEnds_, ctx.now + 0.3F);
    }
}

void DoorDrill::awaitGrenades(const Context& ctx, const Situation& situation, const Crew& crew,
                              Crew::List members) {
    bool waiting = false;
    Moment lastBurst;
    for (const Soldier* member : members) {
        const LobAnswer& answer = member->lobAnswer();
        const std::optional<LobOrder>& lob = member->orders().move.lob;
        waiting = waiting || (lob && answer.order != lob->given);
        lastBurst = answer.veto == Reason::None ? std::max(lastBurst, answer.bursts) : lastBurst;
    }
    // They start so as to be in the doorway just after the blast.
    if ((waiting && ctx.now < phaseEnds_) || lastBurst - ctx.now > 0.1F) {
        return;
    }
    for (const Soldier* member : members) {
        // One who has been seen in the act will be seen again.
        volleys_ +=
            member->orders().move.lob && member->lobAnswer().veto == Reason::InHisSight ? mostVolleys : 0;
        crew.move(*member).lob.reset();
    }
    goOn(ctx, situation, crew, members);
}

void DoorDrill::open(const Context& ctx, const Crew& crew, Crew::List members) {
    sortByDistance(members, door_.position);
    crew.move(*members[0]).opens = door_.link;
    enterPhase(ctx, Phase::Opening, ctx.world.linkState(door_.link) == LinkState::Locked ? 5 : 1.5F);
}

bool DoorDrill::run(const Context& ctx, const Situation& situation, const Crew& crew, Crew::List members) {
    const bool shut =
        door_.link && door_.kind == PortalKind::Door && ctx.world.linkState(door_.link) != LinkState::Open;
    switch (phase_) {
    case Phase::Stacking:
        if (stacked(ctx, situation, members)) {
            shut ? open(ctx, crew, members) : goOn(ctx, situation, crew, members);
        }
        break;
    case Phase::Opening:
        if (ctx.now >= phaseEnds_ || (!shut && !peeker_)) {
            shut ? enter(ctx, situation, crew, members) : goOn(ctx, situation, crew, members);
        }
        break;
    case Phase::Peeking: awaitPeek(ctx, situation, crew, members); break;
    case Phase::Throwing: awaitGrenades(ctx, situation, crew, members); break;
    case Phase::Slicing:
        if (ctx.now > phaseEnds_ || !tooStrong(ctx, situation.party, members)) {
            volleys_ = 0;
            goOn(ctx, situation, crew, members);
        }
        break;
    case Phase::Entering:
        if (entered(ctx, situation, members)) {
            sortByDistance(members, door_.past(3));
            crew.voice(*members[0])
                .shout(ctx.now, members.size() > 1 && enemiesWithin(ctx, situation.party).empty()
                                    ? Callout::RoomClear
                                    : Callout::None);
            return false;
        }
        break;
    }
    return true;
}

} // namespace sandtable::ai
