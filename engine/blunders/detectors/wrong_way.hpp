#pragma once

#include "engine/blunders/episode.hpp"

namespace sandtable {

/// He runs at the enemy while he means to get away.
class WrongWayDetector {
public:
    void watch(const Evidence& evidence, std::vector<Blunder>& found) {
        for (const ObservedSoldier& soldier : evidence.soldiers) {
            Track& track = tracks_[soldier.id];
            const Vec2 step = soldier.feet().xy() - std::exchange(track.last, soldier.feet().xy());
            Episode& episode = track.episode;
            if (episode.open() && episode.quietFor(evidence) > longestHalt) {
                episode.close();
            }
            const bool running = soldier.alive() && length(step) > 0.1F && length(step) < 3;
            const ObservedSoldier* enemy =
                running && meansToLeave(evidence, soldier) && evidence.judged(soldier)
                    ? nearestAttacker(evidence, soldier)
                    : nullptr;
            const Metres gain =
                enemy != nullptr ? dot(step, unit(enemy->feet().xy() - soldier.feet().xy())) : 0;
            // To run across his front is not to run at him, and a way out of a house may lead past him.
            if (gain > 0.6F * length(step) &&
                evidence.terrain.clear(physique.eye(enemy->feet(), ai::Stance::Stand),
                                       physique.eye(soldier.feet(), ai::Stance::Stand), Medium::Solid)) {
                Blunder& blunder = episode.extend(BlunderKind::WrongWay, evidence, soldier);
                blunder.count += gain;
                blunder.other = enemy->id;
                if (blunder.count >= farEnough) {
                    episode.report(found);
                }
            } else if (episode.reported() && !soldier.alive()) {
                episode.extend(BlunderKind::WrongWay, evidence, soldier);
                episode.report(found);
                episode.close();
            }
        }
    }

private:
    /// A dash to the nearest cover may be shorter, whichever way it lies.
    static constexpr Metres farEnough = 7;
    static constexpr Seconds longestHalt = 2;
    static constexpr Seconds threatLasts = 20;

    struct Track {
        Episode episode;
        Vec2 last;
    };

    static bool meansToLeave(const Evidence& evidence, const ObservedSoldier& soldier) {
        // However afraid he is, one who has drawn a blade means to use it.
        const bool charging =
            soldier.body.weapon &&
            evidence.level.map.rules.mode({soldier.body.weapon, {}}).type == ai::FireType::Melee;
        const bool afraid =
            !charging && soldier.confidence <= ai::Confidence::Worried && soldier.role != ai::Role::Rusher &&
            soldier.role != ai::Role::Bounder && soldier.role != ai::Role::Flanker &&
            soldier.squadState != ai::SquadState::LastStand && soldier.squadState != ai::SquadState::Press;
        return (soldier.squadState == ai::SquadState::Retreat || soldier.role == ai::Role::Withdrawer ||
                afraid) &&
               soldier.action != ai::Action::Dodge && soldier.action != ai::Action::Fetch;
    }

    static const ObservedSoldier* nearestAttacker(const Evidence& evidence, const ObservedSoldier& soldier) {
        const ObservedSoldier* nearest = nullptr;
        for (const Evidence::Attacker& attacker : evidence.squadOf(soldier).attackers) {
            const ObservedSoldier& enemy = evidence.soldier(attacker.id);
            if (enemy.alive() && evidence.since(attacker.tick) < threatLasts &&
                (nearest == nullptr ||
                 length(enemy.feet() - soldier.feet()) < length(nearest->feet() - soldier.feet()))) {
                nearest = &enemy;
            }
        }
        return nearest;
    }

    Tracks<Track> tracks_;
};

} // namespace sandtable
