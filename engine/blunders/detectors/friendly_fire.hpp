#pragma once

#include "engine/blunders/episode.hpp"

namespace sandtable {

/// He hurts a friend.
class FriendlyFireDetector {
public:
    void watch(const Evidence& evidence, std::vector<Blunder>& found) {
        for (const FriendlyHit& hit : evidence.friendlyHits) {
            const ObservedSoldier& shooter = evidence.soldier(hit.by);
            if (!evidence.judged(shooter)) {
                continue;
            }
            Episode& episode = episodes_[hit.by];
            if (episode.quietFor(evidence) > oneBurst) {
                episode.close();
            }
            // The harm that counts here is what he does, and not what he takes.
            const Blunder before = episode.draft();
            Blunder& blunder = episode.extend(BlunderKind::FriendlyFire, evidence, shooter);
            blunder.damage = before.damage + hit.damage;
            blunder.fatal = before.fatal || !evidence.soldier(hit.victim).alive();
            blunder.other = before.fatal ? before.other : hit.victim;
            episode.report(found);
        }
    }

private:
    static constexpr Seconds oneBurst = 3;

    Tracks<Episode> episodes_;
};

} // namespace sandtable
