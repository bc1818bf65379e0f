#include "squad/manoeuvres/swarm.hpp"
#include "ground/portal_walk.hpp"

namespace sandtable::ai {

namespace {

/// How far a man has got, as the stage of his orders. Each stop on the way round adds one to the last of
/// these.
enum SwarmStage : std::uint32_t { Drifting, Closing, GoingRound };

using Entrances = FixedList<Vec3, 12>;

/// 0..1, and far from those of the ids next to his.
float lotOf(const Soldier& soldier) {
    constexpr std::uint32_t goldenRatio = 0x9E3779B9U;
    return static_cast<float>(soldier.id().value * goldenRatio >> 8U) / (1U << 24U);
}

/// The ground just outside each way into the building that a place is in. None if it is out of doors.
Entrances entrancesTo(const Context& ctx, Vec3 inside) {
    constexpr Metres deepest = 45;
    const Ground& ground = ctx.ground;
    Entrances found;
    if (!ground.indoors(ctx, inside)) {
        return found;
    }
    const PortalWalk walk(ctx, std::array{inside});
    for (std::size_t i = 0; i < ground.portals.size(); ++i) {
        const PortalId id = PortalId::fromIndex(i);
        bool leadsIn = walk.to(id) < deepest && !ground.enclosed(ground[id].beyond(walk.sourceSide(id)));
        for (PortalId next = id; leadsIn && next; next = walk.after(next)) {
            leadsIn = ground.enclosed(walk.sourceSide(next));
        }
        if (leadsIn) {
            found.add(approachFrom(ground[id], walk.sourceSide(id), 0).past(2));
        }
    }
    return found;
}

constexpr Metres swarmRing = 10;

/// His next stop on the way round his prey, after so many. Nothing once he is on his own side of it. He goes
/// by short arcs, since a straight run to the far side would take him through the middle.
std::optional<Vec3> nextOnRing(const Context& ctx, const Soldier& soldier, Vec3 prey, std::uint32_t stops) {
    constexpr Degrees longestArc = 45;
    const Degrees whole = (2 * lotOf(soldier) - 1) * ctx.tuning.swarmSpread;
    const Degrees left = std::abs(whole) - longestArc * static_cast<float>(stops);
    if (left < longestArc / 3) {
        return std::nullopt;
    }
    const Vec2 out =
        rotated(unit(soldier.footing().xy() - prey.xy()), std::copysign(std::min(left, longestArc), whole));
    return ctx.world.nearestGround(prey.moved(out * (1.3F * swarmRing)), 3);
}

/// The place by which he is to come at his prey. Nothing if he is to go straight.
std::optional<Vec3> wayRound(const Context& ctx, const Soldier& soldier, Vec3 prey,
                             const Entrances& entrances) {

    const Vec3 here = soldier.footing();
    if (!entrances.empty() && ctx.ground.indoors(ctx, prey)) {
        const auto lot = static_cast<std::size_t>(lotOf(soldier) * static_cast<float>(entrances.size()));
        return ctx.ground.indoors(ctx, here) ? std::nullopt : std::optional(entrances[lot]);
    }
    if (separation(here, prey) < 1.6F * swarmRing) {
        return std::nullopt;
    }
    return nextOnRing(ctx, soldier, prey, 0);
}

void hunt(const Context& ctx, const Crew& crew, const Soldier& soldier, Vec3 prey,
          const Entrances& entrances) {
    MoveOrders& move = crew.move(soldier);
    if (move.stage == Drifting) {
        crew.voice(soldier).mention(ctx.now, lotOf(soldier) < 0.2F ? Callout::Contact : Callout::None);
        if (const std::optional<Vec3> way = wayRound(ctx, soldier, prey, entrances)) {
            move.post(Role::Swarmer, {*way});
            move.stage = GoingRound;
            move.staysOnCourse = true;
            return;
        }
    }
    if (move.stage >= GoingRound && !soldier.inPosition() &&
        separation(soldier.position(), move.posting.anchor) > 3) {
        return;
    }
    if (move.stage >= GoingRound && entrances.empty() &&
        separation(soldier.position(), prey) > swarmRing / 2) {
        if (const std::optional<Vec3> next = nextOnRing(ctx, soldier, prey, move.stage - GoingRound + 1)) {
            move.post(Role::Swarmer, {*next});
            ++move.stage;
            return;
        }
    }
    if (std::exchange(move.stage, Closing) != Closing || separation(move.posting.anchor, prey) > 2) {
        move.post(Role::Swarmer, {prey});
    }
    move.staysOnCourse = false;
    move.mayHunt = true;
}

void drift(const Context& ctx, const Crew& crew, const Soldier& soldier, Vec3 toward, Metres spread) {
    MoveOrders& move = crew.move(soldier);
    const bool astray = separation(move.posting.anchor, toward) > spread + 4;
    if (std::exchange(move.stage, Drifting) != Drifting || crew.isNew(soldier) ||
        (astray && ctx.since(soldier.lastOrdered()) > 1 + 2 * lotOf(soldier))) {
        const Vec2 offset = direction(static_cast<float>(soldier.id().value % 97) * 47) *
                            (spread * std::sqrt(lotOf(soldier)));
        move.mayHunt = move.staysOnCourse = false;
        move.post(Role::Marcher,
                  {ctx.world.nearestGround(toward.moved(offset), 3).value_or(toward), 0, Pace::Walk});
    }
}

} // namespace

ManoeuvreBid SwarmManoeuvre::bid(const Context& /*ctx*/, const Situation& situation) {
    const Party& party = situation.party;
    if (party.holdsFire == Reason::None && party.nearestThreat(party.centre()) != nullptr) {
        return {{{"has prey", 8}}};
    }
    return situation.state == SquadState::Advance || situation.state == SquadState::Search
               ? ManoeuvreBid{{{"on the move", 8}}}
               : ManoeuvreBid::decline("it has no prey");
}

Vec3 SwarmManoeuvre::driftOf(const Context& ctx, const Situation& situation) {
    constexpr Seconds longestHaunt = 25;
    constexpr Metres roam = 35;
    const Party& party = situation.party;
    if (situation.task.pending(party)) {
        if (separation(party.middle(), situation.task.nextStop(party)) < 6) {
            situation.task.reachStop(ctx, party);
        }
        return haunt_ = situation.task.nextStop(party);
    }
    if (ctx.since(hauntChosen_) > longestHaunt) {
        hauntChosen_ = ctx.now;
        const Box bounds = ctx.world.bounds();
        const Vec2 anywhere{party.random.between(bounds.min.x, bounds.max.x),
                            party.random.between(bounds.min.y, bounds.max.y)};
        const Vec3 here = party.leader().footing();
        haunt_ = ctx.world.nearestGround(here.moved(limited(anywhere - here.xy(), roam)), 8).value_or(here);
    }
    return haunt_;
}

ManoeuvreResult SwarmManoeuvre::lead(const Context& ctx, const Situation& situation, Crew& crew) {
    const Party& party = situation.party;
    const Crew::List members = crew.claimAll();
    const bool mayHunt = party.holdsFire == Reason::None && !situation.task.urgent();
    const Threat* nearest = mayHunt ? party.nearestThreat(party.middle()) : nullptr;
    const Entrances entrances = nearest != nullptr ? entrancesTo(ctx, nearest->position()) : Entrances();
    const Vec3 toward = driftOf(ctx, situation);
    for (const Soldier* member : members) {
        crew.move(*member).mayMove = false;
        if (const Threat* prey = mayHunt ? member->target() : nullptr; prey != nullptr && !prey->vacated) {
            hunt(ctx, crew, *member, prey->position(), entrances);
        } else {
            drift(ctx, crew, *member, toward, 2 + std::sqrt(static_cast<float>(members.size())));
        }
    }
    return ManoeuvreResult::running(nearest != nullptr ? "closing from every side" : "shambling");
}

} // namespace sandtable::ai
