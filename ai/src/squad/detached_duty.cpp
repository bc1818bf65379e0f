#include "squad/detached_duty.hpp"

#include "squad/host_orders.hpp"

namespace sandtable::ai {
namespace {

constexpr Seconds shortestDuty = 2;

std::optional<Post> askRole(const Context& ctx, std::span<Soldier* const> members, const SquadStatus& squad,
                            const Soldier& soldier) {
    ctx.scratch.mates.clear();
    for (const Soldier* other : members) {
        if (other != &soldier && other->placed()) {
            ctx.scratch.mates.push_back({other->id(), other->body(), other->role()});
        }
    }
    const FixedList<Belief, maxThreats> beliefs = soldier.memory().beliefs(ctx);
    const std::optional<Post> post =
        soldier.def().role->post({ctx.now.seconds, soldier.id(), soldier.body(), soldier.morale().level(),
                                  soldier.detached() && soldier.inPosition(), beliefs, ctx.scratch.mates,
                                  squad.state, squad.frontline});
    return post && acceptPost(
                       ctx, *post,
                       "CustomRole::post gave a place or a reach that is not finite, or a negative reach")
               ? post
               : std::nullopt;
}

void detach(const Context& ctx, Soldier& soldier, const Post& post) {
    Orders& orders = soldier.orders();
    const bool fresh = !orders.detached;
    if (fresh) {
        soldier.standEasy(ctx);
        orders.detached = ctx.now;
    }
    takeUpPost(ctx, {soldier.id(), soldier.squad()}, orders.move, post, soldier.def().role->traits(), fresh);
    const Threat* target = soldier.target();
    orders.briefing.inContact = target != nullptr && ctx.since(target->updated) < ctx.tuning.contactTime;
    orders.move.facing = target != nullptr
                             ? std::optional(unit(target->position().xy() - soldier.position().xy()))
                             : std::nullopt;
}

} // namespace

bool runDetachedDuty(const Context& ctx, std::span<Soldier* const> members, std::span<Soldier* const> mates,
                     const SquadStatus& squad) {
    bool changed = false;
    for (Soldier* member : members) {
        const std::optional<Moment> since = member->orders().detached;
        if (const std::optional<Post> post =
                member->def().role != nullptr ? askRole(ctx, mates, squad, *member) : std::nullopt) {
            detach(ctx, *member, *post);
        } else if (since && ctx.since(*since) >= shortestDuty) {
            member->standEasy(ctx);
            announce(ctx, {member->id(), member->squad()}, Reason::RoleOver, {Role::Idle, 0, {}});
        }
        changed = changed || since.has_value() != member->detached();
    }
    return changed;
}

} // namespace sandtable::ai
