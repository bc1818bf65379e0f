#include "app/editor/references.hpp"
#include "app/editor/edits.hpp"
#include "app/editor/figures.hpp"
#include "engine/content/io/text.hpp"
#include "engine/content/map/override.hpp"
#include "engine/content/yaml/yaml_writer.hpp"
#include <fmt/format.h>

namespace sandtable {

namespace {

constexpr std::array referringSections{Section::Squads, Section::Triggers, Section::Objectives};

struct ReferenceKey {
    std::string_view key;
    Section named;
    bool watched = false; ///< It is part of a condition.
};

/// The items of a list, or a value that stands alone. `Fields` is `Node`, const or not.
template <class Fields>
std::span<Fields> oneOrMany(Fields* field) {
    if (field == nullptr || field->is(Node::Kind::Null)) {
        return {};
    }
    return field->is(Node::Kind::List) ? std::span<Fields>(field->items) : std::span<Fields>(field, 1);
}

template <class Fields, class Visit>
void forEachCondition(Fields& entry, Visit visit) {
    visit(entry);
    for (Fields& part : oneOrMany(entry.field("conditions"))) {
        forEachCondition(part, visit);
    }
}

/// Calls `visit(key, name)` for each name in an entry and in its conditions.
template <class Fields, class Visit>
void forEachReference(Fields& entry, Visit visit) {
    forEachCondition(entry, [&](Fields& fields) {
        for (const ReferenceKey& key : {ReferenceKey{"zone", Section::Zones, true},
                                        {"of", subjectOf(fields), true},
                                        {"zones", Section::Zones},
                                        {"to", Section::Zones},
                                        {"squad", Section::Squads},
                                        {"follow", Section::Squads},
                                        {"door", Section::Obstacles}}) {
            for (Fields& name : oneOrMany(fields.field(key.key))) {
                visit(key, name);
            }
        }
    });
}

std::span<Node> editableEntries(Node& root, Section section) {
    return entriesIn(root, section).empty()
               ? std::span<Node>()
               : growableList(root, sectionKeys[static_cast<std::size_t>(section)]);
}

/// Finds entries by name. It lists a section only when it is first asked about it.
class NameIndex {
public:
    explicit NameIndex(const Node& root) : root_(root) {}

