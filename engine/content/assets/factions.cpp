#include "engine/content/assets/factions.hpp"
#include "engine/content/assets/kit_keys.hpp"
#include "engine/content/io/text.hpp"
#include "engine/content/yaml/reader.hpp"
#include "engine/content/yaml/yaml_writer.hpp"
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <utility>

namespace sandtable {

namespace {

constexpr std::size_t mostFactions = 200;
constexpr std::size_t longestCallout = 80;

void readCallouts(const Value& callouts, std::vector<ai::CalloutWords>& list) {
    const std::vector<std::string_view> names = calloutNames();
    for (const auto& [name, words] : callouts.entries()) {
        const std::optional<std::size_t> found = findName(name, names);
        const std::string text = words.node().is(Node::Kind::Null) ? "" : words.text();
        if (!found) {
            words.error(fmt::format("unknown call-out {}; {}", inQuotes(name), suggestion(name, names)));
        } else if (text.size() > longestCallout || text.find_first_of("\r\n") != std::string::npos) {
            words.error(fmt::format("a call-out must be one line of at most {} bytes", longestCallout));
        } else {
            const auto callout = static_cast<ai::Callout>(*found + 1);
            std::erase_if(list, [&](const ai::CalloutWords& old) { return old.callout == callout; });
            list.push_back({callout, splitWords(text).empty() ? "" : text});
        }
    }
}

void readFactionKit(const Value& kit, Rules& rules, Faction& faction) {
    static const KeyList keys({{.name = "archetype", .help = ""}}, &archetypeKeys());
    const bool detailed = !kit.node().is(Node::Kind::Scalar);
    if (const std::optional<std::size_t> index =
            lookUpStock(detailed ? kit["archetype"] : kit, namesOf(rules.archetypes), "archetype")) {
        faction.kit = rules.archetypes[*index].kit;
        faction.kit.archetype = rules.archetypes[*index].name;
    }
    if (detailed && keys.check(kit) && kit.node().keys.size() > (kit["archetype"] ? 1 : 0)) {
        faction.kit.archetype.clear();
        archetypeKeys().fill(kit, faction.kit);
        readKit(kit, "kit of " + faction.name, rules, faction.kit);
    }
}

/// Reads each faction after its base, wherever in the file that is.
class FactionReader {
public:
    FactionReader(const Node& entries, Report& report, Rules& rules)
        : entries_(entries), names_(keysOf(entries)), report_(report), rules_(rules), done_(names_.size()) {
        rules.factions.resize(names_.size());
    }

    const Faction& read(std::size_t index) {
        if (done_[index]) {
            return rules_.factions[index];
        }
        const Value fields(&entries_.items[index], names_[index], report_);
        const bool isMap = factionKeys().check(fields);
        chain_.push_back(index);
        Faction faction = isMap ? baseOf(index, fields["base"]) : Faction{};
        chain_.pop_back();
        faction.base =
            std::exchange(faction.name, Value(&entries_.keys[index], "a faction's name", report_).name());
        faction.description.clear();
        faction.place = entries_.keys[index].place;
        if (isMap) {
            factionKeys().fill(fields, faction);
            readOwnTuning(fields["tuning"], "faction " + faction.name, rules_.tuning, faction.tuning);
            readWeights(fields["manoeuvres"], faction.manoeuvres);
            readCallouts(fields["callouts"], faction.callouts);
            fields["kit"] ? readFactionKit(fields["kit"], rules_, faction) : void();
        }
        done_[index] = true;
        return rules_.factions[index] = std::move(faction);
    }

private:
    Faction baseOf(std::size_t index, const Value& base) {
        const std::optional<std::size_t> found =
            base ? lookUpStock(base, names_, "faction") : std::optional<std::size_t>(0);
        const bool circles = found && std::ranges::count(chain_, *found) > 0;
        if (circles && (base || index != 0)) {
            std::vector<std::string> circle;
            std::transform(std::ranges::find(chain_, *found), chain_.end(), std::back_inserter(circle),
                           [&](std::size_t i) { return inQuotes(names_[i]); });
            report_.error(base ? base.node().place : entries_.keys[*found].place,
                          fmt::format("these factions are each other's base, in a circle: {} and again {}; "
                                      "give one of them another",
                                      fmt::join(circle, ", "), circle[0]));
        }
        if (found && !circles) {
            return read(*found);
        }
        Faction plain;
        if (const auto rifleman = std::ranges::find(rules_.archetypes, "rifleman", &Archetype::name);
            rifleman != rules_.archetypes.end()) {
            plain.kit = rifleman->kit;
            plain.kit.archetype = rifleman->name;
        }
        return plain;
    }

    const Node& entries_;
    std::vector<std::string_view> names_;
    Report& report_;
    Rules& rules_;
    std::vector<bool> done_;
    std::vector<std::size_t> chain_; ///< Of those that wait for their base to be read.
};

void layOver(Node& entries, const Node& more) {
    for (std::size_t i = 0; i < more.keys.size(); ++i) {
        Node* known = entries.field(more.keys[i].text);
        if (known == nullptr) {
            entries.add(more.keys[i].place, more.keys[i].text, more.items[i]);
        } else if (more.items[i].is(Node::Kind::Map) && known->is(Node::Kind::Map)) {
            // A kit that starts from an archetype has nothing of the one that it replaces.
            const Node* kit = more.items[i].field("kit");
            removeField(*known, kit != nullptr && kit->field("archetype") != nullptr ? "kit" : "");
            overlay(*known, more.items[i]);
        } else if (!more.items[i].is(Node::Kind::Null)) {
            *known = more.items[i];
        }
    }
}

} // namespace

void readFactions(const Value& own, const Node& stock, Rules& rules) {
    Node entries;
    entries.add({}, "army", {});
    layOver(entries, stock);
    const std::size_t stockCount = entries.keys.size();
    if (own.expectMap()) {
        if (own.node().keys.size() > mostFactions) {
            throw InputError(own.node().place,
                             fmt::format("too many factions; a map may define {}", mostFactions));
        }
        layOver(entries, own.node());
    }
    FactionReader reader(entries, own.report(), rules);
    for (std::size_t i = 0; i < entries.keys.size(); ++i) {
        reader.read(i);
        rules.factions[i].stock = i < stockCount;
    }
}

void readWeights(const Value& weights, std::vector<ai::ManoeuvreWeight>& list) {
    const std::span<const std::string_view> names = ai::stockManoeuvres();
    std::vector<std::size_t> given;
    for (const auto& [name, weight] : weights.entries()) {
        const std::optional<std::size_t> found = findName(name, names);
        if (!found) {
            weight.error(fmt::format("unknown manoeuvre {}; {}", inQuotes(name), suggestion(name, names)));
        } else if (std::ranges::count(given, *found) > 0) {
            weight.error(fmt::format("the manoeuvre {} has two weights", inQuotes(names[*found])));
        } else {
            given.push_back(*found);
            std::erase_if(list, [&](const ai::ManoeuvreWeight& old) { return old.name == names[*found]; });
            list.push_back({std::string(names[*found]), weight.number(manoeuvresKey().range, 1)});
        }
    }
}

std::vector<std::string_view> calloutNames() {
    std::vector<std::string_view> names;
    for (int i = 1; nameOf(static_cast<ai::Callout>(i)) != "unknown"; ++i) {
        names.push_back(nameOf(static_cast<ai::Callout>(i)));
    }
    return names;
}

} // namespace sandtable
