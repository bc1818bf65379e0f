#pragma once

#include "engine/blunders/episode.hpp"

namespace sandtable {

/// He keeps firing at something that his rounds cannot reach or come near.
class WallFireDetector {
public:
    void watch(const Evidence& evidence, std::vector<Blunder>& found) {
        for (const Volley& volley : evidence.volleys) {
            const ObservedSoldier& shooter = evidence.soldier(volley.shooter);
            Track& track = tracks_[shooter.id];
            if (volley.useful) {
                track.lastUseful = evidence.tick;
                track.episode.close();
                continue;
            }
            // To keep fire on a place where an enemy just was, or may come, is suppression.
            const bool suppressing = shooter.action == ai::Action::Suppress && !volley.toward;
            if (suppressing || evidence.since(track.lastUseful) < grace || !evidence.judged(shooter)) {
                continue;
            }
            if (track.episode.quietFor(evidence) > longestPause) {
                track.episode.close();
            }
            Blunder& blunder = track.episode.extend(BlunderKind::WallFire, evidence, shooter);
            blunder.count += static_cast<float>(volley.rounds);
            blunder.other = volley.toward ? volley.toward : blunder.other;
            if ((blunder.count >= manyRounds && blunder.lasted >= 4) ||
                (blunder.count >= someRounds && blunder.lasted >= 12)) {
                track.episode.report(found);
            }
        }
    }

private:
    static constexpr Seconds grace = 3;
    /// A reload and a duck do not end it.
    static constexpr Seconds longestPause = 12;
    static constexpr float manyRounds = 20;
    static constexpr float someRounds = 10;

    struct Track {
        Episode episode;
        Tick lastUseful = longAgo;
    };

    Tracks<Track> tracks_;
};

} // namespace sandtable
