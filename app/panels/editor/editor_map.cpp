#include "app/panels/editor/editor_context.hpp"
#include "app/view/edit_layer.hpp"

namespace sandtable {
namespace {

void useLeftButton(const EditorContext& context, Pointer pointer) {
    EditorPanelState& state = context.state;
    if (ImGui::IsItemHovered() && ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
        state.pressed = true;
        pointer.twice = ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
        context.gestures.press(pointer);
    } else if (state.pressed && !ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
        state.pressed = false;
        context.gestures.release(pointer);
    } else if (state.pressed && vec(ImGui::GetIO().MouseDelta) != Vec2{}) {
        context.gestures.move(pointer);
    }
}

} // namespace

void drawEditorMap(const EditorContext& context, const VisibleArea* sight) {
    const ImGuiIO& io = ImGui::GetIO();
    Camera& camera = context.common.camera;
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
        context.gestures.finish();
    }
    const Pointer pointer{camera.toWorld(vec(io.MousePos)), pointerReach(camera), io.KeyShift, io.KeyCtrl};
    const bool over = ImGui::IsMousePosValid() && (ImGui::IsItemHovered() || context.state.pressed);
    context.state.pointer = over ? std::optional(pointer.at) : std::nullopt;
    if (over) {
        useLeftButton(context, pointer);
    }
    Canvas canvas(*ImGui::GetWindowDrawList(), camera);
    if (over && !ImGui::IsItemActive() && context.gestures.brush().tool == Tool::Select) {
        canvas.setPointer(vec(io.MousePos));
    }
    const Overlays overlays{context.state.navMesh, context.state.cover, sight,
                            over ? std::optional(pointer) : std::nullopt};
    if (const std::string hint = drawDraft(canvas, context.scene, context.editor, context.gestures, overlays);
        !hint.empty()) {
        ui::showTooltip(hint);
    }
}

} // namespace sandtable
