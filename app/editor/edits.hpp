#pragma once

#include "app/editor/figures.hpp"
#include "app/editor/items.hpp"

#include <map>

namespace sandtable {

// Changes to a map's YAML.

/// The items, and the parts that go wherever their entry goes: a kill zone, a firing point and members.
Items withFollowers(const Node& root, const Items& items);
/// The box round the items and their followers; nothing if none has a place.
std::optional<Box> boundsOf(const Node& root, const Items& items);
/// A door or a window that is resized with other things keeps its own size.
void transformItems(Node& root, const Items& items, const Transform& transform);

Item addEntry(Node& root, Section section, Node entry);
/// Returns the entries that went. A fortification goes with its kill zone, and a squad with its last member.
Items removeItems(Node& root, const Items& items);
/// `wanted`, or that with a number if it is taken.
std::string nameOutside(const std::set<std::string>& taken, const std::string& wanted);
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

/// Whether either team lists the other as an ally.
bool areAllied(const Node& root, const std::string& a, const std::string& b);
void setAllied(Node& root, const std::string& a, const std::string& b, bool allied);
/// The members that a new squad has.
Node usualMembers();

} // namespace sandtable
