#include "app/view/textures.hpp"

#include "app/view/gui_version.hpp"

namespace sandtable {
namespace {

/// Dear ImGui carries only a number for each texture. Here it is a position in `images`, counted from 1.
struct FrameImages {
    int frame = -1;
    std::vector<ImagePtr> images;
};

FrameImages& frameImages() {
    static FrameImages kept;
    return kept;
}

} // namespace

void addImage(ImDrawList& list, const ImagePtr& image, const Box& pixels, const Box& part, Colour tint) {
    FrameImages& kept = frameImages();
    if (std::exchange(kept.frame, ImGui::GetFrameCount()) != ImGui::GetFrameCount()) {
        kept.images.clear();
    }
    kept.images.push_back(image);
    list.AddImage(gui::textureNumbered(kept.images.size()), im(pixels.min), im(pixels.max), im(part.min),
                  im(part.max), tint);
}

ImagePtr imageOf(const ImDrawCmd& command) {
    const std::size_t number = gui::textureNumberOf(command);
    return number > 0 ? frameImages().images.at(number - 1) : nullptr;
}

} // namespace sandtable
