#include "app/panels/editor/property_sections.hpp"
#include "engine/content/io/text.hpp"
#include "engine/content/map/map_keys.hpp"
#include "engine/content/yaml/yaml_writer.hpp"

namespace sandtable {
namespace {

Field ratingField(const std::string& team) {
    Field field = fieldOf(squadKeys()["ratings"]);
    field.key = team;
    return field;
}

void bindingRow(const EditorContext& context, const Item& squad, const Item& zone, const Item& named) {
    const Node& root = context.editor.shown();
    const std::string name = textIn(*fieldsOf(root, zone), "name");
    const bool bound = isBound(*fieldsOf(root, squad), name);
    if (ui::tickRow(static_cast<int>(named.index), {labelOf(root, named), colour::text, Font::Small}, bound,
                    colour::blue, px(18))) {
        context.apply(bound ? "Unbind a zone" : "Bind a zone",
                      [squad, name, bound](Node& map, Items& /*selection*/) {
                          bindZone(editableFields(map, squad), name, !bound);
                      });
    }
}

/// A squad with no place of its own takes its first member's, before anyone comes to need it.
void ensurePlace(Node& root, const Item& squad) {
    if (const std::optional<Box> box = boundsOf(root, {squad}); box && !figureOf(root, squad)) {
        setFigure(root, squad, CircleShape{box->centre()});
    }
}

void memberRows(const EditorContext& context, const Item& squad) {
    const Node& root = context.editor.shown();
    ui::heading("Members", "Click one for his skill, weapons and place.");
    for (const Item& member : partsOf(root, squad)) {
        if (member.part != Part::Member) {
            continue;
        }
        ImGui::PushID(static_cast<int>(member.member));
        Box row;
        if (ui::pickable(0, false, ImGui::GetFrameHeight() - px(2), row)) {
            context.select({member});
        }
        if (listIn(*fieldsOf(root, squad), "members").size() > 1 && ui::glyphButton("×", "Remove him", row)) {
            context.apply("Remove a member",
                          [member](Node& map, Items& /*selection*/) { removeItems(map, {member}); });
        }
        ui::textIn(row, 0, {labelOf(root, member), colour::text, Font::Small});
        ImGui::PopID();
    }
    std::vector<std::string_view> names = namesOf(context.scene.rules.archetypes);
    names.emplace_back("(his faction's kit)");
    if (const std::optional<std::size_t> chosen =
            ui::chooser("recruit", "Add a member", std::vector<std::string>(names.begin(), names.end()),
                        ui::shareOfWidth(1))) {
        context.apply("Add a member",
                      [squad, member = *chosen + 1 < names.size()
                                           ? scalar(std::string(names[*chosen]))
                                           : mapOf({{"count", scalar(1)}})](Node& map, Items& /*selection*/) {
                          ensurePlace(map, squad);
                          growableList(editableFields(map, squad), "members").push_back(member);
                      });
    }
}

void ratingRows(const EditorContext& context, const Item& squad) {
    const Node& entry = *fieldsOf(context.editor.shown(), squad);
    const std::vector<std::string> teams = teamsOf(context.editor.shown());
    if (teams.size() > 1) {
        ui::heading("How it rates each team", "Above 1, it takes them to be stronger than they are.");
    }
    for (const std::string& team : teams) {
        const KeyPath path{"ratings", team};
        const Node* own = valueAt(entry, path);
        const std::optional<Node> value = team == textIn(entry, "team") && own == nullptr
                                              ? std::nullopt
                                              : ui::control(context.state.activeControl, ratingField(team),
                                                            own != nullptr ? own->text : "1", own != nullptr);
        if (value) {
            context.apply("Set a rating", [squad, path, value](Node& root, Items& /*selection*/) {
                setValueAt(editableFields(root, squad), path, *value);
            });
        }
    }
}

void weightRows(const EditorContext& context, const Item& squad) {
    // The others are for squads that are not under squad control, or are what a squad falls back on.
    constexpr std::array<std::string_view, 6> shown{"flank",      "press",   "withdraw",
                                                    "take_turns", "fortify", "search"};
    const Node& entry = *fieldsOf(context.editor.shown(), squad);
    ui::heading("Manoeuvres", std::string(squadKeys()["manoeuvres"].help));
    for (const std::string_view name : ai::stockManoeuvres()) {
        const KeyPath path{"manoeuvres", std::string(name)};
        const Node* own = valueAt(entry, path);
        if (std::ranges::count(shown, name) == 0 && own == nullptr && !context.state.allWeights) {
            continue;
        }
        const Field field = weightField(name, weightIn(factionOf(entry, context.scene.rules), name));
        const std::optional<Node> value = ui::control(
            context.state.activeControl, field, own != nullptr ? own->text : field.fallback, own != nullptr);
        if (value) {
            context.apply("Set a weight", [squad, path, value](Node& root, Items& /*selection*/) {
                setValueAt(editableFields(root, squad), path, *value);
            });
        }
    }
    if (ui::button(context.state.allWeights ? "Fewer" : "All manoeuvres",
                   "Lists the rest of them, or hides them.")) {
        context.state.allWeights = !context.state.allWeights;
    }
}

} // namespace

void squadSection(const EditorContext& context, const Item& squad) {
    memberRows(context, squad);
    const std::size_t zones = entriesIn(context.editor.shown(), Section::Zones).size();
    if (zones > 0) {
        ui::heading("Zones",
                    "A zone acts only on the squads that are bound to it. A goal comes before them.");
    }
    ImGui::PushID("zones");
    for (std::size_t i = 0; i < zones; ++i) {
        bindingRow(context, squad, {Section::Zones, i}, {Section::Zones, i});
    }
    ImGui::PopID();
    ImGui::PushID("team");
    allianceRows(context, squad);
    ratingRows(context, squad);
    ImGui::PopID();
    factionRows(context, squad);
    ownTuningRows(context, squad);
    ImGui::PushID("manoeuvres");
    weightRows(context, squad);
    ImGui::PopID();
}

void zoneSection(const EditorContext& context, const Item& zone) {
    const std::size_t squads = entriesIn(context.editor.shown(), Section::Squads).size();
    ui::heading("Used by", "A zone acts only on the squads that are bound to it.",
                {squads == 0 ? "no squads yet" : "", colour::muted, Font::Small});
    for (std::size_t i = 0; i < squads; ++i) {
        bindingRow(context, {Section::Squads, i}, zone, {Section::Squads, i});
    }
}

void memberSection(const EditorContext& context, const Item& member) {
    const Node& fields = *fieldsOf(context.editor.shown(), member);
    const Node* own = fields.field("weapons");
    const Rules& rules = context.scene.rules;
    if (const std::optional<Node> list = ui::loadout(
            context.state.activeControl,
            own != nullptr
                ? *own
                : loadoutOf(baseKit(fields,
                                    factionOf(*fieldsOf(context.editor.shown(), member.whole()), rules),
                                    rules),
                            rules),
            rules, own != nullptr)) {
        context.apply("Change weapons", [member, list](Node& root, Items& /*selection*/) {
            setProperty(root, member, "weapons", *list);
        });
    }
    ui::gap(6);
    const bool placed = fields.field("at") != nullptr;
    if (ui::tickRow(
            0,
            {"A place of his own", colour::text, Font::Small, "Otherwise he starts in line with his squad."},
            placed, colour::blue, px(18))) {
        context.apply("Set a member's place", [member, placed](Node& root, Items& /*selection*/) {
            ensurePlace(root, member.whole());
            setProperty(root, member, "at", {});
            if (!placed) {
                setFigure(root, member,
                          CircleShape{boundsOf(root, {member.whole()}).value_or(Box{}).max + Vec2{3, 3}});
            }
        });
    }
    ownTuningRows(context, member);
}

} // namespace sandtable
