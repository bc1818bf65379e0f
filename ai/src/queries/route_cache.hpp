#pragma once

#include "queries/route.hpp"
#include "queries/ticket.hpp"
#include <sandtable/ai/budget.hpp>

namespace sandtable::ai {

class CheckedWorld;

/// The routes that the host has lately found or has yet to. One serves anyone who can walk straight to its
/// start, and from its end to his own destination.
class RouteCache {
public:
    /// Grows to suit a budget, and then forgets all that it knew.
    void fit(std::uint32_t routesAStep);

    /// Fills `route`, or queues the query and says that it is pending.
    RouteStatus recall(const CheckedWorld& world, const RouteQuery& query, Urgency urgency, Moment now,
                       Route& route);
    /// Replaces `batch` with the queries whose turn it is.
    void takeBatch(std::uint32_t most, Moment now, std::vector<RouteQuery>& batch);
    void learn(const RouteQuery& query, RouteStatus status, const Route& route, Moment now);
    /// Forgets each route that passes an area, and each that did not get there.
    void forget(const Box& area);

    void serialise(auto& w) {
        w("entries", entries_);
        w("queue", queue_);
        w.require(queue_.fits(entries_.size()), "its routes do not hang together");
    }

private:
    struct Entry {
        RouteQuery query;
        Ticket ticket;
        RouteStatus status = RouteStatus::Failed;
        Route route;

        void serialise(auto& w) {
            w("query", query);
            w("ticket", ticket);
            w("status", status);
            w("corners", route.corners);
            w("links", route.links);
            w.require(route.sound() && route.corners.empty() == (status > RouteStatus::Partial),
                      "a route does not fit its status");
        }
    };

    void enqueue(const RouteQuery& query, Urgency urgency, Moment now);

    std::vector<Entry> entries_;
    TicketQueue queue_;
};

} // namespace sandtable::ai
