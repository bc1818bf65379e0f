#include "app/editor/groups.hpp"

#include "app/editor/edits.hpp"
#include "engine/content/yaml/yaml_writer.hpp"

namespace sandtable {

std::string groupOf(const Node& root, const Item& item) {
    const Node* entry = fieldsOf(root, item.whole());
    return entry != nullptr ? textIn(*entry, "group") : "";
}

Items withGroups(const Node& root, const Items& items) {
    std::set<std::string> groups;
    for (const Item& item : items) {
        if (item.part != Part::Goal && item.part != Part::Patrol) {
            groups.insert(groupOf(root, item));
        }
    }
    groups.erase("");
    Items all = items;
    for (const Item& item : groups.empty() ? std::vector<Item>() : allItems(root)) {
        if (groups.contains(groupOf(root, item))) {
            all.insert(item);
        }
    }
    return all;
}

std::string freeGroupName(const Node& root, const std::string& wanted) {
    std::set<std::string> taken;
    for (const Item& item : allItems(root)) {
        taken.insert(groupOf(root, item));
    }
    return nameOutside(taken, wanted);
}

void setGroup(Node& root, const Items& items, const std::string& name) {
    for (const Item& item : items) {
        // Triggers and objectives have no place, and so no group.
        if (item.section <= Section::Squads) {
            Node& entry = editableFields(root, item.whole());
            name.empty() ? removeField(entry, "group") : setField(entry, "group", scalar(name));
        }
    }
}

} // namespace sandtable
