#pragma once

#include "engine/content/assets/rules.hpp"
#include "engine/content/yaml/key_table.hpp"

namespace sandtable {

/// The keys that an archetype and a member of a squad both have.
const KeyTable<Kit>& kitKeys();
const KeyTable<Kit>& archetypeKeys();
/// The `selector` key, which a squad has too.
Key selectorKey();

const KeyTable<Faction>& factionKeys();
Key ownTuningKey();
Key manoeuvresKey();

} // namespace sandtable
