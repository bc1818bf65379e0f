#include "app/shell/gif_export.hpp"

namespace sandtable {
namespace {

constexpr Tick filmLength = 10 * ticksPerSecond;

} // namespace

Picture paintMap(const Scene& scene, const Camera& camera, LayerSet layers, float widest) {
    const Vec2 scaled = camera.viewport().size() * std::min(widest / camera.viewport().size().x, 1.0F);
    const Vec2 size{std::max(std::floor(scaled.x), 1.0F), std::max(std::floor(scaled.y), 1.0F)};
    Camera framed = camera;
    framed.setViewport({{}, size});
    const Box seen = camera.visible();
    framed.frame(
        {mix(seen.min, seen.max, 0.02F), mix(seen.min, seen.max, 0.98F)}); // The camera adds a margin.

    ImDrawList list(ImGui::GetDrawListSharedData());
    gui::beginList(list);
    list.PushClipRect({0, 0}, im(size));
    Canvas canvas(list, framed);
    drawScene(canvas, scene, layers);
    return rasterise(std::array{&list}, im(size));
}

GifExport::GifExport(std::filesystem::path path, const Session& session, const Camera& camera,
                     StoreyChoice storey)
    : path_(std::move(path)), camera_(camera), storey_(storey),
      last_(std::min(session.tick() + filmLength, session.recording().last())),
      first_(std::max(last_ - filmLength, session.recording().first())), next_(first_) {}

bool GifExport::work(const Session& session, const Scenery& scenery, LayerSet layers) {
    Scene scene(session, scenery, next_, 1);
    storey_.follow(scene.level.map, scenery.storeys, scene.frame.soldier(scene.selected));
    scene.storey = storey_.shown();
    gif_.add(paintMap(scene, camera_, layers, 960));
    next_ += ticksAPicture;
    if (next_ > last_) {
        writeFile(path_, gif_.finish());
    }
    return next_ > last_;
}

} // namespace sandtable
