#include "app/editor/references.hpp"
#include "app/editor/trigger_edits.hpp"
#include "app/panels/editor/property_sections.hpp"
#include "app/session/trigger_words.hpp"
#include "engine/content/io/text.hpp"
#include "engine/content/yaml/yaml_writer.hpp"
#include <fmt/core.h>

namespace sandtable {

namespace {

void triggerFieldRow(const EditorContext& context, const Item& trigger, const ConditionPath& path,
                     const Node& fields, const Field& field) {
    if (const std::optional<Node> value =
            ui::control(context.state.activeControl, field, textIn(fields, field.key, field.fallback),
                        fields.field(field.key) != nullptr && !field.required)) {
        context.apply("Set " + field.key,
                      [trigger, path, key = field.key, value](Node& root, Items& /*selection*/) {
                          path.empty() ? setProperty(root, trigger, key, *value)
                                       : setTriggerField(root, trigger.index, path, key, *value);
                      });
    }
}

/// As in "2.1".
std::string numberOf(const ConditionPath& path) {
    std::string number;
    for (const std::size_t index : path) {
        number += (number.empty() ? "" : ".") + std::to_string(index + 1);
    }
    return number;
}

void conditionRows(const EditorContext& context, const Item& trigger, const ConditionPath& path,
                   const Node& condition) {
    for (const Field& field : conditionFields(context.editor.shown(), condition, context.scene.rules)) {
        triggerFieldRow(context, trigger, path, condition, field);
    }
    const std::span<const Node> parts = partsOfCondition(condition);
    for (std::size_t i = 0; i < parts.size(); ++i) {
        ConditionPath inner = path;
        inner.push_back(i);
        ImGui::PushID(static_cast<int>(i));
        const Vec2 top = vec(ImGui::GetCursorScreenPos());
        ImGui::Indent(px(12));
        ui::text({fmt::format("Condition {}", numberOf(inner)), colour::green, Font::Small});
        conditionRows(context, trigger, inner, parts[i]);
        if (parts.size() > 1 && ui::button(("Remove condition " + numberOf(inner)).c_str(), "")) {
            context.apply("Remove a condition", [trigger, inner](Node& root, Items& /*selection*/) {
                removeCondition(root, trigger.index, inner);
            });
        }
        ImGui::Unindent(px(12));
        ui::fill({top, {top.x + px(2), ImGui::GetCursorScreenPos().y - px(4)}}, faded(colour::green, 0.6F),
                 0);
        ui::gap(4);
        ImGui::PopID();
    }
    if (!parts.empty() &&
        ui::button(path.empty() ? "Add a condition" : ("Add one to condition " + numberOf(path)).c_str(),
                   "It starts as a time. Choose another kind with its When.", ui::shareOfWidth(1))) {
        context.apply("Add a condition", [trigger, path](Node& root, Items& /*selection*/) {
            addCondition(root, trigger.index, path);
        });
    }
}

/// The goal and the zones that a trigger gives its squad.
void newGroundRows(const EditorContext& context, const Item& trigger) {
    const Node& root = context.editor.shown();
    const Node& entry = *fieldsOf(root, trigger);
    const bool hasGoal = entry.field("goal") != nullptr;
    if (ui::tickRow(-1,
                    {"A new goal", colour::text, Font::Small,
                     "Drag its ring on the map. Unlike an order, it can wait for the end of a fight."},
                    hasGoal, colour::blue, px(18))) {
        context.apply("Set a goal", [trigger, hasGoal](Node& map, Items& /*selection*/) {
            const Vec2 place = boundsOf(map, {trigger}).value_or(Box{}).centre();
            const Item goal{trigger.section, trigger.index, Part::Goal};
            setFigure(map, trigger, CircleShape{place});
            hasGoal ? void(removeItems(map, {goal}))
                    : setFigure(map, goal, LineShape{{place + Vec2{8, 0}}, 0});
        });
    }
    int id = 0;
    for (const std::string& zone : referenceNames(root, Section::Zones)) {
        const bool bound = isBound(entry, zone);
        if (ui::tickRow(id++,
                        {"New zone: " + zone, colour::text, Font::Small,
                         "The ticked zones take the place of those that it had."},
                        bound, colour::blue, px(18))) {
            context.apply("Set zones", [trigger, zone, bound](Node& map, Items& /*selection*/) {
                bindZone(editableFields(map, trigger), zone, !bound);
            });
        }
    }
}

} // namespace

void triggerSection(const EditorContext& context, const Item& trigger) {
    const Node& root = context.editor.shown();
    const Node& entry = *fieldsOf(root, trigger);
    const std::vector<Field> fields = itemFields(root, trigger, context.scene.rules);
    triggerFieldRow(context, trigger, {}, entry, fields[0]);
    ui::heading("Waits for", "Choose 'all', 'any' or 'not' to join several conditions.");
    conditionRows(context, trigger, {}, entry);

    const Map& map = context.scene.level.map;
    ui::heading("Then", "",
                {trigger.index < map.triggers.size() && !map.squads.empty()
                     ? words::effect(map, map.triggers[trigger.index])
                     : "",
                 colour::green, Font::Small});
    for (auto field = std::ranges::find(fields, "do", &Field::key); field != fields.end(); ++field) {
        if (field->key == "repeat" && sameWord(textIn(entry, "do"), "set")) {
            newGroundRows(context, trigger);
        }
        triggerFieldRow(context, trigger, {}, entry, *field);
    }
}

} // namespace sandtable
