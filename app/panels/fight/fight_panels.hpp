#pragma once

#include "app/panels/common/panel_context.hpp"

#include <functional>

namespace sandtable {

// Each fills the current Dear ImGui window.
void drawForces(const PanelContext& context);
void drawLegend(const PanelContext& context);
float legendHeight(const Layout& layout, const Scene& scene);
void drawMapPanel(const PanelContext& context);
void drawPageTabs(const PanelContext& context);
void drawInspector(const PanelContext& context);
void drawLog(const PanelContext& context);
void drawChanges(const PanelContext& context);
void drawMarks(const PanelContext& context);
void drawPlay(const PanelContext& context);
void drawCost(const PanelContext& context);
void drawTransport(const PanelContext& context);
void drawTimeline(const PanelContext& context);

/// Part of the timeline, whose button must be the last item. `placeOf` gives the pixel for a tick.
void drawBlunderMarks(const PanelContext& context, const std::function<Vec2(Tick)>& placeOf);
/// Part of the page of marks.
void drawBlunderList(const PanelContext& context);

/// Each trigger, with when it fired or which of its conditions are still false.
void drawBeatList(const PanelContext& context);
/// The same in one row of the timeline. `placeOf` gives the pixel for a tick.
void drawBeatRow(const Scene& scene, const Box& label, const Box& row,
                 const std::function<float(Tick)>& placeOf);

} // namespace sandtable
