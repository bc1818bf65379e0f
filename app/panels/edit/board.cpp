#include "app/panels/edit/bench.hpp"
#include "app/view/edit_layer.hpp"

namespace sandtable {
namespace {

void useLeftButton(const Bench& bench, Pointer pointer) {
    BenchState& state = bench.state;
    if (ImGui::IsItemHovered() && ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
        state.pressed = true;
        pointer.twice = ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
        bench.hand.press(pointer);
    } else if (state.pressed && !ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
        state.pressed = false;
        bench.hand.release(pointer);
    } else if (state.pressed && vec(ImGui::GetIO().MouseDelta) != Vec2{}) {
        bench.hand.move(pointer);
    }
}

} // namespace

void drawBoard(const Bench& bench, const Sight* sight) {
    const ImGuiIO& io = ImGui::GetIO();
    Camera& camera = bench.desk.camera;
    const bool released = mapSurface(camera);
    if (ImGui::IsItemHovered() && io.MouseWheel != 0) {
        camera.zoomAt(vec(io.MousePos), std::pow(zoomPerNotch, io.MouseWheel));
    }
    if (ImGui::IsItemActive() && (ImGui::IsMouseDragging(ImGuiMouseButton_Right, 0.5F) ||
                                  ImGui::IsMouseDragging(ImGuiMouseButton_Middle, 0.5F))) {
        camera.pan(vec(io.MouseDelta));
    }
    if (released && ImGui::IsMouseReleased(ImGuiMouseButton_Right) &&
        io.MouseDragMaxDistanceSqr[ImGuiMouseButton_Right] < px(4) * px(4)) {
        bench.hand.finish();
    }
    const Pointer pointer{camera.toWorld(vec(io.MousePos)), pointerReach(camera), io.KeyShift, io.KeyCtrl};
    const bool over = ImGui::IsMousePosValid() && (ImGui::IsItemHovered() || bench.state.pressed);
    bench.state.pointer = over ? std::optional(pointer.at) : std::nullopt;
    if (over) {
        useLeftButton(bench, pointer);
    }
    Canvas canvas(*ImGui::GetWindowDrawList(), camera);
    if (over && !ImGui::IsItemActive() && bench.hand.brush().tool == Tool::Select) {
        canvas.setPointer(vec(io.MousePos));
    }
    const Overlays overlays{bench.state.navMesh, bench.state.cover, sight,
                            over ? std::optional(pointer) : std::nullopt};
    if (const std::string hint = drawDraft(canvas, bench.scene, bench.editor, bench.hand, overlays);
        !hint.empty()) {
        ui::showTooltip(hint);
    }
}

} // namespace sandtable
