#pragma once

#include <map>
#include <sandtable/ai/setup.hpp>

namespace sandtable::ai {

/// Which teams are on one side. A side is named for the first of its teams that the entries mention, and all
/// the neutral teams make one side of their own.
class Alliances {
public:
    Alliances() = default;
    explicit Alliances(std::span<const TeamDef> teams);

    TeamId sideOf(TeamId team) const {
        const auto found = sides_.find(team);
        return found != sides_.end() ? found->second : team;
    }
    /// None if no team is neutral.
    TeamId neutralSide() const { return neutralSide_; }
    bool neutral(TeamId team) const { return neutralSide_ && sideOf(team) == neutralSide_; }
    bool allied(TeamId a, TeamId b) const { return sideOf(a) == sideOf(b); }
    bool hostile(TeamId a, TeamId b) const { return !allied(a, b) && !neutral(a) && !neutral(b); }
    /// Whether every team stands alone and fights.
    bool empty() const { return sides_.empty(); }

private:
    std::map<TeamId, TeamId> sides_;
    TeamId neutralSide_;
};

/// Whether a tunable holds for a whole fight, so that no faction, squad or soldier can have its own.
constexpr bool tunesWholeFight(std::string_view key) {
    return key.starts_with("ground.");
}

} // namespace sandtable::ai
