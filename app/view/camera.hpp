#pragma once

#include "engine/geometry/types.hpp"

#include <optional>

namespace sandtable {

/// Maps metres on the ground to pixels in a viewport.
class Camera {
public:
    /// Keeps the whole map in view, as the viewport changes, until the user pans or zooms.
    void fit(Vec2 mapSize);
    /// Shows this part of the map, once the viewport is known.
    void frame(const Box& area);
    void setViewport(const Box& pixels);
    void pan(Vec2 pixels) { centreOn(centre_ - pixels / zoom_); }
    /// Keeps the ground under `pixel` in its place.
    void zoomAt(Vec2 pixel, float factor);
    void centreOn(Vec2 point);

    Vec2 toScreen(Vec2 point) const { return viewport_.centre() + (point - centre_) * zoom_; }
    Vec2 toWorld(Vec2 pixel) const { return centre_ + (pixel - viewport_.centre()) / zoom_; }
    /// Pixels a metre.
    float zoom() const { return zoom_; }
    Vec2 centre() const { return centre_; }
    const Box& viewport() const { return viewport_; }
    Box visible() const { return {toWorld(viewport_.min), toWorld(viewport_.max)}; }

private:
    float zoomFor(Vec2 size) const;

    Box viewport_{{}, {1, 1}};
    Vec2 mapSize_{1, 1};
    Vec2 centre_;
    float zoom_ = 1;
    std::optional<Box> framed_;
};

} // namespace sandtable
