#include "squad/manoeuvres/room_posts.hpp"

namespace sandtable::ai {
namespace {

constexpr Metres farthestPost = 13;
constexpr Metres postSpacing = 1.9F;

/// Visits the orders of each friend who has a post on this storey.
template <class Visit>
void forEachPosted(std::span<const Soldier* const> friends, const Soldier& except, Vec3 near, Visit visit) {
    for (const Soldier* other : friends) {
        const MoveOrders& move = other->orders().move;
        if (other != &except && (move.role == Role::Sentry || move.role == Role::Assaulter) &&
            atOneHeight(move.posting.anchor, near)) {
            visit(move);
        }
    }
}

bool inLineOfFire(Vec3 shooter, Vec3 mark, Vec3 other) {
    constexpr Metres overshoot = 6;
    const Vec2 end = mark.xy() + unit(mark.xy() - shooter.xy()) * overshoot;
    return distance(closestOnSegment(other.xy(), shooter.xy(), end), other.xy()) < 1;
}

Reason checkRoom(const Context& ctx, const Party& party, const Soldier& soldier, const PostWish& wish,
                 const CoverSlot& spot) {
    if (wish.zone && distanceOutside(ctx.zones[wish.zone.index()], spot.hide) > 1) {
        return Reason::BackToZone;
    }
    for (const PortalId id : ctx.ground.portalsOf(wish.room)) {
        const Portal& portal = ctx.ground[id];
        if (portal.walkable() && portal.kind != PortalKind::Border &&
            length(portal.position - spot.hide) < 1.6F) {
            return Reason::InTheWay;
        }
    }
    if (const Threat* threat = party.nearestThreat(spot.hide);
        threat != nullptr && separation(threat->position(), spot.hide) < 2) {
        return Reason::EnemyTooClose;
    }
    Reason veto = soldier.team().spotTaken(spot.hide, soldier.id()) ? Reason::Reserved : Reason::None;
    forEachPosted(party.company, soldier, spot.hide, [&](const MoveOrders& other) {
        if (groundDistance(other.posting.anchor, spot.hide) < postSpacing) {
            veto = Reason::Reserved;
        } else if (inLineOfFire(spot.fire, wish.watch, other.posting.anchor) ||
                   (other.watches && inLineOfFire(other.posting.anchor, *other.watches, spot.fire))) {
            veto = Reason::AllyInLine;
        }
    });
    return veto;
}

/// 0..1: the least angle between his fire and that of a friend who watches the same place, against a right
/// angle.
float crossfireFrom(const Party& party, const Soldier& soldier, Vec3 watch, Vec3 spot) {
    float least = 1;
    forEachPosted(party.members, soldier, spot, [&](const MoveOrders& other) {
        if (other.watches && groundDistance(*other.watches, watch) < 2) {
            least = std::min(least, 1 - std::abs(dot(unit(watch.xy() - spot.xy()),
                                                     unit(watch.xy() - other.posting.anchor.xy()))));
        }
    });
    return party.members.size() > 1 ? least : 0;
}

float shelterAt(const PostWish& wish, const CoverSlot& spot) {
    const Vec2 toward = unit(wish.watch.xy() - spot.hide.xy());
    // Off the axis of a door, only a man who has come through it can see him.
    const float offAxis = std::abs(cross(toward, wish.axis));
    return (spot.kind != CoverKind::None && dot(spot.facing, toward) > 0.5F ? 1.0F : 0.0F) +
           wish.shyness * offAxis;
}

} // namespace

std::optional<CoverSlot> findPost(const Context& ctx, const Situation& situation, const Soldier& soldier,
                                  const PostWish& wish) {
    using Spot = const CoverSlot&;
    const Party& party = situation.party;
    const Ground& ground = ctx.ground;
    std::vector<CoverSlot>& spots = ctx.scratch.slots;
    ctx.world.coverNear(wish.watch, farthestPost, spots);
    std::erase_if(spots, [&](Spot spot) {
        return !atOneHeight(spot.hide, ground[wish.room].heart) ||
               dot(spot.facing, wish.watch.xy() - spot.hide.xy()) <= 0 ||
               ground.regionAt(ctx, spot.hide) != wish.room;
    });
    for (const PointId id : ground.pointsOf(wish.room)) {
        if (groundDistance(ground[id].feet, wish.watch) < farthestPost) {
            spots.push_back(openSpot(ground[id].feet));
        }
    }
    const auto crowding = [&](Spot spot) {
        float total = 0;
        forEachPosted(party.company, soldier, spot.hide, [&](const MoveOrders& other) {
            total += clamp01(1 - groundDistance(other.posting.anchor, spot.hide) / ctx.tuning.coverSpacing);
        });
        return total;
    };
    const auto checkView = [&](Spot spot) {
        const Vec3 mark = wish.watch.moved(wish.axis * -0.4F).raised(ctx.physique.standing * 0.75F);
        return ctx.world.clear(ctx.physique.eye(spot.fire, Stance::Stand), mark, LineKind::Sight)
                   ? Reason::None
                   : Reason::NoLineOfFire;
    };
    const Vec3 held = soldier.orders().move.posting.anchor;
    PositionQuery query(
        4, filterBy([&](Spot s) { return checkRoom(ctx, party, soldier, wish, s); }),
        filterBy<Cost::Costly>(checkView),
        scoreBy(TermId::Protection, 1, [&](Spot s) { return shelterAt(wish, s); }),
        scoreBy(TermId::Range, -0.1F,
                [&](Spot s) { return std::abs(groundDistance(s.hide, wish.watch) - wish.range); }),
        scoreBy(TermId::Crossfire, 0.5F,
                [&](Spot s) { return crossfireFrom(party, soldier, wish.watch, s.hide); }),
        scoreBy(TermId::Crowding, -1.5F, crowding),
        scoreBy(TermId::Travel, wish.from || situation.contact.engaged() ? -0.12F : -0.04F,
                distanceFrom(wish.from.value_or(soldier.position()))),
        scoreBy(TermId::Staying, 0.8F, [&](Spot s) { return s.hide == held ? 1.0F : 0.0F; }));
    query.considerLikeliest<8>(spots, [](Spot /*any*/) { return 0.0F; });
    return situation.positions.finish(ctx, PositionPurpose::Post, query);
}

Pace paceTo(const Soldier& soldier, Vec3 place) {
    return separation(soldier.position(), place) > (soldier.orders().briefing.inContact ? 20.0F : 6.0F)
               ? Pace::Run
               : Pace::Walk;
}

void sendToPost(const Context& ctx, const Crew& crew, const Soldier& soldier, Role role,
                const CoverSlot& post, Vec3 watch, Reason why) {
    MoveOrders& move = crew.move(soldier);
    move.watches = watch;
    move.mayMove = false;
    move.waitsBecause = why;
    if (move.role != role || move.posting.anchor != post.hide) {
        // A little reach lets him take the slot that is there, with its drill of ducking.
        crew.assign(ctx, soldier, role, {post.hide, post.id ? 0.3F : 0, paceTo(soldier, post.hide)}, why);
    }
}

} // namespace sandtable::ai
