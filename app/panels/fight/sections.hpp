#pragma once

#include "app/panels/fight/fight_panels.hpp"

/// The parts of the inspector.
namespace sandtable::section {

/// The map and how each squad is doing, for when nobody is selected.
void overview(const PanelContext& context);
/// Lists the actions that run, and on request why each higher one does not.
void actions(const PanelContext& context, const ai::SoldierSnapshot& mind);
/// Lists the manoeuvres that have claimed him, and on request every bid of his squad's.
void manoeuvres(const PanelContext& context, const ai::SoldierSnapshot& mind);
/// Names his faction, and on request lists his tunables with where each came from.
void tuning(const PanelContext& context, const ai::SoldierSnapshot& mind);
void confidence(const PanelContext& context, const ai::SoldierSnapshot& mind);
/// The five levels side by side, with a pointer at the ratio.
void confidenceScale(const ai::Tuning& tuning, ai::Confidence level, float ratio);
void weaponChoice(const PanelContext& context, const ai::SoldierSnapshot& mind);
void weaponState(const PanelContext& context, const SoldierFrame& soldier);
void aimError(const PanelContext& context, const ai::SoldierSnapshot& mind);
/// The latest decisions of a soldier and of his squad; with no soldier, those of every squad.
void decisions(const PanelContext& context, SoldierId soldier, SquadId squad);

/// How he sees a player, term by term; nothing if he knows of none.
void player(const ai::SoldierSnapshot& mind);
/// The link's settings, and both sides' states and messages over the last seconds.
void replication(const PanelContext& context);

void toolButton(const PanelContext& context, const char* label, const char* help, MapTool tool, float width);
/// Lets the user choose the next recruit's archetype.
void archetypeChooser(const PanelContext& context, float width);

} // namespace sandtable::section
