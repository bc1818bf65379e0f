#pragma once

#include "engine/fight/frame.hpp"
#include "engine/fight/level.hpp"
#include "engine/fight/roster.hpp"

/// The fight in plain words.
namespace sandtable::words {

/// "1:03.4"
std::string clock(Tick tick);
/// "Gunner 3"
std::string soldier(const Roster& roster, SoldierId id);

std::string role(const ai::SoldierSnapshot& mind);
std::string team(const Level& level, TeamId id);
/// "Blue wins", or "Blue and Green win".
std::string winners(const Level& level, TeamId winner);
/// "Rifle, burst"; with no mode, "Rifle".
std::string weapon(const Rules& rules, ai::WeaponMode option);
/// "8 / 30 rounds, 2 clips"
std::string ammunition(const Rules& rules, ai::WeaponMode hand, std::span<const ai::CarriedWeapon> weapons);
/// A rating's terms, or its veto.
std::string grounds(const ai::WeaponRating& rating);
/// "Form up"; "Individual" or "Dummy" for a squad with no squad layer.
std::string state(const MapSquad& squad, std::optional<ai::SquadState> state);
/// "Pressing, confident"
std::string squadStatus(const MapSquad& origin, const ai::SquadSnapshot& squad);
/// One or two words, such as "covering".
std::string_view activity(const ai::SoldierSnapshot& mind);
/// A sentence, such as "Firing at Rifleman 7".
std::string doing(const Roster& roster, const ai::SoldierSnapshot& mind);
/// Empty if the faction keeps silent.
std::string_view callout(const Faction& faction, ai::Callout callout);
std::string result(const Level& level, const Result& result);

/// "cover 17"
std::string subject(const Roster& roster, const ai::Subject& chosen);
/// "Took cover 17: 0.81 against 0.64"
std::string decision(const Roster& roster, const ai::Decision& decision);
/// The reason, terms, runner-up and vetoes, a line each.
std::string decisionDetail(const Roster& roster, const ai::Decision& decision);
/// "Moved Gunner 3"
std::string change(const Roster& roster, const Change::What& what);
/// "protection 1.00, travel -0.12", leaving out terms that are zero.
std::string terms(const ai::Terms& terms);
/// "0.81 (protection 1.00, travel -0.12)", or its veto.
std::string spotScore(const ai::SpotRating& rating);
/// "the door 'front'"
std::string obstacle(const Obstacle& obstacle);
/// "The door 'front': locked, 40% damaged"
std::string condition(const Obstacle& obstacle, const BarrierFrame& barrier);
/// "Gunner 3: breached the door 'front'"
std::string event(const Roster& roster, const Event& event);
std::string objective(const Level& level, const MapObjective& aim);

} // namespace sandtable::words
