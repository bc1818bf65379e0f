#pragma once

#include "app/editor/items.hpp"
#include <map>

namespace sandtable {

// The entries of a map refer to each other by name. These keep those names in step with edits.

/// New names, by the old.
using Renaming = std::map<std::string, std::string>;

/// Whether the `of` of a condition names a squad, a door (which is an obstacle) or a trigger.
Section subjectOf(const Node& condition);
/// The name that an entry is known by, which for a squad or a trigger may come from its position. It is empty
/// for an obstacle that is not a named door.
std::string referenceName(const Node& root, const Item& item);
/// Those of a section that are not empty, in order.
std::vector<std::string> referenceNames(const Node& root, Section section);

/// Renames the zones, squads, doors or triggers that a squad, a trigger or an objective refers to.
void renameReferences(Node& entry, Section named, const Renaming& names);
/// Drops each reference to something that is gone, and whatever cannot do without it.
void dropLooseEnds(Node& root);
/// If a squad or a trigger is known only by its position, writes out the names of its kind, so that they can
/// move.
void pinNames(Node& root);

/// That one entry acts on another: a zone on the trigger that watches it, a trigger on its squad, or a leader
/// on his companions.
struct EntryLink {
    Item from;
    Item to;
};

std::vector<EntryLink> linksBetweenEntries(const Node& root);
/// Where a trigger is drawn that has no place of its own: among the things that it links.
Vec2 placeAmongLinks(const Node& root, std::size_t trigger);

} // namespace sandtable
