#include "worlds.hpp"

namespace sandtable::c {

float CallbackWorld::clearFraction(ai::Vec3 from, ai::Vec3 to, ai::LineKind line) const {
    const std::array ends{toC(from), toC(to)};
    return def_.ray(def_.user, ends.data(), &ends[1], toC(line));
}

ai::Flight CallbackWorld::flight(ai::WeaponMode weapon, const ai::ModeFacts& mode, ai::Vec3 from,
                                 ai::Vec3 velocity) const {
    if (def_.flight == nullptr) {
        return SampledWorld::flight(weapon, mode, from, velocity);
    }
    const st_flight_query query{sizeof query, weapon.weapon.value, weapon.mode.value, toC(from),
                                toC(velocity)};
    st_flight flown{sizeof flown, query.start, query.start};
    def_.flight(def_.user, &query, &flown);
    return {fromC(flown.first_contact), fromC(flown.end)};
}

bool CallbackWorld::inWater(ai::Vec3 feet) const {
    const st_vec3 place = toC(feet);
    return def_.in_water != nullptr && def_.in_water(def_.user, &place) != 0;
}

bool CallbackWorld::walkable(ai::Vec3 from, ai::Vec3 to) const {
    const std::array ends{toC(from), toC(to)};
    return wantsSampling() ? SampledWorld::walkable(from, to)
                           : def_.walkable(def_.user, ends.data(), &ends[1]) != 0;
}

std::optional<ai::Vec3> CallbackWorld::nearestGround(ai::Vec3 point, ai::Metres radius) const {
    if (wantsSampling()) {
        return SampledWorld::nearestGround(point, radius);
    }
    const st_vec3 place = toC(point);
    st_vec3 ground = place;
    const st_bool found = def_.nearest_ground(def_.user, &place, radius, &ground);
    return optionalIf(found, fromC(ground));
}

void CallbackWorld::coverNear(ai::Vec3 point, ai::Metres radius, std::vector<ai::CoverSlot>& slots) const {
    if (def_.cover_near != nullptr) {
        const st_vec3 place = toC(point);
        auto cover = fresh<st_cover_list>();
        def_.cover_near(def_.user, &place, radius, &cover);
        Call call;
        for (const st_cover_slot& slot : call.plain(cover.slots, cover.slot_count, "slots")) {
            slots.push_back(fromC(slot));
        }
        // The library reports a slot that has no id.
        slots.resize(slots.size() + (call.ok() ? 0 : 1));
    } else if (generatedCover) {
        std::ranges::copy_if(*generatedCover, std::back_inserter(slots), [&](const ai::CoverSlot& slot) {
            return groundDistance(slot.hide, point) <= radius;
        });
    } else {
        SampledWorld::coverNear(point, radius, slots);
    }
}

ai::LinkState CallbackWorld::linkState(ai::LinkId link) const {
    return def_.link_state != nullptr ? enumFrom<ai::LinkState>(def_.link_state(def_.user, link.value))
                                      : ai::LinkState::Open;
}

ai::RouteStatus routeFrom(Call& call, const st_route& route, std::vector<ai::Vec3>& corners,
                          std::vector<ai::RouteLink>& links) {
    for (const st_vec3 corner : call.plain(route.corners, route.corner_count, "corners")) {
        corners.push_back(fromC(corner));
    }
    for (const st_route_link& link : call.plain(route.links, route.link_count, "links")) {
        links.push_back(fromC(link));
    }
    return enumFrom<ai::RouteStatus>(call.ok() ? route.status : -1);
}

ai::RouteStatus CallbackWorld::routeFor(ai::Metres radius, ai::Metres height, ai::Vec3 from, ai::Vec3 to,
                                        std::vector<ai::Vec3>& corners, std::vector<ai::RouteLink>& links) {
    if (wantsSampling()) {
        return route(from, to, corners);
    }
    const st_route_query query = toC(ai::RouteQuery{from, to, radius, height});
    auto found = fresh<st_route>();
    def_.route(def_.user, &query, &found);
    Call call;
    return routeFrom(call, found, corners, links);
}

} // namespace sandtable::c

