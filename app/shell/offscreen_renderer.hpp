#pragma once

#include "app/shell/fonts.hpp"
#include "app/shell/gui_context.hpp"
#include "app/shell/picture.hpp"
#include "app/shell/workspace.hpp"

namespace sandtable {

/// Draws a workspace with no window, exactly as the app would.
class OffscreenRenderer {
public:
    OffscreenRenderer(Vec2 size, bool panels) : size_(size), panels_(panels) {}

    Picture shoot(Workspace& workspace) {
        fonts_.cover(workspace.takeNewText());
        fonts_.refresh(1);
        // Dear ImGui learns the size of a panel's contents, and so its scroll bars, on the frames before.
        for (int pass = 0; pass < 3; ++pass) {
            ImGui::GetIO().DisplaySize = im(size_);
            ImGui::NewFrame();
            workspace.draw(panels_, false);
            ImGui::Render();
        }
        return rasterise(gui::listsOf(*ImGui::GetDrawData()), im(size_));
    }

private:
    GuiContext context_;
    Fonts fonts_;
    Vec2 size_;
    bool panels_;
};

} // namespace sandtable
