#pragma once

#include "engine/blunders/episode.hpp"

namespace sandtable {

/// He goes to and fro between places, targets or weapons.
class DitherDetector {
public:
    void watch(const Evidence& evidence, std::vector<Blunder>& found) {
        for (const ObservedSoldier& soldier : evidence.soldiers) {
            if (soldier.alive() && evidence.judged(soldier)) {
                watchLegs(evidence, soldier, found);
                watchHands(evidence, soldier, found);
            }
        }
        for (const Volley& volley : evidence.volleys) {
            if (volley.toward && evidence.judged(evidence.soldier(volley.shooter))) {
                watchAim(evidence, volley, found);
            }
        }
    }

private:
    /// Leaning out of cover and back is shorter.
    static constexpr Metres shortestLeg = 2.5F;

    /// Counts the changes of mind that go back to the choice before last.
    class Wavering {
    public:
        Wavering(Between between, Seconds longestStay, float tooMany)
            : between_(between), longestStay_(longestStay), tooMany_(tooMany) {}

        void change(const Evidence& evidence, const ObservedSoldier& soldier, bool goesBack,
                    std::vector<Blunder>& found) {
            if (!goesBack || episode_.quietFor(evidence) > longestStay_) {
                episode_.close();
            }
            Blunder& blunder = episode_.extend(BlunderKind::Dither, evidence, soldier);
            blunder.between = between_;
            if (++blunder.count >= tooMany_) {
                episode_.report(found);
            }
        }

        /// He has had a reason for the change.
        void excuse() { episode_.close(); }

    private:
        Between between_;
        Seconds longestStay_;
        float tooMany_;
        Episode episode_;
    };

    struct Track {
        Wavering places{Between::Places, 7, 4};
        std::array<Vec3, 2> turns{}; ///< Where he last turned back, and where he did before that.
        std::optional<Vec3> farthest;
        Wavering weapons{Between::Weapons, 5, 4};
        std::array<WeaponId, 2> held{};
        Wavering targets{Between::Targets, 1.3F, 6};
        std::array<Vec2, 2> aims{};
        float damageDealt = 0;
    };

    void watchLegs(const Evidence& evidence, const ObservedSoldier& soldier, std::vector<Blunder>& found) {
        Track& track = tracks_[soldier.id];
        const Vec3 feet = soldier.feet();
        if (!track.farthest) {
            track.turns = {feet, feet};
        }
        if (soldier.action == ai::Action::Dodge || soldier.squadState == ai::SquadState::Patrol) {
            track.places.excuse();
        }
        const Metres leg = length(track.farthest.value_or(feet) - track.turns[0]);
        if (const Metres out = length(feet - track.turns[0]); out >= leg) {
            track.farthest = feet;
        } else if (leg - out > shortestLeg) {
            const bool goesBack = length(*track.farthest - track.turns[1]) < std::max(1.5F, 0.35F * leg);
            track.places.change(evidence, soldier, goesBack, found);
            track.turns = {*track.farthest, track.turns[0]};
            track.farthest = feet;
        }
    }

    void watchHands(const Evidence& evidence, const ObservedSoldier& soldier, std::vector<Blunder>& found) {
        Track& track = tracks_[soldier.id];
        if (evidence.recordOf(soldier.id).fired == evidence.tick) {
            track.weapons.excuse();
        }
        if (const WeaponId weapon = soldier.body.weapon; weapon && weapon != track.held[0]) {
            track.weapons.change(evidence, soldier, weapon == track.held[1], found);
            track.held = {weapon, track.held[0]};
        }
    }

    void watchAim(const Evidence& evidence, const Volley& volley, std::vector<Blunder>& found) {
        constexpr float sameWay = 0.94F; // The cosine of 20 degrees.
        const ObservedSoldier& soldier = evidence.soldier(volley.shooter);
        Track& track = tracks_[soldier.id];
        if (const float dealt = evidence.recordOf(soldier.id).damageDealt; dealt > track.damageDealt + 50) {
            track.damageDealt = dealt;
            track.targets.excuse();
        }
        if (const Vec2 aim = unit(volley.to.xy() - soldier.feet().xy()); dot(aim, track.aims[0]) < sameWay) {
            track.targets.change(evidence, soldier, dot(aim, track.aims[1]) > sameWay, found);
            track.aims = {aim, track.aims[0]};
        }
    }

    Tracks<Track> tracks_;
};

} // namespace sandtable
