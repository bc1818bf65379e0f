#pragma once

#include "engine/blunders/episode.hpp"

namespace sandtable {

/// He uses cover from the enemy's side: it is at his back, and shields him from none who are firing on his
/// squad.
class WrongSideDetector {
public:
    void watch(const Evidence& evidence, std::vector<Blunder>& found) {
        for (const ObservedSoldier& soldier : evidence.soldiers) {
            Episode& episode = episodes_[soldier.id];
            const bool settled = soldier.alive() && soldier.inCover && length(soldier.body.velocity) < 0.5F &&
                                 soldier.action != ai::Action::Move && evidence.judged(soldier);
            const SoldierId enemy = settled ? enemyOnHisSide(evidence, soldier) : SoldierId{};
            if (episode.open() && (episode.quietFor(evidence) > (episode.reported() ? 6 : 1.5F) ||
                                   length(soldier.feet() - episode.draft().place) > 2.5F)) {
                episode.close();
            }
            if (enemy || (episode.open() && !soldier.alive())) {
                Blunder& blunder = episode.extend(BlunderKind::WrongSide, evidence, soldier);
                blunder.other = enemy ? enemy : blunder.other;
                if (blunder.lasted >= (blunder.damage > 0 ? patienceIfHurt : patience)) {
                    episode.report(found);
                }
            }
            if (!soldier.alive()) {
                episode.close();
            }
        }
    }

private:
    static constexpr Seconds patience = 5;
    static constexpr Seconds patienceIfHurt = 2.5F;
    static constexpr Seconds threatLasts = 8;
    static constexpr Metres atHisBack = 1.5F;
    static constexpr Metres beforeHim = 3;

    static SoldierId enemyOnHisSide(const Evidence& evidence, const ObservedSoldier& soldier) {
        const Vec3 chest = soldier.feet().raised(0.7F);
        SoldierId enemy;
        for (const Evidence::Attacker& attacker : evidence.squadOf(soldier).attackers) {
            const ObservedSoldier& shooter = evidence.soldier(attacker.id);
            if (evidence.since(attacker.tick) > threatLasts || !shooter.alive()) {
                continue;
            }
            const Vec2 toward = unit(shooter.feet().xy() - chest.xy());
            const auto blocked = [&](Vec2 way) {
                return !evidence.terrain.clear(chest, chest.moved(way), Medium::Solid);
            };
            // One who leans out from a corner has his cover just to one side of the line.
            if (blocked(toward * beforeHim) || blocked(ai::rotated(toward, 50) * 2) ||
                blocked(ai::rotated(toward, -50) * 2)) {
                return {};
            }
            if (!enemy && blocked(toward * -atHisBack) &&
                evidence.terrain.clear(physique.eye(shooter.feet(), ai::Stance::Stand), chest,
                                       Medium::Solid)) {
                enemy = attacker.id;
            }
        }
        return enemy;
    }

    Tracks<Episode> episodes_;
};

} // namespace sandtable
