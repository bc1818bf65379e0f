#include "team/link_queues.hpp"

namespace sandtable::ai {
namespace {

/// One who comes this soon after the first man on the other side still crosses with his own.
constexpr Seconds sameParty = 3;
/// Between two who follow each other through a door.
constexpr Metres followingGap = 0.9F;

bool opposed(const Passage& a, const Passage& b) {
    return dot(a.way, b.way) < 0;
}

} // namespace

void LinkQueues::renew(const Context& ctx, SoldierId id, const Passage& passage) {
    const auto his = std::ranges::find(tickets_, id, &Ticket::soldier);
    if (his != tickets_.end() && his->link == passage.link && !opposed(*his, passage)) {
        static_cast<Passage&>(*his) = passage;
        his->renewed = ctx.now;
        return;
    }
    if (his != tickets_.end()) {
        tickets_.erase(his);
    }
    tickets_.insert(std::ranges::upper_bound(tickets_, passage.link, {}, &Ticket::link),
                    {passage, id, ctx.now, ctx.now});
}

void LinkQueues::settle(const Context& ctx) {
    std::erase_if(tickets_, [&](const Ticket& ticket) { return ticket.renewed != ctx.now; });
    for (auto first = tickets_.begin(); first != tickets_.end();) {
        const auto last =
            std::find_if(first, tickets_.end(), [&](const Ticket& t) { return t.link != first->link; });
        const std::span<Ticket> queue(first, last);
        for (Ticket& ticket : queue) {
            if (ticket.turn == LinkTurn::GiveWay && !mustGiveWay(queue, ticket)) {
                ticket.turn = LinkTurn::Follow;
            }
        }
        for (Ticket& ticket : queue) {
            if (ticket.turn != LinkTurn::GiveWay) {
                ticket.turn = mustFollow(queue, ticket) ? LinkTurn::Follow : LinkTurn::Go;
            }
        }
        first = last;
    }
}

bool LinkQueues::mustGiveWay(std::span<const Ticket> queue, const Ticket& ticket) {
    // One who stands in the doorway gets out of the way soonest by going on.
    const bool inTheDoor = ticket.open && ticket.toGo < 0.2F;
    return !inTheDoor && std::any_of(queue.begin(), queue.end(), [&](const Ticket& other) {
        return opposed(other, ticket) &&
               (other.turn != LinkTurn::GiveWay || ticket.joined - other.joined > sameParty);
    });
}

bool LinkQueues::mustFollow(std::span<const Ticket> queue, const Ticket& ticket) {
    return ticket.toGo >= 0 && std::any_of(queue.begin(), queue.end(), [&](const Ticket& other) {
               const bool ahead =
                   other.turn != LinkTurn::GiveWay && !opposed(other, ticket) &&
                   std::pair(other.toGo, other.soldier) < std::pair(ticket.toGo, ticket.soldier);
               return ahead && (ticket.open ? ticket.toGo - other.toGo < followingGap : other.toGo >= 0);
           });
}

LinkTurn LinkQueues::turnOf(SoldierId id, LinkId link) const {
    auto ticket = std::ranges::lower_bound(tickets_, link, {}, &Ticket::link);
    for (; ticket != tickets_.end() && ticket->link == link; ++ticket) {
        if (ticket->soldier == id) {
            return ticket->turn;
        }
    }
    return LinkTurn::None;
}

} // namespace sandtable::ai
