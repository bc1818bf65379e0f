#include "squad/manoeuvres/indoor_flank.hpp"

#include "soldier/body/main_threats.hpp"
#include "squad/manoeuvres/room_posts.hpp"
#include "squad/situation/quarters.hpp"

namespace sandtable::ai {
namespace {

constexpr Metres longestWayRound = 70;

/// The far side of each portal on the walk to one, in order. Nothing if an enemy could see the way.
std::optional<Waypoints> hiddenWayTo(const Context& ctx, const PortalWalk& walk, PortalId door,
                                     std::span<const Vec3> enemies) {
    Waypoints way;
    for (PortalId id = walk.after(door); id; id = walk.after(id)) {
        const Vec3 place = approachFrom(ctx.ground[id], walk.sourceSide(id), 0).past(1.2F);
        const bool watched = walk.after(id) && std::ranges::any_of(enemies, [&](Vec3 enemy) {
                                 return canFireAt(ctx, place, enemy);
                             });
        if (watched || !way.add(ctx.world.nearestGround(place, 1.5F).value_or(place))) {
            return std::nullopt;
        }
    }
    std::ranges::reverse(way);
    return way;
}

} // namespace

std::optional<IndoorFlank> IndoorFlank::plan(const Context& ctx, const Situation& situation) {
    const Ground& ground = ctx.ground;
    const FixedList<Vec3, maxThreats> enemies = enemyPlaces(situation.party);
    FixedList<RegionId, maxThreats> held;
    for (const Vec3 enemy : enemies) {
        if (const RegionId room = ground.regionAt(ctx, enemy);
            ground.enclosed(room) && std::ranges::count(held, room) == 0) {
            held.add(room);
        }
    }
    const PortalWalk walk(ctx, std::array{situation.party.leader().footing()}, held);
    const auto forEachWayIn = [&](auto visit) {
        for (const RegionId room : held) {
            std::ranges::for_each(ground.portalsOf(room), [&](PortalId id) {
                if (walk.to(id) < longestWayRound) {
                    visit(id);
                }
            });
        }
    };
    PortalId front;
    forEachWayIn([&](PortalId id) { front = !front || walk.to(id) < walk.to(front) ? id : front; });

    std::optional<IndoorFlank> best;
    float most = 0;
    forEachWayIn([&](PortalId id) {
        const Approach door = approachFrom(ground[id], walk.sourceSide(id), 0);
        const float turn = 1 - dot(door.direction, ground[front].outOf(walk.sourceSide(front)));
        const float worth = 100 + 15 * turn - walk.to(id);
        if (length(door.position - ground[front].position) < 4 || worth <= most ||
            door.kind == PortalKind::Stairs) {
            return;
        }
        if (const std::optional<Waypoints> way = hiddenWayTo(ctx, walk, id, enemies)) {
            most = worth;
            best.emplace();
            best->way_ = *way;
            best->door_ = door;
            best->began_ = ctx.now;
        }
    });
    return best;
}

void IndoorFlank::pickMen(const Context& ctx, const Situation& situation, const Crew& crew) {
    const std::size_t wanted = std::max<std::size_t>(situation.party.members.size() / 3, 2);
    while (men_.size() < wanted && !men_.full()) {
        const Soldier* man =
            situation.party.nearestWho(way_.empty() ? door_.position : way_[0], [&](const Soldier& s) {
                return crew.available(s) && s.freeToMove(ctx) && ctx.since(s.lastShotChance()) > 2 &&
                       std::ranges::count(men_, s.id()) == 0;
            });
        if (man == nullptr) {
            return;
        }
        men_.add(man->id());
    }
}

ManoeuvreResult IndoorFlank::lead(const Context& ctx, const Situation& situation, Crew& crew) {
    const bool starting = men_.empty();
    if (starting) {
        pickMen(ctx, situation, crew);
    }
    const Crew::List men =
        crew.claimWhere([&](const Soldier& s) { return std::ranges::count(men_, s.id()) > 0; });
    if (men.size() < (starting ? 2 : 1)) {
        return ManoeuvreResult::failed(Reason::NobodyLeft);
    }
    if (drill_) {
        return drill_->run(ctx, situation, crew, men) ? ManoeuvreResult::running(drill_->doing())
                                                      : ManoeuvreResult::done(Reason::FlankOver);
    }
    if (std::ranges::any_of(men, [&](const Soldier* s) { return ctx.since(s->lastHit()) < 0.5F; })) {
        crew.voice(*men[0]).shout(ctx.now, Callout::FlankSeen);
        return ManoeuvreResult::failed(Reason::FlankSeen);
    }
    if (ctx.since(began_) > ctx.tuning.flankTime) {
        return ManoeuvreResult::failed(Reason::OutOfTime);
    }
    const bool reached = !starting && std::ranges::any_of(men, [&](const Soldier* s) {
        return s->inPosition() || separation(s->position(), way_[0]) < 2;
    });
    if (reached) {
        way_.removeIf([next = way_[0]](Vec3 place) { return place == next; });
    }
    if (way_.empty()) {
        drill_.emplace().begin(ctx, situation, crew, men, door_);
    }
    for (const Soldier* man : men) {
        if (!way_.empty() && (starting || reached)) {
            // A sprint carries through a wall, so the last stretch is walked.
            const bool near = std::ranges::any_of(
                enemyPlaces(situation.party), [&](Vec3 enemy) { return separation(enemy, way_[0]) < 12; });
            crew.assign(ctx, *man, Role::Flanker, {way_[0], 0, near ? Pace::Walk : Pace::Run},
                        Reason::OpenFlank);
        }
        crew.move(*man).leavesLine = true;
    }
    if (starting) {
        crew.voice(*men[0]).shout(ctx.now, Callout::Flanking);
    }
    return ManoeuvreResult::running("going round to another door");
}

void IndoorFlank::describe(SquadSnapshot& snapshot) const {
    for (const SoldierId man : men_) {
        snapshot.flanks.push_back({man, door_.position, 2});
    }
}

} // namespace sandtable::ai
