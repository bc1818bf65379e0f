#pragma once

#include "registry.hpp"

#include <sandtable/ai/setup.hpp>

namespace sandtable::ai {

/// Fills a registry with the host's actions and manoeuvres, or says what is wrong with one of them.
Status readRegistry(const Setup& setup, Registry& registry);
/// Each must name a manoeuvre, of the library's or the host's, only once.
Status checkWeights(std::span<const ManoeuvreWeight> weights, const Registry& registry);
Status checkFactions(std::span<const FactionDef> factions, const Registry& registry);

} // namespace sandtable::ai
