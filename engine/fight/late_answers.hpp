#pragma once

#include "engine/content/assets/tuning.hpp"
#include <sandtable/ai/forces.hpp>
#include <vector>

namespace sandtable {

/// Nothing unless the map has set one.
std::optional<ai::Budget> budgetOf(const Mechanics& mechanics);

/// Answers the AI's rays and routes some ticks after it asked, as a game with a budget does.
class LateAnswers {
public:
    /// Call after each step of the AI.
    void serve(ai::Forces& forces, ai::World& world, const Mechanics& mechanics);

private:
    struct Batch {
        std::vector<ai::RayQuery> rays;
        std::vector<ai::RouteQuery> routes;
    };

    std::vector<Batch> waiting_; ///< The oldest first.
};

} // namespace sandtable
