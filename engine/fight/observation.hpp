#pragma once

#include "engine/fight/frame.hpp"

namespace sandtable {

/// As much of a soldier as a watcher needs in order to judge him.
struct ObservedSoldier {
    SoldierId id;
    TeamId team;
    SquadId squad;
    ai::Body body;
    ai::Role role = ai::Role::Idle;
    ai::Action action = ai::Action::Watch;
    ai::Confidence confidence = ai::Confidence::Neutral;
    std::optional<ai::SquadState> squadState{};
    bool inCover = false; ///< He holds a slot, or is headed for one.
    bool onLink = false;
    bool byHuman = false; ///< A player, or the game that was captured, moves him.

    bool alive() const { return body.health > 0; }
    Vec3 feet() const { return body.position; }
    Vec3 eye() const { return physique.eye(body.position, body.stance); }
};

/// A fight at one moment, by id. It costs far less than a `Frame`, and either gives one.
using Observation = std::vector<ObservedSoldier>;

/// Observations are taken on the ticks that this divides.
inline constexpr Tick observationInterval = Measurer::interval;

void observe(const Frame& frame, Observation& observation);

} // namespace sandtable
