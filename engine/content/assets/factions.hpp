#pragma once

#include "engine/content/assets/rules.hpp"

namespace sandtable {

/// Reads the stock factions, with a map's own laid over them, into rules that have all else. `army` comes
/// first.
void readFactions(const Value& own, const Node& stock, Rules& rules);

/// Reads a map of manoeuvres and their weights over a list.
void readWeights(const Value& weights, std::vector<ai::ManoeuvreWeight>& list);

/// Every call-out that a faction can reword.
std::vector<std::string_view> calloutNames();

} // namespace sandtable
