#pragma once

#include <sandtable/ai/sampled_world.hpp>

#include <algorithm>
#include <array>
#include <tuple>

namespace sandtable::ai {

/// A level of boxes that answers rays alone: a yard with low walls, and a deck 3 m up with a stair on each
/// side.
class BoxLevel : public SampledWorld {
public:
    mutable std::uint32_t rays = 0; ///< How many have been cast.
    std::uint32_t routes = 0;

    BoxLevel() {
        add({-1, -1, -1}, {61, 31, 0});
        add({26, 10, 2.8F}, {34, 20, 3});
        add({29.8F, 0, 0}, {30.2F, 8, 2.5F});
        for (int step = 0; step < 12; ++step) {
            const auto number = static_cast<float>(step);
            add({20 + number / 2, 14, 0}, {20.5F + number / 2, 16, (number + 1) / 4});
            add({39.5F - number / 2, 14, 0}, {40 - number / 2, 16, (number + 1) / 4});
        }
        for (const Vec2 at :
             {Vec2{12, 6}, Vec2{14, 20}, Vec2{22, 24}, Vec2{38, 4}, Vec2{45, 8}, Vec2{47, 21}}) {
            add({at, 0}, {at.x + 0.6F, at.y + 4, 1.1F});
        }
    }

    static SamplingDef sampling() { return {.bounds = {{0, 0}, {60, 30}}, .starts = {{2, 2, 0}}}; }
    void add(Vec3 low, Vec3 high) { boxes_.push_back({low, high}); }

    float cast(Vec3 from, Vec3 to) const {
        float nearest = 1;
        for (const auto& [low, high] : boxes_) {
            float enters = 0;
            float leaves = 1;
            for (const auto axis : {&Vec3::x, &Vec3::y, &Vec3::z}) {
                const float run = to.*axis != from.*axis ? to.*axis - from.*axis : 1e-9F;
                const float a = (low.*axis - from.*axis) / run;
                const float b = (high.*axis - from.*axis) / run;
                enters = std::max(enters, std::min(a, b));
                leaves = std::min(leaves, std::max(a, b));
            }
            nearest = enters < leaves ? std::min(nearest, enters) : nearest;
        }
        return nearest;
    }

    float clearFraction(Vec3 from, Vec3 to, LineKind /*kind*/) const override {
        ++rays;
        return cast(from, to);
    }
    RouteStatus route(Vec3 from, Vec3 to, std::vector<Vec3>& corners) override {
        ++routes;
        return SampledWorld::route(from, to, corners);
    }

private:
    std::vector<std::array<Vec3, 2>> boxes_;
};

} // namespace sandtable::ai
