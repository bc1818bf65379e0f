#pragma once

#include "app/view/camera.hpp"
#include "app/view/image.hpp"
#include "app/view/theme.hpp"

#include <vector>

namespace sandtable {

/// Widths and dashes are in pixels of an ordinary screen.
struct Stroke {
    Colour colour = colour::text;
    float width = 1;
    float dash = 0; ///< 0 is solid.
};

struct Label {
    std::string text;
    Vec2 pixel;
    Vec2 align{0.5F, 0.5F}; ///< The point of the label's box, from (0, 0) to (1, 1), that goes on `pixel`.
    Colour colour = colour::muted;
    Colour backing = 0;
    int priority = 0; ///< The higher wins a place.
};

/// Draws on the map in metres. Labels are held back until `finish`, which leaves out any that would overlap.
class Canvas {
public:
    Canvas(ImDrawList& list, const Camera& camera) : list_(list), camera_(camera) {}

    void line(Vec2 from, Vec2 to, const Stroke& stroke) { path(std::array{from, to}, stroke); }
    void path(std::span<const Vec2> points, const Stroke& stroke, bool closed = false);
    /// A path with a head at its end.
    void arrow(std::span<const Vec2> points, const Stroke& stroke);
    void ring(Vec2 centre, Metres radius, const Stroke& stroke);
    void disc(Vec2 centre, Metres radius, Colour colour);
    void convex(std::span<const Vec2> corners, Colour colour);
    /// With hard edges, so that the pieces of one shape meet without seams.
    void pieces(std::span<const std::array<Vec2, 4>> quads, Colour colour, Vec2 shift = {});
    /// Stretches an image over an area, with each of its colours multiplied by `tint`.
    void image(const Mipmap& image, const Box& area, Colour tint = colour::white);
    /// Diagonal lines over a convex area.
    void hatch(std::span<const Vec2> corners, Colour colour);
    void cross(Vec2 centre, float pixels, const Stroke& stroke);

    /// Calls `draw`. If `faint`, what that draws is barely there, and has no labels.
    template <class Draw>
    void fadeIf(bool faint, Draw draw) {
        const Mark start = mark();
        draw();
        if (faint) {
            restyle(start, [](Colour own) { return faded(own, 0.22F); });
        }
    }

    /// Calls `draw`. If `dim`, what that draws is darker, as befits a lower storey, and has no labels.
    template <class Draw>
    void dimIf(bool dim, Draw draw) {
        const Mark start = mark();
        draw();
        if (dim) {
            restyle(start, dimmed);
        }
    }

    void label(Label label) { labels_.push_back(std::move(label)); }
    /// Keeps labels off these pixels.
    void reserve(const Box& pixels) { taken_.push_back(pixels); }
    /// Shows `text` if the pointer is within so many pixels of a point, and nearer to it than to any other.
    void hint(Vec2 point, float pixels, const std::string& text);
    bool pointerNear(Vec2 point, float pixels) const {
        return pointer_ && distance(*pointer_, screen(point)) <= px(pixels);
    }
    void setPointer(Vec2 pixel) { pointer_ = pixel; }
    /// Draws the labels, and returns the hint for the pointer, if any.
    std::string finish();

    ImDrawList& list() const { return list_; }
    const Camera& camera() const { return camera_; }
    Vec2 screen(Vec2 point) const { return camera_.toScreen(point); }
    /// The ground that so many pixels of an ordinary screen cover.
    Metres metres(float pixels) const { return px(pixels) / camera_.zoom(); }
    bool shows(const Box& area) const { return camera_.visible().grown(metres(40)).overlaps(area); }

private:
    /// How much has been drawn so far.
    struct Mark {
        int vertices;
        std::size_t labels;
    };

    Mark mark() const { return {list_.VtxBuffer.Size, labels_.size()}; }

    void restyle(Mark since, Colour (*change)(Colour));
    void dashes(const Stroke& stroke);
    void project(std::span<const Vec2> points);

    ImDrawList& list_;
    const Camera& camera_;
    std::vector<ImVec2> points_;
    std::vector<Label> labels_;
    std::vector<Box> taken_;
    std::optional<Vec2> pointer_;
    std::string hint_;
    float hintDistance_ = 1e9F;
};

} // namespace sandtable
