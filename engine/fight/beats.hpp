#pragma once

#include "engine/combat/battlefield.hpp"
#include "engine/fight/level.hpp"
#include <functional>

namespace sandtable {

/// How one trigger stands.
struct TriggerStatus {
    int fired = 0;
    std::optional<Tick> due{}; ///< When it will fire, once its condition has been met.
    /// A bit for each of its conditions that holds, in the order of `TriggerCondition::forEach`.
    std::uint64_t met = 0;

    bool holds(std::size_t condition) const { return (met >> condition & 1U) != 0; }
};

/// What triggers ask of the soldiers who began in one squad.
struct SquadCensus {
    int dead = 0;
    ai::Alertness awareness = ai::Alertness::Unaware; ///< Of the most alert of them.
    std::optional<ai::Confidence> confidence{};       ///< Nothing if none of them is in the fight.
};

/// The triggers of a running fight.
class Beats {
public:
    /// All that a condition may ask about.
    struct Facts {
        const Battlefield& field;
        std::span<const SquadCensus> squads;             ///< By id.
        const std::function<SquadId(SoldierId)>& origin; ///< The squad that a soldier began in.
    };

    explicit Beats(const Level& level);

    /// Whether any trigger has yet to fire for the last time.
    bool pending() const;
    /// Call once a tick. Returns the triggers that fire now; one may set off another on the same tick.
    std::span<const TriggerId> watch(const Facts& facts);
    /// Whether a trigger is counting down to spawn this squad.
    bool coming(SquadId squad) const;
    /// As in the map.
    std::span<const TriggerStatus> statuses() const { return statuses_; }

private:
    struct Track {
        std::vector<std::optional<Tick>> since; ///< For each condition, while it holds.
        Tick lastFired = longAgo;
        bool lapsed = true; ///< Its condition has been false since it last fired.
    };

    /// Whether it fires now.
    bool advance(const Facts& facts, std::size_t index);
    /// Weighs a condition and its parts, which take the bits from `next` on.
    bool weigh(const Facts& facts, std::size_t index, const TriggerCondition& condition, std::size_t& next);
    /// For one that has no parts. A count has to be reached `round` times over.
    bool holds(const Facts& facts, const TriggerCondition& condition, int round) const;

    const Level* level_;
    std::vector<TriggerStatus> statuses_;
    std::vector<Track> tracks_;
    std::vector<TriggerId> firing_;
};

template <class Visit>
void forEachInside(const Battlefield& field, const ai::Zone& zone, Visit visit) {
    field.crowd.forEachIn(ai::boundsOf(zone.outline), [&](const Presence& presence) {
        if (const Combatant& soldier = field.soldier(presence.id);
            soldier.alive() && ai::inside(zone, soldier.body.position)) {
            visit(soldier);
        }
    });
}

} // namespace sandtable
