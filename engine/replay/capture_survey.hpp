#pragma once

#include "engine/content/map/map.hpp"

#include <sandtable/core/capture_format.hpp>

#include <map>
#include <set>

namespace sandtable {

/// Who takes part in a capture, and where, by the game's own ids and positions.
class CaptureSurvey {
public:
    /// Throws `CorruptData` past Sandtable's limits.
    void note(ai::CapturedStep& step);
    /// Call once every step has been noted. `bytes` goes to `HostFight`.
    Map mapFor(ai::CaptureHead head, const Place& place, std::string bytes) const;
    /// Whether the map of an earlier survey still has a place for everyone, and all the ground that they have
    /// trodden.
    bool fits(const CaptureSurvey& earlier, const Map& map) const;
    /// Gives a step the ids and positions of that map.
    void translate(ai::CapturedStep& step, const Map& map) const;

private:
    struct Person {
        std::optional<ai::CapturedSoldier> first; ///< Nothing for one who is only ever believed in.
        SquadId squad;
        TeamId team;
        Metres highest = std::numeric_limits<Metres>::lowest();
        float health = 1; ///< The most that he has had.
    };
    struct Collector;

    void enrol(Map& map, HostFight& host, std::span<const ai::TeamName> names) const;
    /// Gives the map the game's allies and neutrals.
    void relate(Map& map, std::span<const ai::TeamDef> relations) const;

    std::map<SoldierId, Person> people_;
    std::map<SquadId, TeamId> squads_;
    std::set<TeamId> teams_{TeamId{}}; ///< None stands for enemies of no known team.
    std::optional<Box> trodden_;
    Metres lowest_ = 0;
};

} // namespace sandtable
