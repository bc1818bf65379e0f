#include "queries/route_cache.hpp"
#include "checked_world.hpp"
#include "positions/routes.hpp"

namespace sandtable::ai {

namespace {

/// How far the ends of two queries are apart, in all. It is very large for bodies that differ.
Metres gapBetween(const RouteQuery& a, const RouteQuery& b) {
    return a.radius == b.radius && a.height == b.height ? length(a.from - b.from) + length(a.to - b.to)
                                                        : largestNumber;
}

/// Joins the ends of a route to those of a query by straight walks. False if something is in the way.
bool splice(const CheckedWorld& world, const RouteQuery& found, const RouteQuery& wanted, Route& route) {
    std::vector<Vec3>& corners = route.corners;
    if (corners.empty()) {
        return length(found.from - wanted.from) < 0.3F;
    }
    if (found.to != wanted.to && length(found.to - wanted.to) > 0.05F) {
        if (!world.walkable(corners.back(), wanted.to)) {
            return false;
        }
        corners.push_back(wanted.to);
    }
    const bool startsAtLink = !route.links.empty() && route.links[0].corner == 0;
    if (length(found.from - wanted.from) < 0.05F) {
        return true;
    }
    if (corners.size() > 1 && !startsAtLink && world.walkable(wanted.from, corners[1])) {
        corners[0] = wanted.from;
        return true;
    }
    corners.insert(corners.begin(), wanted.from);
    for (RouteLink& link : route.links) {
        ++link.corner;
    }
    return world.walkable(corners[0], corners[1]);
}

} // namespace

void RouteCache::fit(std::uint32_t routesAStep) {
    const std::size_t size = std::clamp<std::size_t>(std::size_t{routesAStep} * 64, 256, 2048);
    if (size > entries_.size()) {
        entries_.assign(size, {});
        queue_.reset(size);
        for (Entry& entry : entries_) {
            entry.route.reserve(usualCorners);
        }
    }
}

RouteStatus RouteCache::recall(const CheckedWorld& world, const RouteQuery& query, Urgency urgency,
                               Moment now, Route& route) {
    constexpr Seconds keptFor = 8;
    // The survey measures its routes, so no other will do for one of those.
    Metres least = urgency == Urgency::Learning ? 0.01F : 4;
    const Entry* nearest = nullptr;
    for (const Entry& entry : entries_) {
        if (std::abs(entry.query.to.x - query.to.x) < least && now - entry.ticket.answered < keptFor &&
            gapBetween(entry.query, query) < least &&
            (entry.status == RouteStatus::Complete || entry.query.to == query.to)) {
            least = gapBetween(entry.query, query);
            nearest = &entry;
        }
    }
    if (nearest != nullptr) {
        route = nearest->route;
        if (splice(world, nearest->query, query, route)) {
            return nearest->status;
        }
    }
    route.clear();
    if (urgency != Urgency::Never) {
        enqueue(query, urgency, now);
    }
    return RouteStatus::Pending;
}

void RouteCache::enqueue(const RouteQuery& query, Urgency urgency, Moment now) {
    const Metres alike = urgency == Urgency::Learning ? 0.01F : 1.5F;
    auto entry = std::ranges::find_if(entries_, [&](const Entry& each) {
        return each.ticket.state != TicketState::Idle && gapBetween(each.query, query) < alike;
    });
    if (entry == entries_.end()) {
        entry = std::ranges::min_element(entries_, {}, [](const Entry& each) {
            return std::max(each.ticket.wanted, each.ticket.answered);
        });
        entry->query = query;
        entry->ticket = {};
    }
    entry->ticket.wanted = now;
    queue_.want(entry->ticket, static_cast<std::size_t>(entry - entries_.begin()), urgency, now);
}

void RouteCache::takeBatch(std::uint32_t most, Moment now, std::vector<RouteQuery>& batch) {
    batch.clear();
    queue_.serve(entries_, most, now, [&](const Entry& entry) { batch.push_back(entry.query); });
}

void RouteCache::learn(const RouteQuery& query, RouteStatus status, const Route& route, Moment now) {
    for (Entry& entry : entries_) {
        if (entry.query != query || entry.ticket.state == TicketState::Idle) {
            continue;
        }
        entry.ticket.state = TicketState::Idle;
        if (status != RouteStatus::Pending) {
            entry.ticket.answer(now);
            entry.status = status;
            entry.route = route;
        }
    }
}

void RouteCache::forget(const Box& area) {
    for (Entry& entry : entries_) {
        if (entry.ticket.known() &&
            (entry.status != RouteStatus::Complete || passesNear(entry.route.corners, area))) {
            entry.ticket = {};
        }
    }
}

} // namespace sandtable::ai
