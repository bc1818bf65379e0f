#include "engine/content/map/expectation.hpp"

#include <fmt/format.h>

#include "engine/content/io/text.hpp"
#include "engine/content/map/map_keys.hpp"

namespace sandtable {
namespace {

bool isShare(Metric metric) {
    constexpr std::array shares{Metric::WinRate,    Metric::Decided, Metric::Accuracy, Metric::FriendlyShare,
                                Metric::StateShare, Metric::InLane,  Metric::Apart,    Metric::UndoneShare};
    return std::find(shares.begin(), shares.end(), metric) != shares.end();
}

MetricQuery readQuery(const Value& entry, std::span<const std::string> teams,
                      std::span<const std::string_view> weapons) {
    // If the metric is unknown this one stays, and it allows any team and any bounds.
    MetricQuery query{Metric::Damage};
    expectationKeys().fill(entry, query);
    onlyFor(entry, "team", !entry["weapon"] && !ofWholeFight(query.metric),
            "a measure of a team, with no 'weapon'");
    const std::optional<std::size_t> team =
        lookUp(entry["team"], std::vector<std::string_view>(teams.begin(), teams.end()), "team");
    query.team = team ? TeamId::fromIndex(*team) : TeamId{};
    const std::optional<std::size_t> weapon = lookUpStock(entry["weapon"], weapons, "weapon");
    query.weapon = weapon ? weapons[*weapon] : "";
    if (entry["kind"]) {
        query.kind = entry["kind"].word(blunderKindNames, BlunderKind::WallFire);
    }
    return query;
}

} // namespace

std::vector<Expectation> readExpectations(const Value& list, std::span<const std::string> teams,
                                          std::span<const std::string_view> weapons) {
    std::vector<Expectation> expectations;
    for (const Value& entry : list.list()) {
        if (!expectationKeys().check(entry)) {
            continue;
        }
        const MetricQuery query = readQuery(entry, teams, weapons);
        const auto bound = [&](const char* key) {
            return entry[key] ? std::optional(entry[key].number(
                                    isShare(query.metric) ? Range{0, 1} : expectationKeys()[key].range, 0))
                              : std::nullopt;
        };
        const Expectation expectation{query, bound("min"), bound("max")};
        if ((!expectation.min && !expectation.max) ||
            expectation.min.value_or(0) > expectation.max.value_or(1e9F)) {
            entry.error("an expectation needs a 'min', a 'max', or both with the 'min' no greater");
        }
        expectations.push_back(expectation);
    }
    return expectations;
}

} // namespace sandtable
