#pragma once

#include "squad/clusters.hpp"

namespace sandtable::ai {

/// Has the squad take turns: a man who draws fire keeps down while those who do not stay up and answer it. It
/// also pairs each coverer with a friend on the move, and turns the nearest soldier on an enemy flanker.
void directFire(const Context& ctx, const Party& party, const Clusters& clusters);

/// Whether a soldier is on his way somewhere, and wants covering.
bool onTheMove(const Soldier& soldier);

} // namespace sandtable::ai
