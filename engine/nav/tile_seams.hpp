#pragma once

class dtNavMesh;

namespace sandtable {

/// Detour joins two tiles by the heights of their polygons' corners. Where a polygon spans a hump, that can
/// join it to the floor beneath. This undoes those joins, so call it once every tile has been added.
void cutFalseSeams(dtNavMesh& mesh);

} // namespace sandtable
