#include <sandtable/core/cover_builder.hpp>
#include <sandtable/core/geometry.hpp>

namespace sandtable::ai {
namespace {

constexpr Metres slotSpacing = 1.5F;
/// A shorter face does not hide a body.
constexpr Metres shortestFace = 0.75F;
constexpr Metres inFromCorner = 0.55F;
/// The view from a lean must be open this far.
constexpr Metres openView = 4;

/// From the obstacle to the middle of one who hides behind it.
Metres standOffFor(const Physique& physique) {
    return std::max(0.55F, physique.radius + 0.2F);
}

} // namespace

void CoverBuilder::addRings(std::span<const std::vector<Vec2>> rings, Shelter shelter) {
    Metres skipped = 0;
    for (const std::vector<Vec2>& ring : rings) {
        Vec2 a = ring.back();
        for (const Vec2 b : ring) {
            // A curve drawn with many short edges still gets a slot every so often.
            skipped += distance(a, b);
            if (distance(a, b) >= shortestFace || skipped > 0.75F * slotSpacing) {
                addFace(a, b, shelter);
                skipped = 0;
            }
            a = b;
        }
    }
}

void CoverBuilder::addRound(Vec2 centre, Metres radius, Shelter shelter) {
    const int count = radius * 2 < shortestFace ? 0 : 4 * std::clamp(static_cast<int>(radius + 1.5F), 2, 64);
    for (int i = 0; i < count; ++i) {
        const Vec2 out = direction(360 * static_cast<float>(i) / static_cast<float>(count));
        const Vec2 hide = centre + out * (radius + standOffFor(physique_));
        const CoverKind kind = kindAt(hide, shelter);
        if (kind != CoverKind::None) {
            addSlot(kind, hide, -out, perpendicular(-out));
        }
        if (kind == CoverKind::High) {
            addSlot(kind, hide, -out, -perpendicular(-out));
        }
    }
}

CoverKind CoverBuilder::kindAt(Vec2 hide, Shelter shelter) const {
    const Metres height = shelter.height - (shelter.absolute ? onGround(hide).z : 0);
    if (height < physique_.crouching) {
        return CoverKind::None;
    }
    return height < physique_.standing - physique_.eyeDrop - 0.1F ? CoverKind::Low : CoverKind::High;
}

void CoverBuilder::addFace(Vec2 a, Vec2 b, Shelter shelter) {
    const Vec2 along = unit(b - a);
    const Vec2 facing = perpendicular(along);
    const Vec2 back = facing * -standOffFor(physique_);
    const CoverKind kind = kindAt((a + b) / 2 + back, shelter);
    if (kind == CoverKind::Low) {
        const int count = std::clamp(static_cast<int>(distance(a, b) / slotSpacing + 0.25F), 1, 4096);
        for (int i = 0; i < count; ++i) {
            addSlot(kind, mix(a, b, (static_cast<float>(i) + 0.5F) / static_cast<float>(count)) + back,
                    facing, {});
        }
    } else if (kind == CoverKind::High) {
        const Metres in = std::min(inFromCorner, distance(a, b) / 2);
        addSlot(kind, a + along * in + back, facing, -along);
        addSlot(kind, b - along * in + back, facing, along);
    }
}

void CoverBuilder::addSlot(CoverKind kind, Vec2 hide, Vec2 facing, Vec2 lean) {
    const std::optional<Vec3> ground = footing(hide);
    const std::optional<Vec3> fire =
        ground && kind == CoverKind::High ? leanOut(*ground, facing, lean) : ground;
    if (fire) {
        slots_.push_back({CoverId::fromIndex(slots_.size()), kind, *ground, *fire, facing});
    }
}

std::optional<Vec3> CoverBuilder::leanOut(Vec3 hide, Vec2 facing, Vec2 lean) const {
    constexpr Metres pastTheEdge = 0.45F;
    for (const Metres shift : {0.6F, 1.0F, 1.5F}) {
        const Vec3 eye = physique_.eye(hide.moved(lean * shift), Stance::Stand);
        const Vec3 fire = onGround(hide.xy() + lean * (shift + pastTheEdge));
        if (clear(eye, eye.moved(facing * openView))) {
            return walkable(hide.xy(), fire.xy()) ? std::optional(fire) : std::nullopt;
        }
    }
    return std::nullopt;
}

} // namespace sandtable::ai
