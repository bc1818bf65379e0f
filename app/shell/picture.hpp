#pragma once

#include "app/view/gui_version.hpp"

#include <cstdint>
#include <string>
#include <vector>

namespace sandtable {

struct Picture {
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> rgb; ///< Row by row from the top.
};

/// Draws Dear ImGui's output on the processor, so that a picture needs no display or graphics driver.
Picture rasterise(std::span<ImDrawList* const> lists, ImVec2 size);
std::string encodePng(const Picture& picture);

} // namespace sandtable
