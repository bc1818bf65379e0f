#pragma once

#include "engine/combat/damage.hpp"

namespace sandtable {

void setBarrier(Battlefield& field, ObstacleId id, BarrierState state);

/// Damages whatever barrier a line first strikes, if that has health.
void strikeBarrier(Battlefield& field, const Round& round, Vec3 from, Vec3 to);

/// Damages each barrier with health that a blast can reach.
void blastBarriers(Battlefield& field, const Round& round, const Blast& blast);

/// Applies the tick's damage, with an event for each barrier that falls.
void applyBreakages(Battlefield& field);

} // namespace sandtable
