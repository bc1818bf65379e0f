#pragma once

#include <sandtable/ai/states.hpp>

#include "engine/content/map/blunder_kind.hpp"
#include "engine/content/yaml/reader.hpp"

namespace sandtable {

/// What can be measured over many fights. docs/reference/lab.md defines each.
enum class Metric : std::uint8_t {
    WinRate,
    Decided,
    Duration,
    Casualties,
    Accuracy,
    Damage,
    FriendlyShare,
    Grenades,
    Stuck,
    StateShare,
    CoverChanges,
    InLane,
    Apart,
    Jitter,
    Presses,
    Retreats,
    Flanks,
    UndoneShare,
    Blunders
};
inline constexpr std::array<std::string_view, 19> metricNames{
    "win_rate", "decided",  "seconds",     "casualties",    "accuracy", "damage", "friendly_share",
    "grenades", "stuck",    "state_share", "cover_changes", "in_lane",  "apart",  "jitter",
    "presses",  "retreats", "flanks",      "undone_share",  "blunders"};

/// Whether it has no value for one team.
constexpr bool ofWholeFight(Metric metric) {
    return metric == Metric::Decided || metric == Metric::Duration || metric == Metric::Stuck;
}

/// A metric, and whom or what it is taken of.
struct MetricQuery {
    Metric metric = Metric::WinRate;
    TeamId team{};        ///< None is all.
    std::string weapon{}; ///< For accuracy and damage; empty is all.
    ai::SquadState state = ai::SquadState::Combat;
    std::optional<BlunderKind> kind{}; ///< Of blunder; none is all.
};

struct Expectation {
    MetricQuery query;
    std::optional<float> min;
    std::optional<float> max;
};

std::vector<Expectation> readExpectations(const Value& list, std::span<const std::string> teams,
                                          std::span<const std::string_view> weapons);

} // namespace sandtable
