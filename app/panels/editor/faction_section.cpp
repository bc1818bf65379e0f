#include "app/panels/editor/property_sections.hpp"
#include "app/session/search_words.hpp"
#include "engine/content/assets/kit_keys.hpp"
#include "engine/content/map/map_includes.hpp"
#include "engine/content/map/map_keys.hpp"
#include "engine/content/yaml/yaml_writer.hpp"
#include "engine/fight/change.hpp"
#include <fmt/format.h>

namespace sandtable {

namespace {

/// A box for the name of a new faction or archetype, which is based on `base`. `squad` then becomes of it.
void newEntryRow(const EditorContext& context, const KeyPath& base, std::optional<Item> squad) {
    EditorPanelState& state = context.state;
    const bool faction = base[0] == "factions";
    const bool entered = ui::input(
        "##new", faction ? "New faction from this: name, Enter" : "New archetype from this: name, Enter",
        state.newRulesName);
    const std::string name = fmt::format("{}", fmt::join(splitWords(state.newRulesName.data()), " "));
    if (!entered || name.empty()) {
        return;
    }
    const Rules& rules = context.scene.rules;
    const bool taken =
        findName(name, faction ? namesOf(rules.factions) : namesOf(rules.archetypes)).has_value();
    context.apply(faction ? "Add a faction" : "Add an archetype", [base, name, squad,
                                                                   taken](Node& root, Items& /*selection*/) {
        if (taken) {
            throw InputError(root.place, fmt::format("there is one called {} already", inQuotes(name)));
        }
        setValueAt(root, KeyPath{base[0], name, "base"}, scalar(base[1]));
        squad ? setProperty(root, *squad, "faction", scalar(name)) : void();
    });
    if (!taken) {
        state.newText += std::exchange(state.newRulesName, {}).data();
        state.rules.turnTo({base[0], name});
        state.rulesShown = true;
    }
}

} // namespace

void rulesSection(const EditorContext& context) {
    const Node& root = context.editor.shown();
    const std::shared_ptr<const Node>& included = context.scene.level.map.included;
    const Node baseline = included ? *included : Node{};
    Node settings = baseline;
    layRulesOver(settings, root);
    setValueAt(settings, KeyPath{"tuning"}, root.field("tuning") != nullptr ? *root.field("tuning") : Node{});

    if (const KeyPath& topic = context.state.rules.topic().path;
        topic[0] == "factions" || topic[0] == "archetypes") {
        const ui::Compact compact;
        newEntryRow(context, topic, std::nullopt);
        if (valueAt(root, topic) != nullptr &&
            ui::button("Take it out of this map",
                       "One that is stock or included goes back to that. One that is in use stays.",
                       ui::shareOfWidth(1))) {
            context.apply("Remove " + topic[1],
                          [topic](Node& map, Items& /*selection*/) { setValueAt(map, topic, {}); });
        }
    }
    if (std::optional<SetRule> change =
            context.state.rules.draw({settings, baseline, context.editor.assets(), context.scene.rules})) {
        // The map need not repeat what an included file gives.
        const Node* shared = valueAt(baseline, change->path);
        change->value = shared != nullptr && toFlow(*shared) == change->value ? "" : change->value;
        context.apply("Set " + change->path.back(),
                      [change](Node& map, Items& /*selection*/) { apply(*change, map); });
    }
}

void factionRows(const EditorContext& context, const Item& squad) {
    const Faction& faction = factionOf(*fieldsOf(context.editor.shown(), squad), context.scene.rules);
    ui::heading("Faction: " + faction.name, "How it fights, and what its members carry.");
    if (!faction.description.empty()) {
        ui::paragraph({faction.description, colour::muted, Font::Small});
    }
    if (ui::button("Edit this faction",
                   "Its tuning, manoeuvres, kit and call-outs, for every squad of it on this map.",
                   ui::shareOfWidth(1))) {
        context.state.rules.turnTo({"factions", faction.name});
        context.state.rulesShown = true;
    }
    newEntryRow(context, {"factions", faction.name}, squad);
}

void allianceRows(const EditorContext& context, const Item& squad) {
    const Node& root = context.editor.shown();
    const std::string team = textIn(*fieldsOf(root, squad), "team");
    const Node* flag = valueAt(root, KeyPath{"teams", team, "neutral"});
    Report ignored;
    const bool neutral = Value(flag, "neutral", ignored).flag(false);
    ui::heading(
        "Team " + team,
        "These hold for every squad of the team. Teams are hostile unless they are allies or neutral.");
    if (ui::tickRow(-1, {"Neutral", colour::text, Font::Small, std::string(teamKeys()["neutral"].help)},
                    neutral, colour::blue, px(18))) {
        context.apply("Set neutral", [team, neutral](Node& map, Items& /*selection*/) {
            for (const std::string& other : teamsOf(map)) {
                setAllied(map, team, other, false);
            }
            setValueAt(map, KeyPath{"teams", team, "neutral"}, neutral ? Node{} : scalar("true"));
        });
    }
    int id = 0;
    for (const std::string& other : neutral ? std::vector<std::string>() : teamsOf(root)) {
        const bool allied = areAllied(root, team, other);
        if (other != team &&
            ui::tickRow(
                id++, {"Ally of " + other, colour::text, Font::Small, std::string(teamKeys()["allies"].help)},
                allied, colour::blue, px(18))) {
            context.apply("Set allies", [team, other, allied](Node& map, Items& /*selection*/) {
                setAllied(map, team, other, !allied);
            });
        }
    }
}

void ownTuningRows(const EditorContext& context, const Item& item) {
    constexpr int mostOffered = 6;
    const Node& root = context.editor.shown();
    const Rules& rules = context.scene.rules;
    const Node& squad = *fieldsOf(root, item.whole());
    TuningLayer under = factionOf(squad, rules).tuning;
    if (Report ignored; item.part == Part::Member) {
        under = stacked(stacked(under, layerOf(Value(&squad, "squad", ignored)["tuning"], "")),
                        baseKit(*fieldsOf(root, item), factionOf(squad, rules), rules).tuning);
    }
    ui::heading(item.part == Part::Member ? "His own tuning" : "Its own tuning",
                std::string(ownTuningKey().help));
    const std::string_view search = context.state.tuningSearch.data();
    ui::input("##tunable", "Find a tunable, as in: sight range", context.state.tuningSearch);
    int offered = 0;
    for (Rule rule : tuningRules({"", "tuning"}, tuned(rules.tuning, under))) {
        rule.path.erase(rule.path.begin());
        rule.field.help = fmt::format("{}.{}: {}", rule.path[1], rule.path[2], rule.field.help);
        const Node* own = valueAt(*fieldsOf(root, item), rule.path);
        if (own == nullptr &&
            (search.empty() || !wordsNotIn(rule.field.help, search).empty() || offered++ >= mostOffered)) {
            continue;
        }
        ImGui::PushID(rule.path[1].c_str());
        if (const std::optional<Node> value =
                ui::control(context.state.activeControl, rule.field,
                            own != nullptr ? own->text : rule.field.fallback, own != nullptr)) {
            context.apply("Set " + rule.field.key,
                          [item, path = rule.path, value](Node& map, Items& /*selection*/) {
                              setValueAt(editableFields(map, item), path, *value);
                          });
        }
        ImGui::PopID();
    }
}

} // namespace sandtable
