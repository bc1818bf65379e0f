#pragma once

#include "app/panels/common/layout.hpp"

#include <functional>

namespace sandtable {

/// The parts of the window, in pixels.
struct Regions {
    Box top;
    Box left;
    Box map;
    Box right;
    Box bottom;
};

enum class PanelStyle : std::uint8_t { Menu, Side, Tabs, Bar, Canvas };

/// Divides the screen as the layout asks, as far as that leaves room for the map.
Regions arrange(const Layout& layout);
/// Draws a panel that fills a box and cannot be moved.
void dock(const char* id, const Box& box, PanelStyle style, const std::function<void()>& contents);
/// Lets the user drag the edges of the map.
void drawSplitters(const Regions& regions, Layout& layout);

} // namespace sandtable
