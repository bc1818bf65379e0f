#include "host/checks.hpp"

#include <sandtable/core/cover_builder.hpp>
#include <sandtable/core/geometry.hpp>

namespace sandtable::ai {
namespace {

/// No slot, nor the view from one, reaches farther from its obstacle.
constexpr Metres neighbourhood = 8;

bool cuts(std::span<const Vec2> polygon, Vec2 from, Vec2 to) {
    Vec2 a = polygon.back();
    for (const Vec2 b : polygon) {
        if ((cross(b - a, from - a) > 0) != (cross(b - a, to - a) > 0) &&
            (cross(to - from, a - from) > 0) != (cross(to - from, b - from) > 0)) {
            return true;
        }
        a = b;
    }
    return contains(polygon, from);
}

/// Knows nothing but the outlines, and takes the ground round each to be level.
class OutlineCover final : public CoverBuilder {
public:
    OutlineCover(std::span<const Outline> outlines, const Box& bounds, const Physique& physique,
                 std::vector<CoverSlot>& slots)
        : CoverBuilder(physique, slots), bounds_(bounds.grown(-physique.radius)), body_(physique) {
        std::vector<Box> boxes;
        for (const Outline& outline : outlines) {
            boxes.push_back(boundsOf(outline.corners));
        }
        for (std::size_t i = 0; i < outlines.size(); ++i) {
            ground_ = outlines[i].ground;
            near_.clear();
            for (std::size_t j = 0; j < outlines.size(); ++j) {
                const bool level = outlines[j].ground < ground_ + body_.standing &&
                                   outlines[j].ground + outlines[j].height > ground_;
                if (level && boxes[j].overlaps(boxes[i].grown(neighbourhood))) {
                    near_.push_back(&outlines[j]);
                }
            }
            std::array rings{outlines[i].corners};
            if (signedArea(rings[0]) < 0) {
                std::reverse(rings[0].begin(), rings[0].end());
            }
            addRings(rings, {.height = outlines[i].height, .ground = ground_});
        }
    }

private:
    template <class Test>
    bool none(Test test) const {
        return std::none_of(near_.begin(), near_.end(),
                            [&](const Outline* outline) { return test(*outline); });
    }

    Vec3 onGround(Vec3 point) const override { return point; }
    std::optional<Vec3> footing(Vec3 point) const override {
        const bool room = bounds_.contains(point.xy()) && none([&](const Outline& o) {
                              return distanceOutside(o.corners, point.xy()) < body_.radius;
                          });
        return room ? std::optional(point) : std::nullopt;
    }
    bool clear(Vec3 from, Vec3 to) const override {
        return bounds_.contains(to.xy()) && none([&](const Outline& o) {
                   return o.ground + o.height > from.z && cuts(o.corners, from.xy(), to.xy());
               });
    }
    bool walkable(Vec3 from, Vec3 to) const override {
        return footing(to) && none([&](const Outline& o) { return cuts(o.corners, from.xy(), to.xy()); });
    }

    Box bounds_;
    Physique body_;
    Metres ground_ = 0;
    std::vector<const Outline*> near_;
};

} // namespace

Status generateCover(std::span<const Outline> obstacles, const Box& bounds, std::vector<CoverSlot>& slots,
                     const Physique& physique) {
    Status status = checkOutlines(obstacles);
    status = status ? checkPhysique(physique) : status;
    if (status && !(bounds.min.x < bounds.max.x && bounds.min.y < bounds.max.y)) {
        return {"the bounds have no area"};
    }
    if (status) {
        slots.clear();
        const OutlineCover built(obstacles, bounds, physique, slots);
    }
    return status;
}

} // namespace sandtable::ai
