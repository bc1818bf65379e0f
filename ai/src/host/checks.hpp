#pragma once

#include <sandtable/ai/commander.hpp>

namespace sandtable::ai {

/// A step that is shorter still is a pause.
inline constexpr Seconds shortestStep = 1e-6F;

// Everything that a host hands over passes one of these first.

Status checkTuning(Tuning tuning);
Status checkWeapons(std::span<const WeaponFacts> weapons);
Status checkSetup(const Setup& setup);
Status checkBudget(std::optional<Budget> budget);
Status checkTeams(std::span<const TeamDef> teams);
Status checkSquad(const SquadDef& squad, const Setup& setup);
Status checkSoldier(const SoldierDef& soldier);
Status checkPhysique(const Physique& physique);
Status checkOutlines(std::span<const Outline> outlines);
Status checkStep(Seconds dt, std::size_t inputs, std::size_t outputs);

/// What is wrong, or null. These run for every soldier on every step.
const char* faultIn(const Senses& senses, std::span<const WeaponFacts> weapons);
const char* faultIn(const Report& report);

/// "soldier 7"
std::string nameOf(SoldierId id);
std::string nameOf(SquadId id);

} // namespace sandtable::ai
