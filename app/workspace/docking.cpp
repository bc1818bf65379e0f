#include "app/workspace/docking.hpp"

namespace sandtable {
namespace {

constexpr float topHeight = 38;
constexpr float narrowestLeft = 180;
constexpr float narrowestRight = 280;
constexpr float lowestBottom = 52;

constexpr ImGuiWindowFlags fixed = ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize |
                                   ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoFocusOnAppearing |
                                   ImGuiWindowFlags_NoNav;

/// `size` pixels, but at least `least` on an ordinary screen and at most `share` of `whole`.
float bounded(float size, float least, float share, float whole) {
    return std::round(std::min(std::max(size, px(least)), whole * share));
}

/// The pointer's position while the handle is dragged.
std::optional<Vec2> handle(const char* id, const Box& edge, ImGuiMouseCursor cursor) {
    const Box box = edge.grown(px(3));
    ImGui::SetNextWindowPos(im(box.min));
    ImGui::SetNextWindowSize(im(box.size()));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowMinSize, {1, 1});
    ImGui::Begin(id, nullptr, fixed | ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoScrollbar);
    ImGui::PopStyleVar(2);
    ImGui::InvisibleButton("handle", im(box.size()));
    const bool dragged = ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left, 1);
    if (ImGui::IsItemActive() || ImGui::IsItemHovered()) {
        ImGui::SetMouseCursor(cursor);
        ImGui::GetWindowDrawList()->AddRectFilled(im(edge.grown(px(1)).min), im(edge.grown(px(1)).max),
                                                  colour::accent);
    }
    ImGui::End();
    return dragged ? std::optional(vec(ImGui::GetMousePos())) : std::nullopt;
}

} // namespace

Regions arrange(const Layout& layout) {
    const Vec2 screen = vec(ImGui::GetIO().DisplaySize);
    const float top = std::round(px(topHeight));
    const float left = bounded(px(layout.left), narrowestLeft, 0.3F, screen.x);
    const float right = screen.x - bounded(px(layout.right), narrowestRight, 0.4F, screen.x);
    const float bottom =
        std::max(screen.y - bounded(px(layout.bottom), lowestBottom, 0.55F, screen.y), top + 1);
    // The inspector is the longest panel, so it runs the full height.
    return {{{}, {screen.x, top}},
            {{0, top}, {left, bottom}},
            {{left, top}, {right, bottom}},
            {{right, top}, screen},
            {{0, bottom}, {right, screen.y}}};
}

void dock(const char* id, const Box& box, PanelStyle style, const std::function<void()>& contents) {
    ImGuiWindowFlags flags = fixed | ImGuiWindowFlags_NoBringToFrontOnFocus;
    flags |=
        style == PanelStyle::Side ? 0 : ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;
    flags |= style == PanelStyle::Menu ? ImGuiWindowFlags_MenuBar : 0;
    ImGui::SetNextWindowPos(im(box.min));
    ImGui::SetNextWindowSize(im(box.size()));
    ImGui::PushStyleColor(ImGuiCol_WindowBg, style == PanelStyle::Side || style == PanelStyle::Tabs
                                                 ? colour::panel
                                                 : colour::bar);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding,
                        style == PanelStyle::Canvas ? ImVec2{0, 0} : ImVec2{px(14), px(10)});
    // A menu bar takes its height from the frame padding.
    ImGui::PushStyleVar(
        ImGuiStyleVar_FramePadding,
        {px(10), style == PanelStyle::Menu ? (box.size().y - ImGui::GetFontSize()) / 2 : px(6)});
    ImGui::Begin(id, nullptr, flags);
    ImGui::PopStyleVar(2);
    ImGui::PopStyleColor();
    contents();
    ImGui::End();
}

void drawSplitters(const Regions& regions, Layout& layout) {
    const Vec2 screen = vec(ImGui::GetIO().DisplaySize);
    const Box& map = regions.map;
    if (const std::optional<Vec2> at =
            handle("left edge", {map.min, {map.min.x, map.max.y}}, ImGuiMouseCursor_ResizeEW)) {
        layout.left = std::max(std::round(at->x / px(1)), narrowestLeft);
    }
    if (const std::optional<Vec2> at =
            handle("right edge", {regions.right.min, {map.max.x, screen.y}}, ImGuiMouseCursor_ResizeEW)) {
        layout.right = std::max(std::round((screen.x - at->x) / px(1)), narrowestRight);
    }
    if (const std::optional<Vec2> at =
            handle("bottom edge", {regions.bottom.min, map.max}, ImGuiMouseCursor_ResizeNS)) {
        layout.bottom = std::max(std::round((screen.y - at->y) / px(1)), lowestBottom);
    }
}

} // namespace sandtable
