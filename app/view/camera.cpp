#include "app/view/camera.hpp"

namespace sandtable {
namespace {

constexpr float closestZoom = 240;
constexpr float margin = 0.96F;

} // namespace

float Camera::zoomFor(Vec2 size) const {
    return std::clamp(margin * std::min(viewport_.size().x / size.x, viewport_.size().y / size.y), 1e-3F,
                      closestZoom);
}

void Camera::fit(Vec2 mapSize) {
    mapSize_ = mapSize;
    frame({{}, mapSize});
}

void Camera::frame(const Box& area) {
    framed_ = area;
    setViewport(viewport_);
}

void Camera::setViewport(const Box& pixels) {
    viewport_ = pixels;
    if (framed_) {
        centre_ = framed_->centre();
        zoom_ = zoomFor(framed_->size());
    }
}

void Camera::zoomAt(Vec2 pixel, float factor) {
    const Vec2 anchor = toWorld(pixel);
    zoom_ = std::clamp(zoom_ * factor, zoomFor(mapSize_) / 2, closestZoom);
    centreOn(anchor - (pixel - viewport_.centre()) / zoom_);
}

void Camera::centreOn(Vec2 point) {
    framed_.reset();
    centre_ = {std::clamp(point.x, 0.0F, mapSize_.x), std::clamp(point.y, 0.0F, mapSize_.y)};
}

} // namespace sandtable
