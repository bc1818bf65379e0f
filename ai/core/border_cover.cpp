#include <sandtable/core/cover_builder.hpp>
#include <sandtable/core/geometry.hpp>

namespace sandtable::ai {
namespace {

/// Whatever hides him must be this near.
constexpr Metres shelterReach = 1.1F;
/// The view from a firing position must be open this far.
constexpr Metres borderView = 4;
/// He stands this far inside the border, so that rounding leaves him on the walkable side.
constexpr Metres insideBorder = 0.1F;
constexpr Metres lowSpacing = 1.5F;
/// No end of a wall and no window falls between two probes.
constexpr Metres probeSpacing = 0.35F;
constexpr Metres crowdCell = 2;

std::pair<int, int> crowdCellOf(Vec2 point) {
    return {static_cast<int>(std::floor(point.x / crowdCell)),
            static_cast<int>(std::floor(point.y / crowdCell))};
}

/// Whether the second adds nothing to the first.
bool repeats(const CoverSlot& old, const CoverSlot& slot, Metres spacing) {
    const bool sameLean = dot((old.fire - old.hide).xy(), (slot.fire - slot.hide).xy()) >= 0;
    return old.kind == slot.kind && length(old.hide - slot.hide) < spacing &&
           dot(old.facing, slot.facing) > 0.5F && sameLean;
}

} // namespace

void CoverBuilder::addBorder(Vec3 a, Vec3 b) {
    const Metres span = groundDistance(a, b);
    if (span < 0.05F) {
        return;
    }
    const Vec2 along = (b - a).xy() / span;
    const Vec2 facing = perpendicular(along);
    const auto forEachPlace = [&](float places, auto visit) {
        const int count = static_cast<int>(std::clamp(places, 1.0F, 16384.0F));
        for (int i = 0; i < count; ++i) {
            const Vec3 point = mix(a, b, (static_cast<float>(i) + 0.5F) / static_cast<float>(count));
            if (const std::optional<Vec3> hide = hidingPlace(point.moved(facing * -insideBorder), facing)) {
                visit(*hide);
            }
        }
    };
    // Evenly spaced slots come first, so that the one behind a crate is in the middle of it.
    forEachPlace(span / lowSpacing + 0.25F, [&](Vec3 hide) { tryLow(hide, facing, 0.75F * lowSpacing); });
    forEachPlace(span / probeSpacing + 1, [&](Vec3 hide) {
        if (blocked(hide, physique_.standing - physique_.eyeDrop, facing * shelterReach)) {
            tryHigh(hide, facing, along);
            tryHigh(hide, facing, -along);
        } else {
            tryLow(hide, facing, lowSpacing);
        }
    });
}

bool CoverBuilder::blocked(Vec3 feet, Metres height, Vec2 ahead) const {
    return !clear(feet.raised(height), feet.raised(height).moved(ahead));
}

std::optional<Vec3> CoverBuilder::hidingPlace(Vec3 point, Vec2 facing) const {
    const std::optional<Vec3> hide = footing(point);
    if (!hide) {
        return std::nullopt;
    }
    const Vec2 ahead = facing * shelterReach;
    const Vec2 shoulder = perpendicular(facing) * physique_.radius;
    // A navmesh floats a little above the ground, so the ray is at his eye and not the top of his head.
    const Metres head = physique_.crouching - physique_.eyeDrop;
    if (!blocked(*hide, head, ahead) || !blocked(*hide, head / 2, ahead) ||
        !blocked(hide->moved(shoulder), head, ahead) || !blocked(hide->moved(-shoulder), head, ahead)) {
        return std::nullopt;
    }
    // One who sheltered on stairs would block them.
    constexpr Metres stride = 0.4F;
    constexpr float steepest = 0.4F;
    for (const Vec2 way : {perpendicular(facing), -perpendicular(facing), -facing}) {
        const std::optional<Vec3> beside = footing(hide->moved(way * stride));
        if (beside && std::abs(beside->z - hide->z) > steepest * stride) {
            return std::nullopt;
        }
    }
    return hide;
}

void CoverBuilder::tryLow(Vec3 hide, Vec2 facing, Metres spacing) {
    if (!blocked(hide, physique_.standing - physique_.eyeDrop, facing * borderView)) {
        addUnlessCrowded({{}, CoverKind::Low, hide, hide, facing}, spacing);
    }
}

void CoverBuilder::tryHigh(Vec3 hide, Vec2 facing, Vec2 lean) {
    const Metres eye = physique_.standing - physique_.eyeDrop;
    const Metres margin = physique_.radius + 0.08F;
    const Metres edge = margin + 1.25F * probeSpacing;
    if (blocked(hide.moved(lean * edge), eye, facing * borderView) ||
        !blocked(hide.moved(lean * margin), eye, facing * shelterReach)) {
        return;
    }
    const std::optional<Vec3> fire = footing(hide.moved(lean * (edge + physique_.radius)));
    if (fire && std::abs(fire->z - hide.z) < 0.4F && walkable(hide, *fire) &&
        !blocked(*fire, eye, facing * borderView)) {
        addUnlessCrowded({{}, CoverKind::High, hide, *fire, facing}, 0.75F * lowSpacing);
    }
}

void CoverBuilder::addUnlessCrowded(CoverSlot slot, Metres spacing) {
    const auto [column, row] = crowdCellOf(slot.hide.xy());
    for (int x = column - 1; x <= column + 1; ++x) {
        if (std::any_of(borderSlots_.lower_bound({x, row - 1}), borderSlots_.upper_bound({x, row + 1}),
                        [&](const auto& old) { return repeats(old.second, slot, spacing); })) {
            return;
        }
    }
    slot.id = CoverId::fromIndex(slots_.size());
    borderSlots_.emplace(std::pair(column, row), slot);
    slots_.push_back(slot);
}

} // namespace sandtable::ai
