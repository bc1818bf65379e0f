#include "app/editor/clipboard.hpp"

#include "app/editor/groups.hpp"
#include "engine/content/map/override.hpp"
#include "engine/content/yaml/yaml_writer.hpp"

#include "app/editor/references.hpp"
#include <utility>

namespace sandtable {
namespace {

constexpr std::string_view linksMark = "\n# links: ";
/// The lists whose entries go, or lose their team, with what they name.
constexpr std::array dependentLists{"triggers", "objectives", "expect"};

bool listsEntry(const Node& root, const char* list, const Node& entry) {
    const std::span<const Node> entries = listIn(root, list);
    return std::any_of(entries.begin(), entries.end(),
                       [&](const Node& other) { return sameContent(other, entry); });
}

void keepIfChanged(Node& kept, std::string_view key, const Node& before, const Node& after) {
    if (const Node* was = before.field(key);
        was != nullptr && (after.field(key) == nullptr || !sameContent(*was, *after.field(key)))) {
        setField(kept, key, *was);
    }
}

/// What the entries outside the clip would lose if the items were removed.
Node linksOf(const Node& root, const Items& items, const Node& clip) {
    Node after = root;
    const Items gone = removeItems(after, items);
    Node links;
    std::size_t kept = 0;
    for (std::size_t i = 0; i < entriesIn(root, Section::Squads).size(); ++i) {
        if (gone.contains({Section::Squads, i})) {
            continue;
        }
        const Node& squad = entriesIn(root, Section::Squads)[i];
        const Node& left = entriesIn(after, Section::Squads)[kept];
        Node link = mapOf({{"name", scalar(squadName(after, kept++))}});
        for (const Node& zone : listIn(squad, "zones")) {
            if (!isBound(left, zone.text)) {
                bindZone(link, zone.text, true);
            }
        }
        keepIfChanged(link, "ratings", squad, left);
        if (squad.field("follow") != nullptr && left.field("follow") == nullptr) {
            setField(link, "follow", *squad.field("follow"));
        }
        if (link.keys.size() > 1) {
            addEntry(links, Section::Squads, std::move(link));
        }
    }
    keepIfChanged(links, "teams", root, after);
    for (const char* list : dependentLists) {
        for (const Node& entry : listIn(root, list)) {
            if (!listsEntry(after, list, entry) && !listsEntry(clip, list, entry)) {
                growableList(links, list).push_back(entry);
            }
        }
    }
    return links;
}

/// A renamed zone is a copy. One that a pasted squad is bound to is that squad's alone.
void restoreSquadLinks(Node& root, const Node& links, const Renaming& zones, const Node& clip) {
    const std::span<const Node> pasted = entriesIn(clip, Section::Squads);
    for (const Node& link : entriesIn(links, Section::Squads)) {
        for (std::size_t i = 0; i < entriesIn(root, Section::Squads).size(); ++i) {
            if (squadName(root, i) != textIn(link, "name")) {
                continue;
            }
            Node& squad = editableFields(root, {Section::Squads, i});
            for (const Node& zone : listIn(link, "zones")) {
                const auto now = zones.find(zone.text);
                if (now != zones.end() && (now->second == zone.text ||
                                           std::none_of(pasted.begin(), pasted.end(), [&](const Node& other) {
                                               return isBound(other, zone.text);
                                           }))) {
                    bindZone(squad, now->second, true);
                }
            }
            const Node* ratings = link.field("ratings");
            for (std::size_t r = 0; ratings != nullptr && r < ratings->keys.size(); ++r) {
                if (const KeyPath path{"ratings", ratings->keys[r].text}; valueAt(squad, path) == nullptr) {
                    setValueAt(squad, path, scalar(ratings->items[r].text));
                }
            }
        }
    }
}

void restoreDependents(Node& root, const Node& links) {
    if (const Node* teams = links.field("teams"); teams != nullptr && teams->is(Node::Kind::Map)) {
        Node all = root.field("teams") != nullptr ? *root.field("teams") : mapOf({});
        overlay(all, parseYaml(toFlow(*teams), {}));
        setField(root, "teams", std::move(all));
    }
    for (std::size_t i = 0; i < entriesIn(root, Section::Squads).size(); ++i) {
        for (const Node& link : entriesIn(links, Section::Squads)) {
            if (link.field("follow") != nullptr && squadName(root, i) == textIn(link, "name")) {
                setField(editableFields(root, {Section::Squads, i}), "follow",
                         scalar(textIn(link, "follow")));
            }
        }
    }
    for (const char* list : dependentLists) {
        for (Node entry : listIn(links, list)) {
            if (listsEntry(root, list, entry)) {
                continue;
            }
            entry.span = {};
            Node teamless = entry;
            removeField(teamless, "team");
            std::vector<Node>& entries = growableList(root, list);
            const auto left = std::find_if(entries.begin(), entries.end(),
                                           [&](const Node& other) { return sameContent(other, teamless); });
            (left != entries.end() ? *left : entries.emplace_back()) = std::move(entry);
        }
    }
}

/// A new name for each group of the clip. It is empty for one thing that was copied out of its group.
Renaming groupsOfCopy(const Node& root, const Node& clip) {
    std::map<std::string, int> sizes;
    for (const Item& item : allItems(clip)) {
        sizes[groupOf(clip, item)] += item.part == Part::Whole ? 1 : 0;
    }
    sizes.erase("");
    std::set<std::string> taken;
    for (const Item& item : sizes.empty() ? std::vector<Item>() : allItems(root)) {
        taken.insert(groupOf(root, item));
    }
    Renaming names;
    for (const auto& [name, size] : sizes) {
        names[name] = size == 1 && taken.contains(name) ? "" : nameOutside(taken, name);
        taken.insert(names[name]);
    }
    return names;
}

} // namespace

Node clipOf(Node root, const Items& items) {
    pinNames(root);
    Node clip;
    std::optional<Item> last;
    for (const Item& item : items) {
        if (std::exchange(last, item.whole()) != item.whole()) {
            addEntry(clip, item.section, *fieldsOf(root, item.whole()));
        }
    }
    return clip;
}

Items pasteClip(Node& root, const Node& clip, const Node& links) {
    std::map<Section, Renaming> renamed;
    bool copied = false; // The originals are still there.
    const Renaming groups = groupsOfCopy(root, clip);
    Items pasted;
    for (std::size_t s = 0; s < sectionKeys.size(); ++s) {
        const auto section = static_cast<Section>(s);
        for (Node entry : entriesIn(clip, section)) {
            entry.span = {};
            if (const std::string name = textIn(entry, "name"); !name.empty()) {
                setField(entry, "name", scalar(freeName(root, section, name)));
                renamed[section][name] = textIn(entry, "name");
                copied = copied || textIn(entry, "name") != name;
            }

            const Item added = addEntry(root, section, std::move(entry));
            if (const auto group = groups.find(groupOf(root, added)); group != groups.end()) {
                setGroup(root, {added}, group->second);
            }
            const std::vector<Item> parts = partsOf(root, added);
            pasted.insert(parts.begin(), parts.end());
        }
    }
    for (const Item& item : pasted) {
        if (item.part == Part::Whole && item.section >= Section::Squads) {
            for (const auto& [section, names] : renamed) {
                renameReferences(editableFields(root, item), section, names);
            }
        }
    }
    restoreSquadLinks(root, links, renamed[Section::Zones], clip);
    if (!copied) {
        restoreDependents(root, links);
    }
    dropLooseEnds(root);
    return pasted;
}

std::string copyItems(const Node& root, const Items& items) {
    const Node clip = clipOf(root, items);
    const Node links = linksOf(root, items, clip);
    return toYaml(clip) + (links.keys.empty() ? "" : std::string(linksMark) + toFlow(links) + "\n");
}

Items pasteItems(Node& root, const std::string& text) {
    const Place place = Place::startOf("the clipboard");
    const std::string valid = text.size() <= largestYamlFile ? validUtf8(text) : "";
    const std::size_t mark = valid.rfind(linksMark);
    const std::string links =
        mark == std::string::npos
            ? ""
            : valid.substr(mark, valid.find('\n', mark + 1) - mark).substr(linksMark.size());
    Items pasted = pasteClip(root, parseYaml(valid, place), parseYaml(links, place));
    if (pasted.empty()) {
        throw InputError(place, "the clipboard holds no part of a map; copy something first");
    }
    return pasted;
}

Items duplicateItems(Node& root, const Items& items) {
    if (std::any_of(items.begin(), items.end(), [](const Item& item) { return item.part != Part::Member; })) {
        return pasteItems(root, toYaml(clipOf(root, items)));
    }
    Items copies;
    for (const Item& item : items) {
        std::vector<Node>& members = growableList(editableFields(root, item.whole()), "members");
        members.push_back(Node(members[item.member]));
        copies.insert({item.section, item.index, Part::Member, members.size() - 1});
    }
    return copies;
}

} // namespace sandtable
