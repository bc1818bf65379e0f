#pragma once

#include "app/panels/edit/bench.hpp"

namespace sandtable {

/// The numbers of an item's shape or place.
void figureSection(const Bench& bench, const Item& item);
/// Members, zones and ratings.
void squadSection(const Bench& bench, const Item& squad);
void memberSection(const Bench& bench, const Item& member);
/// The squads that use a zone.
void zoneSection(const Bench& bench, const Item& zone);

} // namespace sandtable
