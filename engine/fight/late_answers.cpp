#include "engine/fight/late_answers.hpp"
#include "engine/fight/accepted.hpp"

namespace sandtable {

std::optional<ai::Budget> budgetOf(const Mechanics& mechanics) {
    return mechanics.rayBudget >= 1
               ? std::optional(ai::Budget{static_cast<std::uint32_t>(mechanics.rayBudget),
                                          static_cast<std::uint32_t>(mechanics.routeBudget), true})
               : std::nullopt;
}

void LateAnswers::serve(ai::Forces& forces, ai::World& world, const Mechanics& mechanics) {
    if (!budgetOf(mechanics)) {
        waiting_.clear();
        return;
    }
    waiting_.push_back({{forces.rayQueries().begin(), forces.rayQueries().end()},
                        {forces.routeQueries().begin(), forces.routeQueries().end()}});
    for (; waiting_.size() >= static_cast<std::size_t>(mechanics.answerDelay);
         waiting_.erase(waiting_.begin())) {
        for (ai::RayQuery& ray : waiting_[0].rays) {
            ray.clearFraction = world.clearFraction(ray.from, ray.to, ray.kind);
        }
        accepted(forces.answerRays(waiting_[0].rays));
        for (const ai::RouteQuery& query : waiting_[0].routes) {
            std::vector<ai::Vec3> corners;
            std::vector<ai::RouteLink> links;
            const ai::RouteStatus status = world.routeWithLinks(query.from, query.to, corners, links);
            accepted(forces.answerRoute(query, status, corners, links));
        }
    }
}

} // namespace sandtable
