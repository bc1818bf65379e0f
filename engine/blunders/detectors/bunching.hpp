#pragma once

#include "engine/blunders/episode.hpp"

namespace sandtable {

/// He stays within one blast of several friends in contact. A bunch is one finding, under one of its men.
class BunchingDetector {
public:
    void watch(const Evidence& evidence, std::vector<Blunder>& found) {
        // A bunch must last many seconds, so one look a second will do.
        if (evidence.tick % ticksPerSecond != 0) {
            return;
        }
        for (const ObservedSoldier& soldier : evidence.soldiers) {
            Episode& episode = episodes_[soldier.id];
            if (episode.open() && episode.quietFor(evidence) > (episode.reported() ? 6 : 1.5F)) {
                episode.close();
            }
            if (!soldier.alive() || evidence.since(evidence.squadOf(soldier).contact) > contactLasts ||
                !evidence.judged(soldier) || soldier.role == ai::Role::Swarmer) {
                continue;
            }
            const Bunch bunch = bunchAround(evidence, soldier);
            if (bunch.huddled < 2 && bunch.near < 3) {
                continue;
            }
            if (bunch.known && !episode.reported()) {
                episode.close();
                continue;
            }
            Blunder& blunder = episode.extend(BlunderKind::Bunching, evidence, soldier);
            blunder.count = std::max(blunder.count, static_cast<float>(bunch.near + 1));
            if (blunder.lasted >= patience) {
                episode.report(found);
            }
        }
    }

private:
    /// A grenade in the middle of men this near kills or maims them all.
    static constexpr Metres oneBlast = 3;
    static constexpr Metres huddle = 1.8F;
    static constexpr Seconds patience = 8;
    static constexpr Seconds contactLasts = 6;

    struct Bunch {
        int near = 0;
        int huddled = 0;
        bool known = false; ///< It has been reported under another of its men.
    };

    Bunch bunchAround(const Evidence& evidence, const ObservedSoldier& soldier) {
        Bunch bunch;
        evidence.forEachNear(around(soldier.feet().xy(), 2 * oneBlast), [&](const ObservedSoldier& other) {
            const Metres apart = length(other.feet() - soldier.feet());
            if (other.id == soldier.id || !evidence.level.map.alliances.allied(other.team, soldier.team) ||
                apart > 2 * oneBlast) {
                return;
            }
            bunch.known =
                bunch.known || (other.id.index() < episodes_.size() && episodes_[other.id].reported());
            if (apart < oneBlast && evidence.terrain.clear(soldier.feet().raised(0.7F),
                                                           other.feet().raised(0.7F), Medium::Solid)) {
                ++bunch.near;
                bunch.huddled += apart < huddle ? 1 : 0;
            }
        });
        return bunch;
    }

    Tracks<Episode> episodes_;
};

} // namespace sandtable
