#pragma once

#include "engine/content/map/map.hpp"

#include <sandtable/core/capture_format.hpp>

namespace sandtable {

/// How a game's heights become storeys.
struct CaptureStoreys {
    Metres lowest = 0; ///< The game's own height for the floor of storey 0.
    /// From one floor to the next. There is none unless its obstacles stand on more than one storey.
    std::optional<Metres> height;
};

/// `lowestFeet` is the lowest that any soldier stood.
CaptureStoreys storeysOf(const ai::CaptureHead& head, Metres lowestFeet);

/// The obstacles, zones, tuning and weapons of a capture, as a map of `ground` with no squads. Its last
/// weapon stands in for any that the game has not declared. Throws `CorruptData`.
Map settingOf(const ai::CaptureHead& head, const Box& ground, const CaptureStoreys& storeys,
              const Place& place);
/// A name from a capture, made fit to show.
std::string labelFrom(std::string_view name, std::string_view fallback);

} // namespace sandtable
