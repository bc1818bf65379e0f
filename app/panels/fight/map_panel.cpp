#include "app/panels/common/widgets.hpp"
#include "app/panels/fight/fight_panels.hpp"

namespace sandtable {
namespace {

/// The soldier under a pixel, the living before the dead, and those on the storey before the rest.
SoldierId soldierAt(const PanelContext& context, Vec2 pixel) {
    const float reach = std::max(markerRadius(context.camera) * 1.5F, px(14));
    SoldierId nearest;
    float least = 4 * reach;
    for (const SoldierFrame& soldier : context.scene.frame.soldiers) {
        const float away = distance(context.camera.toScreen(context.scene.positionOf(soldier.id)), pixel);
        const float rank =
            away + (soldier.alive() ? 0 : 2 * reach) + (context.scene.elsewhere(soldier.id) ? reach : 0);
        if (away <= reach && rank < least && context.scene.shows(soldier.id)) {
            nearest = soldier.id;
            least = rank;
        }
    }
    return nearest;
}

/// The smallest that the point is in.
ZoneId zoneAt(const Scene& scene, Vec2 point) {
    const Map& map = scene.level.map;
    ZoneId found;
    const auto area = [&](std::size_t i) { return std::abs(ai::signedArea(map.zones[i].zone.outline)); };
    for (std::size_t i = 0; i < map.zones.size(); ++i) {
        found = ai::contains(map.zones[i].zone.outline, point) &&
                        !scene.elsewhere(map.zones[i].zone.outline, map.zones[i].storey) &&
                        (!found || area(i) < area(found.index()))
                    ? ZoneId::fromIndex(i)
                    : found;
    }
    return found;
}

/// Chooses the floor that is drawn at a point.
Metres heightMeant(const Scene& scene, Vec2 point) {
    return scene.scenery.plan.layered() ? scene.groundAt(point).z : 0;
}

/// For the tools that put an order or a recruit somewhere.
void putDown(const PanelContext& context, Canvas& canvas, const ai::SoldierSnapshot& selected, bool clicked) {
    PanelState& state = context.state;
    const Scene& scene = context.scene;
    const Vec2 ground = context.camera.toWorld(vec(ImGui::GetMousePos()));
    if (ImGui::IsItemHovered()) {
        canvas.ring(ground, canvas.metres(9), {scene.lookOf(selected.id).colour, 1.5F, 3});
    }
    const ZoneId zone = state.tool == MapTool::OrderToZone ? zoneAt(scene, ground) : ZoneId{};
    if (zone) {
        canvas.path(scene.level.map.zones[zone.index()].zone.outline, {colour::white, 2.5F}, true);
    }
    if (clicked && (zone || state.tool != MapTool::OrderToZone)) {
        const bool recruits = state.tool == MapTool::Spawn || state.tool == MapTool::DropIn;
        context.requests.change =
            recruits ? Change::What(SpawnSoldier{scene.rules.archetypes.at(state.archetype).name,
                                                 scene.history.origin(selected.squad), ground,
                                                 state.tool == MapTool::DropIn, heightMeant(scene, ground)})
                     : OrderSquad{selected.squad, ground, zone, heightMeant(scene, ground)};
        state.tool = MapTool::Select;
    }
}

constexpr std::array fireButtons{std::pair{ImGuiMouseButton_Left, Button::Fire},
                                 std::pair{ImGuiMouseButton_Right, Button::SecondFire}};

/// Gives the mouse to the player.
void aimAndFire(const PanelContext& context) {
    const ImGuiIO& io = ImGui::GetIO();
    if (ImGui::IsMousePosValid() &&
        (context.controls.pointer || vec(io.MouseDelta) != Vec2{} || ImGui::IsItemActive())) {
        context.controls.pointer = context.camera.toWorld(vec(io.MousePos));
        context.controls.pointerHeight = heightMeant(context.scene, *context.controls.pointer);
    }
    for (const auto& binding : fireButtons) {
        if (ImGui::IsItemHovered() && ImGui::IsMouseClicked(binding.first)) {
            context.controls.set(binding.second, true);
        }
    }
}

/// Uses the left button for a tool. False if it is left to select and pan.
bool useTool(const PanelContext& context, Canvas& canvas, bool released) {
    PanelState& state = context.state;
    const Scene& scene = context.scene;
    const Vec2 pixel = vec(ImGui::GetMousePos());
    const Vec2 ground = context.camera.toWorld(pixel);
    const bool held = ImGui::IsItemActive() && ImGui::IsMouseDown(ImGuiMouseButton_Left);
    const bool clicked = released && ImGui::IsMouseReleased(ImGuiMouseButton_Left);
    const ai::SoldierSnapshot* mind = scene.selectedMind();
    if (state.tool == MapTool::Probe) {
        context.requests.probe =
            held ? std::optional(Vec3{ground, heightMeant(scene, ground)}) : std::nullopt;
        return true;
    }
    if (state.tool != MapTool::Select && mind != nullptr) {
        putDown(context, canvas, *mind, clicked);
        return true;
    }
    if (state.page == Page::Change && ImGui::IsItemClicked()) {
        state.dragged = soldierAt(context, pixel);
    }
    const SoldierId dragged = std::exchange(state.dragged, held ? state.dragged : SoldierId{});
    if (scene.frame.mind(dragged) == nullptr ||
        ImGui::GetIO().MouseDragMaxDistanceSqr[ImGuiMouseButton_Left] < px(5) * px(5)) {
        return false;
    }
    canvas.arrow(std::array{scene.positionOf(dragged), ground}, {colour::white, 1.5F, 4});
    context.requests.select = dragged;
    if (clicked) {
        context.requests.change = MoveSoldier{dragged, ground, heightMeant(scene, ground)};
    }
    return true;
}

void steer(const PanelContext& context, bool released, bool leftIsTaken) {
    const ImGuiIO& io = ImGui::GetIO();
    if (ImGui::IsItemHovered() && io.MouseWheel != 0) {
        context.camera.zoomAt(context.following ? context.camera.viewport().centre() : vec(io.MousePos),
                              std::pow(zoomPerNotch, io.MouseWheel));
    }
    for (const ImGuiMouseButton button :
         {ImGuiMouseButton_Left, ImGuiMouseButton_Right, ImGuiMouseButton_Middle}) {
        if (ImGui::IsItemActive() && (button != ImGuiMouseButton_Left || !leftIsTaken) &&
            (button != ImGuiMouseButton_Right || !context.session.piloting()) &&
            ImGui::IsMouseDragging(button, button == ImGuiMouseButton_Left ? px(5) : 0.5F)) {
            context.camera.pan(vec(io.MouseDelta));
            context.following = false;
            break;
        }
    }
    if (released && !leftIsTaken && ImGui::IsMouseReleased(ImGuiMouseButton_Left) &&
        io.MouseDragMaxDistanceSqr[ImGuiMouseButton_Left] < px(5) * px(5)) {
        context.requests.select = soldierAt(context, vec(io.MousePos));
    }
    if (context.following && context.scene.selected) {
        context.camera.centreOn(mix(context.camera.centre(), context.scene.positionOf(context.scene.selected),
                                    ai::clamp01(io.DeltaTime * 8)));
    }
}

} // namespace

void drawMapPanel(const PanelContext& context) {
    const bool released = mapSurface(context.camera);
    Canvas overlay(*ImGui::GetForegroundDrawList(), context.camera);
    const bool plays = context.session.piloting() && context.state.tool == MapTool::Select;
    if (plays) {
        aimAndFire(context);
    }
    for (const auto& binding : fireButtons) {
        if (ImGui::IsMouseReleased(binding.first)) {
            context.controls.set(binding.second, false);
        }
    }
    steer(context, released, plays || useTool(context, overlay, released));
    Canvas canvas(*ImGui::GetWindowDrawList(), context.camera);
    if (ImGui::IsItemHovered() && !ImGui::IsItemActive() && !plays) {
        canvas.setPointer(vec(ImGui::GetIO().MousePos));
    }
    if (const std::string hint = drawScene(canvas, context.scene, context.layout.layers); !hint.empty()) {
        ui::showTooltip(hint);
    }
    if (plays) {
        drawPlayersAim(canvas, context.scene, context.session.pilot());
    }
    drawHud(canvas, context.scene);
}

} // namespace sandtable
