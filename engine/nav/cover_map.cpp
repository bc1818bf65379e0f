#include "engine/nav/cover_map.hpp"

#include <sandtable/core/cover_builder.hpp>

namespace sandtable {
namespace {

class Generator final : public ai::CoverBuilder {
public:
    Generator(const Terrain& terrain, const NavMesh& mesh, const ai::Physique& physique,
              std::vector<ai::CoverSlot>& slots)
        : CoverBuilder(physique, slots), terrain_(terrain), query_(mesh),
          eye_(physique.standing - physique.eyeDrop) {}

    void add(const Obstacle& obstacle) {
        const bool window =
            obstacle.kind == ObstacleKind::Window && obstacle.sill < eye_ - 0.1F && obstacle.lintel > eye_;
        const Shelter shelter{window ? obstacle.sill : obstacle.height, obstacle.raisesGround()};
        const auto* circle = obstacle.cut ? nullptr : std::get_if<CircleShape>(&obstacle.shape);
        circle != nullptr ? addRound(circle->centre, circle->radius, shelter)
                          : addRings(obstacle.footprint.rings, shelter);
    }

private:
    Vec3 onGround(Vec3 point) const override { return terrain_.onGround(point.xy()); }
    std::optional<Vec3> footing(Vec3 point) const override {
        const std::optional<NavPoint> ground =
            Box{{}, terrain_.size()}.contains(point.xy()) ? query_.nearest(point.xy(), 0.1F) : std::nullopt;
        return ground ? std::optional(ground->position) : std::nullopt;
    }
    bool clear(Vec3 from, Vec3 to) const override { return terrain_.clear(from, to, Medium::Solid); }
    bool walkable(Vec3 from, Vec3 to) const override { return query_.walkable(from.xy(), to.xy()); }

    const Terrain& terrain_;
    NavQuery query_;
    Metres eye_;
};

} // namespace

CoverMap::CoverMap(const Map& map, const Terrain& terrain, const NavMesh& mesh, const ai::Physique& physique)
    : grid_(terrain.size(), 8) {
    Generator generator(terrain, mesh, physique, slots_);
    for (const Obstacle& obstacle : terrain.obstacles()) {
        if (obstacle.kind != ObstacleKind::NoGo && obstacle.kind != ObstacleKind::Ramp) {
            generator.add(obstacle);
        }
    }
    for (const CoverBan& ban : map.coverBans) {
        std::erase_if(slots_,
                      [&](const ai::CoverSlot& slot) { return ai::contains(ban.outline, slot.hide.xy()); });
    }
    const NavQuery query(mesh);
    for (const PlacedSlot& placed : map.slots) {
        const std::optional<NavPoint> hide = query.nearest(placed.at.xy(), PlacedSlot::snap);
        const std::optional<NavPoint> fire =
            query.nearest(placed.fire.value_or(placed.at).xy(), PlacedSlot::snap);
        if (hide && fire) {
            slots_.push_back({{},
                              placed.fire ? ai::CoverKind::High : ai::CoverKind::Low,
                              hide->position,
                              fire->position,
                              ai::direction(placed.facing)});
        }
    }
    for (std::size_t i = 0; i < slots_.size(); ++i) {
        slots_[i].id = CoverId::fromIndex(i);
    }
    grid_.fill([&](auto put) {
        for (const ai::CoverSlot& slot : slots_) {
            put(grid_.cellAt(slot.hide.xy()), slot.id);
        }
    });
}

void CoverMap::near(Vec2 point, Metres radius, std::vector<ai::CoverSlot>& found) const {
    found.clear();
    grid_.forEachIn(around(point, radius), [&](CoverId id) {
        if (distance(slots_[id.index()].hide.xy(), point) <= radius) {
            found.push_back(slots_[id.index()]);
        }
    });
}

} // namespace sandtable
