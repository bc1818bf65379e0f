#include "app/panels/desk.hpp"
#include "app/panels/widgets.hpp"

namespace sandtable {
namespace {

constexpr float zoomPerNotch = 1.2F;

/// The soldier under a pixel, the living before the dead.
SoldierId soldierAt(const Desk& desk, Vec2 pixel) {
    const float reach = std::max(markerRadius(desk.camera) * 1.5F, px(14));
    SoldierId nearest;
    float least = 2 * reach;
    for (const SoldierFrame& soldier : desk.scene.frame.soldiers) {
        const float away = distance(desk.camera.toScreen(desk.scene.positionOf(soldier.id)), pixel);
        const float rank = away + (soldier.alive() ? 0 : reach);
        if (away <= reach && rank < least) {
            nearest = soldier.id;
            least = rank;
        }
    }
    return nearest;
}

void steer(const Desk& desk, bool released) {
    const ImGuiIO& io = ImGui::GetIO();
    if (ImGui::IsItemHovered() && io.MouseWheel != 0) {
        desk.camera.zoomAt(desk.following ? desk.camera.viewport().centre() : vec(io.MousePos),
                           std::pow(zoomPerNotch, io.MouseWheel));
    }
    for (const ImGuiMouseButton button :
         {ImGuiMouseButton_Left, ImGuiMouseButton_Right, ImGuiMouseButton_Middle}) {
        if (ImGui::IsItemActive() &&
            ImGui::IsMouseDragging(button, button == ImGuiMouseButton_Left ? px(5) : 0.5F)) {
            desk.camera.pan(vec(io.MouseDelta));
            desk.following = false;
            break;
        }
    }
    if (released && ImGui::IsMouseReleased(ImGuiMouseButton_Left) &&
        io.MouseDragMaxDistanceSqr[ImGuiMouseButton_Left] < px(5) * px(5)) {
        desk.requests.select = soldierAt(desk, vec(io.MousePos));
    }
    if (desk.following && desk.scene.selected) {
        desk.camera.centreOn(mix(desk.camera.centre(), desk.scene.positionOf(desk.scene.selected),
                                 ai::clamp01(io.DeltaTime * 8)));
    }
}

} // namespace

void drawMapPanel(const Desk& desk) {
    const Vec2 corner = vec(ImGui::GetWindowPos());
    desk.camera.setViewport({corner, corner + vec(ImGui::GetWindowSize())});
    steer(desk, ImGui::InvisibleButton("map", ImGui::GetWindowSize(),
                                       ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight |
                                           ImGuiButtonFlags_MouseButtonMiddle));
    Canvas canvas(*ImGui::GetWindowDrawList(), desk.camera);
    if (ImGui::IsItemHovered() && !ImGui::IsItemActive()) {
        canvas.setPointer(vec(ImGui::GetIO().MousePos));
    }
    if (const std::string hint = drawScene(canvas, desk.scene, desk.layout.layers); !hint.empty()) {
        ui::showTooltip(hint);
    }
}

} // namespace sandtable
