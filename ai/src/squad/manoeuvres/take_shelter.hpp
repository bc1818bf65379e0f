#pragma once

#include "squad/manoeuvres/manoeuvre.hpp"

namespace sandtable::ai {

/// Gets a party that must stay where it is out of the sight of a shooter who is too far off to be seen or
/// answered.
class TakeShelterManoeuvre : public ManoeuvreDefaults {
public:
    static constexpr const char* name = "take_shelter";
    static constexpr bool allowedIn(SquadState state) {
        return state == SquadState::Hold || state == SquadState::Regroup || fighting(state);
    }

    ManoeuvreBid bid(const Context& ctx, const Situation& situation) {
        const Party& party = situation.party;
        const Threat* threat = party.nearestThreat(party.middle());
        const auto knowsHim = [&](const Soldier* s) {
            const Threat* his = s->memory().find(threat->id);
            return his != nullptr && ctx.since(his->lastSeen) < ctx.tuning.contactTime;
        };
        if (threat != nullptr &&
            (separation(threat->position(), party.middle()) < beyondAnswer * ctx.tuning.engageRange ||
             std::ranges::any_of(party.members, knowsHim))) {
            lastShot_ = {};
        } else if (threat != nullptr && party.underFire(ctx, 0.5F)) {
            // Each shot is placed only roughly, so he is taken to be at their mean.
            shooter_ = ctx.since(lastShot_) < ctx.tuning.dangerTime ? mix(shooter_, threat->position(), 0.3F)
                                                                    : threat->position();
            lastShot_ = ctx.now;
        }
        if (ctx.since(lastShot_) > ctx.tuning.dangerTime || !situation.holdsGround) {
            return ManoeuvreBid::decline(situation.holdsGround ? "no unseen shooter"
                                                               : "it is free to go after a shooter");
        }
        return {{{"cannot answer", 4.5F}}};
    }

    ManoeuvreResult lead(const Context& ctx, const Situation& situation, Crew& crew) {
        for (const Soldier* member : crew.claimAll()) {
            const bool foundOut = member->inPosition() && ctx.since(member->lastHit()) < thinkInterval;
            if (!crew.isNew(*member) && !foundOut) {
                continue;
            }
            const std::optional<CoverSlot> spot = findShelter(ctx, situation, *member);
            MoveOrders& move = crew.move(*member);
            crew.assign(ctx, *member, Role::Withdrawer,
                        spot ? Posting{spot->hide, spot->id ? 0.3F : 0}
                             : Posting{member->station(), 2 * ctx.tuning.coverRadius},
                        Reason::UnseenShooter);
            move.keepsDown = true;
            move.mayMove = false;
            move.waitsBecause = Reason::UnseenShooter;
            move.facing = unit(shooter_.xy() - member->position().xy());
        }
        if (crew.starting()) {
            crew.voice(*crew.claimAll()[0]).shout(ctx.now, Callout::TakeCover);
        }
        return ManoeuvreResult::running(Reason::UnseenShooter);
    }

    void serialise(auto& w) {
        w("shooter", shooter_);
        w("last_shot", lastShot_);
    }

private:
    static constexpr float beyondAnswer = 1.9F;
    static constexpr Metres farthestShelter = 24;

    std::optional<CoverSlot> findShelter(const Context& ctx, const Situation& situation,
                                         const Soldier& soldier) const {
        using Spot = const CoverSlot&;
        const Vec3 here = soldier.position();
        const Vec2 doubt =
            perpendicular(unit(shooter_.xy() - here.xy())) * (0.12F * groundDistance(shooter_, here));
        const auto hiddenFrom = [&](Spot spot, Vec3 shooter) {
            return !ctx.world.clear(ctx.physique.eye(shooter, Stance::Stand),
                                    ctx.physique.eye(spot.hide, spot.id ? Stance::Crouch : Stance::Stand),
                                    LineKind::Shot);
        };
        std::vector<CoverSlot>& spots = ctx.scratch.slots;
        ctx.world.coverNear(here, farthestShelter, spots);
        std::erase_if(spots, [&](Spot spot) { return dot(spot.facing, shooter_.xy() - here.xy()) <= 0; });
        // Only a point that is right behind something is worth a long ray.
        ctx.ground.forEachIn(around(here.xy(), farthestShelter), [&](PointId id) {
            const GroundPoint& point = ctx.ground[id];
            for (std::size_t side = 0; side < sides.size(); ++side) {
                const Vec2 toward = (point.cell + sides[side]).centre() - point.cell.centre();
                if (!point.ways[side].unbroken() && point.ways[side].kind != WayKind::View &&
                    dot(unit(toward), unit(shooter_.xy() - here.xy())) > 0.5F) {
                    spots.push_back(openSpot(point.feet));
                }
            }
        });
        const auto crowding = [&](Spot spot) {
            float total = 0;
            for (const Soldier* other : situation.party.company) {
                const MoveOrders& move = other->orders().move;
                total += other != &soldier && move.keepsDown
                             ? clamp01(2 - separation(move.posting.anchor, spot.hide) / 1.6F)
                             : 0;
            }
            return total;
        };
        PositionQuery query(
            4, filterBy<Cost::Costly>([&](Spot s) {
                return hiddenFrom(s, shooter_) ? Reason::None : Reason::InHisSight;
            }),
            scoreBy<Cost::Costly>(TermId::Protection, 1,
                                  [&](Spot s) {
                                      return (hiddenFrom(s, shooter_.moved(doubt)) ? 1.0F : 0.0F) +
                                             (hiddenFrom(s, shooter_.moved(-doubt)) ? 1.0F : 0.0F);
                                  }),
            scoreBy(TermId::Crowding, -1, crowding), scoreBy(TermId::Travel, -0.05F, distanceFrom(here)));
        query.considerLikeliest<16>(spots, [](Spot /*any*/) { return 0.0F; });
        return situation.positions.finish(ctx, PositionPurpose::Post, query);
    }

    Vec3 shooter_;
    Moment lastShot_;
};

} // namespace sandtable::ai
