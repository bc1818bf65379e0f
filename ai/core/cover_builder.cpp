#include <sandtable/core/cover_builder.hpp>
#include <sandtable/core/geometry.hpp>

#include <unordered_set>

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
            addSlot(kind, {hide, shelter.ground}, -out, perpendicular(-out));
        }
        if (kind == CoverKind::High) {
            addSlot(kind, {hide, shelter.ground}, -out, -perpendicular(-out));
        }
    }
}

CoverKind CoverBuilder::kindAt(Vec2 hide, Shelter shelter) const {
    const Metres height = shelter.height - (shelter.absolute ? onGround({hide, shelter.ground}).z : 0);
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
            addSlot(kind,
                    {mix(a, b, (static_cast<float>(i) + 0.5F) / static_cast<float>(count)) + back,
                     shelter.ground},
                    facing, {});
        }
    } else if (kind == CoverKind::High) {
        const Metres in = std::min(inFromCorner, distance(a, b) / 2);
        addSlot(kind, {a + along * in + back, shelter.ground}, facing, -along);
        addSlot(kind, {b - along * in + back, shelter.ground}, facing, along);
    }
}

void CoverBuilder::addSlot(CoverKind kind, Vec3 hide, Vec2 facing, Vec2 lean) {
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
        const Vec3 fire = onGround(hide.moved(lean * (shift + pastTheEdge)));
        if (clear(eye, eye.moved(facing * openView))) {
            return walkable(hide, fire) ? std::optional(fire) : std::nullopt;
        }
    }
    return std::nullopt;
}

void nameByPlace(std::span<CoverSlot> slots) {
    constexpr std::uint32_t mostIds = 0x7FFFFFFF;
    std::unordered_set<std::uint32_t> taken;
    for (CoverSlot& slot : slots) {
        // Two slots may share a hiding place, and differ in the way that he faces or leans.
        std::uint64_t hash = 0;
        for (const float part : {slot.hide.x, slot.hide.y, slot.hide.z / 5, slot.fire.x, slot.fire.y,
                                 slot.facing.x, slot.facing.y}) {
            hash = (hash ^ static_cast<std::uint64_t>(std::llround(part * 10))) * 0x9E3779B97F4A7C15U + 1;
            hash ^= hash >> 29U;
        }
        auto id = static_cast<std::uint32_t>(hash % mostIds) + 1;
        while (!taken.insert(id).second) {
            id = id % mostIds + 1;
        }
        slot.id = {id};
    }
}

} // namespace sandtable::ai
