#include "app/panels/common/panel_context.hpp"

namespace sandtable {

bool mapSurface(Camera& camera) {
    const Vec2 corner = vec(ImGui::GetWindowPos());
    camera.setViewport({corner, corner + vec(ImGui::GetWindowSize())});
    return ImGui::InvisibleButton("map", ImGui::GetWindowSize(),
                                  ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight |
                                      ImGuiButtonFlags_MouseButtonMiddle);
}

} // namespace sandtable
