#include <iterator>
#include <sandtable/core/alliances.hpp>

namespace sandtable::ai {

Alliances::Alliances(std::span<const TeamDef> teams) {
    std::multimap<TeamId, TeamId> bonds;
    for (const TeamDef& team : teams) {
        for (const TeamId ally : team.allies) {
            bonds.emplace(team.id, ally);
            bonds.emplace(ally, team.id);
        }
        if (team.neutral) {
            neutralSide_ = neutralSide_ ? neutralSide_ : team.id;
            sides_[team.id] = neutralSide_;
        }
    }
    for (const TeamDef& first : teams) {
        std::vector<TeamId> open{first.id};
        while (!open.empty()) {
            const TeamId team = open.back();
            open.pop_back();
            const auto [begin, end] = bonds.equal_range(team);
            if (begin != end && sides_.emplace(team, first.id).second) {
                std::transform(begin, end, std::back_inserter(open),
                               [](const auto& bond) { return bond.second; });
            }
        }
    }
}

} // namespace sandtable::ai
