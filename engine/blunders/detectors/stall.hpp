#pragma once

#include "engine/blunders/episode.hpp"

#include <unordered_set>

namespace sandtable {

/// A squad has a job and has made no progress with it for a long time. Progress is to get nearer to its goal,
/// to hurt the enemy, or to get onto new ground while it looks for him. Each squad of the map is followed as
/// one, whatever it merges with or splits into.
class StallDetector {
public:
    explicit StallDetector(const Level& level);

    /// The squad has been sent to a point, or to hold a zone.
    void order(SquadId squad, std::optional<Vec3> goal, ZoneId zone = {});
    void watch(const Evidence& evidence, std::vector<Blunder>& found);

private:
    struct Job {
        std::vector<SoldierId> members;
        std::optional<Vec3> goal; ///< Until it is reached.
        std::vector<ZoneId> posts;
        Seconds patience = 0;
        Metres nearest = largestMapSide * 2;
        float damageDealt = 0;
        std::unordered_set<std::uint64_t> visited{};
        Episode episode{};
    };

    bool hasJob(const Evidence& evidence, Job& job, const ObservedSoldier& leader) const;
    static bool progresses(const Evidence& evidence, Job& job, const ObservedSoldier& leader);

    const Level* level_;
    std::vector<Job> jobs_;   ///< By the map's squad.
    std::vector<int> living_; ///< By team.
};

} // namespace sandtable
