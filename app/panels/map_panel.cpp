#include "app/panels/desk.hpp"
#include "app/panels/widgets.hpp"

namespace sandtable {
namespace {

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

/// Uses the left button for a tool. False if it is left to select and pan.
bool useTool(const Desk& desk, Canvas& canvas, bool released) {
    Tools& tools = desk.tools;
    const Scene& scene = desk.scene;
    const Vec2 pixel = vec(ImGui::GetMousePos());
    const Vec2 ground = desk.camera.toWorld(pixel);
    const bool held = ImGui::IsItemActive() && ImGui::IsMouseDown(ImGuiMouseButton_Left);
    const bool clicked = released && ImGui::IsMouseReleased(ImGuiMouseButton_Left);
    const ai::SoldierSnapshot* mind = scene.selectedMind();
    if (tools.tool == MapTool::Probe) {
        desk.requests.probe = held ? std::optional(ground) : std::nullopt;
        return true;
    }
    if (tools.tool != MapTool::Select && mind != nullptr) {
        if (ImGui::IsItemHovered()) {
            canvas.ring(ground, canvas.metres(9), {scene.lookOf(mind->id).colour, 1.5F, 3});
        }
        if (clicked && tools.tool == MapTool::Order) {
            desk.requests.change = OrderSquad{mind->squad, ground};
        } else if (clicked) {
            desk.requests.change = SpawnSoldier{scene.rules.archetypes.at(tools.archetype).name,
                                                scene.chronicle.origin(mind->squad), ground};
        }
        tools.tool = clicked ? MapTool::Select : tools.tool;
        return true;
    }
    if (tools.page == Page::Change && ImGui::IsItemClicked()) {
        tools.dragged = soldierAt(desk, pixel);
    }
    const SoldierId dragged = std::exchange(tools.dragged, held ? tools.dragged : SoldierId{});
    if (scene.frame.mind(dragged) == nullptr ||
        ImGui::GetIO().MouseDragMaxDistanceSqr[ImGuiMouseButton_Left] < px(5) * px(5)) {
        return false;
    }
    canvas.arrow(std::array{scene.positionOf(dragged), ground}, {colour::white, 1.5F, 4});
    desk.requests.select = dragged;
    if (clicked) {
        desk.requests.change = MoveSoldier{dragged, ground};
    }
    return true;
}

void steer(const Desk& desk, bool released, bool leftIsTaken) {
    const ImGuiIO& io = ImGui::GetIO();
    if (ImGui::IsItemHovered() && io.MouseWheel != 0) {
        desk.camera.zoomAt(desk.following ? desk.camera.viewport().centre() : vec(io.MousePos),
                           std::pow(zoomPerNotch, io.MouseWheel));
    }
    for (const ImGuiMouseButton button :
         {ImGuiMouseButton_Left, ImGuiMouseButton_Right, ImGuiMouseButton_Middle}) {
        if (ImGui::IsItemActive() && (button != ImGuiMouseButton_Left || !leftIsTaken) &&
            ImGui::IsMouseDragging(button, button == ImGuiMouseButton_Left ? px(5) : 0.5F)) {
            desk.camera.pan(vec(io.MouseDelta));
            desk.following = false;
            break;
        }
    }
    if (released && !leftIsTaken && ImGui::IsMouseReleased(ImGuiMouseButton_Left) &&
        io.MouseDragMaxDistanceSqr[ImGuiMouseButton_Left] < px(5) * px(5)) {
        desk.requests.select = soldierAt(desk, vec(io.MousePos));
    }
    if (desk.following && desk.scene.selected) {
        desk.camera.centreOn(mix(desk.camera.centre(), desk.scene.positionOf(desk.scene.selected),
                                 ai::clamp01(io.DeltaTime * 8)));
    }
}

} // namespace

bool mapSurface(Camera& camera) {
    const Vec2 corner = vec(ImGui::GetWindowPos());
    camera.setViewport({corner, corner + vec(ImGui::GetWindowSize())});
    return ImGui::InvisibleButton("map", ImGui::GetWindowSize(),
                                  ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight |
                                      ImGuiButtonFlags_MouseButtonMiddle);
}

void drawMapPanel(const Desk& desk) {
    const bool released = mapSurface(desk.camera);
    Canvas overlay(*ImGui::GetForegroundDrawList(), desk.camera);
    steer(desk, released, useTool(desk, overlay, released));
    Canvas canvas(*ImGui::GetWindowDrawList(), desk.camera);
    if (ImGui::IsItemHovered() && !ImGui::IsItemActive()) {
        canvas.setPointer(vec(ImGui::GetIO().MousePos));
    }
    if (const std::string hint = drawScene(canvas, desk.scene, desk.layout.layers); !hint.empty()) {
        ui::showTooltip(hint);
    }
}

} // namespace sandtable
