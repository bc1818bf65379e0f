#include "engine/nav/cover_map.hpp"

namespace sandtable {
namespace {

constexpr Metres standOff = 0.55F;
constexpr Metres slotSpacing = 1.5F;
/// A shorter face does not hide a body.
constexpr Metres shortestFace = 0.75F;
constexpr Metres inFromCorner = 0.55F;
/// The view from a lean must be open this far.
constexpr Metres openView = 4;

class Generator {
public:
    Generator(const Terrain& terrain, const NavMesh& mesh, const ai::Physique& physique,
              std::vector<ai::CoverSlot>& slots)
        : terrain_(terrain), query_(mesh), physique_(physique), slots_(slots) {}

    void add(const Obstacle& obstacle) {
        obstacle_ = &obstacle;
        if (obstacle.kind == ObstacleKind::Ramp || obstacle.height < physique_.crouching) {
            return;
        }
        if (const auto* circle = std::get_if<CircleShape>(&obstacle.shape)) {
            addRound(*circle);
            return;
        }
        Metres skipped = 0;
        obstacle.footprint.forEachEdge([&](Vec2 a, Vec2 b) {
            // A curve drawn with many short edges still gets a slot every so often.
            skipped += distance(a, b);
            if (distance(a, b) >= shortestFace || skipped > 2 * slotSpacing) {
                addFace(a, b);
                skipped = 0;
            }
        });
    }

private:
    /// Sets `kind_` for one who shelters at `hide`, and returns whether he can.
    bool shelters(Vec2 hide) {
        const Obstacle& obstacle = *obstacle_;
        const Metres eye = physique_.standing - physique_.eyeDrop;
        const bool window =
            obstacle.kind == ObstacleKind::Window && obstacle.sill < eye - 0.1F && obstacle.lintel > eye;
        const Metres shelter = (window ? obstacle.sill : obstacle.height) -
                               (obstacle.raisesGround() ? terrain_.groundAt(hide) : 0);
        kind_ = shelter < eye - 0.1F ? ai::CoverKind::Low : ai::CoverKind::High;
        return shelter >= physique_.crouching;
    }

    void addRound(const CircleShape& circle) {
        if (circle.radius * 2 < shortestFace) {
            return;
        }
        const int count = 4 * std::clamp(static_cast<int>(circle.radius + 1.5F), 2, 64);
        for (int i = 0; i < count; ++i) {
            const Vec2 out = ai::direction(360 * static_cast<float>(i) / static_cast<float>(count));
            const Vec2 hide = circle.centre + out * (circle.radius + standOff);
            if (shelters(hide)) {
                addBothLeans(hide, -out);
            }
        }
    }

    void addFace(Vec2 a, Vec2 b) {
        const Vec2 along = unit(b - a);
        const Vec2 facing = perpendicular(along);
        const Vec2 back = facing * -standOff;
        if (!shelters((a + b) / 2 + back)) {
            return;
        }
        if (kind_ == ai::CoverKind::Low) {
            const int count = std::clamp(static_cast<int>(distance(a, b) / slotSpacing + 0.25F), 1, 4096);
            for (int i = 0; i < count; ++i) {
                addSlot(mix(a, b, (static_cast<float>(i) + 0.5F) / static_cast<float>(count)) + back, facing,
                        {});
            }
        } else {
            const Metres in = std::min(inFromCorner, distance(a, b) / 2);
            addSlot(a + along * in + back, facing, -along);
            addSlot(b - along * in + back, facing, along);
        }
    }

    void addBothLeans(Vec2 hide, Vec2 facing) {
        addSlot(hide, facing, perpendicular(facing));
        if (kind_ == ai::CoverKind::High) {
            addSlot(hide, facing, -perpendicular(facing));
        }
    }

    void addSlot(Vec2 hide, Vec2 facing, Vec2 lean) {
        const std::optional<NavPoint> ground =
            Box{{}, terrain_.size()}.contains(hide) ? query_.nearest(hide, 0.1F) : std::nullopt;
        if (!ground) {
            return;
        }
        const std::optional<Vec3> fire =
            kind_ == ai::CoverKind::Low ? ground->position : leanOut(ground->position, facing, lean);
        if (fire) {
            slots_.push_back({CoverId::fromIndex(slots_.size()), kind_, ground->position, *fire, facing});
        }
    }

    std::optional<Vec3> leanOut(Vec3 hide, Vec2 facing, Vec2 lean) const {
        constexpr Metres pastTheEdge = 0.45F;
        for (const Metres shift : {0.6F, 1.0F, 1.5F}) {
            const Vec3 eye = physique_.eye(hide.moved(lean * shift), ai::Stance::Stand);
            const Vec3 fire = terrain_.onGround(hide.xy() + lean * (shift + pastTheEdge));
            if (terrain_.clear(eye, eye.moved(facing * openView), Medium::Solid)) {
                return query_.walkable(hide.xy(), fire.xy()) ? std::optional(fire) : std::nullopt;
            }
        }
        return std::nullopt;
    }

    const Terrain& terrain_;
    NavQuery query_;
    const ai::Physique& physique_;
    std::vector<ai::CoverSlot>& slots_;
    const Obstacle* obstacle_ = nullptr;
    ai::CoverKind kind_ = ai::CoverKind::None;
};

} // namespace

CoverMap::CoverMap(const Map& map, const Terrain& terrain, const NavMesh& mesh, const ai::Physique& physique)
    : grid_(terrain.size(), 8) {
    Generator generator(terrain, mesh, physique, slots_);
    for (const Obstacle& obstacle : terrain.obstacles()) {
        if (obstacle.kind != ObstacleKind::NoGo) {
            generator.add(obstacle);
        }
    }
    for (const Ring& ban : map.coverBans) {
        std::erase_if(slots_, [&](const ai::CoverSlot& slot) { return ai::contains(ban, slot.hide.xy()); });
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
