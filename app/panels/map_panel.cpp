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

/// The smallest that the point is in.
ZoneId zoneAt(const Map& map, Vec2 point) {
    ZoneId found;
    const auto area = [&](std::size_t i) { return std::abs(ai::signedArea(map.zones[i].zone.outline)); };
    for (std::size_t i = 0; i < map.zones.size(); ++i) {
        found = ai::contains(map.zones[i].zone.outline, point) && (!found || area(i) < area(found.index()))
                    ? ZoneId::fromIndex(i)
                    : found;
    }
    return found;
}

/// For the tools that put an order or a recruit somewhere.
void putDown(const Desk& desk, Canvas& canvas, const ai::SoldierSnapshot& selected, bool clicked) {
    Tools& tools = desk.tools;
    const Scene& scene = desk.scene;
    const Vec2 ground = desk.camera.toWorld(vec(ImGui::GetMousePos()));
    if (ImGui::IsItemHovered()) {
        canvas.ring(ground, canvas.metres(9), {scene.lookOf(selected.id).colour, 1.5F, 3});
    }
    const ZoneId zone = tools.tool == MapTool::OrderToZone ? zoneAt(scene.level.map, ground) : ZoneId{};
    if (zone) {
        canvas.path(scene.level.map.zones[zone.index()].zone.outline, {colour::white, 2.5F}, true);
    }
    if (clicked && (zone || tools.tool != MapTool::OrderToZone)) {
        const bool recruits = tools.tool == MapTool::Spawn || tools.tool == MapTool::DropIn;
        desk.requests.change =
            recruits ? Change::What(SpawnSoldier{scene.rules.archetypes.at(tools.archetype).name,
                                                 scene.chronicle.origin(selected.squad), ground,
                                                 tools.tool == MapTool::DropIn})
                     : OrderSquad{selected.squad, ground, zone};
        tools.tool = MapTool::Select;
    }
}

constexpr std::array fireButtons{std::pair{ImGuiMouseButton_Left, Button::Fire},
                                 std::pair{ImGuiMouseButton_Right, Button::SecondFire}};

/// Gives the mouse to the player.
void aimAndFire(const Desk& desk) {
    const ImGuiIO& io = ImGui::GetIO();
    if (ImGui::IsMousePosValid() &&
        (desk.controls.pointer || vec(io.MouseDelta) != Vec2{} || ImGui::IsItemActive())) {
        desk.controls.pointer = desk.camera.toWorld(vec(io.MousePos));
    }
    for (const auto& binding : fireButtons) {
        if (ImGui::IsItemHovered() && ImGui::IsMouseClicked(binding.first)) {
            desk.controls.set(binding.second, true);
        }
    }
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
        putDown(desk, canvas, *mind, clicked);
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
            (button != ImGuiMouseButton_Right || !desk.session.piloting()) &&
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
    const bool plays = desk.session.piloting() && desk.tools.tool == MapTool::Select;
    if (plays) {
        aimAndFire(desk);
    }
    for (const auto& binding : fireButtons) {
        if (ImGui::IsMouseReleased(binding.first)) {
            desk.controls.set(binding.second, false);
        }
    }
    steer(desk, released, plays || useTool(desk, overlay, released));
    Canvas canvas(*ImGui::GetWindowDrawList(), desk.camera);
    if (ImGui::IsItemHovered() && !ImGui::IsItemActive() && !plays) {
        canvas.setPointer(vec(ImGui::GetIO().MousePos));
    }
    if (const std::string hint = drawScene(canvas, desk.scene, desk.layout.layers); !hint.empty()) {
        ui::showTooltip(hint);
    }
    if (plays) {
        drawPlayersAim(canvas, desk.scene, desk.session.pilot());
    }
    drawHud(canvas, desk.scene);
}

} // namespace sandtable
