#include "app/editor/tools/backdrop.hpp"

#include "app/editor/figures.hpp"
#include "engine/content/yaml/yaml_writer.hpp"

#include <fmt/format.h>

namespace sandtable {
namespace {

constexpr Metres smallestBackdrop = 1;
constexpr Metres largestBackdrop = 4 * largestMapSide;

} // namespace

std::optional<Box> backdropOf(const Node& root) {
    const Node* backdrop = root.field("backdrop");
    if (backdrop == nullptr || !backdrop->is(Node::Kind::Map)) {
        return std::nullopt;
    }
    const std::optional<Shape> shape = shapeIn(*backdrop);
    return shape && !isPoint(*shape) ? boundsOf(*shape) : Box{{}, sizeOf(root)};
}

void setBackdrop(Node& root, const std::string& file, Vec2 pixels) {
    const Vec2 map = sizeOf(root);
    const Box old = backdropOf(root).value_or(Box{{}, pixels * std::min(map.x / pixels.x, map.y / pixels.y)});
    if (!backdropOf(root)) {
        setField(root, "backdrop", mapOf({}));
    }
    setField(*root.field("backdrop"), "file", scalar(file));
    placeBackdrop(root, {old.min, old.min + pixels * (old.size().x / pixels.x)});
}

void placeBackdrop(Node& root, const Box& rect) {
    assignShape(*root.field("backdrop"), RectShape{rect.min, rect.size()});
}

Box withCornerPulled(const Box& rect, std::size_t corner, Vec2 to) {
    const std::vector<Vec2> corners = cornersOf(RectShape{rect.min, rect.size()});
    const Vec2 fixed = corners[(corner + 2) % corners.size()];
    const Vec2 diagonal = corners[corner] - fixed;
    const float factor = dot(to - fixed, diagonal) / dot(diagonal, diagonal);
    return spanning(fixed, fixed + diagonal * std::max(factor, smallestBackdrop / length(diagonal)));
}

void scaleBackdrop(Node& root, float factor) {
    const Box rect = backdropOf(root).value_or(Box{});
    const Vec2 size = rect.size() * factor;
    if (const Metres side = std::max(size.x, size.y); !(side >= smallestBackdrop) || side > largestBackdrop) {
        throw InputError(root.place,
                         fmt::format("the picture would be {:g} m across; it can be from {:g} to {:g} m",
                                     side, smallestBackdrop, largestBackdrop));
    }
    placeBackdrop(root, {rect.min, rect.min + size});
}

void fitMapToBackdrop(Node& root) {
    const Vec2 end = backdropOf(root).value_or(Box{{}, sizeOf(root)}).max;
    growableList(root, "size") = {scalar(std::ceil(end.x - 0.01F)), scalar(std::ceil(end.y - 0.01F))};
}

} // namespace sandtable
