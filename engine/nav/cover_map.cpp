#include "engine/nav/cover_map.hpp"

#include <sandtable/core/cover_builder.hpp>

namespace sandtable {
namespace {

/// The view from a lean must stay open this far.
constexpr Metres openAhead = 2;

class Generator final : public ai::CoverBuilder {
public:
    Generator(const Terrain& terrain, const NavMesh& mesh, const ai::Physique& physique,
              std::vector<ai::CoverSlot>& slots)
        : CoverBuilder(physique, slots), terrain_(terrain), query_(mesh),
          eye_(physique.standing - physique.eyeDrop) {}

    void add(const Obstacle& obstacle) {
        const bool window =
            obstacle.kind == ObstacleKind::Window && obstacle.sill < eye_ - 0.1F && obstacle.lintel > eye_;
        const Shelter shelter{window ? obstacle.sill : obstacle.height, obstacle.raisesGround(),
                              obstacle.base};
        obstacle_ = &obstacle;
        const auto* circle = obstacle.cut ? nullptr : std::get_if<CircleShape>(&obstacle.shape);
        circle != nullptr ? addRound(circle->centre, circle->radius, shelter)
                          : addRings(obstacle.footprint.rings, shelter);
        obstacle_ = nullptr;
    }

private:
    Vec3 onGround(Vec3 point) const override { return terrain_.onGround(point); }

    std::optional<Vec3> footing(Vec3 point) const override {
        const std::optional<NavPoint> ground =
            Box{{}, terrain_.size()}.contains(point.xy()) ? query_.nearest(point, 0.1F) : std::nullopt;
        // Nobody shelters in a doorway, or far below a wall that stands at the edge of its floor.
        const bool sound = ground && !inPassage(*ground) &&
                           (obstacle_ == nullptr || obstacle_->storey == 0 ||
                            std::abs(ground->position.z - obstacle_->base) < 0.6F);
        return sound ? std::optional(ground->position) : std::nullopt;
    }

    bool inPassage(const NavPoint& point) const {
        return std::ranges::any_of(query_.mesh().patchOf(point.polygon).gates, [&](ObstacleId gate) {
            return terrain_.obstacles()[gate.index()].isPassage();
        });
    }

    /// Borders find a mesh's cover alone, because each drawn obstacle has had its turn.
    bool clear(Vec3 from, Vec3 to) const override {
        return obstacle_ != nullptr ? terrain_.clear(from, to, Medium::Solid)
                                    : !terrain_.triangles().blocks(from, to);
    }

    bool walkable(Vec3 from, Vec3 to) const override { return query_.walkable(from, to); }

    const Terrain& terrain_;
    NavQuery query_;
    Metres eye_;
    const Obstacle* obstacle_ = nullptr;
};

bool givesCover(const Obstacle& obstacle) {
    return obstacle.kind != ObstacleKind::NoGo && obstacle.kind != ObstacleKind::Ramp &&
           !obstacle.isPassage() && !obstacle.isSurface() && !obstacle.isClimb();
}

} // namespace

CoverMap::CoverMap(const Map& map, const Terrain& terrain, const NavMesh& mesh, const ai::Physique& body,
                   std::span<const IslandId> realms)
    : physique_(body), grid_(terrain.size(), 8) {
    if (terrain.hasBarriers()) {
        const Terrain razed = terrain.razed();
        NavMesh open(mesh);
        open.update(razed);
        generate(razed, open, realms);
    } else {
        generate(terrain, mesh, realms);
    }
    const NavQuery query(mesh);
    for (const PlacedSlot& placed : map.slots) {
        const std::optional<NavPoint> hide = query.nearest(placed.at, PlacedSlot::snap);
        const std::optional<NavPoint> fire = query.nearest(placed.fire.value_or(placed.at), PlacedSlot::snap);
        if (hide && fire) {
            slots_.push_back({{},
                              placed.fire ? ai::CoverKind::High : ai::CoverKind::Low,
                              hide->position,
                              fire->position,
                              ai::direction(placed.facing)});
        }
    }
    origins_.resize(terrain.hasBarriers() ? slots_.size() : 0);
    for (std::size_t i = 0; i < slots_.size(); ++i) {
        slots_[i].id = CoverId::fromIndex(i);
    }
    grid_.fill([&](auto put) {
        for (const ai::CoverSlot& slot : slots_) {
            put(grid_.cellAt(slot.hide.xy()), slot.id);
        }
    });
}

void CoverMap::generate(const Terrain& terrain, const NavMesh& mesh, std::span<const IslandId> realms) {
    const Map& map = terrain.geometry().map;
    std::vector<ai::CoverSlot> fresh;
    Generator generator(terrain, mesh, physique_, fresh);
    const auto keep = [&](ObstacleId barrier) {
        for (const ai::CoverSlot& slot : fresh) {
            if (std::ranges::none_of(map.coverBans, [&](const CoverBan& ban) {
                    return ai::contains(ban.outline, slot.hide.xy()) &&
                           std::abs(terrain.onGround({slot.hide.xy(), map.heightOf(ban.storey)}).z -
                                    slot.hide.z) < 1;
                })) {
                slots_.push_back(slot);
                origins_.push_back({barrier});
            }
        }
        fresh.clear();
    };
    for (std::size_t i = 0; i < map.obstacles.size(); ++i) {
        if (givesCover(map.obstacles[i])) {
            generator.add(map.obstacles[i]);
            keep(map.obstacles[i].isBarrier() ? ObstacleId::fromIndex(i) : ObstacleId{});
        }
    }
    for (const ai::Border& border :
         terrain.geometry().meshed ? mesh.borders(realms) : std::vector<ai::Border>()) {
        generator.addBorder(border.a, border.b);
    }
    keep({});
    for (std::size_t i = 0; terrain.hasBarriers() && i < slots_.size(); ++i) {
        const Box reach = spanning(slots_[i].hide.xy(), slots_[i].fire.xy()).grown(openAhead);
        terrain.geometry().obstacleGrid.forEachIn(reach, [&](std::uint32_t index) {
            const Obstacle& obstacle = map.obstacles[index];
            origins_[i].nearBarrier = origins_[i].nearBarrier ||
                                      (obstacle.isBarrier() && obstacle.footprint.bounds.overlaps(reach));
        });
    }
}

bool CoverMap::usable(CoverId id, const Terrain& now) const {
    if (origins_.empty() || !origins_[id.index()].nearBarrier) {
        return true;
    }
    const ai::CoverSlot& slot = slots_[id.index()];
    const ObstacleId barrier = origins_[id.index()].barrier;
    if ((barrier && !stopsWalking(now.state(barrier))) || !now.roomAt(slot.hide, physique_.radius)) {
        return false;
    }
    const Vec3 eye = physique_.eye(slot.fire, ai::Stance::Stand);
    return slot.kind != ai::CoverKind::High ||
           (now.clear(eye, eye.moved(slot.facing * openAhead), Medium::Solid) &&
            now.roomAt(slot.fire, physique_.radius) && now.clear(slot.hide, slot.fire, Medium::Walking));
}

void CoverMap::near(Vec2 point, Metres radius, const Terrain& now, std::vector<ai::CoverSlot>& found) const {
    found.clear();
    grid_.forEachIn(around(point, radius), [&](CoverId id) {
        if (distance(slots_[id.index()].hide.xy(), point) <= radius && usable(id, now)) {
            found.push_back(slots_[id.index()]);
        }
    });
}

} // namespace sandtable
