#include "engine/content/map/map_teams.hpp"
#include "engine/content/io/text.hpp"
#include "engine/content/map/map_keys.hpp"
#include <fmt/format.h>
#include <set>

namespace sandtable {

namespace {

/// Every team that has a squad, in the order in which the file first names it.
std::vector<TeamId> teamsAsWritten(const Node& root, const Map& map) {
    std::map<std::string_view, TeamId> unseen;
    for (std::size_t i = 0; i < map.teams.size(); ++i) {
        unseen.emplace(map.teams[i], TeamId::fromIndex(i));
    }
    std::vector<TeamId> order;
    const auto mention = [&](const Node* name) {
        if (auto first = name != nullptr ? unseen.extract(name->text) : decltype(unseen)::node_type()) {
            order.push_back(first.mapped());
        }
    };
    for (const Node& section : root.items) {
        for (std::size_t i = 0; i < section.items.size(); ++i) {
            if (&section == root.field("squads")) {
                mention(section.items[i].field("team"));
            } else if (&section == root.field("teams") && i < section.keys.size()) {
                mention(&section.keys[i]);
                const Node* allies = section.items[i].field("allies");
                mention(allies);
                std::ranges::for_each(allies != nullptr ? allies->items : std::span<const Node>(),
                                      [&](const Node& ally) { mention(&ally); });
            }
        }
    }
    return order;
}

/// One name may stand alone, with no brackets.
std::vector<Value> alliesIn(const Value& entry) {
    const Value allies = entry["allies"];
    return allies && allies.node().is(Node::Kind::Scalar) ? std::vector{allies} : allies.list();
}

} // namespace

void readTeams(const Value& file, Map& map) {
    const Value teams = file["teams"];
    if (!teams.expectMap()) {
        return;
    }
    const std::vector<std::string_view> names(map.teams.begin(), map.teams.end());
    std::map<TeamId, ai::TeamDef> defs;
    std::vector<std::pair<Value, std::array<TeamId, 2>>> bonds;
    for (std::size_t i = 0; i < teams.node().keys.size(); ++i) {
        const Value entry(&teams.node().items[i], teams.node().keys[i].text, teams.report());
        const std::optional<std::size_t> index =
            lookUp({&teams.node().keys[i], "team", teams.report()}, names, "team");
        if (!index || !teamKeys().read(entry, defs[TeamId::fromIndex(*index)])) {
            continue;
        }
        for (const Value& ally : alliesIn(entry)) {
            if (const std::optional<std::size_t> other = lookUp(ally, names, "team")) {
                bonds.push_back({ally, {TeamId::fromIndex(*index), TeamId::fromIndex(*other)}});
            }
        }
    }
    for (const auto& [ally, pair] : bonds) {
        if (defs[pair[0]].neutral || defs[pair[1]].neutral) {
            ally.error("a neutral team is nobody's ally; take out either 'neutral' or this name");
        }
        defs[pair[0]].allies.push_back(pair[1]);
    }
    for (const TeamId id : teamsAsWritten(file.node(), map)) {
        if (const auto def = defs.find(id); def != defs.end()) {
            map.relations.push_back({id, def->second.allies, def->second.neutral});
        }
    }
    map.alliances = ai::Alliances(map.relations);
    for (MapSquad& squad : map.squads) {
        squad.control = map.alliances.neutral(squad.team) && squad.control != ai::Control::Dummy
                            ? ai::Control::Civilian
                            : squad.control;
    }
}

} // namespace sandtable
