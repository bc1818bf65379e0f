#include <fmt/format.h>

#include "app/editor/groups.hpp"
#include "app/editor/storeys.hpp"
#include "app/editor/walls.hpp"
#include "app/panels/editor/property_sections.hpp"
#include "engine/content/io/text.hpp"
#include "engine/content/map/map_keys.hpp"
#include "engine/content/yaml/yaml_writer.hpp"

namespace sandtable {
namespace {

void storeyRows(const EditorContext& context) {
    const Node& root = context.editor.shown();
    const Field height = fieldOf(mapKeys()["storey_height"]);
    if (const std::optional<Node> value =
            ui::control(context.state.activeControl, height, textIn(root, height.key, height.fallback),
                        root.field(height.key) != nullptr)) {
        context.apply("Set the storey height",
                      [value](Node& map, Items& /*selection*/) { setStoreyHeight(map, *value); });
    }
    const Field ground = fieldOf(mapKeys()["ground"]);
    if (const std::optional<Node> value =
            ui::control(context.state.activeControl, ground,
                        textIn(root, ground.key, context.scene.level.map.ground ? "true" : "false"),
                        root.field(ground.key) != nullptr)) {
        context.apply("Set ground", [value](Node& map, Items& /*selection*/) {
            setValueAt(map, KeyPath{"ground"}, *value);
        });
    }
}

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
    storeyRows(context);
    ui::gap(4);
    meshSection(context);
    includeSection(context);
    ui::gap(10);
    ui::paragraph({entriesIn(root, Section::Squads).size() < 2
                       ? "Zoom in with the wheel. Drag a room (B), click doors (N) and windows (I) into its "
                         "walls, and drag stairs (U). PageUp goes to the storey above. Place two squads (S), "
                         "and press F3 to see them fight."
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
    // One kind, or one storey, for all of a building would flatten it.
    if (!groupOf(root, first).empty()) {
        std::erase_if(fields, [&](const Field& field) {
            return (field.key == "kind" || field.key == "storey") && mixed.contains(field.key);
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
                              // A wall takes its doors with it to another storey.
                              for (const Item& item : key == "storey" ? withFittings(map, items) : items) {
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
    item == Item{Section::Triggers, item.index} ? triggerSection(context, item) : fieldRows(context, {item});
    if (item.part == Part::Member) {
        memberSection(context, item);
    } else if (item.part == Part::Whole && item.section == Section::Squads) {
        squadSection(context, item);
    } else if (item.part == Part::Whole && item.section == Section::Zones) {
        zoneSection(context, item);
    } else if (item.section == Section::Cover && facingOf(root, item)) {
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
        if (&button != &buttons.back()) {
            ImGui::SameLine();
        }
    }
    const std::span<const SelectionAction> actions = selectionActions();
    for (std::size_t i = 0; i < actions.size(); ++i) {
        if (i % buttons.size() > 0) {
            ImGui::SameLine();
        }
        if (ui::button(actions[i].label, fmt::format("{} ({})", actions[i].help, actions[i].key), width)) {
            context.actions.emplace_back(actions[i].run);
        }
    }
    savePrefabRow(context);
}

/// The name of their group if they are all in one, and otherwise how many they are.
std::string titleOfMany(const Node& root, const Items& items) {
    const std::string group = groupOf(root, *items.begin());
    const bool one = !group.empty() && std::ranges::all_of(items, [&](const Item& item) {
        return groupOf(root, item) == group;
    });
    return one ? fmt::format("{}: {} things", asTitle(group), items.size())
               : fmt::format("{} selected", items.size());
}

} // namespace

void drawProperties(const EditorContext& context) {
    EditorPanelState& state = context.state;
    const Tool tool = context.gestures.brush().tool;
    if (tool != Tool::Prefab) {
        state.prefabs.reset();
    }
    // These tools are of no use without their page.
    if (context.gestures.brush() != state.paged && (tool == Tool::Prefab || tool == Tool::Backdrop)) {
        state.rulesShown = false;
    }
    const float width = ui::shareOfWidth(2);
    state.rulesShown =
        !ui::button("Properties", "Of the selection, or of the map.", width, !state.rulesShown) &&
        state.rulesShown;
    ImGui::SameLine();
    state.rulesShown = ui::button("Rules", "The tuning, factions, archetypes and weapons of this map.", width,
                                  state.rulesShown) ||
                       state.rulesShown;
    ui::gap(4);
    if (state.rulesShown) {
        rulesSection(context);
        return;
    }
    const ui::Compact compact;
    if (tool == Tool::Prefab || tool == Tool::Backdrop || tool == Tool::BackdropScale) {
        tool == Tool::Prefab ? prefabSection(context) : backdropSection(context);
        return;
    }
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
        ui::row({titleOfMany(context.editor.shown(), selection), colour::text, Font::Title}, {});
        fieldRows(context, selection);
    }
    selectionButtons(context);
}

} // namespace sandtable
