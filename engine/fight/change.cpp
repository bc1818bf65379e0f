#include "engine/fight/change.hpp"
#include "engine/content/yaml/yaml_writer.hpp"
#include <sandtable/core/walker.hpp>

namespace sandtable {

void apply(const SetRule& change, Node& map) {
    constexpr std::array<std::string_view, 5> sections{"tuning", "weapons", "ammo", "archetypes", "factions"};
    const Place place = Place::startOf("the change");
    if (change.path.size() < 3 || change.path.size() > 8 ||
        std::find(sections.begin(), sections.end(), change.path[0]) == sections.end()) {
        throw InputError(
            place, "only a tunable, a weapon, a type of ammunition, an archetype or a faction can be set");
    }
    // A kit that is only the name of an archetype keeps that when it gets a value of its own.
    if (const Node* kit = change.path[2] == "kit" && change.path.size() > 3
                              ? valueAt(map, std::span(change.path).first(3))
                              : nullptr;
        kit != nullptr && kit->is(Node::Kind::Scalar)) {
        setValueAt(map, std::span(change.path).first(3), mapOf({{"archetype", *kit}}));
    }
    setValueAt(map, change.path, parseYaml(validUtf8(change.value), place));
}

} // namespace sandtable
