#pragma once

#include "app/editor/tools/gestures.hpp"
#include "app/editor/tools/visible_area.hpp"
#include "app/view/layers.hpp"

namespace sandtable {

/// What the editor shows over the ground.
struct Overlays {
    bool navMesh = false;
    bool cover = true;
    const VisibleArea* sight = nullptr;
    std::optional<Pointer> pointer{};
};

/// Draws the map as it is being edited: `scene` is of the preview, which may be a moment behind.
std::string drawDraft(Canvas& canvas, const Scene& scene, const Editor& editor,
                      const GestureHandler& gestures, const Overlays& overlays);
/// The box, the ruler, the points so far and the handles.
void drawGesture(Canvas& canvas, const Editor& editor, const GestureHandler& gestures,
                 const std::optional<Pointer>& pointer);
/// The ground that a pointer's reach covers.
inline Metres pointerReach(const Camera& camera) {
    return px(8) / camera.zoom();
}

} // namespace sandtable
