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

} // namespace sandtable
