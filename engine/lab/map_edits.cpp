#include "engine/lab/map_edits.hpp"

#include <fmt/format.h>
#include <set>

#include "engine/content/map/override.hpp"
#include "engine/content/yaml/yaml_writer.hpp"

namespace sandtable {
namespace {

/// Of a value that is quoted in the words, in bytes.
constexpr std::size_t longestQuoted = 40;

std::string listChange(const Node& saved, const Node& edited) {
    std::multiset<std::string> gone;
    for (const Node& item : saved.items) {
        gone.insert(toFlow(item));
    }
    std::size_t added = 0;
    for (const Node& item : edited.items) {
        added += gone.extract(toFlow(item)).empty() ? 1 : 0;
    }
    return added > 0 && !gone.empty() ? fmt::format("{} removed and {} added", gone.size(), added)
           : added > 0                ? fmt::format("{} added", added)
                                      : fmt::format("{} removed", gone.size());
}

bool holdsMaps(const Node& list) {
    return list.is(Node::Kind::List) &&
           std::any_of(list.items.begin(), list.items.end(),
                       [](const Node& item) { return item.is(Node::Kind::Map); });
}

std::string changeInWords(const std::string& key, const Node& saved, const Node& edited) {
    const std::string before = toFlow(saved);
    const std::string after = toFlow(edited);
    if (edited.is(Node::Kind::Null)) {
        return key + " removed";
    }
    if (saved.items.size() != edited.items.size() && (holdsMaps(saved) || holdsMaps(edited))) {
        return fmt::format("{}: {}", key, listChange(saved, edited));
    }
    if (std::max(before.size(), after.size()) > longestQuoted) {
        return key + " changed";
    }
    return saved.is(Node::Kind::Null) ? fmt::format("{} set to {}", key, after)
                                      : fmt::format("{} from {} to {}", key, before, after);
}

/// An entry of a list goes by its name, if it keeps that, and otherwise by its position.
std::string entryStep(const Node& saved, const Node& edited, std::size_t index) {
    const Node* before = saved.items[index].field("name");
    const Node* after = edited.items[index].field("name");
    return before != nullptr && after != nullptr && before->text == after->text ? after->text
                                                                                : std::to_string(index + 1);
}

/// Whether the overrides turn one tree into the other. A name with '=' in it, or one that two entries
/// share, can lead them astray.
bool leadsTo(Node root, std::span<const std::string> overrides, const Node& edited) {
    try {
        applyOverrides(root, overrides);
        return sameContent(root, edited);
    } catch (const InputError&) {
        return false;
    }
}

void addEdits(const std::string& key, const Node& saved, const Node& edited, MapEdits& edits);

/// Compares each field of two maps. Returns whether any was removed.
bool addFieldEdits(const std::string& prefix, const Node& saved, const Node& edited, MapEdits& edits) {
    for (std::size_t i = 0; i < edited.keys.size(); ++i) {
        const Node* before = saved.entry(edited.keys[i].text);
        addEdits(prefix + edited.keys[i].text, before != nullptr ? *before : Node{}, edited.items[i], edits);
    }
    bool removed = false;
    for (std::size_t i = 0; i < saved.keys.size(); ++i) {
        if (edited.entry(saved.keys[i].text) == nullptr) {
            addEdits(prefix + saved.keys[i].text, saved.items[i], {}, edits);
            removed = true;
        }
    }
    return removed;
}

void addEdits(const std::string& key, const Node& saved, const Node& edited, MapEdits& edits) {
    if (sameContent(saved, edited)) {
        return;
    }
    const std::size_t start = edits.overrides.size();
    // `--set` cannot take a key or an entry away, so it then gives the whole of what held it.
    bool whole = false;
    if ((!edited.keys.empty() && (saved.is(Node::Kind::Map) || saved.is(Node::Kind::Null))) ||
        (!saved.keys.empty() && edited.is(Node::Kind::Null))) {
        whole = addFieldEdits(key + ".", saved, edited, edits);
    } else if (holdsMaps(saved) && edited.is(Node::Kind::List) && saved.items.size() == edited.items.size()) {
        for (std::size_t i = 0; i < saved.items.size(); ++i) {
            addEdits(key + "." + entryStep(saved, edited, i), saved.items[i], edited.items[i], edits);
        }
    } else {
        edits.words.push_back(changeInWords(key, saved, edited));
        whole = true;
    }
    const bool section = key.find('.') == std::string::npos;
    if (whole ||
        (section && !leadsTo(mapOf({{key.c_str(), saved}}), std::span(edits.overrides).subspan(start),
                             mapOf({{key.c_str(), edited}})))) {
        edits.overrides.resize(start);
        edits.overrides.push_back(key + "=" + toFlow(edited));
    }
}

} // namespace

MapEdits editsBetween(const Node& saved, const Node& edited) {
    MapEdits edits;
    addFieldEdits("", saved, edited, edits);
    return edits;
}

} // namespace sandtable
