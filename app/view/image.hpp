#pragma once

#include "engine/geometry/types.hpp"

#include <array>
#include <filesystem>
#include <memory>
#include <vector>

namespace sandtable {

/// Red, green, blue and opacity.
using Texel = std::array<std::uint8_t, 4>;

struct Image {
    int width = 0;
    int height = 0;
    std::vector<Texel> texels; ///< Row by row from the top.

    /// Beyond the image, the nearest texel.
    const Texel& at(int x, int y) const {
        return texels[static_cast<std::size_t>(std::clamp(y, 0, height - 1)) *
                          static_cast<std::size_t>(width) +
                      static_cast<std::size_t>(std::clamp(x, 0, width - 1))];
    }
};

using ImagePtr = std::shared_ptr<const Image>;

/// An image at several sizes, so that it does not shimmer when it is drawn small.
class Mipmap {
public:
    /// Keeps no size that is too large for a graphics card.
    explicit Mipmap(Image image);

    /// The size that suits being drawn so many pixels wide.
    const ImagePtr& levelFor(float pixels) const;

private:
    std::vector<ImagePtr> levels_; ///< Each is half the one before.
};

inline constexpr std::size_t mostImagePixels = 150'000'000;

/// Reads a PNG or a JPEG, or throws `InputError`. The last one read is kept until its file changes, because
/// the editor asks again after every edit.
std::shared_ptr<const Mipmap> loadImage(const std::filesystem::path& path);

} // namespace sandtable
