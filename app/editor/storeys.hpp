#pragma once

#include "app/editor/items.hpp"

namespace sandtable {

// An item is on the storey that its `storey` key gives, or its entry's, unless its point has a third number.
// Each point of a route may be on a storey of its own.

Metres storeyHeightOf(const Node& root);
/// One for each point of a route, and one for any other item.
std::vector<Storey> storeysOf(const Node& root, const Item& item);
/// Of a route, that of its last point.
Storey storeyOf(const Node& root, const Item& item);
bool isOnStorey(const Node& root, const Item& item, Storey storey);

/// Moves the items and their followers up by so many storeys, and leaves their other parts where they are.
/// Throws `InputError` if one would go below the ground or over the highest storey.
void shiftStoreys(Node& root, const Items& items, int rise);
/// Moves new items so that the lowest that stands anywhere is on this storey. A route that would then go
/// below the ground stays as it is.
void shiftOnto(Node& root, const Items& items, Storey storey);
/// For a route, this moves its other points as far as its last.
void moveToStorey(Node& root, const Item& item, Storey storey);
/// Gives one point of a route the height of a storey's floor.
void setPointStorey(Node& root, const Item& route, std::size_t point, Storey storey);
/// Points that were given the height of a floor stay on that floor. A `Null` value brings back the default.
void setStoreyHeight(Node& root, const Node& value);

} // namespace sandtable
