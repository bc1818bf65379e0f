#include "app/session/behaviour_words.hpp"

#include <fmt/format.h>

namespace sandtable::words {
namespace {

std::string channelWords(ai::ActionChannels channels) {
    if (channels.legs && channels.eyes && channels.weapon) {
        return "all";
    }
    std::vector<std::string_view> names;
    for (const auto& [taken, name] :
         {std::pair{channels.legs, "legs"}, {channels.eyes, "eyes"}, {channels.weapon, "weapon"}}) {
        taken ? void(names.emplace_back(name)) : void();
    }
    return fmt::format("{}", fmt::join(names, " and "));
}

std::string reasonOrWords(ai::Reason reason, const std::string& own) {
    return reason != ai::Reason::None ? std::string(describe(reason)) : own;
}

} // namespace

std::vector<ActionLine> actionLines(const Frame& frame, const ai::SoldierSnapshot& mind) {
    const std::vector<ai::ActionInfo>& table = frame.minds.actions;
    std::vector<ActionLine> lines;
    for (std::size_t row = 0; row < mind.actions.size(); ++row) {
        const ai::ActionReport& report = mind.actions[row];
        ActionLine line{table[row].name, channelWords(table[row].channels), report.state,
                        reasonOrWords(report.reason, report.words)};
        if (report.state >= ai::ActionState::Suspended) {
            std::size_t holder = 0;
            while (holder < table.size() && (mind.actions[holder].state != ai::ActionState::Running ||
                                             !table[holder].channels.overlaps(table[row].channels))) {
                ++holder;
            }
            if (report.state == ai::ActionState::Outranked && (holder < row || holder == table.size())) {
                continue; // It is below one that runs, so there is nothing to ask about it.
            }
            line.why = holder < table.size() ? "waits for " + table[holder].name : "waits";
        }
        lines.push_back(std::move(line));
    }
    return lines;
}

std::string manoeuvreReason(const ai::ManoeuvreReport& report) {
    return reasonOrWords(report.reason, report.words);
}

std::string manoeuvreStatus(const ai::ManoeuvreReport& report) {
    const std::string why = manoeuvreReason(report);
    return fmt::format("{}{}{}", nameOf(report.state), why.empty() ? "" : ": ", why);
}

std::string manoeuvreTerms(const ai::ManoeuvreReport& report) {
    std::vector<std::string> parts;
    parts.reserve(report.terms.size());
    for (const ai::ManoeuvreReport::Part& term : report.terms) {
        parts.push_back(fmt::format("{} {:.2f}", term.name, term.value));
    }
    const std::string sum = fmt::format("{}", fmt::join(parts, ", "));
    return parts.empty() || report.weight == 1 ? sum
                                               : fmt::format("{}, times weight {:g}", sum, report.weight);
}

std::vector<const ai::PositionSearch*> positionSearchesFor(const Frame& frame,
                                                           const ai::SoldierSnapshot& mind) {
    std::vector<const ai::PositionSearch*> searches;
    for (const ai::PositionSearch& search : frame.squad(mind.squad)->positionSearches) {
        if (!search.soldier || search.soldier == mind.id) {
            searches.push_back(&search);
        }
    }
    return searches;
}

} // namespace sandtable::words
