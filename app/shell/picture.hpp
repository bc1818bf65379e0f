#pragma once

#include <cstdint>
#include <string>
#include <vector>

struct ImDrawData;

namespace sandtable {

struct Picture {
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> rgb; ///< Row by row from the top.
};

/// Draws Dear ImGui's output on the processor, so that a picture needs no display or graphics driver.
Picture rasterise(const ImDrawData& data);
std::string encodePng(const Picture& picture);

} // namespace sandtable