    std::optional<Item> find(Section section, const std::string& name) {
        const auto [names, fresh] = sections_.try_emplace(section);
        for (std::size_t i = 0; fresh && i < entriesIn(root_, section).size(); ++i) {
            names->second.emplace(referenceName(root_, {section, i}), i);
        }
        const auto found = names->second.find(name);
        return found != names->second.end() && !name.empty() ? std::optional(Item{section, found->second})
                                                             : std::nullopt;
    }

private:
    const Node& root_;
    std::map<Section, std::map<std::string, std::size_t>> sections_;
};

void dropLooseTeams(Node& root) {
    const std::vector<std::string> teams = teamsOf(root);
    const auto gone = [&](const Node& name) { return std::ranges::count(teams, name.text) == 0; };
    const auto namesGoneTeam = [&](const Node& entry) {
        return entry.field("team") != nullptr && gone(*entry.field("team"));
    };
    const auto dropKeys = [&](Node& entry, const char* key) {
        for (const Node& team : entry.field(key) != nullptr ? entry.field(key)->keys : std::vector<Node>()) {
            gone(team) ? setValueAt(entry, KeyPath{key, team.text}, {}) : void();
        }
    };
    for (const Section section : {Section::Triggers, Section::Objectives}) {
        for (Node& entry : editableEntries(root, section)) {
            forEachCondition(entry,
                             [&](Node& fields) { removeField(fields, namesGoneTeam(fields) ? "team" : ""); });
        }
    }
    if (!listIn(root, "expect").empty()) {
        std::erase_if(growableList(root, "expect"), namesGoneTeam);
    }
    for (Node& squad : editableEntries(root, Section::Squads)) {
        dropKeys(squad, "ratings");
    }
    dropKeys(root, "teams");
    const Node relations = root.field("teams") != nullptr ? *root.field("teams") : Node{};
    for (std::size_t i = 0; i < relations.keys.size(); ++i) {
        for (const Node& ally : oneOrMany(relations.items[i].field("allies"))) {
            gone(ally) ? setAllied(root, relations.keys[i].text, ally.text, false) : void();
        }
    }
}

/// A squad does without a zone or a leader that is gone.
void dropLooseOrders(Node& root) {
    NameIndex index(root);
    for (Node& squad : editableEntries(root, Section::Squads)) {
        const Node before = squad;
        forEachReference(before, [&](const ReferenceKey& key, const Node& name) {
            if (!index.find(key.named, name.text)) {
                key.named == Section::Zones ? bindZone(squad, name.text, false) : removeField(squad, key.key);
            }
        });
    }
}

/// A trigger or an objective goes with anything that it names. Returns whether any has gone.
bool dropLooseEncounters(Node& root, Section section) {
    NameIndex index(root);
    std::vector<Node> kept;
    for (const Node& entry : entriesIn(root, section)) {
        bool loose = sameWord(textIn(entry, "kind"), "hold") && entry.field("team") == nullptr;
        forEachReference(entry, [&](const ReferenceKey& key, const Node& name) {
            loose = loose || !index.find(key.named, name.text);
        });
        if (!loose) {
            kept.push_back(entry);
        }
    }
    if (kept.size() == entriesIn(root, section).size()) {
        return false;
    }
    growableList(root, sectionKeys[static_cast<std::size_t>(section)]) = std::move(kept);
    return true;
}

} // namespace

Section subjectOf(const Node& condition) {
    const std::string when = textIn(condition, "when");
    if (sameWord(when, "door")) {
        return Section::Obstacles;
    }
    return sameWord(when, "trigger") ? Section::Triggers : Section::Squads;
}

std::string referenceName(const Node& root, const Item& item) {
    if (item.section == Section::Squads) {
        return squadName(root, item.index);
    }
    if (item.section == Section::Obstacles && obstacleKindOf(root, item) != ObstacleKind::Door) {
        return "";
    }
    return textIn(*fieldsOf(root, item.whole()), "name",
                  item.section == Section::Triggers ? fmt::format("trigger_{}", item.index + 1) : "");
}

std::vector<std::string> referenceNames(const Node& root, Section section) {
    std::vector<std::string> names;
    for (std::size_t i = 0; i < entriesIn(root, section).size(); ++i) {
        names.push_back(referenceName(root, {section, i}));
    }
    std::erase(names, "");
    return names;
}

void renameReferences(Node& entry, Section named, const Renaming& names) {
    forEachReference(entry, [&](const ReferenceKey& key, Node& name) {
        if (const auto found = names.find(name.text); key.named == named && found != names.end()) {
            name = scalar(found->second);
        }
    });
}

void dropLooseEnds(Node& root) {
    dropLooseTeams(root);
    dropLooseOrders(root);
    dropLooseEncounters(root, Section::Objectives);
    do {
        pinNames(root);
    } while (dropLooseEncounters(root, Section::Triggers));
}

void pinNames(Node& root) {
    NameIndex index(root);
    std::set<Section> byPosition;
    for (const Section section : referringSections) {
        for (const Node& entry : entriesIn(root, section)) {
            forEachReference(entry, [&](const ReferenceKey& key, const Node& name) {
                const std::optional<Item> named =
                    key.named >= Section::Squads ? index.find(key.named, name.text) : std::nullopt;
                if (named && fieldsOf(root, *named)->field("name") == nullptr) {
                    byPosition.insert(key.named);
                }
            });
        }
    }
    for (const Section section : byPosition) {
        for (std::size_t i = 0; i < entriesIn(root, section).size(); ++i) {
            if (fieldsOf(root, {section, i})->field("name") == nullptr) {
                setField(editableFields(root, {section, i}), "name",
                         scalar(referenceName(root, {section, i})));
            }
        }
    }
}

std::vector<EntryLink> linksBetweenEntries(const Node& root) {
    NameIndex index(root);
    std::vector<EntryLink> links;
    for (const Section section : {Section::Squads, Section::Triggers}) {
        for (std::size_t i = 0; i < entriesIn(root, section).size(); ++i) {
            const Item own{section, i};
            forEachReference(entriesIn(root, section)[i], [&](const ReferenceKey& key, const Node& name) {
                const bool squad = section == Section::Squads;
                if (const std::optional<Item> other = squad && key.named == Section::Zones
                                                          ? std::nullopt
                                                          : index.find(key.named, name.text)) {
                    links.push_back(key.watched || squad ? EntryLink{*other, own} : EntryLink{own, *other});
                }
            });
        }
    }
    return links;
}

Vec2 placeAmongLinks(const Node& root, std::size_t trigger) {
    constexpr Metres standOff = 6;
    NameIndex index(root);
    Vec2 middle = sizeOf(root) / 2;
    float count = 0;
    forEachReference(entriesIn(root, Section::Triggers)[trigger],
                     [&](const ReferenceKey& key, const Node& name) {
                         const std::optional<Item> other =
                             key.named != Section::Triggers ? index.find(key.named, name.text) : std::nullopt;
                         if (const std::optional<Box> box = other ? boundsOf(root, {*other}) : std::nullopt) {
                             middle = mix(middle, box->centre(), 1 / ++count);
                         }
                     });
    // Each stands off in a direction of its own, since several may link the same things.
    const Vec2 place = middle + ai::direction(137.5F * static_cast<float>(trigger) - 90) * standOff;
    return {std::clamp(std::round(place.x), 0.0F, sizeOf(root).x),
            std::clamp(std::round(place.y), 0.0F, sizeOf(root).y)};
}

} // namespace sandtable
