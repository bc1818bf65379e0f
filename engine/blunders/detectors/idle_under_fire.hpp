#pragma once

#include "engine/blunders/episode.hpp"

namespace sandtable {

/// He is shot at in the open, and neither moves nor answers.
class IdleUnderFireDetector {
public:
    void watch(const Evidence& evidence, std::vector<Blunder>& found) {
        for (const ObservedSoldier& soldier : evidence.soldiers) {
            const Evidence::Record& record = evidence.recordOf(soldier.id);
            Episode& episode = episodes_[soldier.id];
            const bool exposed = record.exposed == evidence.tick;
            if (!episode.open() && !exposed) {
                continue;
            }
            const bool busy =
                soldier.onLink || soldier.action == ai::Action::Breach || soldier.action == ai::Action::Throw;
            if (busy || evidence.since(record.fired) < answeredLately ||
                evidence.since(record.exposed) > longestLull ||
                (episode.open() && length(soldier.feet() - episode.draft().place) > leastMove) ||
                !evidence.judged(soldier) || soldier.role == ai::Role::Swarmer) {
                episode.close();
            } else if (exposed || !soldier.alive()) {
                Blunder& blunder = episode.extend(BlunderKind::IdleUnderFire, evidence, soldier);
                blunder.other = record.exposedTo;
                if (blunder.lasted >= patience) {
                    episode.report(found);
                }
            }
            if (!soldier.alive()) {
                episode.close();
            }
        }
    }

private:
    /// Long enough to react, and to change a magazine.
    static constexpr Seconds patience = 3.5F;
    static constexpr Seconds answeredLately = 1;
    static constexpr Seconds longestLull = 5;
    static constexpr Metres leastMove = 1;

    Tracks<Episode> episodes_;
};

} // namespace sandtable
