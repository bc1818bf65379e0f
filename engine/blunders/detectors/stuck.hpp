#pragma once

#include "engine/blunders/episode.hpp"

namespace sandtable {

/// He tries to move and cannot.
class StuckDetector {
public:
    void watch(const Evidence& evidence, std::vector<Blunder>& found) {
        for (const ObservedSoldier& soldier : evidence.soldiers) {
            const bool trying = soldier.alive() && !soldier.onLink &&
                                (soldier.action == ai::Action::Move || soldier.action == ai::Action::Dodge);
            Episode& episode = episodes_[soldier.id];
            // He may stop for a moment to think of another way.
            if (episode.open() && (length(soldier.feet() - episode.draft().place) > leastProgress ||
                                   episode.quietFor(evidence) > (episode.reported() ? 5 : longestBreather))) {
                episode.close();
            }
            if (trying && episode.extend(BlunderKind::Stuck, evidence, soldier).lasted >= patience &&
                evidence.judged(soldier)) {
                episode.report(found);
            }
        }
    }

private:
    static constexpr Seconds patience = 4;
    static constexpr Seconds longestBreather = 0.7F;
    static constexpr Metres leastProgress = 0.6F;

    Tracks<Episode> episodes_;
};

} // namespace sandtable
