#pragma once

#include "app/share/page.hpp"
#include "app/share/track.hpp"
#include "app/view/scenery.hpp"

namespace sandtable {

// Each of these adds its fields to the object that holds a page's data.

/// The plan of the level, its zones and the looks of its teams.
void writeSetting(JsonWriter& json, const Level& level, const Scenery& scenery);

/// All that moves or thinks.
void writeAction(JsonWriter& json, const Recording& recording, const PageOptions& options);

} // namespace sandtable
