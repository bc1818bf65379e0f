#include "app/session/decision_log.hpp"

#include "app/session/search_words.hpp"
#include "app/session/words.hpp"
#include "engine/content/io/text.hpp"

namespace sandtable {
namespace {

bool mentions(const Roster& roster, const ai::Decision& decision, std::string_view search) {
    const std::string text = (decision.soldier ? words::soldier(roster, decision.soldier) : "") + " " +
                             words::decision(roster, decision) + words::decisionDetail(roster, decision);
    return wordsNotIn(text, search).empty();
}

} // namespace

std::span<const std::size_t> DecisionLog::matches(const Recording& recording, const LogFilter& filter) {
    const std::span<const Timestamped<ai::Decision>> decisions = recording.history().decisions();
    if (filter != filter_ || recording.history().hashAt(lastTick_) != lastHash_ ||
        upTo(decisions, lastTick_).size() != examined_) {
        *this = {};
        filter_ = filter;
    }
    for (; examined_ < decisions.size(); ++examined_) {
        const ai::Decision& decision = decisions[examined_].value;
        if ((!filter.soldier || decision.soldier == filter.soldier) &&
            (!filter.squad || decision.squad == filter.squad) &&
            filter.kind.value_or(decision.choice.subject.index()) == decision.choice.subject.index() &&
            (filter.text.empty() || mentions(recording.roster(), decision, filter.text))) {
            matches_.push_back(examined_);
        }
    }
    lastTick_ = recording.last();
    lastHash_ = recording.history().hashAt(lastTick_);
    return matches_;
}

} // namespace sandtable
