#include "engine/fight/change.hpp"
#include <sandtable/core/walker.hpp>

namespace sandtable {

void apply(const SetRule& change, Node& map) {
    constexpr std::array<std::string_view, 4> sections{"tuning", "weapons", "ammo", "archetypes"};
    const Place place = Place::startOf("the change");
    if (change.path.size() < 3 || change.path.size() > 8 ||
        std::find(sections.begin(), sections.end(), change.path[0]) == sections.end()) {
        throw InputError(place, "only a tunable, a weapon, a type of ammunition or an archetype can be set");
    }
    setValueAt(map, change.path, parseYaml(validUtf8(change.value), place));
}

} // namespace sandtable
