#include "squad/bounding.hpp"

#include "soldier/placement.hpp"
#include "squad/firing_line.hpp"

namespace sandtable::ai {
namespace {

constexpr Seconds longestBound = 8;
constexpr Metres shortestBound = 3.5F;

bool running(const Soldier& soldier) {
    return soldier.order().role == Role::Bounder || soldier.order().role == Role::Withdrawer;
}

} // namespace

void Bounding::start(const Context& ctx, const Party& party, bool everyone) {
    for (Soldier* member : party.members) {
        Order& order = member->order();
        if (!everyone && (!order.lane || order.role == Role::Flanker)) {
            continue;
        }
        order.mayMove = false;
        if (order.role != Role::Line && order.role != Role::Coverer) {
            order.post(Role::Coverer,
                       {member->station(), ctx.tuning.coverRadius / 2, Pace::Run, true, false, {}});
        }
        order.role = Role::Coverer;
    }
    started_ = {};
    lastMoving_ = {};
}

bool Bounding::halfArrived(const Context& ctx, const Party& party, Seconds pause) {
    for (Soldier* member : party.members) {
        if (running(*member) && !member->inPosition() && ctx.since(started_) >= longestBound) {
            // He is held up, and the other half cannot wait for ever.
            member->order().post(
                Role::Coverer, {member->position(), ctx.tuning.coverRadius / 2, Pace::Run, false, false, {}});
        } else if (running(*member) && member->inPosition()) {
            member->order().role = Role::Coverer;
        }
        if (running(*member)) {
            lastMoving_ = ctx.now;
        }
    }
    return ctx.since(lastMoving_) > pause;
}

void Bounding::keepMostUrgent(std::size_t strength) {
    std::sort(candidates_.begin(), candidates_.end(), [](const Candidate& a, const Candidate& b) {
        return a.urgency != b.urgency ? a.urgency > b.urgency : a.soldier->id() < b.soldier->id();
    });
    candidates_.resize(std::min(candidates_.size(), std::max<std::size_t>(strength / 2, 1)));
}

void Bounding::callOut(const Context& ctx, const Party& party, const Soldier* runner) {
    started_ = ctx.now;
    lastMoving_ = ctx.now;
    if (runner == nullptr || party.members.size() < 2) {
        return;
    }
    bool answered = false;
    for (Soldier* member : party.members) {
        if (member == runner) {
            member->voice().mention(ctx.now, Callout::Moving);
        } else if (!answered && !running(*member)) {
            member->voice().mention(ctx.now, Callout::Covering);
            answered = true;
        }
    }
}

void Bounding::press(const Context& ctx, const Party& party, const Frontline& line) {
    if (!halfArrived(ctx, party, ctx.tuning.boundPause)) {
        return;
    }
    candidates_.clear();
    std::size_t strength = 0;
    for (Soldier* member : party.members) {
        if (!inTheLine(*member)) {
            continue;
        }
        ++strength;
        member->order().role = Role::Coverer;
        member->order().mayHunt = true;
        if (member->freeToMove(ctx)) {
            candidates_.push_back({member, -line.depthOf(member->station().xy())});
        }
    }
    keepMostUrgent(strength);

    const Soldier* first = nullptr;
    for (const Candidate& candidate : candidates_) {
        Soldier& soldier = *candidate.soldier;
        const Vec3 here = soldier.station();
        const Threat& enemy = *party.nearestThreat(here.xy());
        // The lanes converge a little, so that the ends of the line get round the enemy's cover.
        const Vec3 goal = placeNear(
            ctx, enemy.position(),
            line.at(-1, line.laneOffset(soldier.order().lane.value_or(0)) * 0.7F + line.enemyOffset));
        const std::optional<Vec3> step = stepToward(ctx, here, goal, ctx.tuning.boundLength);
        const bool forward = line.depthOf(here.xy()) < -shortestBound;
        if (step && forward && groundDistance(here, *step) > shortestBound) {
            const bool inLine = line.depthOf(step->xy()) < 0;
            assign(ctx, soldier, Role::Bounder,
                   {*step, groundDistance(here, *step) * 0.8F, Pace::Run, false, inLine, {}},
                   Reason::Bounding);
            first = first != nullptr ? first : &soldier;
        }
    }
    callOut(ctx, party, first);
}

void Bounding::retreat(const Context& ctx, const Party& party, const Frontline& line, Vec3 rally,
                       ZoneId home) {
    if (!halfArrived(ctx, party, ctx.tuning.boundPause / 4)) {
        return;
    }
    const auto atHome = [&](Vec3 point) {
        return home && contains(ctx.zones[home.index()].outline, point.xy());
    };
    candidates_.clear();
    for (Soldier* member : party.members) {
        member->order().mayHunt = false;
        if (!atHome(member->station())) {
            candidates_.push_back(
                {member, groundDistance(member->station(), rally) + (member->inCover() ? 0.0F : 5.0F)});
        }
    }
    keepMostUrgent(party.members.size());

    const Soldier* first = nullptr;
    for (const Candidate& candidate : candidates_) {
        Soldier& soldier = *candidate.soldier;
        const Metres offset = home || !soldier.order().lane ? 0 : line.laneOffset(*soldier.order().lane) / 2;
        const Vec3 goal = placeNear(ctx, rally, rally.xy() + perpendicular(line.direction) * offset);
        const Metres length = ctx.tuning.boundLength * 1.5F;
        if (const std::optional<Vec3> step = stepToward(ctx, soldier.station(), goal, length)) {
            assign(ctx, soldier, Role::Withdrawer,
                   {*step, length * 0.45F, Pace::Run, false, false, atHome(*step) ? home : ZoneId{}},
                   Reason::Bounding);
            first = first != nullptr ? first : &soldier;
        }
    }
    callOut(ctx, party, first);
}

} // namespace sandtable::ai
