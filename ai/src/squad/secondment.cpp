#include "squad/secondment.hpp"

namespace sandtable::ai {
namespace {

constexpr Seconds shortestSecondment = 2;
/// A post that has moved less than this is the same post.
constexpr Metres samePost = 1;

void takeUp(const Context& ctx, Soldier& soldier, const Post& post) {
    Order& order = soldier.order();
    const Posting posting{post.place, post.reach, post.run ? Pace::Run : Pace::Walk, false, false, {}};
    if (order.role != Role::Custom) {
        soldier.standEasy(ctx);
        order.seconded = ctx.now;
        assign(ctx, soldier, Role::Custom, posting, Reason::PostedByRole);
    } else if (length(order.posting->anchor - post.place) > samePost ||
               std::abs(order.posting->reach - post.reach) > samePost ||
               order.posting->pace != posting.pace) {
        order.post(Role::Custom, posting);
    }
    order.customTraits = soldier.customRole()->traits();
    for (float* scale : {&order.customTraits.caution, &order.customTraits.fireWeight}) {
        *scale = usable(*scale) ? std::max(*scale, 0.0F) : 1;
    }
    order.assigned = post.target;
    const Threat* target = soldier.target();
    order.inContact = target != nullptr && ctx.since(target->updated) < ctx.tuning.contactTime;
    order.watch = target != nullptr ? unit(target->position().xy() - soldier.position().xy()) : order.watch;
}

} // namespace

bool Secondment::think(const Context& ctx, const Party& party, const SquadStatus& squad) {
    bool changed = false;
    for (Soldier* member : party.members) {
        const bool away = member->seconded();
        if (const std::optional<Post> post =
                member->customRole() != nullptr ? ask(ctx, party, squad, *member) : std::nullopt) {
            takeUp(ctx, *member, *post);
        } else if (away && ctx.since(member->order().seconded) >= shortestSecondment) {
            member->standEasy(ctx);
            announce(ctx, {member->id(), member->squad()}, Reason::RoleOver, {Role::Idle, 0, {}});
        }
        changed = changed || away != member->seconded();
    }
    return changed;
}

std::optional<Post> Secondment::ask(const Context& ctx, const Party& party, const SquadStatus& squad,
                                    const Soldier& soldier) {
    mates_.clear();
    for (const Soldier* other : party.members) {
        if (other != &soldier) {
            mates_.push_back({other->id(), other->body(), other->order().role});
        }
    }
    const FixedList<Belief, maxThreats> beliefs = soldier.memory().beliefs(ctx);
    const std::optional<Post> post = soldier.customRole()->post(
        {ctx.now.seconds, soldier.id(), soldier.body(), soldier.morale().level(),
         soldier.seconded() && soldier.inPosition(), beliefs, mates_, squad.state, squad.frontline});
    const bool sound = !post || (usable(post->place) && usable(post->reach) && post->reach >= 0);
    return ctx.world.passes(
               sound, "CustomRole::post gave a place or a reach that is not finite, or a negative reach")
               ? post
               : std::nullopt;
}

} // namespace sandtable::ai
