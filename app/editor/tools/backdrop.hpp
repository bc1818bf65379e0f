#pragma once

#include "app/editor/items.hpp"

namespace sandtable {

// Edits to the picture that a map is traced over. Each keeps the picture's shape.

/// Where the picture lies; nothing if the map has none.
std::optional<Box> backdropOf(const Node& root);
/// `file` is as the map is to write it. The picture becomes as large as fits on the map, or if it replaces
/// another, as wide as that was.
void setBackdrop(Node& root, const std::string& file, Vec2 pixels);
/// The map must have a backdrop.
void placeBackdrop(Node& root, const Box& rect);
/// The box with one of its corners, counted as `cornersOf` does, pulled toward a point.
Box withCornerPulled(const Box& rect, std::size_t corner, Vec2 to);
/// Resizes the picture about its top left corner. Throws `InputError` if it would be absurdly large or small.
void scaleBackdrop(Node& root, float factor);
/// Makes the map end where the picture does.
void fitMapToBackdrop(Node& root);

} // namespace sandtable
