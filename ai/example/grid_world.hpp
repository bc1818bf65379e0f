#pragma once

#include <sandtable/ai/outline.hpp>

#include <string>

namespace example {

using namespace sandtable::ai;

/// Stops the game if the library has refused something.
void require(const Status& status);

/// A level of square cells: '#' is a wall, 'o' a barricade to crouch behind, and anything else is floor.
/// This is all that the library needs to know of a game's geometry.
class GridWorld final : public World {
public:
    static constexpr Metres cellSize = 2;

    explicit GridWorld(std::vector<std::string> rows);

    const std::vector<std::string>& rows() const { return rows_; }
    bool open(Vec2 point) const { return heightAt(point) == 0; }
    /// One for each run of like cells in a row.
    std::vector<Outline> outlines() const;

    Box bounds() const override;
    float clearFraction(Vec3 from, Vec3 to, LineKind kind) const override;
    bool walkable(Vec3 from, Vec3 to) const override;
    std::optional<Vec3> nearestGround(Vec3 point, Metres radius) const override;
    RouteStatus route(Vec3 from, Vec3 to, std::vector<Vec3>& corners) override;
    void coverNear(Vec3 point, Metres radius, std::vector<CoverSlot>& slots) const override;

private:
    Metres heightAt(Vec2 point) const;
    std::size_t cellAt(Vec2 point) const;
    Vec2 centreOf(std::size_t cell) const;

    std::vector<std::string> rows_;
    std::vector<CoverSlot> slots_;
};

} // namespace example
