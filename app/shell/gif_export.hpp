#pragma once

#include "app/session/storeys.hpp"
#include "app/shell/gif.hpp"
#include "app/view/layers.hpp"

namespace sandtable {

/// A GIF has ten pictures a second.
inline constexpr Tick ticksAPicture = 3;
inline constexpr int hundredthsAPicture = 10;

/// The map as a camera sees it, at no more than `widest` pixels. Call within a Dear ImGui frame.
Picture paintMap(const Scene& scene, const Camera& camera, LayerSet layers, float widest);

/// Makes a GIF of ten seconds of the fight on show, a picture at a time so that the window goes on answering.
class GifExport {
public:
    /// Starts at the moment on show, or takes the last ten seconds if fewer are left.
    GifExport(std::filesystem::path path, const Session& session, const Camera& camera, StoreyChoice storey);

    /// Call within a Dear ImGui frame. True once the file is written. Throws `InputError`.
    bool work(const Session& session, const Scenery& scenery, LayerSet layers);
    float progress() const {
        return static_cast<float>(next_ - first_) / static_cast<float>(last_ - first_ + 1);
    }

private:
    std::filesystem::path path_;
    Camera camera_;
    StoreyChoice storey_;
    Tick last_;
    Tick first_;
    Tick next_;
    GifEncoder gif_{hundredthsAPicture};
};

} // namespace sandtable
