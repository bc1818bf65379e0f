#pragma once

#include "engine/fight/level.hpp"
#include "engine/fight/observation.hpp"
#include <utility>

namespace sandtable {

/// The rounds that one soldier has fired since the last observation, judged by the last of them.
struct Volley {
    SoldierId shooter;
    int rounds = 0;
    Vec3 to;
    ai::WeaponMode weapon;
    /// It hit an enemy, or came near one who could be hit or could come out to fire.
    bool useful = false;
    SoldierId toward{}; ///< The nearest enemy in its direction, whether it could reach him or not.
};

struct FriendlyHit {
    SoldierId by;
    SoldierId victim;
    float damage = 0;
};

/// What has happened in a fight, as a watcher who sees everything would know it. It takes no soldier's word
/// for what he saw or why he acted.
class Evidence {
public:
    struct Record {
        Tick fired = longAgo;
        Tick exposed = longAgo; ///< When he was last shot at with nothing to shield him.
        SoldierId exposedTo;
        float damageTaken = 0;
        float damageDealt = 0; ///< To enemies.
    };

    struct Attacker {
        SoldierId id;
        Tick tick = 0;
    };

    struct SquadRecord {
        ai::FixedList<Attacker, 6> attackers; ///< Those who have fired at it most lately, the latest first.
        Tick contact = longAgo;               ///< When it last fired on an enemy or was fired on.
    };

    /// `level` must outlive this object.
    explicit Evidence(const Level& source) : level(source), terrain(source.terrain) {}

    void note(std::span<const Event> events);
    /// Call once `soldiers` is filled. It judges the shots since the last call.
    void weigh(Tick now);

    const ObservedSoldier& soldier(SoldierId id) const { return soldiers[id.index()]; }
    const Record& recordOf(SoldierId id) const { return records_[id.index()]; }
    const SquadRecord& squadOf(const ObservedSoldier& member) const { return squads_[member.squad.value]; }
    Seconds since(Tick then) const { return static_cast<Seconds>(tick - then) * tickLength; }
    /// Whether the AI answers for him: he is no player, dummy or stand-in.
    bool judged(const ObservedSoldier& soldier) const;
    bool hostile(const ObservedSoldier& a, const ObservedSoldier& b) const {
        return level.map.alliances.hostile(a.team, b.team);
    }

    /// Calls `visit(soldier)` for the living in a box, and for some near it.
    template <class Visit>
    void forEachNear(const Box& box, Visit visit) const {
        crowd_.forEachIn(box, [&](SoldierId id) { visit(soldier(id)); });
    }

    const Level& level;
    Terrain terrain;
    Tick tick = 0;
    Observation soldiers;
    std::vector<Volley> volleys;           ///< Since the observation before.
    std::vector<FriendlyHit> friendlyHits; ///< Likewise.

private:
    void weigh(Volley& volley);
    void weighHit(const Event& hit);
    void noteAttack(const ObservedSoldier& shooter, const ObservedSoldier& victim);
    bool canBeReached(const ObservedSoldier& shooter, const ObservedSoldier& enemy, Medium medium) const;

    std::vector<Record> records_;     ///< By id.
    std::vector<SquadRecord> squads_; ///< By id, after one for those who have no squad.
    std::vector<Volley> firing_;      ///< By id.
    std::vector<Event> hits_;
    Grid<SoldierId> crowd_;
    std::size_t crowdSizedFor_ = 0;
};

} // namespace sandtable
