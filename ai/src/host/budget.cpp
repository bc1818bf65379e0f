#include "host/checks.hpp"
#include "host/state.hpp"

namespace sandtable::ai {

// The host's side of a budget: the batch of each step, and the answers to it.

void ForcesState::applyBudget() {
    world.ration(setup.budget ? &rationing : nullptr);
    if (setup.budget) {
        armies.rays.fit(setup.budget->rays);
        armies.routes.fit(setup.budget->routes);
        rayBatch.reserve(setup.budget->rays);
        routeBatch.reserve(setup.budget->routes);
    } else {
        // Nobody keeps them up to date from now on.
        armies.rays = {};
        armies.routes = {};
    }
}

void ForcesState::spendBudget() {
    rayBatch.clear();
    routeBatch.clear();
    if (!setup.budget) {
        return;
    }
    armies.rays.takeBatch(setup.budget->rays, armies.now, rayBatch);
    armies.routes.takeBatch(setup.budget->routes, armies.now, routeBatch);
    if (setup.budget->deferred) {
        return;
    }
    for (RayQuery& ray : rayBatch) {
        ray.clearFraction = world.askRay(ray.from, ray.to, ray.kind);
        armies.rays.learn(ray, armies.now);
    }
    for (const RouteQuery& query : routeBatch) {
        const RouteStatus status = world.askRoute(query, scratch.route);
        armies.routes.learn(query, status, scratch.route, armies.now);
    }
    rayBatch.clear();
    routeBatch.clear();
}

Status Forces::setBudget(std::optional<Budget> budget) {
    Status status = state_->ready();
    status = status ? checkBudget(budget) : status;
    if (status) {
        state_->setup.budget = budget;
        state_->applyBudget();
    }
    return status;
}

std::span<const RayQuery> Forces::rayQueries() const {
    return state_->rayBatch;
}

std::span<const RouteQuery> Forces::routeQueries() const {
    return state_->routeBatch;
}

Status Forces::answerRays(std::span<const RayQuery> answers) {
    ForcesState& state = *state_;
    const auto sound = [](const RayQuery& ray) {
        return usable(ray.from) && usable(ray.to) && usable(ray.clearFraction) && ray.kind <= LineKind::Shot;
    };
    if (Status status = state.ready(); !status || !std::ranges::all_of(answers, sound)) {
        return status ? Status{"an answer to a ray has a number that is not finite, or no kind"} : status;
    }
    for (const RayQuery& answer : answers) {
        state.armies.rays.learn(answer, state.armies.now);
    }
    return {};
}

Status Forces::answerRoute(const RouteQuery& query, RouteStatus status, std::span<const Vec3> corners,
                           std::span<const RouteLink> links) {
    ForcesState& state = *state_;
    if (Status ready = state.ready(); !ready) {
        return ready;
    }
    Route& route = state.scratch.route;
    route.corners.assign(corners.begin(), corners.end());
    route.links.assign(links.begin(), links.end());
    const RouteStatus vetted = state.world.vetted(status, route);
    if (const char* wrong = state.world.takeFault()) {
        return {wrong};
    }
    state.armies.routes.learn(query, vetted, route, state.armies.now);
    return {};
}

} // namespace sandtable::ai
