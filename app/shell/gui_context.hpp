#pragma once

#include "app/view/gui_version.hpp"

namespace sandtable {

/// Owns the Dear ImGui context.
class GuiContext {
public:
    GuiContext() : context_(ImGui::CreateContext()) {
        ImGuiIO& io = ImGui::GetIO();
        io.IniFilename = nullptr;
        // Indices have 16 bits, and a large map has more vertices than that.
        io.BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
        gui::configure();
    }
    GuiContext(const GuiContext&) = delete;
    GuiContext& operator=(const GuiContext&) = delete;
    ~GuiContext() { ImGui::DestroyContext(context_); }

private:
    ImGuiContext* context_;
};

} // namespace sandtable
