#include "engine/fight/change.hpp"
#include "engine/fight/walker.hpp"

namespace sandtable {

void quantise(Change::What& change) {
    const auto roundPoint = [](Vec2& point) {
        point = {fromSteps(toSteps(point.x, 100), 100), fromSteps(toSteps(point.y, 100), 100)};
    };
    if (auto* move = std::get_if<MoveSoldier>(&change)) {
        roundPoint(move->to);
    } else if (auto* spawn = std::get_if<SpawnSoldier>(&change)) {
        roundPoint(spawn->at);
    } else if (auto* order = std::get_if<OrderSquad>(&change)) {
        roundPoint(order->goal);
    }
}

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
