#include "engine/content/expectation.hpp"

#include <fmt/format.h>

#include "engine/content/text.hpp"

namespace sandtable {
namespace {

bool isShare(Metric metric) {
    constexpr std::array shares{Metric::WinRate,    Metric::Decided, Metric::Accuracy, Metric::FriendlyShare,
                                Metric::StateShare, Metric::InLane,  Metric::Apart,    Metric::UndoneShare};
    return std::find(shares.begin(), shares.end(), metric) != shares.end();
}

Gauge readGauge(const Value& entry, std::span<const std::string> teams,
                std::span<const std::string_view> weapons) {
    Gauge gauge{entry.required("metric", "win_rate").word(metricNames, Metric::Duration)};
    const Metric metric = gauge.metric;
    onlyFor(entry, "weapon", metric == Metric::Accuracy || metric == Metric::Damage,
            "'accuracy' and 'damage'");
    onlyFor(entry, "state", metric == Metric::StateShare, "'state_share'");
    onlyFor(entry, "team", !entry["weapon"] && !ofWholeFight(metric),
            "a measure of a team, with no 'weapon'");
    const std::optional<std::size_t> team =
        lookUp(metric == Metric::WinRate ? entry.required("team", "red") : entry["team"],
               std::vector<std::string_view>(teams.begin(), teams.end()), "team");
    gauge.team = team ? TeamId::fromIndex(*team) : TeamId{};
    const std::optional<std::size_t> weapon = lookUpStock(entry["weapon"], weapons, "weapon");
    gauge.weapon = weapon ? weapons[*weapon] : "";
    if (metric == Metric::StateShare) {
        gauge.state =
            entry.required("state", "press").word(namesUpTo<ai::SquadState>(squadStateCount), gauge.state);
    }
    return gauge;
}

} // namespace

std::vector<Expectation> readExpectations(const Value& list, std::span<const std::string> teams,
                                          std::span<const std::string_view> weapons) {
    std::vector<Expectation> expectations;
    for (const Value& entry : list.list()) {
        if (!entry.expectKeys({"metric", "team", "weapon", "state", "min", "max"})) {
            continue;
        }
        const Gauge gauge = readGauge(entry, teams, weapons);
        const auto bound = [&](const char* key) {
            return entry[key] ? std::optional(entry[key].number({0, isShare(gauge.metric) ? 1 : 1e9}, 0))
                              : std::nullopt;
        };
        const Expectation expectation{gauge, bound("min"), bound("max")};
        if ((!expectation.min && !expectation.max) ||
            expectation.min.value_or(0) > expectation.max.value_or(1e9F)) {
            entry.error("an expectation needs a 'min', a 'max', or both with the 'min' no greater");
        }
        expectations.push_back(expectation);
    }
    return expectations;
}

} // namespace sandtable
