#include "checked_world.hpp"

namespace sandtable::ai {

namespace {

bool linksFit(const Route& route) {
    return std::ranges::is_sorted(route.links, {}, &RouteLink::corner) &&
           std::all_of(route.links.begin(), route.links.end(), [&](const RouteLink& link) {
               return link.id && link.kind <= LinkKind::Drop && link.corner < route.corners.size() &&
                      usable(link.width);
           });
}

} // namespace

float CheckedWorld::recallRay(Vec3 from, Vec3 to, LineKind kind) {
    if (const std::optional<float> known =
            rationing_->rays.recall({from, to, kind}, urgency_, rationing_->now)) {
        return *known;
    }
    unanswered_ += urgency_ != Urgency::Never ? 1 : 0;
    return guessClearFraction(rationing_->ground, from, to);
}

RouteStatus CheckedWorld::route(Vec3 from, Vec3 to, Route& route, const BodyDef* body) {
    const RouteQuery query = body != nullptr
                                 ? RouteQuery{from, to, body->physique.radius, body->physique.standing}
                                 : RouteQuery{from, to};
    if (rationed() && body == nullptr && walkable(from, to)) {
        route.clear();
        route.corners.assign({from, to});
        return RouteStatus::Complete;
    }
    const RouteStatus status = rationed()
                                   ? rationing_->routes.recall(*this, query, urgency_, rationing_->now, route)
                                   : askRoute(query, route);
    unanswered_ += status == RouteStatus::Pending ? 1 : 0;
    return status;
}

RouteStatus CheckedWorld::askRoute(const RouteQuery& query, Route& route) {
    route.clear();
    return vetted(query.radius > 0 ? host_.routeFor(query.radius, query.height, query.from, query.to,
                                                    route.corners, route.links)
                                   : host_.routeWithLinks(query.from, query.to, route.corners, route.links),
                  route);
}

RouteStatus CheckedWorld::vetted(RouteStatus status, Route& route) {
    const bool found = status != RouteStatus::Pending && status != RouteStatus::Failed;
    if (found &&
        !(passes(status <= RouteStatus::Partial && !route.corners.empty() && allUsable(route.corners),
                 "World::route found a route with no corners, or one that is not finite") &&
          passes(linksFit(route), "World::routeWithLinks gave a link that has no id, is out of order, or is "
                                  "past the last corner"))) {
        status = RouteStatus::Failed;
    }
    if (status > RouteStatus::Partial) {
        route.clear();
    }
    // A route may end at a door, which is then not crossed.
    std::erase_if(route.links,
                  [&](const RouteLink& link) { return link.corner + 1 == route.corners.size(); });
    return status;
}

} // namespace sandtable::ai
