#pragma once

#include "ground/portal_walk.hpp"
#include "positions/placement.hpp"
#include "squad/manoeuvres/line_places.hpp"
#include "squad/manoeuvres/manoeuvre.hpp"

namespace sandtable::ai {

/// Keeps a squad out of the reach of a mob that has only blades. It makes for a room whose doors it can hold,
/// and with none at hand it walks backward as it fires.
class GiveGroundManoeuvre : public ManoeuvreDefaults {
public:
    static constexpr const char* name = "give_ground";
    static constexpr bool allowedIn(SquadState state) { return fighting(state); }

    ManoeuvreBid bid(const Context& ctx, const Situation& situation) {
        const Party& party = situation.party;
        if (!facesMob(ctx, party) || situation.task.shortOfTime()) {
            return ManoeuvreBid::decline("no mob is after it");
        }
        if (!refuge_ && situation.quarters.inside()) {
            return ManoeuvreBid::decline("it has walls round it");
        }
        // They fire for as long as the mob is still some way off.
        constexpr Metres timeToGo = 19;
        if (!refuge_ && ctx.since(looked_) > 1 &&
            separation(party.nearestThreat(party.middle())->position(), party.middle()) < timeToGo) {
            looked_ = ctx.now;
            refuge_ = findRefuge(ctx, situation);
        }
        return {{{"a mob is coming", 4.4F}, {"a door to hold", refuge_ ? 1.0F : 0}}};
    }

    ManoeuvreResult lead(const Context& ctx, const Situation& situation, Crew& crew) {
        const Crew::List members = crew.claimAll();
        bool giving = false;
        for (const Soldier* member : members) {
            crew.move(*member).mayMove = false;
            giving =
                (refuge_ ? runInside(ctx, crew, *member) : stepBack(ctx, situation, crew, *member)) || giving;
        }
        if (giving) {
            crew.voice(*members[0]).mention(ctx.now, Callout::GiveGround);
        }
        const auto within = [&](const Soldier* s) {
            return s->inPosition() || separation(s->position(), *refuge_) < 3;
        };
        if (refuge_ && !giving && std::ranges::count_if(members, within) * 3 >= std::ssize(members) * 2) {
            return ManoeuvreResult::done("it has a door to hold");
        }
        return ManoeuvreResult::running(refuge_ ? "making for a door to hold" : "keeping out of reach");
    }

    void end(const Context& /*ctx*/) { refuge_.reset(); }
    void describe(SquadSnapshot& snapshot) const { snapshot.destination = refuge_; }

    void serialise(auto& w) {
        w("refuge", refuge_);
        w("looked", looked_);
    }

private:
    /// The room with the fewest ways in, of those that they can get to well before the mob.
    static std::optional<Vec3> findRefuge(const Context& ctx, const Situation& situation) {
        constexpr Metres farthest = 45;
        const Party& party = situation.party;
        const Ground& ground = ctx.ground;
        if (!ground.anyRooms()) {
            return std::nullopt;
        }
        const ZoneId zone = situation.holdsGround ? party.groundToHold(ctx, party.middle()) : ZoneId{};
        const PortalWalk walk(ctx, std::array{party.leader().footing()});
        RegionId room;
        const auto waysIn = [&](const CoverSlot& /*any*/) {
            return static_cast<float>(std::ranges::count_if(
                ground.portalsOf(room), [&](PortalId id) { return ground[id].walkable(); }));
        };
        const auto walkThere = [&](const CoverSlot& spot) {
            const Metres way = walk.to(spot.hide, room);
            if (way > farthest ||
                (zone && distanceOutside(ctx.zones[zone.index()], spot.hide) > lineTolerance)) {
                return Measured(way > farthest ? Reason::NoRoute : Reason::BackToZone);
            }
            return way < separation(party.nearestThreat(spot.hide)->position(), spot.hide)
                       ? Measured(way)
                       : Measured(Reason::PastTheEnemy);
        };
        PositionQuery query(3, scoreBy(TermId::Travel, -0.1F, walkThere),
                            scoreBy(TermId::Protection, -1, waysIn));
        for (std::size_t i = 0; i < ground.regions.size(); ++i) {
            room = RegionId::fromIndex(i);
            if (ground[room].enclosed() && ground.pointsOf(room).size() >= party.members.size()) {
                query.consider(openSpot(ground[room].heart));
            }
        }
        const std::optional<CoverSlot> best = situation.positions.finish(ctx, PositionPurpose::Rally, query);
        return best ? std::optional(best->hide) : std::nullopt;
    }

    // Each of these returns whether it has given him a new place.
    bool runInside(const Context& ctx, const Crew& crew, const Soldier& soldier) const {
        if (!crew.isNew(soldier) && separation(crew.move(soldier).posting.anchor, *refuge_) < 3) {
            return false;
        }
        const Vec2 offset = direction(137.5F * static_cast<float>(soldier.id().value)) * 1.5F;
        crew.assign(ctx, soldier, Role::Withdrawer,
                    {placeNear(ctx, *refuge_, refuge_->xy() + offset, LinkUse::Barred)}, Reason::Mobbed);
        return true;
    }

    static bool stepBack(const Context& ctx, const Situation& situation, const Crew& crew,
                         const Soldier& soldier) {
        constexpr Metres tooNear = 11;
        const Party& party = situation.party;
        const Vec3 here = soldier.footing();
        const Vec3 mob = party.nearestThreat(here)->position();
        const bool due = crew.isNew(soldier) || soldier.inPosition() || ctx.since(soldier.lastOrdered()) > 1;
        std::optional<Vec3> step =
            due && separation(here, mob) < tooNear ? stepAway(ctx, here, mob, 5) : std::nullopt;
        const ZoneId zone = situation.holdsGround ? party.groundToHold(ctx, here) : ZoneId{};
        step = step && zone && distanceOutside(ctx.zones[zone.index()], *step) > 2 * lineTolerance
                   ? std::nullopt
                   : step;
        if (step) {
            crew.assign(ctx, soldier, Role::Withdrawer, {*step, 0, Pace::Walk}, Reason::Mobbed);
        } else if (crew.isNew(soldier)) {
            // Cover is no use against a blade, so he stands where he has a shot.
            crew.move(soldier).post(Role::Line, {soldier.firingPlace(), 0, Pace::Walk});
        }
        return step.has_value();
    }

    std::optional<Vec3> refuge_;
    Moment looked_;
};

} // namespace sandtable::ai
