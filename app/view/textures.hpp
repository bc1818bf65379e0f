#pragma once

#include "app/view/image.hpp"
#include "app/view/theme.hpp"

namespace sandtable {

/// Draws the `part` of an image, in shares of its size, over some pixels. The image is kept until the next
/// Dear ImGui frame that draws any, so it outlasts whatever owned it.
void addImage(ImDrawList& list, const ImagePtr& image, const Box& pixels, const Box& part, Colour tint);

/// The image that a command of this frame draws with; null for the font atlas.
ImagePtr imageOf(const ImDrawCmd& command);

} // namespace sandtable
