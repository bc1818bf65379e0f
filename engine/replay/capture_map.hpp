#pragma once

#include "engine/content/map/map.hpp"

#include <sandtable/core/capture_format.hpp>

namespace sandtable {

/// The obstacles, zones, tuning and weapons of a capture, as a map of `ground` with no squads. Its last
/// weapon stands in for any that the game has not declared. Throws `CorruptData`.
Map settingOf(const ai::CaptureHead& head, const Box& ground, const Place& place);
/// A name from a capture, made fit to show.
std::string labelFrom(std::string_view name, std::string_view fallback);

} // namespace sandtable
