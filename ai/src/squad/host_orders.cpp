#include "squad/host_orders.hpp"

namespace sandtable::ai {

bool acceptPost(const Context& ctx, const Post& post, const char* fault) {
    return ctx.world.passes(usable(post.place) && usable(post.reach) && post.reach >= 0, fault);
}

void takeUpPost(const Context& ctx, Author soldier, MoveOrders& move, const Post& post, RoleTraits traits,
                bool fresh) {
    constexpr Metres samePost = 1; // A post that has moved less than this is the same post.
    const Posting posting{post.place, post.reach, post.run ? Pace::Run : Pace::Walk};
    if (fresh || length(move.posting.anchor - post.place) > samePost ||
        std::abs(move.posting.reach - post.reach) > samePost || move.posting.pace != posting.pace) {
        move.post(Role::Custom, posting);
    }
    if (fresh) {
        announce(ctx, soldier, Reason::PostedByRole, {Role::Custom, 0, {}});
    }
    for (float* scale : {&traits.caution, &traits.fireWeight}) {
        *scale = usable(*scale) ? std::max(*scale, 0.0F) : 1;
    }
    move.customTraits = traits;
    move.target = post.target;
}

ManoeuvreInput HostManoeuvreRun::input(const Context& ctx, const Situation& situation) {
    ctx.scratch.members.clear();
    for (const Soldier* member : situation.party.members) {
        const Orders& orders = member->orders();
        ctx.scratch.members.push_back({{member->id(), member->body(), member->role()},
                                       member->specialty(),
                                       member->lane(),
                                       !orders.claimants[0],
                                       orders.owners[0] == entry_.id,
                                       member->inPosition()});
    }
    beliefs_ = situation.party.memory.beliefs(ctx);
    return {ctx.now.seconds,
            situation.party.def.id,
            situation.state,
            confidenceOf(situation.party.members),
            situation.front.line(),
            ctx.scratch.members,
            beliefs_};
}

ManoeuvreBid HostManoeuvreRun::bid(const Context& ctx, const Situation& situation) {
    const ManoeuvreBid given = entry_.manoeuvre->bid(input(ctx, situation), memory_);
    const bool finite = std::all_of(given.terms.begin(), given.terms.end(),
                                    [](const BidTerm& term) { return usable(term.value); });
    return ctx.world.passes(finite, "CustomManoeuvre::bid gave a term that is not finite") ? given
                                                                                           : ManoeuvreBid{};
}

ManoeuvreResult HostManoeuvreRun::lead(const Context& ctx, const Situation& situation, Crew& crew) {
    ctx.scratch.orders.clear();
    const ManoeuvreResult result = entry_.manoeuvre->lead(input(ctx, situation), memory_, ctx.scratch.orders);
    if (result.state != ManoeuvreState::Running) {
        return result.state == ManoeuvreState::Done ? result : ManoeuvreResult::failed(result.why);
    }
    for (const ManoeuvreOrder& order : ctx.scratch.orders) {
        const Soldier* soldier = situation.party.member(order.soldier);
        if (soldier != nullptr && crew.available(*soldier) &&
            acceptPost(
                ctx, order.post,
                "CustomManoeuvre::lead gave a place or a reach that is not finite, or a negative reach")) {
            crew.claim(*soldier);
            crew.move(*soldier).leavesLine = true;
            takeUpPost(ctx, {soldier->id(), soldier->squad()}, crew.move(*soldier), order.post, order.traits,
                       !crew.had(*soldier));
        }
    }
    return result;
}

} // namespace sandtable::ai
