#include "host/checks.hpp"

#include <sandtable/core/cover_builder.hpp>
#include <sandtable/core/geometry.hpp>

namespace sandtable::ai {
namespace {

/// Asks the host's world about the ground, and keeps only slots that a soldier can use.
class WorldCover final : public CoverBuilder {
public:
    WorldCover(const World& world, const Physique& physique, std::vector<CoverSlot>& slots)
        : CoverBuilder(physique, slots), world_(world), body_(physique), found_(slots) {
        found_.clear();
    }

    void add(const Outline& outline) {
        std::array rings{outline.corners};
        if (signedArea(rings[0]) < 0) {
            std::reverse(rings[0].begin(), rings[0].end());
        }
        const auto before = static_cast<std::ptrdiff_t>(found_.size());
        addRings(rings, {outline.ground + outline.height, true, outline.ground});
        // The nearest ground may be on a storey below, or up a slope, where this obstacle hides nobody.
        found_.erase(std::remove_if(found_.begin() + before, found_.end(),
                                    [&](const CoverSlot& slot) {
                                        return slot.hide.z < outline.ground - body_.crouching / 2 ||
                                               slot.hide.z + body_.crouching >
                                                   outline.ground + outline.height;
                                    }),
                     found_.end());
    }

private:
    /// A navmesh may keep farther from a wall than a slot does.
    static constexpr Metres nudge = 0.3F;

    Vec3 onGround(Vec3 point) const override { return footing(point).value_or(point); }
    std::optional<Vec3> footing(Vec3 point) const override {
        const std::optional<Vec3> ground = world_.nearestGround(point, nudge);
        return ground && usable(*ground) && groundDistance(*ground, point) <= nudge + 0.01F ? ground
                                                                                            : std::nullopt;
    }
    bool clear(Vec3 from, Vec3 to) const override { return world_.clear(from, to, LineKind::Shot); }
    bool walkable(Vec3 from, Vec3 to) const override {
        return std::abs(from.z - to.z) < body_.crouching && footing(to) && world_.walkable(from, to);
    }

    const World& world_;
    Physique body_;
    std::vector<CoverSlot>& found_;
};

} // namespace

Status generateCover(std::span<const Outline> obstacles, const World& world, std::vector<CoverSlot>& slots,
                     const Physique& physique) {
    Status status = checkOutlines(obstacles);
    status = status ? checkPhysique(physique) : status;
    if (status) {
        WorldCover cover(world, physique, slots);
        for (const Outline& outline : obstacles) {
            cover.add(outline);
        }
        nameByPlace(slots);
    }
    return status;
}

Status generateCover(std::span<const Border> borders, const World& world, std::vector<CoverSlot>& slots,
                     const Physique& physique) {
    for (std::size_t i = 0; i < borders.size(); ++i) {
        if (!usable(borders[i].a) || !usable(borders[i].b)) {
            return {"border " + std::to_string(i + 1) + ": its ends are not finite"};
        }
    }
    Status status = checkPhysique(physique);
    if (status) {
        WorldCover cover(world, physique, slots);
        for (const Border& border : borders) {
            cover.addBorder(border.a, border.b);
        }
        nameByPlace(slots);
    }
    return status;
}

} // namespace sandtable::ai
