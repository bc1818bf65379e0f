#include "app/shell/picture.hpp"

#include "app/view/textures.hpp"
#include "app/view/theme.hpp"

#include <stb_image_write.h>

namespace sandtable {
namespace {

/// The coverage of the font atlas, which also holds the ramps that smooth lines.
struct Atlas {
    /// Asked for in any other form, later versions of Dear ImGui would build it anew.
    unsigned char* rgba = nullptr;
    int width = 0;
    int height = 0;

    float sample(float u, float v) const {
        const float x = u * static_cast<float>(width) - 0.5F;
        const float y = v * static_cast<float>(height) - 0.5F;
        const float left = std::floor(x);
        const float top = std::floor(y);
        const auto at = [&](float column, float row) {
            const int texel = std::clamp(static_cast<int>(row), 0, height - 1) * width +
                              std::clamp(static_cast<int>(column), 0, width - 1);
            return static_cast<float>(rgba[texel * 4 + 3]);
        };
        return ai::mix(ai::mix(at(left, top), at(left + 1, top), x - left),
                       ai::mix(at(left, top + 1), at(left + 1, top + 1), x - left), y - top) /
               255;
    }
};

/// Red, green, blue, alpha, u and v.
using Shade = std::array<float, 6>;

Shade shadeOf(const ImDrawVert& vertex) {
    const auto channel = [&](unsigned shift) { return static_cast<float>((vertex.col >> shift) & 0xFFU); };
    return {channel(IM_COL32_R_SHIFT),
            channel(IM_COL32_G_SHIFT),
            channel(IM_COL32_B_SHIFT),
            channel(IM_COL32_A_SHIFT) / 255,
            vertex.uv.x,
            vertex.uv.y};
}

/// Where an edge crosses a row. Both triangles that share the edge get exactly the same answer.
double crossing(ImVec2 top, ImVec2 bottom, double y) {
    return top.x +
           (static_cast<double>(bottom.x) - top.x) * (y - top.y) / (static_cast<double>(bottom.y) - top.y);
}

/// The first pixel whose centre is at or past `edge`.
int pixelFrom(double edge, float low, float high) {
    return static_cast<int>(std::ceil(std::clamp<double>(edge, low, std::max(low, high)) - 0.5));
}

void drawTriangle(Picture& picture, const Atlas& atlas, std::array<ImDrawVert, 3> v, const Box& clip) {
    std::sort(v.begin(), v.end(), [](const ImDrawVert& a, const ImDrawVert& b) { return a.pos.y < b.pos.y; });
    const Vec2 origin = vec(v[0].pos);
    const Vec2 toMiddle = vec(v[1].pos) - origin;
    const Vec2 toBottom = vec(v[2].pos) - origin;
    const float area = cross(toMiddle, toBottom);
    if (!(std::abs(area) > 1e-9F) || !std::isfinite(area)) {
        return;
    }
    const std::array<Shade, 3> shades{shadeOf(v[0]), shadeOf(v[1]), shadeOf(v[2])};
    const bool flat = shades[0] == shades[1] && shades[0] == shades[2];
    Shade shade = shades[0];
    float opacity = shade[3] * atlas.sample(shade[4], shade[5]);

    for (int y = pixelFrom(v[0].pos.y, clip.min.y, clip.max.y),
             end = pixelFrom(v[2].pos.y, clip.min.y, clip.max.y);
         y < end; ++y) {
        const double row = y + 0.5;
        const double a = crossing(v[0].pos, v[2].pos, row);
        const double b =
            row < v[1].pos.y ? crossing(v[0].pos, v[1].pos, row) : crossing(v[1].pos, v[2].pos, row);
        for (int x = pixelFrom(std::min(a, b), clip.min.x, clip.max.x),
                 right = pixelFrom(std::max(a, b), clip.min.x, clip.max.x);
             x < right; ++x) {
            if (!flat) {
                const Vec2 offset = Vec2{static_cast<float>(x) + 0.5F, static_cast<float>(row)} - origin;
                const float middle = ai::clamp01(cross(offset, toBottom) / area);
                const float bottom = std::clamp(cross(toMiddle, offset) / area, 0.0F, 1 - middle);
                for (std::size_t i = 0; i < shade.size(); ++i) {
                    shade[i] = shades[0][i] + (shades[1][i] - shades[0][i]) * middle +
                               (shades[2][i] - shades[0][i]) * bottom;
                }
                opacity = shade[3] * atlas.sample(shade[4], shade[5]);
            }
            std::uint8_t* pixel = &picture.rgb[static_cast<std::size_t>(y * picture.width + x) * 3];
            for (std::size_t i = 0; i < 3; ++i) {
                pixel[i] = static_cast<std::uint8_t>(
                    ai::mix(static_cast<float>(pixel[i]), shade[i], opacity) + 0.499F);
            }
        }
    }
}

/// An image is always an upright rectangle, between two opposite corners.
void drawImage(Picture& picture, const Image& image, const ImDrawVert& from, const ImDrawVert& to,
               const Box& clip) {
    const Shade tint = shadeOf(from);
    const auto texelAt = [&](int pixel, float ImVec2::*axis, int count) {
        const float share =
            (static_cast<float>(pixel) + 0.5F - from.pos.*axis) / (to.pos.*axis - from.pos.*axis);
        const float place = ai::mix(from.uv.*axis, to.uv.*axis, share) * static_cast<float>(count) - 0.5F;
        return std::pair{static_cast<int>(std::floor(place)), place - std::floor(place)};
    };
    const int right = pixelFrom(to.pos.x, clip.min.x, clip.max.x);
    const int bottom = pixelFrom(to.pos.y, clip.min.y, clip.max.y);
    for (int y = pixelFrom(from.pos.y, clip.min.y, clip.max.y); y < bottom; ++y) {
        const std::pair<int, float> v = texelAt(y, &ImVec2::y, image.height);
        for (int x = pixelFrom(from.pos.x, clip.min.x, clip.max.x); x < right; ++x) {
            const std::pair<int, float> u = texelAt(x, &ImVec2::x, image.width);
            const std::array four{image.at(u.first, v.first), image.at(u.first + 1, v.first),
                                  image.at(u.first, v.first + 1), image.at(u.first + 1, v.first + 1)};
            const auto channel = [&](std::size_t i) {
                const auto of = [&](std::size_t corner) { return static_cast<float>(four[corner][i]); };
                return tint[i] / 255 *
                       ai::mix(ai::mix(of(0), of(1), u.second), ai::mix(of(2), of(3), u.second), v.second);
            };
            const float opacity = channel(3);
            std::uint8_t* pixel = &picture.rgb[static_cast<std::size_t>(y * picture.width + x) * 3];
            for (std::size_t i = 0; i < 3; ++i) {
                pixel[i] = static_cast<std::uint8_t>(
                    ai::mix(static_cast<float>(pixel[i]), channel(i), opacity) + 0.499F);
            }
        }
    }
}

} // namespace

Picture rasterise(std::span<ImDrawList* const> lists, ImVec2 size) {
    Picture picture{static_cast<int>(size.x), static_cast<int>(size.y), {}};
    picture.rgb.resize(static_cast<std::size_t>(picture.width) * static_cast<std::size_t>(picture.height) *
                       3);
    Atlas atlas;
    ImGui::GetIO().Fonts->GetTexDataAsRGBA32(&atlas.rgba, &atlas.width, &atlas.height);
    const auto onScreen = [&](float x, float y) {
        return Vec2{std::clamp(x, 0.0F, size.x), std::clamp(y, 0.0F, size.y)};
    };
    for (const ImDrawList* list : lists) {
        for (const ImDrawCmd& command : list->CmdBuffer) {
            const Box clip{onScreen(command.ClipRect.x, command.ClipRect.y),
                           onScreen(command.ClipRect.z, command.ClipRect.w)};
            const auto vertex = [&](unsigned i) {
                return list->VtxBuffer.Data[command.VtxOffset + list->IdxBuffer.Data[command.IdxOffset + i]];
            };
            const ImagePtr image = command.ElemCount > 0 ? imageOf(command) : nullptr;
            if (image) {
                drawImage(picture, *image, vertex(0), vertex(2), clip);
                continue;
            }
            for (unsigned i = 0; i + 2 < command.ElemCount; i += 3) {
                drawTriangle(picture, atlas, {vertex(i), vertex(i + 1), vertex(i + 2)}, clip);
            }
        }
    }
    return picture;
}

std::string encodePng(const Picture& picture) {
    std::string bytes;
    const auto append = [](void* out, void* data, int size) {
        static_cast<std::string*>(out)->append(static_cast<const char*>(data),
                                               static_cast<std::size_t>(size));
    };
    if (stbi_write_png_to_func(append, &bytes, picture.width, picture.height, 3, picture.rgb.data(),
                               picture.width * 3) == 0) {
        throw std::bad_alloc();
    }
    return bytes;
}

} // namespace sandtable
