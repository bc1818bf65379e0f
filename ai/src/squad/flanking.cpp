#include "squad/flanking.hpp"

#include "soldier/exposure.hpp"
#include "soldier/placement.hpp"

namespace sandtable::ai {
namespace {

constexpr Metres areaRadius = 6;
constexpr Metres longestWay = 75;
constexpr Seconds retryAfter = 3;
/// So many must stay behind to hold the enemy's attention.
constexpr std::ptrdiff_t leastInLine = 2;

struct Plan {
    Soldier* soldier = nullptr;
    float side = 1;
    Vec3 corner; ///< Out to the side, on the squad's own ground.
    Vec3 spot;
    float cost = 0;
};

/// The length of a walk, with each metre in an enemy's view counting double. Nothing if it passes close to
/// one.
std::optional<float> costOf(const Context& ctx, const Party& party, Vec3 from, Vec3 to) {
    constexpr Metres stride = 4;
    if (ctx.world.route(from, to, ctx.scratch.route) != RouteStatus::Complete) {
        return std::nullopt;
    }
    const Metres length = pathLength(ctx.scratch.route);
    if (length > longestWay) {
        return std::nullopt;
    }
    float cost = length;
    for (int i = 1; static_cast<float>(i) * stride < length; ++i) {
        const Vec3 point = pointAlong(ctx.scratch.route, static_cast<float>(i) * stride);
        const Vec3 enemy = party.nearestThreat(point.xy())->position();
        if (ctx.world.clear(ctx.physique.eye(point, Stance::Stand), ctx.physique.eye(enemy, Stance::Stand),
                            LineKind::Sight)) {
            if (groundDistance(point, enemy) < ctx.tuning.flankClearance * 0.8F) {
                return std::nullopt;
            }
            cost += stride;
        }
    }
    return cost;
}

std::optional<Plan> planFor(const Context& ctx, const Party& party, const Frontline& line, Soldier& soldier,
                            float side) {
    const Vec3 here = soldier.station();
    std::optional<Plan> best;
    for (const float wide : {1.0F, 1.6F, 0.5F}) {
        for (const float deep : {0.5F, 0.0F}) {
            const Metres offset =
                line.enemyOffset + side * (line.enemyWidth / 2 + ctx.tuning.flankClearance * wide);
            const std::optional<Vec3> spot = ctx.world.nearestGround(
                {line.at(line.neutralDepth + line.enemyDepth * deep, offset), here.z}, 3);
            const Threat* enemy = spot ? party.nearestThreat(spot->xy()) : nullptr;
            if (enemy == nullptr ||
                groundDistance(*spot, enemy->position()) < ctx.tuning.flankClearance * 0.8F ||
                !canFireAt(ctx, *spot, enemy->position())) {
                continue;
            }
            const Vec3 corner =
                placeNear(ctx, here, line.at(std::min(line.depthOf(here.xy()) + 6, 0.0F), offset + side * 3));
            const std::optional<float> cost = costOf(ctx, party, corner, *spot);
            const float total = cost.value_or(0) + groundDistance(here, corner) - 20 * deep;
            if (cost && (!best || total < best->cost)) {
                best = Plan{&soldier, side, corner, *spot, total};
            }
        }
    }
    return best;
}

} // namespace

void Flanking::send(const Context& ctx, const Party& party, Front& front) {
    const auto inLine = std::count_if(party.members.begin(), party.members.end(), [](const Soldier* s) {
        return s->order().lane && s->order().role != Role::Flanker;
    });
    // A second flanker goes only from a squad that can well spare him.
    if (ctx.now < nextTry_ || ctx.tuning.flankTime <= 0 || flanks_.full() ||
        inLine <= (flanks_.empty() ? leastInLine : 2 * leastInLine)) {
        return;
    }
    nextTry_ = ctx.now + retryAfter;
    const Frontline& line = *front.line();
    std::optional<Plan> best;
    for (Soldier* member : party.members) {
        const float side = member->order().lane == 0 ? -1.0F : 1.0F;
        const bool endLane = member->order().lane == 0 || member->order().lane == line.lanes - 1;
        if (endLane && member->order().role != Role::Flanker && member->freeToMove(ctx) &&
            (flanks_.empty() || flanks_[0].side != side)) {
            const std::optional<Plan> plan = planFor(ctx, party, line, *member, side);
            best = plan && (!best || plan->cost < best->cost) ? plan : best;
        }
    }
    if (best) {
        Soldier& soldier = *best->soldier;
        front.leaveGhost(ctx, soldier);
        assign(ctx, soldier, Role::Flanker, {best->corner, 0, Pace::Run, false, false, {}},
               Reason::OpenFlank);
        soldier.voice().shout(ctx.now, Callout::Flanking);
        flanks_.add({soldier.id(), best->side, best->spot, false, ctx.now});
    }
}

void Flanking::lead(const Context& ctx, const Party& party, bool recall) {
    for (Flank& flank : flanks_) {
        Soldier* soldier = party.member(flank.soldier);
        if (soldier == nullptr || soldier->order().role != Role::Flanker) {
            flank.soldier = {};
            continue;
        }
        Order& order = soldier->order();
        order.mayHunt = flank.turnedIn;
        order.mayMove = true;
        if (recall || ctx.since(flank.began) > ctx.tuning.flankTime) {
            assign(ctx, *soldier, Role::Line, {soldier->station(), areaRadius, Pace::Run, true, false, {}},
                   Reason::FlankOver);
            flank.soldier = {};
            nextTry_ = ctx.now + 3 * retryAfter;
        } else if (!flank.turnedIn && (soldier->inPosition() ||
                                       groundDistance(soldier->position(), order.posting->anchor) < 3)) {
            order.post(Role::Flanker, {flank.spot, areaRadius, Pace::Run, false, false, {}});
            flank.turnedIn = true;
        }
    }
    flanks_.removeIf([](const Flank& flank) { return !flank.soldier; });
}

std::vector<FlankArea> Flanking::describe() const {
    std::vector<FlankArea> areas;
    for (const Flank& flank : flanks_) {
        areas.push_back({flank.soldier, flank.spot, areaRadius});
    }
    return areas;
}

} // namespace sandtable::ai
