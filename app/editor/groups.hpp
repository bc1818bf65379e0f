#pragma once

#include "app/editor/items.hpp"

namespace sandtable {

/// The name of the group that the item's entry is in; empty if it is in none.
std::string groupOf(const Node& root, const Item& item);
/// The items, with everything that is in a group with one of them. A goal or a patrol brings no group with
/// it.
Items withGroups(const Node& root, const Items& items);
/// `wanted`, or that with a number if a group has the name already.
std::string freeGroupName(const Node& root, const std::string& wanted);
/// Puts the items' entries in one group, and so takes them out of any other. An empty name ungroups them.
void setGroup(Node& root, const Items& items, const std::string& name);

} // namespace sandtable
