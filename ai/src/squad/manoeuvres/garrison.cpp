#include "squad/manoeuvres/garrison.hpp"

#include "squad/manoeuvres/indoor_flank.hpp"
#include "squad/manoeuvres/room_posts.hpp"

namespace sandtable::ai {
namespace {

/// The lowest ground well ahead of the way that a soldier faces.
std::optional<Vec3> groundAhead(const Context& ctx, const Soldier& soldier) {
    for (int tens = 6; tens > 0; --tens) {
        const Vec2 ahead =
            soldier.position().xy() + direction(soldier.body().facing) * (10 * static_cast<float>(tens));
        std::optional<Vec3> lowest;
        ctx.ground.forEachIn(around(ahead, groundSpacing), [&](PointId id) {
            lowest = ctx.ground[id].region && (!lowest || ctx.ground[id].feet.z < lowest->z)
                         ? ctx.ground[id].feet
                         : lowest;
        });
        if (lowest) {
            return lowest;
        }
    }
    return std::nullopt;
}

ZoneId zoneHeld(const Context& ctx, const Situation& situation) {
    return situation.holdsGround ? situation.party.groundToHold(ctx, situation.party.middle()) : ZoneId{};
}

/// Adds the windows, on this storey and near the keep, that look toward an enemy who is outside.
void addWindows(const Context& ctx, Vec3 keep, ZoneId zone, std::span<const Vec3> enemies,
                Approaches& watches) {
    constexpr Metres farthestWindow = 14;
    for (const Portal& portal : ctx.ground.portals) {
        if (portal.walkable() || separation(portal.position, keep) > farthestWindow ||
            !atOneHeight(portal.position, keep) ||
            ctx.ground.enclosed(portal.from) == ctx.ground.enclosed(portal.to)) {
            continue;
        }
        const Approach window =
            approachFrom(portal, ctx.ground.enclosed(portal.from) ? portal.from : portal.to, 0);
        const auto overlooked = [&](Vec3 enemy) {
            return dot(unit(enemy.xy() - window.position.xy()), window.direction) > 0.45F;
        };
        if (std::ranges::any_of(enemies, overlooked) &&
            (!zone || distanceOutside(ctx.zones[zone.index()], window.past(-1)) < 1)) {
            watches.addSorted(window,
                              [](const Approach& a, const Approach& b) { return a.beyond < b.beyond; });
        }
    }
}

/// The likelier a way in, the more men it gets. A window has room for one. A man would rather keep the one
/// that he has.
float needOfAMan(const Approach& watch, float menOnIt, const Soldier& soldier) {
    const std::optional<Vec3>& had = soldier.orders().move.watches;
    const float kept = had && groundDistance(*had, watch.position) < 1.5F ? 1.6F : 1;
    if (watch.kind == PortalKind::Window) {
        return menOnIt > 0 ? 0 : 1.5F * kept;
    }
    return kept / (1 + watch.beyond / 2) / (1 + menOnIt);
}

/// False if there is no place left from which to watch it.
bool postAt(const Context& ctx, const Situation& situation, const Crew& crew, const Soldier& soldier,
            const Approach& watch, RegionId keep) {
    const bool window = watch.kind == PortalKind::Window;
    const ZoneId zone = zoneHeld(ctx, situation);
    const PostWish wish =
        window ? PostWish{ctx.ground.regionAt(ctx, watch.past(-1.2F)), watch.past(3), {}, 4, zone}
               : PostWish{keep, watch.position, watch.direction, 6, zone};
    const std::optional<CoverSlot> post = wish.room ? findPost(ctx, situation, soldier, wish) : std::nullopt;
    if (post) {
        sendToPost(ctx, crew, soldier, Role::Sentry, *post, window ? watch.past(12) : watch.position,
                   Reason::WatchingApproach);
    }
    return post.has_value();
}

} // namespace

ManoeuvreBid GarrisonManoeuvre::bid(const Context& ctx, const Situation& situation) const {
    if (!situation.quarters.inside()) {
        return ManoeuvreBid::decline("it is not indoors");
    }
    const Party& party = situation.party;
    const ZoneId zone = zoneHeld(ctx, situation);
    if (zone && distanceOutside(ctx.zones[zone.index()], party.leader().footing()) > 3) {
        return ManoeuvreBid::decline("it is outside its zone");
    }
    const bool covering = fighting(situation.state) && std::ranges::any_of(party.members, awayOnAFlank);
    const bool mobbed = facesMob(ctx, party);
    if ((situation.state == SquadState::Press && !covering && !mobbed) || !party.leader().alert() ||
        (situation.state == SquadState::Retreat && situation.rally.home)) {
        return ManoeuvreBid::decline(party.leader().alert() ? "it has somewhere to go" : "it is not alert");
    }
    const bool outmatched =
        mobbed || situation.state == SquadState::Retreat || situation.state == SquadState::LastStand;
    // Those who were in their posts when the enemy came keep them, for as long as their patience lasts.
    const bool waiting = situation.state == SquadState::Hold ||
                         (ctx.since(checked_) < 2 && held_ < situation.contact.firstMade() &&
                          ctx.since(situation.contact.firstMade()) < ctx.tuning.squadPatience);
    if (!zone && !waiting && !outmatched && !covering) {
        return ManoeuvreBid::decline("it has somewhere to go");
    }
    return {{{"has walls round it", 1.7F},
             {"ground to hold", zone ? 1.5F : 0},
             {"letting him come", waiting || covering ? 1.5F : 0},
             {"outmatched", outmatched ? 1.5F : 0}}};
}

Approaches GarrisonManoeuvre::findWatches(const Context& ctx, const Situation& situation,
                                          RegionId keep) const {
    FixedList<Vec3, maxThreats> enemies = enemyPlaces(situation.party);
    const bool known = !enemies.empty();
    if (!known && expected_) {
        enemies.add(*expected_);
    }
    Approaches watches = approachesTo(ctx, keep, enemies);
    for (const PortalId id : watches.empty() ? ctx.ground.portalsOf(keep) : std::span<const PortalId>()) {
        if (ctx.ground[id].walkable()) {
            watches.add(approachFrom(ctx.ground[id], keep, 0));
        }
    }
    const Metres nearest = watches.empty() ? 0 : watches[0].beyond;
    watches.removeIf([&](const Approach& watch) { return watch.beyond > nearest + (known ? 18.0F : 30.0F); });
    for (Approach& watch : watches) {
        watch.beyond -= nearest;
    }
    const auto outside = [&](Vec3 enemy) { return !ctx.ground.indoors(ctx, enemy); };
    if (!enemies.empty() && std::ranges::all_of(enemies, outside) && nearest > 10) {
        while (watches.size() > 1) {
            watches.removeIf([&](const Approach& watch) { return &watch == watches.end() - 1; });
        }
        addWindows(ctx, keep_, zoneHeld(ctx, situation), enemies, watches);
    }
    return watches;
}

void GarrisonManoeuvre::postAll(const Context& ctx, const Situation& situation, const Crew& crew,
                                Crew::List members, RegionId keep) const {
    const Party& party = situation.party;
    const ZoneId zone = zoneHeld(ctx, situation);
    constexpr Metres tooCloseToMove = 15;
    std::array<float, 5> men{};
    for (const Soldier* member : members) {
        if (const Threat* seen = member->target();
            seen != nullptr && ctx.since(seen->lastSeen) < 1 &&
            separation(seen->position(), member->position()) < tooCloseToMove) {
            crew.move(*member).watches.reset();
            crew.move(*member).post(
                Role::Guard, {.anchor = member->station(), .reach = 2, .pace = Pace::Walk, .mayStay = true});
            continue;
        }
        FixedList<std::size_t, 5> choices;
        const auto claim = [&](std::size_t i) { return needOfAMan(watched_[i], men[i], *member); };
        for (std::size_t i = 0; i < watched_.size(); ++i) {
            choices.addSorted(i, [&](std::size_t a, std::size_t b) { return claim(a) > claim(b); });
        }
        const auto posted = [&](std::size_t i) {
            return postAt(ctx, situation, crew, *member, watched_[i], keep) && ++men[i] > 0;
        };
        MoveOrders& move = crew.move(*member);
        if (std::ranges::none_of(choices, posted) &&
            (crew.isNew(*member) || move.role != Role::Guard || separation(move.posting.anchor, keep_) > 8)) {
            move.watches.reset();
            move.post(Role::Guard,
                      {.anchor = separation(member->station(), keep_) < 8 ? member->station() : keep_,
                       .reach = 7,
                       .pace = Pace::Walk,
                       .zone = zone});
        }
    }
    if (party.members.size() > 1 && fighting(situation.state)) {
        crew.voice(*members[0]).mention(ctx.now, Callout::WatchTheDoor);
    }
}

bool GarrisonManoeuvre::fallBack(const Context& ctx, const Situation& situation, RegionId keep) {
    const PortalWalk walk(ctx, enemyPlaces(situation.party));
    const ZoneId zone = zoneHeld(ctx, situation);
    std::optional<Vec3> best;
    Metres farthest = walk.to(keep_, keep) + 3;
    for (const PortalId id : ctx.ground.portalsOf(keep)) {
        const RegionId next = ctx.ground[id].beyond(keep);
        const Vec3 heart = ctx.ground[next].heart;
        if (ctx.ground[id].walkable() && ctx.ground.enclosed(next) && walk.sourceSide(id) == keep &&
            (!zone || inside(ctx.zones[zone.index()], heart)) && walk.to(heart, next) > farthest) {
            farthest = walk.to(heart, next);
            best = heart;
        }
    }
    keep_ = best.value_or(keep_);
    return best.has_value();
}

ManoeuvreResult GarrisonManoeuvre::lead(const Context& ctx, const Situation& situation, Crew& crew) {
    constexpr Seconds leastStay = 10;
    const Party& party = situation.party;
    const Crew::List members = crew.claimAll();
    if (crew.starting()) {
        keep_ = party.leader().footing();
        held_ = ctx.now;
        expected_ = groundAhead(ctx, party.leader());
        strength_ = members.size();
    }
    if (!crew.anyNew() && ctx.since(checked_) < 1) {
        return ManoeuvreResult::running(Reason::WatchingApproach);
    }
    checked_ = ctx.now;
    RegionId keep = ctx.ground.regionAt(ctx, keep_);
    if (!keep) {
        return ManoeuvreResult::failed("it does not know this ground");
    }
    if (const Threat* threat = party.nearestThreat(keep_)) {
        expected_ = threat->position();
    }
    const bool losing = situation.state == SquadState::Retreat || members.size() * 3 < strength_ * 2;
    const bool atTheDoor =
        !situation.quarters.approaches().empty() && situation.quarters.approaches()[0].beyond < 10;
    const bool moved =
        losing && atTheDoor && ctx.since(fellBack_) > leastStay && fallBack(ctx, situation, keep);
    if (moved) {
        fellBack_ = ctx.now;
        strength_ = members.size();
        keep = ctx.ground.regionAt(ctx, keep_);
        crew.voice(*members[0]).shout(ctx.now, party.members.size() > 1 ? Callout::FallBack : Callout::None);
    }
    const Approaches watches = findWatches(ctx, situation, keep);
    const auto isWatched = [&](const Approach& watch) {
        return std::ranges::any_of(watched_, [&](const Approach& old) {
            return old.sameAs(watch) && old.beyond < watch.beyond + 8;
        });
    };
    const bool inAction = std::ranges::any_of(members, [&](const Soldier* s) {
        return ctx.since(s->lastShotChance()) < 1.5F && situation.quarters.enemyInside();
    });
    const bool stale = !inAction && ctx.since(planned_) > 6 &&
                       (!std::ranges::all_of(watches, isWatched) ||
                        std::ranges::count(watches, PortalKind::Window, &Approach::kind) <
                            std::ranges::count(watched_, PortalKind::Window, &Approach::kind));
    if (moved || stale || crew.anyNew()) {
        watched_ = watches;
        planned_ = ctx.now;
        postAll(ctx, situation, crew, members, keep);
    }
    return ManoeuvreResult::running(moved ? Rationale("falling back a room")
                                          : Rationale(Reason::WatchingApproach));
}

} // namespace sandtable::ai
