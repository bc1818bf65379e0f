#include "squad/stand_in_command.hpp"

#include "soldier/placement.hpp"

namespace sandtable::ai {
namespace {

constexpr Metres circleRadius = 22;
/// A flanker fires from each place for this long, the way there included.
constexpr Seconds flankerStay = 11;

void send(Soldier& soldier, Vec3 anchor, Metres reach, bool mayStay = false) {
    soldier.order().post(Role::Player, {anchor, reach, Pace::Run, mayStay, false, {}});
}

/// Early enough that he does not break his stride.
bool closeToPost(const Soldier& soldier) {
    const Order& order = soldier.order();
    return order.role != Role::Player || soldier.inPosition() ||
           groundDistance(soldier.position(), order.posting->anchor) < 3;
}

} // namespace

void StandInCommand::think(const Context& ctx, const Party& party, bool enemiesExist) {
    const Control style = party.def.control;
    const Threat* threat = errand_.urgent() ? nullptr : party.nearestThreat(party.centre());
    const bool camps = style == Control::Camper && (threat != nullptr || !errand_.pending(party));
    const bool laps = style == Control::Runner && party.def.patrol.size() > 1;
    if (threat == nullptr && !camps && !laps) {
        errand_.think(ctx, party, enemiesExist);
        return;
    }
    errand_.suspend(ctx, party);
    for (Soldier* member : party.members) {
        Order& order = member->order();
        order.inContact = threat != nullptr;
        order.mayMove = false;
        order.watch =
            threat != nullptr ? unit(threat->position().xy() - member->position().xy()) : order.watch;
        if (camps && order.role != Role::Player) {
            send(*member, member->position(), ctx.tuning.coverRadius / 2, true);
        } else if (laps && closeToPost(*member)) {
            send(*member, party.def.patrol[order.serial % party.def.patrol.size()], 0);
        } else if (!camps && !laps) {
            play(ctx, party, *member, *threat);
        }
    }
}

void StandInCommand::play(const Context& ctx, const Party& party, Soldier& soldier, const Threat& threat) {
    if (party.def.control == Control::Brawler) {
        soldier.order().mayHunt = true;
        const Vec3 enemy = party.nearestThreat(soldier.position().xy())->position();
        if (soldier.order().role != Role::Player ||
            groundDistance(soldier.order().posting->anchor, enemy) > 1.5F) {
            send(soldier, enemy.moved(unit(soldier.position().xy() - enemy.xy())), 0);
        }
        return;
    }
    Vec2 heart = threat.position().xy();
    float count = 0;
    for (const Threat& other : party.memory.threats()) {
        heart = other.vacated ? heart : mix(heart, other.position().xy(), 1 / ++count);
    }
    if (party.def.control == Control::Runner) {
        if (closeToPost(soldier)) {
            circle(ctx, soldier, heart, 35, 0);
        }
    } else if (soldier.order().role != Role::Player ||
               (soldier.inPosition() && ctx.since(soldier.lastOrdered()) > flankerStay)) {
        circle(ctx, soldier, heart, 75, ctx.tuning.coverRadius / 2);
    }
}

void StandInCommand::circle(const Context& ctx, Soldier& soldier, Vec2 enemy, Degrees step, Metres reach) {
    const Vec2 out = soldier.position().xy() - enemy;
    const Metres radius = circleRadius + std::max(length(out) - circleRadius, 0.0F) / 3;
    for (int tries = 0; tries < 2; ++tries, way_ = -way_) {
        const std::optional<Vec3> next = ctx.world.nearestGround(
            {enemy + rotated(unit(out), step * way_) * radius, soldier.position().z}, 6);
        if (next && ctx.world.route(soldier.position(), *next, ctx.scratch.route) != RouteStatus::Partial) {
            send(soldier, *next, reach);
            return;
        }
    }
    // There is no room to go round, as in a street, so he goes from side to side.
    way_ = -way_;
    send(soldier,
         placeNear(ctx, soldier.position(),
                   soldier.position().xy() + perpendicular(unit(out)) * (way_ * circleRadius / 2)),
         reach);
}

} // namespace sandtable::ai
