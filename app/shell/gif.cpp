#include "app/shell/gif.hpp"

#include "app/view/theme.hpp"

#include <cgif.h>
#include <map>
#include <utility>

namespace sandtable {
namespace {

/// One is left for "as in the frame before", which is what keeps the file small.
constexpr std::size_t paletteSize = 255;

std::uint32_t pixelAt(const Picture& picture, std::size_t i) {
    return IM_COL32(picture.rgb[i], picture.rgb[i + 1], picture.rgb[i + 2], 255U);
}

float apart(std::uint32_t a, std::uint32_t b) {
    int total = 0;
    for (unsigned shift = 0; shift < 24; shift += 8) {
        const int difference = static_cast<int>(a >> shift & 0xFFU) - static_cast<int>(b >> shift & 0xFFU);
        total += difference * difference;
    }
    return static_cast<float>(total);
}

/// Takes, again and again, the colour that is most used and worst served.
std::vector<std::uint32_t> paletteFor(const Picture& picture) {
    std::map<std::uint32_t, float> uses;
    for (std::size_t i = 0; i < picture.rgb.size(); i += 3) {
        ++uses[pixelAt(picture, i)];
    }
    // What later frames may bring: the theme's colours, fading into the ground.
    for (const Colour tint : {colour::blue, colour::orange, colour::green, colour::yellow, colour::red,
                              colour::violet, colour::white, colour::ink}) {
        for (const float share : {0.04F, 0.08F, 0.14F, 0.22F, 0.35F, 0.5F, 0.75F, 1.0F}) {
            uses[blended(colour::ground, tint, share)] += 300;
        }
    }
    std::vector<std::uint32_t> palette;
    std::vector<float> errors(uses.size(), 1e6F);
    while (palette.size() < std::min(paletteSize, uses.size())) {
        std::pair<float, std::uint32_t> worst{-1, 0};
        auto error = errors.begin();
        for (const auto& use : uses) {
            *error = palette.empty() ? *error : std::min(*error, apart(use.first, palette.back()));
            worst = std::max(worst, {*error++ * std::sqrt(use.second), use.first});
        }
        palette.push_back(worst.second);
    }
    return palette;
}

} // namespace

GifEncoder::~GifEncoder() {
    if (gif_ != nullptr) {
        cgif_close(gif_);
    }
}

std::uint8_t GifEncoder::indexOf(std::uint32_t rgb) {
    const auto known = indices_.try_emplace(rgb, 0);
    if (known.second) {
        known.first->second =
            static_cast<std::uint8_t>(std::min_element(palette_.begin(), palette_.end(),
                                                       [&](std::uint32_t a, std::uint32_t b) {
                                                           return apart(a, rgb) < apart(b, rgb);
                                                       }) -
                                      palette_.begin());
    }
    return known.first->second;
}

void GifEncoder::add(const Picture& picture) {
    if (gif_ == nullptr) {
        palette_ = paletteFor(picture);
        std::vector<std::uint8_t> table;
        for (const std::uint32_t entry : palette_) {
            for (const unsigned shift : {IM_COL32_R_SHIFT, IM_COL32_G_SHIFT, IM_COL32_B_SHIFT}) {
                table.push_back(static_cast<std::uint8_t>(entry >> shift));
            }
        }
        CGIF_Config config{};
        config.pGlobalPalette = table.data();
        config.numGlobalPaletteEntries = static_cast<std::uint16_t>(palette_.size());
        config.attrFlags = CGIF_ATTR_IS_ANIMATED;
        config.width = static_cast<std::uint16_t>(picture.width);
        config.height = static_cast<std::uint16_t>(picture.height);
        config.pContext = &bytes_;
        config.pWriteFn = [](void* out, const std::uint8_t* data, std::size_t size) {
            static_cast<std::string*>(out)->append(reinterpret_cast<const char*>(data), size);
            return 0;
        };
        gif_ = cgif_newgif(&config);
    }
    std::vector<std::uint8_t> indexed(picture.rgb.size() / 3);
    for (std::size_t i = 0; i < indexed.size(); ++i) {
        const std::uint32_t pixel = pixelAt(picture, 3 * i);
        indexed[i] = i > 0 && pixel == pixelAt(picture, 3 * i - 3) ? indexed[i - 1] : indexOf(pixel);
    }
    CGIF_FrameConfig frame{};
    frame.pImageData = indexed.data();
    frame.genFlags = CGIF_FRAME_GEN_USE_TRANSPARENCY | CGIF_FRAME_GEN_USE_DIFF_WINDOW;
    frame.delay = static_cast<std::uint16_t>(delay_);
    if (gif_ == nullptr || cgif_addframe(gif_, &frame) != CGIF_OK) {
        throw std::bad_alloc();
    }
}

std::string GifEncoder::finish() {
    if (cgif_close(std::exchange(gif_, nullptr)) != CGIF_OK) {
        throw std::bad_alloc();
    }
    return std::move(bytes_);
}

} // namespace sandtable
