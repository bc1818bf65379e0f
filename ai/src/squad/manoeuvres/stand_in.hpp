#pragma once

#include "positions/placement.hpp"
#include "squad/manoeuvres/manoeuvre.hpp"

namespace sandtable::ai {

/// The stand-in players. Each member plays in the squad's one style, for himself.
class StandInManoeuvre : public ManoeuvreDefaults {
public:
    static constexpr const char* name = "stand_in";
    static constexpr bool serves(Control control) { return standsIn(control); }
    static constexpr bool allowedIn(SquadState state) { return fighting(state); }

    /// Whether they have something to do in their style. If not, they get on with the squad's task.
    static bool hasPlay(const Party& party, const MoveTask& task) {
        return threatOf(party, task) != nullptr || runsLaps(party) ||
               (party.def.control == Control::Camper && !task.pending(party));
    }

    static ManoeuvreBid bid(const Context& /*ctx*/, const Situation& /*situation*/) {
        return {{{"stand-ins", 1}}};
    }

    ManoeuvreResult lead(const Context& ctx, const Situation& situation, Crew& crew) {
        const Threat* threat = threatOf(situation.party, situation.task);
        for (const Soldier* member : crew.claimAll()) {
            MoveOrders& move = crew.move(*member);
            move.mayMove = false;
            move.facing =
                threat != nullptr ? unit(threat->position().xy() - member->position().xy()) : move.facing;
            play(ctx, situation.party, *member, move);
        }
        return ManoeuvreResult::running(Reason::StandIn);
    }

    void serialise(auto& w) { w("way", way_); }

private:
    static constexpr Metres circleRadius = 22;
    /// A flanker fires from each place for this long, the way there included.
    static constexpr Seconds flankerStay = 11;

    static const Threat* threatOf(const Party& party, const MoveTask& task) {
        return task.urgent() ? nullptr : party.nearestThreat(party.centre());
    }

    static bool runsLaps(const Party& party) {
        return party.def.control == Control::Runner && party.def.patrol.size() > 1;
    }

    static Vec2 enemyCentre(const Party& party) {
        Vec2 centre;
        float count = 0;
        for (const Threat& threat : party.memory.threats()) {
            centre = threat.vacated ? centre : mix(centre, threat.position().xy(), 1 / ++count);
        }
        return centre;
    }

    void play(const Context& ctx, const Party& party, const Soldier& soldier, MoveOrders& move) {
        const bool fresh = move.role != Role::Player;
        // A runner turns early enough that he does not break his stride.
        const bool nearlyThere =
            fresh || soldier.inPosition() || separation(soldier.position(), move.posting.anchor) < 3;
        const Control style = party.def.control;
        if (style == Control::Camper && fresh) {
            move.post(Role::Player,
                      {.anchor = soldier.position(), .reach = ctx.tuning.coverRadius / 2, .mayStay = true});
        } else if (style == Control::Runner && nearlyThere) {
            move.post(Role::Player,
                      {runsLaps(party) ? party.def.patrol[move.stage++ % party.def.patrol.size()]
                                       : stepRound(ctx, soldier, enemyCentre(party), 35)});
        } else if (style == Control::Flanker &&
                   (fresh || (soldier.inPosition() && ctx.since(soldier.lastOrdered()) > flankerStay))) {
            move.post(Role::Player,
                      {stepRound(ctx, soldier, enemyCentre(party), 75), ctx.tuning.coverRadius / 2});
        } else if (style == Control::Brawler) {
            const Vec3 enemy = party.nearestThreat(soldier.position())->position();
            move.mayHunt = true;
            if (fresh || separation(move.posting.anchor, enemy) > 1.5F) {
                move.post(Role::Player, {enemy.moved(unit(soldier.position().xy() - enemy.xy()))});
            }
        }
    }

    /// A step along a circle round the enemy. He turns back where the ground ends.
    Vec3 stepRound(const Context& ctx, const Soldier& soldier, Vec2 enemy, Degrees step) {
        const Vec2 out = soldier.position().xy() - enemy;
        const Metres radius = circleRadius + std::max(length(out) - circleRadius, 0.0F) / 3;
        for (int tries = 0; tries < 2; ++tries, way_ = -way_) {
            const std::optional<Vec3> next = ctx.world.nearestGround(
                {enemy + rotated(unit(out), step * way_) * radius, soldier.position().z}, 6);
            if (next &&
                ctx.world.route(soldier.position(), *next, ctx.scratch.route) != RouteStatus::Partial) {
                return *next;
            }
        }
        // There is no room to go round, as in a street, so he goes from side to side.
        way_ = -way_;
        return placeNear(ctx, soldier.position(),
                         soldier.position().xy() + perpendicular(unit(out)) * (way_ * circleRadius / 2));
    }

    float way_ = 1; ///< Round the enemy: 1 or -1.
};

} // namespace sandtable::ai
