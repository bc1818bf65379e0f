#include "squad/manoeuvres/door_drill.hpp"

#include "soldier/body/main_threats.hpp"
#include "squad/manoeuvres/room_posts.hpp"

namespace sandtable::ai {
namespace {

constexpr int longestStack = 4;

bool inStack(const Soldier* soldier) {
    return soldier->role() == Role::Assaulter;
}

void sortByDistance(Crew::List members, Vec3 to) {
    std::ranges::sort(members, {}, [&](const Soldier* s) { return std::pair(separation(s->position(), to), s->id()); });
}

/// Another way into a room, beyond which nobody has lately looked or an enemy is believed to be.
std::optional<Approach> unclearedWay(const Context& ctx, const Party& party, RegionId room, const Approach& except) {
    constexpr Seconds staysClear = 40;
    for (const Approach& approach : approachesTo(ctx, room, enemyPlaces(party))) {
        if (length(approach.position - except.position) > 2 && approach.beyond < 25) {
            return approach;
        }
    }
    for (const PortalId id : ctx.ground.portalsOf(room)) {
        const Portal& portal = ctx.ground[id];
        if (portal.walkable() && length(portal.position - except.position) > 2 && ctx.ground.enclosed(portal.beyond(room)) &&
            party.picture().unseenShare(ctx, portal.beyond(room), ctx.now + -staysClear) > 0.5F) {
            return approachFrom(portal, room, 0);
        }
    }
    return std::nullopt;
}

} // namespace

Rationale DoorDrill::doing() const {
    constexpr std::array<const char*, 4> words{"stacking beside the door", "opening the door", "grenade first", "going in"};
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

bool DoorDrill::stack(const Context& ctx, const Situation& situation, const Crew& crew, const Soldier& soldier, int place) const {
    const Metres out = place < 2 ? 1.25F : 3.3F;
    const float own = cross(door_.direction, soldier.position().xy() - door_.position.xy()) < 0 ? -1 : 1;
    for (const float side : {own, -own}) {
        const std::optional<Vec3> feet = walkFrom(ctx, door_.past(-0.85F), perpendicular(door_.direction) * (side * out));
        const auto taken = [&](const Soldier* other) {
            return other != &soldier && inStack(other) && separation(other->orders().move.posting.anchor, *feet) < 1.2F;
        };
        if (feet && door_.kind != PortalKind::Border && std::ranges::none_of(situation.party.company, taken)) {
            sendToPost(ctx, crew, soldier, Role::Assaulter, openSpot(*feet), door_.past(0.6F), Reason::RoomNotCleared);
            return true;
        }
    }
    return false;
}

void DoorDrill::begin(const Context& ctx, const Situation& situation, const Crew& crew, Crew::List members, const Approach& door) {
    door_ = door;
    began_ = ctx.now;
    sortByDistance(members, door.position);
    const RegionId room = nearRoom(ctx);
    const std::optional<Approach> other = room && members.size() > 3 ? unclearedWay(ctx, situation.party, room, door) : std::nullopt;
    for (const Soldier* member : members) {
        static_cast<Conduct&>(crew.move(*member)) = {};
        crew.move(*member).role = Role::Idle;
    }
    int place = 0;
    for (const Soldier* member : members) {
        const bool last = other && member == members.back();
        if (!last && place < longestStack && stack(ctx, situation, crew, *member, place++)) {
            continue;
        }
        const Approach& watch = last ? *other : door;
        if (const std::optional<CoverSlot> post = room ? findPost(ctx, situation, *member, {room, watch.position, watch.direction, 4}) : std::nullopt) {
            sendToPost(ctx, crew, *member, Role::Sentry, *post, watch.position, Reason::WatchingApproach);
            rearGuard_ = last ? member->id() : rearGuard_;
        } else {
            const Vec3 behind = ctx.world.nearestGround(door.past(-4), 3).value_or(door.position);
            crew.move(*member).post(Role::Coverer, {behind, 3.5F, paceTo(*member, behind)});
        }
    }
    const Metres farthest = separation(members[std::min<std::size_t>(members.size(), longestStack) - 1]->position(), door.position);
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
    return ready >= (hot ? std::min<std::ptrdiff_t>(all - all / 4, 6) : std::min<std::ptrdiff_t>((all + 1) / 2, 3)) || ctx.now > phaseEnds_;
}

bool DoorDrill::orderGrenades(const Context& ctx, const Situation& situation, const Crew& crew, Crew::List members) const {
    constexpr Metres blastReach = 6.5F;
    const FixedList<Vec3, maxThreats> enemies = enemiesWithin(ctx, situation.party);
    LobOrder best{LobKind::Frag, {}, ctx.now};
    const Soldier* thrower = nullptr;
    float most = 0;
    for (const Degrees turn : {-40.0F, -20.0F, 0.0F, 20.0F, 40.0F}) {
        const Vec2 way = rotated(door_.direction, turn);
        const Vec3 from = door_.position.moved(way * -1.3F);
        const Vec3 chest = from.raised(1.2F);
        const Metres depth = 10 * ctx.world.clearFraction(chest, chest.moved(way * 10), LineKind::Shot) - 0.8F;
        const Soldier* nearest = situation.party.nearestWho(from, [&](const Soldier& s) {
            return s.carries(LobKind::Frag) && std::ranges::count(members, &s) > 0 && s.inPosition() && ctx.world.walkable(s.position(), from);
        });
        for (const Metres range : {4.5F, 6.5F, 8.5F}) {
            const Vec3 mark = from.moved(way * std::min(range, depth));
            float worth = nearest != nullptr ? -0.03F * groundDistance(nearest->position(), from) : 0;
            for (const Vec3 enemy : nearest != nullptr && depth > 3.6F ? std::span<const Vec3>(enemies) : std::span<const Vec3>()) {
                worth += clamp01(1 - groundDistance(enemy, mark) / blastReach) * (canFireAt(ctx, from, enemy) ? 0.4F : 1);
            }
            if (worth > most) {
                most = worth;
                best.mark = mark;
                best.from = from;
                thrower = nearest;
            }
        }
    }
    if (thrower != nullptr) {
        crew.move(*thrower).lob = best;
    }
    return thrower != nullptr;
}

void DoorDrill::enter(const Context& ctx, const Situation& situation, const Crew& crew, Crew::List members) {
    const RegionId room = farRoom(ctx);
    const FixedList<Vec3, maxThreats> enemies = enemiesWithin(ctx, situation.party);
    const std::optional<Approach> onward = room ? unclearedWay(ctx, situation.party, room, door_) : std::nullopt;
    const Vec3 inside = ctx.world.nearestGround(door_.past(1.1F), 1).value_or(door_.past(1.1F));
    Vec3 watch = onward ? onward->position : door_.past(6);
    watch = enemies.empty() ? watch : std::ranges::min(enemies, {}, [&](Vec3 feet) { return separation(feet, inside); });
    sortByDistance(members, door_.position);
    std::array<bool, 2> cornerTaken{};
    for (const Soldier* member : members) {
        MoveOrders& move = crew.move(*member);
        move.lob.reset();
        move.opens = {};
        if (member->id() == rearGuard_) {
            continue;
        }
        // The first two cross over, each to the corner that he could see from the stack.
        const std::size_t far = cross(door_.direction, member->position().xy() - door_.position.xy()) < 0 ? 1 : 0;
        const std::size_t corner = cornerTaken[far] ? 1 - far : far;
        std::optional<Vec3> feet;
        for (const Metres along : {3.2F, 2.2F, 1.4F}) {
            feet = feet || cornerTaken[corner] ? feet : walkFrom(ctx, inside, perpendicular(door_.direction) * (corner == 1 ? along : -along));
        }
        cornerTaken[corner] = true;
        const std::optional<CoverSlot> post = feet ? openSpot(*feet) : room ? findPost(ctx, situation, *member, {room, watch, {}, 6, {}, inside}) : std::nullopt;
        if (post) {
            sendToPost(ctx, crew, *member, Role::Assaulter, *post, watch, enemies.empty() ? Reason::RoomNotCleared : Reason::EnemyInRoom);
        } else if (member == members[0] || member == members[std::min<std::size_t>(members.size() - 1, 1)]) {
            move.watches = watch;
            move.post(Role::Assaulter, {ctx.world.nearestGround(door_.past(3), 2).value_or(inside), 2, Pace::Walk});
        } else {
            move.role = Role::Sentry;
        }
    }
    if (members.size() > 1) {
        crew.voice(*members[0]).shout(ctx.now, Callout::GoingIn);
    }
    enterPhase(ctx, Phase::Entering, door_.link && ctx.world.linkState(door_.link) == LinkState::Locked ? 12 : 8);
}

bool DoorDrill::entered(const Context& ctx, const Situation& situation, Crew::List members) const {
    const auto going = std::ranges::count_if(members, inStack);
    const auto through = std::ranges::count_if(members, [&](const Soldier* s) { return inStack(s) && s->inPosition(); });
    const bool fighting = !enemiesWithin(ctx, situation.party).empty();
    return through >= (fighting ? going : std::min<std::ptrdiff_t>(going, 2)) || ctx.now > phaseEnds_;
}

bool DoorDrill::run(const Context& ctx, const Situation& situation, const Crew& crew, Crew::List members) {
    const bool shut = door_.link && door_.kind == PortalKind::Door && ctx.world.linkState(door_.link) != LinkState::Open;
    if (phase_ == Phase::Stacking && stacked(ctx, situation, members)) {
        const Soldier* opener = situation.party.nearestWho(door_.position, [&](const Soldier& s) { return std::ranges::count(members, &s) > 0; });
        const bool expectsFight = !enemiesWithin(ctx, situation.party).empty();
        crew.move(*opener).opens = shut && expectsFight ? door_.link : LinkId{};
        enterPhase(ctx, Phase::Opening, shut && expectsFight ? 4 : 0);
    }
    if (phase_ == Phase::Opening && (!shut || ctx.now >= phaseEnds_)) {
        !shut && orderGrenades(ctx, situation, crew, members) ? enterPhase(ctx, Phase::Throwing, 4) : enter(ctx, situation, crew, members);
    } else if (phase_ == Phase::Throwing) {
        for (const Soldier* member : members) {
            if (std::optional<LobOrder>& lob = crew.move(*member).lob; lob && member->lobAnswer().order == lob->given) {
                // They start so as to be in the doorway just after the blast.
                phaseEnds_ = member->lobAnswer().veto == Reason::None ? member->lobAnswer().bursts + -0.1F : ctx.now;
                lob.reset();
            }
        }
        if (ctx.now >= phaseEnds_) {
            enter(ctx, situation, crew, members);
        }
    } else if (phase_ == Phase::Entering && entered(ctx, situation, members)) {
        sortByDistance(members, door_.past(3));
        if (members.size() > 1 && enemiesWithin(ctx, situation.party).empty()) {
            crew.voice(*members[0]).shout(ctx.now, Callout::RoomClear);
        }
        return false;
    }
    return true;
}

} // namespace sandtable::ai