using namespace sandtable;
using namespace sandtable::c;

st_result st_create_world(const st_world_def* def, st_world* world) {
    return Call::run([&](Call& call) {
        const st_world_def given = call.read(def);
        const bool routes = given.route != nullptr;
        const ai::Vec2 size = fromC(given.bounds).size();
        if (routes != (given.walkable != nullptr) || routes != (given.nearest_ground != nullptr)) {
            call.fail(ST_RESULT_BAD_ARGUMENT,
                      "a world needs walkable, nearest_ground and route, or none of the three");
        }
        if (!(size.x > 0 && size.y > 0 && std::isfinite(size.x + size.y))) {
            call.fail(ST_RESULT_BAD_ARGUMENT, "the world's bounds are not finite, or have no area");
        }
        if (call.needs(given.ray, "the world's ray") && call.needs(world, "world")) {
            world->id = Worlds::add(std::make_shared<CallbackWorld>(given));
        }
    });
}

st_result st_destroy_world(st_world world) {
    return Worlds::with(world.id, [&](Call& call, const CallbackWorld& found) {
        found.users > 0 ? call.fail(ST_RESULT_REFUSED, "an AI still uses the world; destroy that first")
                        : Worlds::remove(call, world.id);
    });
}

st_result st_sample_world(st_world world, const st_sampling_def* def) {
    return Worlds::with(world.id, [&](Call& call, CallbackWorld& found) {
        const st_sampling_def given = call.read(def);
        const ai::SamplingDef sampling{found.bounds(),
                                       listFrom(call.plain(given.starts, given.start_count, "starts")),
                                       given.spacing, given.highest_step, fromC(given.physique)};
        if (!found.wantsSampling()) {
            call.fail(ST_RESULT_REFUSED, "the world has routes of its own, so there is nothing to sample");
        }
        call.take(call.ok() ? found.sample(sampling) : ai::Status{});
        found.sampled = found.sampled || call.ok();
    });
}

st_result st_generate_cover(st_world world, const st_cover_def* def) {
    return Worlds::with(world.id, [&](Call& call, CallbackWorld& found) {
        const st_cover_def given = call.read(def);
        const std::vector<ai::Outline> outlines = outlinesFrom(call, given.outlines, given.outline_count);
        const std::vector<ai::Border> borders =
            listFrom(call.plain(given.borders, given.border_count, "borders"));
        if (!outlines.empty() && !borders.empty()) {
            call.fail(ST_RESULT_BAD_ARGUMENT, "give outlines or borders, and not both");
        }
        std::vector<ai::CoverSlot> slots;
        if (call.ok()) {
            call.take(borders.empty() ? ai::generateCover(outlines, found, slots, fromC(given.physique))
                                      : ai::generateCover(borders, found, slots, fromC(given.physique)));
        }
        if (call.ok()) {
            found.generatedCover = std::move(slots);
        }
    });
}

st_result st_find_route(st_world world, const st_route_query* query, st_route* route) {
    return Worlds::with(world.id, [&](Call& call, CallbackWorld& found) {
        const ai::RouteQuery asked = fromC(call.read(query));
        if (!std::isfinite(length(asked.from) + length(asked.to))) {
            call.fail(ST_RESULT_REFUSED, "the ends of the route are not finite");
        }
        if (call.strideOf(route) > 0) {
            std::vector<ai::Vec3> corners;
            std::vector<ai::RouteLink> links;
            const ai::RouteStatus status =
                found.routeFor(asked.radius, asked.height, asked.from, asked.to, corners, links);
            call.write(route, {sizeof *route, toC(status), lend(corners, found.lentCorners), countOf(corners),
                               lend(links, found.lentLinks), countOf(links)});
        }
    });
}
