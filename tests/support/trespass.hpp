#pragma once

#include "engine/fight/frame.hpp"
#include "engine/fight/level.hpp"

#include <fmt/core.h>

namespace sandtable::test {

/// Watches a fight for a soldier who is inside or through a wall, off the map, in the air or under his floor.
class TrespassWatch {
public:
    explicit TrespassWatch(const Level& level) : level_(level) {}

    /// Give it each exact frame in turn. It says what is wrong, if anything is.
    std::string check(const Frame& frame) {
        const Terrain terrain = terrainAt(level_, frame);
        last_.resize(frame.soldiers.size());
        for (const SoldierFrame& soldier : frame.soldiers) {
            std::optional<Vec3>& last = last_[soldier.id.index()];
            const Vec3 now = soldier.body.position;
            const Vec3 before = last.value_or(now);
            last = soldier.crossing ? std::nullopt : std::optional(now);
            const char* fault = last && soldier.alive() ? faultOf(terrain, before, now) : nullptr;
            if (fault != nullptr) {
                return fmt::format("tick {}: soldier {} {} at [{:.2f}, {:.2f}, {:.2f}]", frame.tick,
                                   soldier.id.value, fault, now.x, now.y, now.z);
            }
        }
        return {};
    }

private:
    const char* faultOf(const Terrain& terrain, Vec3 before, Vec3 now) const {
        if (!level_.map.bounds().contains(now.xy()) || groundDistance(before, now) > 0.6F) {
            return "has jumped or left the map";
        }
        if (terrain.solidAt(now) != nullptr || !terrain.clear(before, now, Medium::Walking) ||
            terrain.triangles().blocks(before.raised(1), now.raised(1))) {
            return "is in or through a wall";
        }
        if (!terrain.layered()) {
            return nullptr;
        }
        // A crack in the floor is narrower than his feet.
        const bool borne = std::ranges::any_of(
            std::array<Vec2, 5>{{{0, 0}, {0.25F, 0}, {-0.25F, 0}, {0, 0.25F}, {0, -0.25F}}},
            [&](Vec2 aside) { return terrain.floorUnder(now.moved(aside).raised(0.6F)) > now.z - 0.6F; });
        return borne && std::abs(now.z - before.z) < 1 ? nullptr : "is off his floor";
    }

    const Level& level_;
    std::vector<std::optional<Vec3>> last_; ///< By id; none while he is on a link.
};

} // namespace sandtable::test
