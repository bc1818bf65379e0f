#include "engine/content/assets/selector_def.hpp"

#include "engine/content/io/folders.hpp"
#include "engine/content/io/text.hpp"

#include "engine/content/assets/rules.hpp"
#include "engine/content/assets/tree_file.hpp"
#include <fmt/core.h>

namespace sandtable {
namespace {

namespace fs = std::filesystem;

constexpr Range voteRange{-1000, 1000};
constexpr std::size_t largestScript = megabyte / 4;
constexpr std::size_t mostSelectors = 1100;

std::optional<Script> findScript(const Value& value, const ScriptSource& scriptSource) {
    const std::string& name = value.node().text;
    for (const Script& script :
         scriptSource.packed ? std::span<const Script>(*scriptSource.packed) : std::span<const Script>()) {
        if (script.file == name) {
            return script;
        }
    }
    const fs::path stock = dataFolder() / "assets" / "scripts";
    for (const fs::path& path : {scriptSource.folder / name, fs::path(name), stock / name,
                                 dataFolder() / name, stock / lowerCased(name)}) {
        std::error_code error;
        if (!scriptSource.packed && fs::is_regular_file(path, error)) {
            return loadScript(path);
        }
    }
    value.error(fmt::format("cannot find the script {}; put it beside the map, or give its path from there",
                            inQuotes(name)));
    return std::nullopt;
}

} // namespace

bool isScript(const std::filesystem::path& path) {
    return sameWord(path.extension().string(), ".lua");
}

Script loadScript(const fs::path& path) {
    return {path.string(), readBytes(path, largestScript)};
}

ai::VoteTable readVoteTable(const Value& fields) {
    ai::VoteTable table;
    const std::vector<std::string_view> features = namesUpTo<ai::Feature>(ai::featureCount);
    const std::vector<std::string_view> properties = namesUpTo<ai::Property>(ai::propertyCount);
    fields.expectKeys({"features", "ammo", "min_interval", "hold_while_firing"});
    fields["features"].expectKeys(features);
    for (std::size_t f = 0; f < features.size(); ++f) {
        const Value votes = fields["features"][features[f]];
        votes.expectKeys(properties);
        for (std::size_t p = 0; p < properties.size(); ++p) {
            table.votes[f][p] = votes[properties[p]].number(voteRange, 0);
        }
    }
    table.ammoVote = fields["ammo"].number(voteRange, 0);
    table.rules.minInterval = fields["min_interval"].number({0, 600}, table.rules.minInterval);
    table.rules.holdWhileFiring = fields["hold_while_firing"].flag(table.rules.holdWhileFiring);
    return table;
}

SelectorId readSelector(const Value& value, Rules& rules, SelectorId fallback) {
    std::vector<SelectorDef>& selectors = rules.selectors;
    const std::string name = value.text();
    if (!value) {
        return fallback;
    }
    std::vector<std::string_view> names = namesOf(selectors);
    names.insert(names.begin(), "fitness");
    const bool isFile = isScript(name) || isTreeFile(name);
    // Two scripts whose names differ in case are two files.
    if (const std::optional<std::size_t> known = findName(name, names);
        known && (names[*known] == name || !isFile)) {
        return *known == 0 ? SelectorId{} : SelectorId::fromIndex(*known - 1);
    }
    if (!isFile) {
        value.error(fmt::format("unknown selector {}, which is not a .lua or .yaml file either; {}",
                                inQuotes(name), suggestion(name, names)));
    } else if (selectors.size() >= mostSelectors) {
        value.error("too many different scripts; let squads share them");
    } else if (std::optional<Script> script = findScript(value, rules.scriptSource)) {
        isScript(name) ? selectors.push_back({name, std::move(*script)})
                       : selectors.push_back(
                             {name, TreeFile{*script, readTree(*script, rules.catalogue(), value.report())}});
        return SelectorId::fromIndex(selectors.size() - 1);
    }
    return fallback;
}

} // namespace sandtable
