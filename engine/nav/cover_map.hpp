#pragma once

#include "engine/nav/nav_query.hpp"

#include <sandtable/ai/senses.hpp>

namespace sandtable {

/// The cover slots of a map, generated from its geometry: along low obstacles and windows, and at those ends
/// of high ones that a soldier can lean out from. It has every slot that the map can come to have as doors
/// open and walls fall, so ids never change.
class CoverMap {
public:
    /// The map may ban slots, and place its own; one of those that is not on open ground is left out. A mesh
    /// has cover only in `realms`, as `NavMesh::borders` takes them.
    CoverMap(const Map& map, const Terrain& terrain, const NavMesh& mesh, const ai::Physique& body,
             std::span<const IslandId> realms = {});

    /// Indexed by `CoverId`.
    std::span<const ai::CoverSlot> slots() const { return slots_; }
    /// Whether a slot is there while the barriers are as in `now`.
    bool usable(CoverId id, const Terrain& now) const;
    /// The usable slots within `radius` over the ground, on any storey.
    void near(Vec2 point, Metres radius, const Terrain& now, std::vector<ai::CoverSlot>& found) const;

private:
    struct Origin {
        ObstacleId barrier;       ///< That gives the cover, if one does.
        bool nearBarrier = false; ///< A door or another barrier may get in its way.
    };

    void generate(const Terrain& terrain, const NavMesh& mesh, std::span<const IslandId> realms);

    ai::Physique physique_;
    std::vector<ai::CoverSlot> slots_;
    std::vector<Origin> origins_; ///< As `slots_`; empty if the map has no barrier.
    Grid<CoverId> grid_;
};

} // namespace sandtable
