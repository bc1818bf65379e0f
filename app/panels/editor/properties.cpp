#include <fmt/format.h>

#include "app/panels/editor/property_sections.hpp"
#include "engine/content/io/text.hpp"
#include "engine/content/map/map_keys.hpp"
#include "engine/content/yaml/yaml_writer.hpp"

namespace sandtable {
namespace {

void mapSection(const EditorContext& context) {
    const Node& root = context.editor.shown();
    ui::row({"The map", colour::text, Font::Title}, {});
    for (const Field& field : {fieldOf(mapKeys()["name"]), fieldOf(mapKeys()["description"])}) {
        if (const std::optional<Node> value =
                ui::wideControl(context.state.activeControl, field, textIn(root, field.key))) {
            context.apply("Set " + field.key, [key = field.key, value](Node& map, Items& /*selection*/) {
                setValueAt(map, KeyPath{key}, *value);
            });
        }
    }
    if (const std::string description = textIn(root, "description");
        textSize(description, Font::Small).x > ImGui::GetContentRegionAvail().x - px(16)) {
        ui::paragraph({description, colour::muted, Font::Small});
    }
    const Vec2 size = sizeOf(root);
    for (const bool across : {true, false}) {
        Field field = fieldOf(mapKeys()["size"]);
        field.key = across ? "width" : "depth";
        field.fallback = numberText(across ? size.x : size.y);
        if (const std::optional<Node> value =
                ui::control(context.state.activeControl, field, field.fallback, false)) {
            context.apply("Resize the map", [across, value](Node& map, Items& /*selection*/) {
                growableList(map, "size").resize(2);
                growableList(map, "size")[across ? 0 : 1] = *value;
            });
        }
    }
    ui::gap(10);
    ui::paragraph(
        {entriesIn(root, Section::Squads).size() < 2
             ? "Draw some walls (W) and low cover (E), place two squads (S), and press F3 to see them fight."
             : "Select something to see its properties. F1 lists the keys.",
         colour::muted, Font::Small});
}

/// Shows the fields that all the items have. A change goes to them all.
void fieldRows(const EditorContext& context, const Items& items) {
    const Node& root = context.editor.shown();
    const Item& first = *items.begin();
    std::vector<Field> fields = itemFields(root, first, context.scene.rules);
    std::set<std::string> mixed;
    for (auto other = std::next(items.begin()); other != items.end() && !fields.empty(); ++other) {
        const std::vector<Field> theirs = other->section == first.section
                                              ? itemFields(root, *other, context.scene.rules)
                                              : std::vector<Field>{};
        std::erase_if(fields, [&](const Field& field) {
            const auto same = std::find_if(theirs.begin(), theirs.end(),
                                           [&](const Field& f) { return f.key == field.key; });
            if (same != theirs.end() && textIn(*fieldsOf(root, *other), field.key, same->fallback) !=
                                            textIn(*fieldsOf(root, first), field.key, field.fallback)) {
                mixed.insert(field.key);
            }
            return field.key == "name" || same == theirs.end();
        });
    }
    for (const Field& field : fields) {
        const bool isSet = fieldsOf(root, first)->field(field.key) != nullptr;
        if (const std::optional<Node> value = ui::control(
                context.state.activeControl, field,
                mixed.contains(field.key) ? "mixed"
                                          : textIn(*fieldsOf(root, first), field.key, field.fallback),
                isSet && !field.required)) {
            context.apply("Set " + field.key,
                          [items, key = field.key, value](Node& map, Items& /*selection*/) {
                              for (const Item& item : items) {
                                  setProperty(map, item, key, *value);
                              }
                          });
        }
    }
}

void firingPointRow(const EditorContext& context, const Item& slot) {
    const Node& root = context.editor.shown();
    const Item fire{slot.section, slot.index, Part::Fire};
    const bool has = figureOf(root, fire).has_value();
    if (ui::tickRow(0,
                    {"He steps out to fire", colour::text, Font::Small,
                     "For high cover. Otherwise he stands up where he is."},
                    has, colour::blue, px(18))) {
        const Vec2 beside = boundsOf(root, {slot}).value_or(Box{}).min +
                            ai::direction(facingOf(root, slot).value_or(0) + 90) * 1.5F;
        context.apply("Set a firing point", [fire, has, beside](Node& map, Items& /*selection*/) {
            if (has) {
                removeItems(map, {fire});
            } else {
                setFigure(map, fire, CircleShape{beside});
            }
        });
    }
}

void itemSection(const EditorContext& context, const Item& item) {
    const Node& root = context.editor.shown();
    ui::row({labelOf(root, item), colour::text, Font::Title}, {});
    if (Box row; item.part != Part::Whole) {
        if (ui::pickable(-1, false, px(18), row)) {
            context.select({item.whole()});
        }
        ui::textIn(row, 0, {"‹ " + labelOf(root, item.whole()), colour::blue, Font::Small});
    }
    fieldRows(context, {item});
    if (item.part == Part::Member) {
        memberSection(context, item);
    } else if (item.part == Part::Whole && item.section == Section::Squads) {
        squadSection(context, item);
    } else if (item.part == Part::Whole && item.section == Section::Zones) {
        zoneSection(context, item);
    } else if (facingOf(root, item)) {
        firingPointRow(context, item);
    }
    ImGui::PushID("figure");
    figureSection(context, item);
    ImGui::PopID();
}

void selectionButtons(const EditorContext& context) {
    using Button = std::pair<const char*, Command>;
    constexpr std::array buttons{Button{"Duplicate", Command::Duplicate},
                                 Button{"Mirror", Command::MirrorCopy}, Button{"Delete", Command::Erase}};
    ui::gap(10);
    const float width = ui::shareOfWidth(buttons.size());
    for (const Button& button : buttons) {
        const CommandInfo& info = infoOf(button.second);
        if (ui::button(button.first, fmt::format("{} ({})", info.label, info.shortcut), width)) {
            context.common.ask(button.second);
        }
        ImGui::SameLine();
    }
}

} // namespace

void drawProperties(const EditorContext& context) {
    EditorPanelState& state = context.state;
    const float width = ui::shareOfWidth(2);
    state.rulesShown =
        !ui::button("Properties", "Of the selection, or of the map.", width, !state.rulesShown) &&
        state.rulesShown;
    ImGui::SameLine();
    state.rulesShown =
        ui::button("Rules", "The tuning, weapons and archetypes of this map.", width, state.rulesShown) ||
        state.rulesShown;
    ui::gap(4);
    if (state.rulesShown) {
        if (const std::optional<SetRule> change = state.rules.draw(
                {context.editor.shown(), Node{}, context.editor.assets(), context.scene.rules})) {
            context.apply("Set " + change->path.back(),
                          [change](Node& root, Items& /*selection*/) { apply(*change, root); });
        }
        return;
    }
    const ui::Compact compact;
    Items selection = context.editor.selection();
    std::erase_if(selection, [&](const Item& item) {
        return item.part != Part::Whole && context.editor.selection().contains(item.whole());
    });
    if (selection.empty()) {
        mapSection(context);
        return;
    }
    if (selection.size() == 1) {
        itemSection(context, *selection.begin());
    } else {
        ui::row({fmt::format("{} selected", selection.size()), colour::text, Font::Title}, {});
        fieldRows(context, selection);
    }
    selectionButtons(context);
}

} // namespace sandtable
