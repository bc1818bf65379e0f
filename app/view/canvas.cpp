#include "app/view/canvas.hpp"
#include "app/view/textures.hpp"

namespace sandtable {
namespace {

constexpr std::size_t mostLabels = 150;

/// The fractions of a segment between which it is inside a box; the first is not below the second if it
/// misses.
std::pair<float, float> within(Vec2 from, Vec2 to, const Box& box) {
    float enters = 0;
    float leaves = 1;
    for (const float Vec2::*axis : {&Vec2::x, &Vec2::y}) {
        const float run = std::abs(to.*axis - from.*axis) > 1e-6F ? to.*axis - from.*axis : 1e-6F;
        const float a = (box.min.*axis - from.*axis) / run;
        const float b = (box.max.*axis - from.*axis) / run;
        enters = std::max(enters, std::min(a, b));
        leaves = std::min(leaves, std::max(a, b));
    }
    return {enters, leaves};
}

std::vector<Vec2> circle(Vec2 centre, Metres radius, float zoom) {
    const int sides = std::clamp(static_cast<int>(4 * std::sqrt(radius * zoom)), 12, 128);
    std::vector<Vec2> points;
    points.reserve(static_cast<std::size_t>(sides));
    for (int i = 0; i < sides; ++i) {
        points.push_back(centre +
                         ai::direction(360 * static_cast<float>(i) / static_cast<float>(sides)) * radius);
    }
    return points;
}

} // namespace

void Canvas::project(std::span<const Vec2> points) {
    points_.clear();
    for (const Vec2 point : points) {
        points_.push_back(im(screen(point)));
    }
}

void Canvas::path(std::span<const Vec2> points, const Stroke& stroke, bool closed) {
    if (points.size() < 2 || !shows(ai::boundsOf(points))) {
        return;
    }
    project(points);
    // One call can index only so many vertices, so a long path goes in parts.
    constexpr std::size_t longestPart = 4000;
    const bool whole = stroke.dash <= 0 && points_.size() <= longestPart;
    if (closed && !whole) {
        points_.push_back(points_.front());
    }
    if (stroke.dash <= 0) {
        for (std::size_t first = 0; first + 1 < points_.size(); first += longestPart - 1) {
            list_.AddPolyline(&points_[first],
                              static_cast<int>(std::min(points_.size() - first, longestPart)), stroke.colour,
                              closed && whole ? ImDrawFlags_Closed : 0, px(stroke.width));
        }
        return;
    }
    dashes(stroke);
}

void Canvas::dashes(const Stroke& stroke) {
    const float dash = px(stroke.dash);
    const float period = dash * 1.8F;
    float walked = 0;
    for (std::size_t i = 1; i < points_.size(); ++i) {
        const Vec2 from = vec(points_[i - 1]);
        const Vec2 to = vec(points_[i]);
        const float span = distance(from, to);
        const std::pair<float, float> shown = within(from, to, camera_.viewport());
        const auto last =
            shown.first < shown.second ? static_cast<int>((walked + shown.second * span) / period) : -1;
        for (auto n = static_cast<int>((walked + ai::clamp01(shown.first) * span) / period); n <= last; ++n) {
            const float begin = std::max(static_cast<float>(n) * period - walked, 0.0F);
            const float end = std::min(static_cast<float>(n) * period + dash - walked, span);
            if (end > begin) {
                const std::array<ImVec2, 2> ends{im(mix(from, to, begin / span)),
                                                 im(mix(from, to, end / span))};
                list_.AddPolyline(ends.data(), 2, stroke.colour, 0, px(stroke.width));
            }
        }
        walked = std::fmod(walked + span, period);
    }
}

void Canvas::arrow(std::span<const Vec2> points, const Stroke& stroke) {
    if (points.size() < 2 || distance(points.front(), points.back()) < metres(14)) {
        return;
    }
    path(points, stroke);
    const Vec2 tip = points.back();
    const Vec2 back = unit(points[points.size() - 2] - tip) * metres(8);
    convex(std::array{tip - back * 0.3F, tip + rotated(back, 30), tip + rotated(back, -30)}, stroke.colour);
}

void Canvas::ring(Vec2 centre, Metres radius, const Stroke& stroke) {
    path(circle(centre, radius, camera_.zoom()), stroke, true);
}

void Canvas::disc(Vec2 centre, Metres radius, Colour colour) {
    convex(circle(centre, radius, camera_.zoom()), colour);
}

void Canvas::convex(std::span<const Vec2> corners, Colour colour) {
    if (!shows(ai::boundsOf(corners))) {
        return;
    }
    project(corners);
    // Dear ImGui smooths the outside of a clockwise outline, and the inside of any other.
    if (ai::signedArea(corners) < 0) {
        std::reverse(points_.begin(), points_.end());
    }
    list_.AddConvexPolyFilled(points_.data(), static_cast<int>(points_.size()), colour);
}

void Canvas::pieces(std::span<const std::array<Vec2, 4>> quads, Colour colour, Vec2 shift) {
    const ImVec2 white = ImGui::GetFontTexUvWhitePixel();
    for (const std::array<Vec2, 4>& quad : quads) {
        const auto corner = [&](std::size_t i) { return im(screen(quad[i] + shift)); };
        list_.PrimReserve(6, 4);
        list_.PrimQuadUV(corner(0), corner(1), corner(2), corner(3), white, white, white, white, colour);
    }
}

void Canvas::image(const Mipmap& image, const Box& area, Colour tint) {
    if (!camera_.visible().overlaps(area)) {
        return;
    }
    const ImagePtr& level = image.levelFor(area.size().x * camera_.zoom());
    // Only the texels in view are drawn, since a software renderer would scale up all the rest too.
    const auto shareAt = [&](Vec2 point, float outward) {
        const auto snapped = [&](float share, int count) {
            return ai::clamp01(std::round(share * static_cast<float>(count) + outward) /
                               static_cast<float>(count));
        };
        return Vec2{snapped((point.x - area.min.x) / area.size().x, level->width),
                    snapped((point.y - area.min.y) / area.size().y, level->height)};
    };
    const auto pixelAt = [&](Vec2 share) {
        return im(screen(area.min + Vec2{share.x * area.size().x, share.y * area.size().y}));
    };
    const Vec2 from = shareAt(camera_.visible().min, -1);
    const Vec2 to = shareAt(camera_.visible().max, 1);
    addImage(list_, level, {vec(pixelAt(from)), vec(pixelAt(to))}, {from, to}, tint);
}

void Canvas::restyle(Mark since, Colour (*change)(Colour)) {
    for (int i = since.vertices; i < list_.VtxBuffer.Size; ++i) {
        list_.VtxBuffer[i].col = change(list_.VtxBuffer[i].col);
    }
    labels_.resize(since.labels);
}

void Canvas::hatch(std::span<const Vec2> corners, Colour colour) {
    // Each line is where x + y has one value, so the pattern stays put as the area moves over it.
    const Metres spacing = metres(13);
    const Box area = ai::boundsOf(corners);
    const Box view = camera_.visible();
    const auto first = static_cast<int>(std::max(area.min.x + area.min.y, view.min.x + view.min.y) / spacing);
    const auto last = static_cast<int>(std::min(area.max.x + area.max.y, view.max.x + view.max.y) / spacing);
    for (int n = first; n <= last; ++n) {
        const float level = static_cast<float>(n) * spacing;
        std::vector<Vec2> ends;
        Vec2 a = corners.back();
        for (const Vec2 b : corners) {
            if ((a.x + a.y > level) != (b.x + b.y > level)) {
                ends.push_back(mix(a, b, (level - a.x - a.y) / (b.x + b.y - a.x - a.y)));
            }
            a = b;
        }
        path(ends, {colour});
    }
}

void Canvas::cross(Vec2 centre, float pixels, const Stroke& stroke) {
    const Metres arm = metres(pixels);
    line(centre - Vec2{arm, arm}, centre + Vec2{arm, arm}, stroke);
    line(centre - Vec2{arm, -arm}, centre + Vec2{arm, -arm}, stroke);
}

void Canvas::hint(Vec2 point, float pixels, const std::string& text) {
    if (pointerNear(point, pixels) && distance(*pointer_, screen(point)) < hintDistance_) {
        hintDistance_ = distance(*pointer_, screen(point));
        hint_ = text;
    }
}

std::string Canvas::finish() {
    std::stable_sort(labels_.begin(), labels_.end(),
                     [](const Label& a, const Label& b) { return a.priority > b.priority; });
    const Box view = camera_.viewport();
    std::size_t drawn = 0;
    for (const Label& label : labels_) {
        const Vec2 padding = label.backing != 0 ? Vec2{px(9), px(3)} : Vec2{px(2), 0};
        const Vec2 size = textSize(label.text, Font::Small) + padding * 2;
        if (!view.contains(label.pixel) || size.x > view.size().x || size.y > view.size().y ||
            drawn == mostLabels) {
            continue;
        }
        // Where it was asked for, else mirrored about its anchor, else a line lower or higher.
        const Vec2 a = label.align;
        for (const Vec2 align :
             {a, Vec2{1 - a.x, a.y}, Vec2{a.x, 1 - a.y}, Vec2{a.x, a.y - 1.1F}, Vec2{a.x, a.y + 1.1F}}) {
            const Vec2 corner{
                std::round(std::clamp(label.pixel.x - size.x * align.x, view.min.x, view.max.x - size.x)),
                std::round(std::clamp(label.pixel.y - size.y * align.y, view.min.y, view.max.y - size.y))};
            const Box box{corner, corner + size};
            if (std::any_of(taken_.begin(), taken_.end(),
                            [&](const Box& other) { return other.overlaps(box); })) {
                continue;
            }
            // Even a bare label needs something behind it, or a wall that it crosses makes it unreadable.
            const float strength = static_cast<float>(label.colour >> IM_COL32_A_SHIFT) / 255;
            label.backing != 0
                ? list_.AddRectFilled(im(box.min), im(box.max), label.backing, size.y / 2)
                : list_.AddRectFilled(
                      im(box.min), im(box.max),
                      faded(blended(colour::ground, colour::beyondMap, 0.5F), 0.75F * strength), px(3));
            drawText(list_, corner + padding, label.text, label.colour, Font::Small);
            taken_.push_back(box);
            ++drawn;
            break;
        }
    }
    return hint_;
}

} // namespace sandtable
