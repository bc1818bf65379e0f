#pragma once

#include "app/editor/figures.hpp"
#include "app/editor/items.hpp"

namespace sandtable {

// Changes to a map's YAML.

/// The items, and the parts that go wherever their entry goes: a kill zone, a firing point and members.
Items withFollowers(const Node& root, const Items& items);
/// Of the items and their followers; nothing if none has a place.
std::optional<Box> boundsOf(const Node& root, const Items& items);
void transformItems(Node& root, const Items& items, const Transform& transform);

Item addEntry(Node& root, Section section, Node entry);
/// Returns the entries that went. A fortification goes with its kill zone, and a squad with its last member.
Items removeItems(Node& root, const Items& items);
/// `wanted`, or that with a number if an entry has the name already.
std::string freeName(const Node& root, Section section, const std::string& wanted);
/// A `Null` value removes the field. Whatever depends on the field is kept in step: the squads that name a
/// renamed zone, and the fields that a new kind needs or cannot have.
void setProperty(Node& root, const Item& item, std::string_view key, Node value);
void bindZone(Node& squad, const std::string& zone, bool bound);
bool isBound(const Node& squad, std::string_view zone);
/// Adds a kill zone to the side of a fortification that faces the middle of the map.
void addKillZone(Node& root, const Item& fortification);
/// The teams of the squads, in order of first mention.
std::vector<std::string> teamsOf(const Node& root);

/// The entries as the YAML of a map that has nothing else.
std::string copyItems(const Node& root, const Items& items);
/// Adds the entries of such text under names that are free, and returns them with all their parts. Throws
/// `InputError`.
Items pasteItems(Node& root, const std::string& text);

/// Members alone are copied within their squads; anything else as whole entries.
Items duplicateItems(Node& root, const Items& items);

} // namespace sandtable
