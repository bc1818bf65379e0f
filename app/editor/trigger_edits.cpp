#include "app/editor/trigger_edits.hpp"
#include "app/editor/figures.hpp"
#include "app/editor/references.hpp"
#include "engine/content/io/text.hpp"
#include "engine/content/map/map_keys.hpp"
#include "engine/content/yaml/yaml_writer.hpp"
#include <fmt/format.h>

namespace sandtable {

namespace {

constexpr double usualWait = 30;

bool hasWord(const Node& entry, const char* key, std::string_view word) {
    return sameWord(textIn(entry, key), word);
}

std::vector<Node>& editableParts(Node& condition) {
    if (Node* alone = condition.field("conditions"); alone != nullptr && alone->is(Node::Kind::Map)) {
        *alone = listOf({*alone});
    }
    return growableList(condition, "conditions");
}

Node& conditionAt(Node& root, std::size_t trigger, const ConditionPath& path) {
    Node* condition = &editableFields(root, {Section::Triggers, trigger});
    for (const std::size_t index : path) {
        condition = &editableParts(*condition).at(index);
    }
    return *condition;
}

/// A trigger can only name a door that has a name, so if none has, they all get one.
void nameDoors(Node& root) {
    int number = 0;
    const bool anyNamed = !referenceNames(root, Section::Obstacles).empty();
    for (std::size_t i = 0; !anyNamed && i < entriesIn(root, Section::Obstacles).size(); ++i) {
        if (obstacleKindOf(root, {Section::Obstacles, i}) == ObstacleKind::Door) {
            setField(editableFields(root, {Section::Obstacles, i}), "name",
                     scalar(fmt::format("door_{}", ++number)));
        }
    }
}

/// Gives a field the first name of a section, unless it is there already.
void nameSomething(Node& root, std::size_t trigger, Node& fields, std::string_view key, Section section) {
    if (fields.field(key) != nullptr) {
        return;
    }
    if (section == Section::Obstacles) {
        nameDoors(root);
    }
    std::vector<std::string> names = referenceNames(root, section);
    std::erase(names, section == Section::Triggers ? referenceName(root, {section, trigger}) : "");
    if (names.empty()) {
        constexpr std::array hints{"put a door in a wall first",
                                   "draw a zone first, with Defend, Home or Fortify on the Forces page",
                                   "",
                                   "",
                                   "place a squad first",
                                   "place another trigger first"};
        throw InputError(root.place, hints.at(static_cast<std::size_t>(section)));
    }
    setField(fields, key, scalar(names[0]));
}

void dropWhatDoesNotApply(const KeyList& keys, Node& fields) {
    for (const Key& key : keys.own()) {
        removeField(fields, keys.applies(key, fields) ? "" : key.name);
    }
}

/// Call once `when` has changed. `before` is what the condition was.
void fitCondition(Node& root, std::size_t trigger, Node& condition, const Node& before) {
    dropWhatDoesNotApply(conditionKeys(), condition);
    removeField(condition, subjectOf(condition) != subjectOf(before) ? "of" : "");
    removeField(condition, hasWord(before, "when", "time") ? "after" : "");
    if (conditionKeys().applies(conditionKeys()["conditions"], condition) &&
        condition.field("conditions") == nullptr) {
        Node first;
        for (const Key& key : conditionKeys().own()) {
            if (const Node* value = before.field(key.name);
                value != nullptr && (key.name != "after" || hasWord(before, "when", "time"))) {
                setField(first, key.name, scalar(value->text));
            }
        }
        setField(condition, "conditions", listOf({first}));
    } else if (hasWord(condition, "when", "time") && numberIn(condition, "after", 0) <= 0) {
        setField(condition, "after", scalar(usualWait));
    } else if (hasWord(condition, "when", "enter")) {
        nameSomething(root, trigger, condition, "zone", Section::Zones);
    } else if (subjectOf(condition) != Section::Squads || hasWord(condition, "when", "confidence")) {
        nameSomething(root, trigger, condition, "of", subjectOf(condition));
    }
}

void fitEffect(Node& root, std::size_t trigger, bool isNew) {
    const Item item{Section::Triggers, trigger};
    const std::optional<Shape> goal = figureOf(root, {item.section, trigger, Part::Goal});
    const Vec2 place = boundsOf(goal.value_or(figureOf(root, item).value_or(CircleShape{}))).max;
    Node& entry = editableFields(root, item);
    const bool wantsGoal = hasWord(entry, "do", "order") && entry.field("to") == nullptr;
    dropWhatDoesNotApply(triggerKeys(), entry);
    if (wantsGoal && !goal) {
        setField(entry, "goal", pointNode(place));
        removeField(entry, "at");
    } else if (!wantsGoal && (isNew || hasWord(entry, "do", "order"))) {
        // It stays where its goal was drawn.
        goal&& entry.field("at") == nullptr ? setField(entry, "at", pointNode(place)) : void();
        removeField(entry, "goal");
    }
    if (hasWord(entry, "do", "door")) {
        nameSomething(root, trigger, entry, "door", Section::Obstacles);
        entry.field("state") == nullptr ? setField(entry, "state", scalar("open")) : void();
    } else if (!hasWord(entry, "do", "nothing")) {
        nameSomething(root, trigger, entry, "squad", Section::Squads);
    }
    if (isNew && hasWord(entry, "do", "set")) {
        setField(entry, "fire", scalar("free"));
    }
}

} // namespace

std::span<const Node> partsOfCondition(const Node& condition) {
    const Node* parts = condition.field("conditions");
    return parts != nullptr && parts->is(Node::Kind::Map) ? std::span(parts, 1)
                                                          : listIn(condition, "conditions");
}

void setTriggerField(Node& root, std::size_t trigger, const ConditionPath& path, std::string_view key,
                     Node value) {
    Node& fields = conditionAt(root, trigger, path);
    const Node before = fields;
    const bool changed = !sameWord(textIn(before, key), value.text);
    value.is(Node::Kind::Null) ? removeField(fields, key) : setField(fields, key, std::move(value));
    if (key == "when" && changed) {
        fitCondition(root, trigger, fields, before);
    } else if (key == "do" || key == "to") {
        fitEffect(root, trigger, key == "do" && changed);
    }
}

void addCondition(Node& root, std::size_t trigger, const ConditionPath& path) {
    editableParts(conditionAt(root, trigger, path))
        .push_back(mapOf({{"when", scalar("time")}, {"after", scalar(usualWait)}}));
}

void removeCondition(Node& root, std::size_t trigger, ConditionPath path) {
    const auto index = static_cast<std::ptrdiff_t>(path.back());
    path.pop_back();
    std::vector<Node>& parts = editableParts(conditionAt(root, trigger, path));
    parts.erase(parts.begin() + index);
}

} // namespace sandtable
