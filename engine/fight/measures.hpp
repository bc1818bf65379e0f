#pragma once

#include "engine/combat/battlefield.hpp"

#include <sandtable/ai/director.hpp>

namespace sandtable {

/// A part out of a whole. Those of several fights add up.
struct Ratio {
    double part = 0;
    double whole = 0;

    void add(double toPart, double toWhole) {
        part += toPart;
        whole += toWhole;
    }
    /// Not a number when there was nothing to measure.
    double value() const { return whole > 0 ? part / whole : std::numeric_limits<double>::quiet_NaN(); }
};

/// How well one team's fight reads. docs/reference/measurements.md defines each.
struct Measures {
    Ratio coverChanges; ///< Over soldier-minutes in contact.
    Ratio inLane;
    Ratio apart;
    Ratio jitter; ///< Degrees turned, over seconds.
    Ratio undone; ///< Over changes of squad state.
    int presses = 0;
    int retreats = 0;
    int flanks = 0;
    std::array<double, squadStateCount> stateTime{}; ///< Squad-seconds, for each `ai::SquadState`.

    Measures& operator+=(const Measures& other);
};

/// Takes the measures of a running fight, five times a second.
class Measurer {
public:
    /// As often as soldiers and squads think, so that no choice goes unseen.
    static constexpr Tick interval = 6;

    void sample(const Battlefield& field, const ai::Director& director, std::span<Measures> teams);

    /// As they were at the last sample.
    std::span<const ai::SquadStatus> squads() const { return squads_; }
    std::span<const ai::SoldierStatus> soldiers() const { return soldiers_; }

private:
    struct SoldierTrack {
        CoverId cover; ///< The last that he held.
        ai::Role role = ai::Role::Idle;
    };
    struct SquadTrack {
        std::size_t status = 0; ///< Its position in `squads_`.
        std::optional<ai::SquadState> state;
        std::optional<ai::SquadState> before;
        Tick changed = longAgo;
        TeamId side;
        std::optional<Vec2> direction;
        Metres foremost = 0; ///< The depth of its foremost line soldier.
    };

    void sampleSoldier(const Battlefield& field, const ai::SoldierStatus& soldier, Measures& measures);
    void sampleSquad(const Battlefield& field, const ai::SquadStatus& squad, Measures& measures);
    bool apart(const Battlefield& field, const ai::SquadStatus& squad) const;

    std::vector<ai::SoldierStatus> soldiers_;
    std::vector<ai::SquadStatus> squads_;
    std::vector<SoldierTrack> soldierTracks_; ///< By id.
    std::vector<SquadTrack> squadTracks_;     ///< By id.
};

} // namespace sandtable
