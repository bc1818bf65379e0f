#pragma once

#include "app/panels/editor/editor_context.hpp"

namespace sandtable {

/// The numbers of an item's shape or place.
void figureSection(const EditorContext& context, const Item& item);
/// Members, zones and ratings.
void squadSection(const EditorContext& context, const Item& squad);
void memberSection(const EditorContext& context, const Item& member);
/// The squads that use a zone.
void zoneSection(const EditorContext& context, const Item& zone);

/// The picture, its size and its scale.
void backdropSection(const EditorContext& context);
/// A way to add a mesh to the map.
void meshSection(const EditorContext& context);
/// The prefabs to choose from.
void prefabSection(const EditorContext& context);
/// A way to save the selection as a prefab.
void savePrefabRow(const EditorContext& context);

/// What a trigger waits for, and what it does.
void triggerSection(const EditorContext& context, const Item& trigger);
/// The Rules page, with ways to add and to remove factions and archetypes.
void rulesSection(const EditorContext& context);
/// A squad's faction, with ways to edit it and to make a new one.
void factionRows(const EditorContext& context, const Item& squad);
/// Whose ally a squad's team is, and whether it is neutral.
void allianceRows(const EditorContext& context, const Item& squad);
/// The tunables that a squad or a member sets for itself.
void ownTuningRows(const EditorContext& context, const Item& item);
/// The files whose rules the map shares.
void includeSection(const EditorContext& context);

} // namespace sandtable
