#include "engine/fight/change.hpp"
#include "engine/fight/walker.hpp"

namespace sandtable {

void quantise(Change::What& change) {
    const auto round = [](float& value, double steps = 100) {
        value = fromSteps(toSteps(value, steps), steps);
    };
    const auto roundPoint = [&](Vec2& point) {
        round(point.x);
        round(point.y);
    };
    if (auto* move = std::get_if<MoveSoldier>(&change)) {
        roundPoint(move->to);
    } else if (auto* spawn = std::get_if<SpawnSoldier>(&change)) {
        roundPoint(spawn->at);
    } else if (auto* order = std::get_if<OrderSquad>(&change)) {
        roundPoint(order->goal);
    } else if (auto* setting = std::get_if<SetTunable>(&change)) {
        round(setting->value, 10000);
    }
}

void apply(const SetTunable& change, Tuning& tuning) {
    for (const TuningEntry& entry : entriesOf(tuning)) {
        if (entry.key == change.key && std::isfinite(change.value)) {
            *entry.value =
                static_cast<float>(std::clamp<double>(change.value, entry.range.min, entry.range.max));
        }
    }
}

bool Cast::enlist(const SpawnSoldier& spawn) {
    const Map& map = level_->map;
    const auto found = std::find_if(map.rules.archetypes.begin(), map.rules.archetypes.end(),
                                    [&](const Archetype& a) { return a.name == spawn.archetype; });
    if (found == map.rules.archetypes.end() || spawn.squad.index() >= map.squads.size() ||
        size() >= mostSoldiers) {
        return false;
    }
    recruits_.push_back({spawn.squad, found->kit});
    recruits_.back().kit.archetype = found->name;
    return true;
}

} // namespace sandtable
