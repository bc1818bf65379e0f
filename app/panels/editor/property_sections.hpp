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

} // namespace sandtable
