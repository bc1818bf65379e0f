#include "engine/content/import/tiled/tiled_grid.hpp"

#include "engine/content/io/text.hpp"

#include <fmt/core.h>

namespace sandtable::tiled {

CellGrid::CellGrid(const Json& map, const Origin& origin)
    : size_(pairIn(map, "tilewidth", "tileheight")), staggersColumns_(textIn(map, "staggeraxis") == "x"),
      staggersEven_(textIn(map, "staggerindex") == "even") {
    if (const std::string type = textIn(map, "type");
        type == "tileset" || type == "template" || type == "world") {
        origin.fail(fmt::format("this is a {}, not a Tiled map; import a map that goes with it", type));
    }
    if (!map.contains("orientation") || size_.x < 1 || size_.y < 1) {
        origin.fail("this is not a Tiled map; it has no 'orientation' or no tile size");
    }
    constexpr std::array<std::string_view, 4> names{"orthogonal", "isometric", "staggered", "hexagonal"};
    const std::string name = textIn(map, "orientation");
    const auto* found =
        std::find_if(names.begin(), names.end(), [&](std::string_view each) { return sameWord(each, name); });
    if (found == names.end()) {
        origin.fail(fmt::format("a map whose orientation is {} cannot be imported; make it orthogonal in "
                                "Tiled's Map Properties",
                                inQuotes(name)));
    }
    orientation_ = static_cast<Orientation>(found - names.begin());
    if (orientation_ == Orientation::Orthogonal) {
        flat_ = size_;
    } else if (orientation_ == Orientation::Hexagonal) {
        const auto side = static_cast<float>(numberIn(map, "hexsidelength"));
        flat_ = staggersColumns_ ? Vec2{std::clamp(side, 0.0F, size_.x), 0}
                                 : Vec2{0, std::clamp(side, 0.0F, size_.y)};
    }
}

Vec2 CellGrid::cellCorner(TilePoint cell) const {
    const Vec2 at{static_cast<float>(cell.x), static_cast<float>(cell.y)};
    if (square()) {
        return lattice().of(at) - Vec2{(size_.x - flat_.x) / 2, 0};
    }
    const Vec2 step = (size_ + flat_) / 2;
    const float shift = ((staggersColumns_ ? cell.x : cell.y) % 2 == 0) == staggersEven_ ? 1 : 0;
    return staggersColumns_ ? Vec2{at.x * step.x, (2 * at.y + shift) * step.y}
                            : Vec2{(2 * at.x + shift) * step.x, at.y * step.y};
}

Figure CellGrid::cellOutline() const {
    if (orientation_ == Orientation::Orthogonal) {
        return {Figure::Form::Box, size_};
    }
    const Vec2 near = (size_ - flat_) / 2;
    const Vec2 far = size_ - near;
    Ring ring{{near.x, 0},      {far.x, 0},        {size_.x, near.y}, {size_.x, far.y},
              {far.x, size_.y}, {near.x, size_.y}, {0, far.y},        {0, near.y}};
    ring.erase(std::unique(ring.begin(), ring.end()), ring.end());
    return {Figure::Form::Polygon, size_, ring};
}

Transform CellGrid::lattice() const {
    return Transform{}
        .scaled(orientation_ == Orientation::Isometric ? Vec2{size_.y, size_.y} : size_)
        .then(objectPlane());
}

Transform CellGrid::objectPlane() const {
    return orientation_ == Orientation::Isometric ? isometricPlane(size_) : Transform{};
}

Transform CellGrid::toGround(Metres scale) const {
    const Vec2 perPixel{scale / size_.x, scale / size_.y};
    switch (orientation_) {
    case Orientation::Isometric: return {{perPixel.x, -perPixel.x}, {perPixel.y, perPixel.y}};
    case Orientation::Staggered: return Transform{}.scaled(perPixel * std::numbers::sqrt2_v<float>);
    case Orientation::Orthogonal:
    case Orientation::Hexagonal: break;
    }
    return Transform{}.scaled({perPixel.x, perPixel.x});
}

} // namespace sandtable::tiled
