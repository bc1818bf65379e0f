#include "host/armies.hpp"

namespace sandtable::ai {

Soldier& Armies::add(const Registry& registry, std::unique_ptr<Soldier> recruit) {
    const SoldierId id = recruit->id();
    Side& side = sides_[alliances.sideOf(recruit->teamId())];
    if (alliances.neutralSide() && !alliances.neutral(recruit->teamId())) {
        side.team.spare(team(alliances.neutralSide()));
    }
    side.team.reserve(++side.soldiers);
    recruit->attach(side.team, registry);
    if (id.value < smallIds) {
        byId_.resize(std::max<std::size_t>(byId_.size(), id.value + 1));
        teams_.resize(byId_.size());
        manners_.resize(std::max(manners_.size(), byId_.size()));
        byId_[id.value] = recruit.get();
        teams_[id.value] = recruit->teamId();
    }
    return **soldiers_.insert(placeOf(id), std::move(recruit));
}

void Armies::remove(SoldierId id) {
    const auto place = placeOf(id);
    Side& side = sides_[alliances.sideOf((*place)->teamId())];
    side.team.release(id);
    --side.soldiers;
    if (id.value < smallIds) {
        byId_[id.value] = nullptr;
        teams_[id.value] = {};
    }
    highestDeparted_ = std::max(highestDeparted_, id);
    soldiers_.erase(place);
}

bool Armies::hasEnemies(TeamId team) const {
    const auto neutrals = sides_.find(alliances.neutralSide());
    return !alliances.neutral(team) && sides_.at(alliances.sideOf(team)).soldiers +
                                               (neutrals != sides_.end() ? neutrals->second.soldiers : 0) <
                                           soldiers_.size();
}

} // namespace sandtable::ai
