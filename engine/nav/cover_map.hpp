#pragma once

#include "engine/nav/nav_query.hpp"

#include <sandtable/ai/senses.hpp>

namespace sandtable {

/// The cover slots of a map, generated from its geometry: along low obstacles and windows, and at those ends
/// of high ones that a soldier can lean out from.
class CoverMap {
public:
    /// The map may ban slots, and place its own; one of those that is not on open ground is left out.
    CoverMap(const Map& map, const Terrain& terrain, const NavMesh& mesh, const ai::Physique& physique);

    /// Indexed by `CoverId`.
    std::span<const ai::CoverSlot> slots() const { return slots_; }
    void near(Vec2 point, Metres radius, std::vector<ai::CoverSlot>& found) const;

private:
    std::vector<ai::CoverSlot> slots_;
    Grid<CoverId> grid_;
};

} // namespace sandtable
