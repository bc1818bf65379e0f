#pragma once

#include "engine/replay/recording.hpp"

namespace sandtable {

/// Writes a map that starts at one tick of a fight: the living where they stand, with their health, weapons
/// and orders, and what lies on the ground. What they know and what is in the air are left behind. Its
/// scripts go beside it. Throws `InputError`.
void exportMoment(const Recording& recording, Tick tick, const std::filesystem::path& path);

} // namespace sandtable
