#include "app/session/decision_log.hpp"

#include "app/session/words.hpp"
#include "engine/content/text.hpp"

namespace sandtable {
namespace {

bool mentions(const Cast& cast, const ai::Decision& decision, std::string_view search) {
    const std::string text = (decision.soldier ? words::soldier(cast, decision.soldier) : "") + " " +
                             words::decision(cast, decision) + words::decisionDetail(cast, decision);
    const std::vector<std::string_view> wanted = splitWords(search);
    return std::all_of(wanted.begin(), wanted.end(), [&](std::string_view word) {
        return std::search(text.begin(), text.end(), word.begin(), word.end(), [](char a, char b) {
                   return sameWord({&a, 1}, {&b, 1});
               }) != text.end();
    });
}

} // namespace

std::span<const std::size_t> DecisionLog::matches(const Recording& recording, const LogFilter& filter) {
    const std::span<const Dated<ai::Decision>> decisions = recording.chronicle().decisions();
    if (filter != filter_ || recording.chronicle().hashAt(lastTick_) != lastHash_ ||
        upTo(decisions, lastTick_).size() != examined_) {
        *this = {};
        filter_ = filter;
    }
    for (; examined_ < decisions.size(); ++examined_) {
        const ai::Decision& decision = decisions[examined_].value;
        if ((!filter.soldier || decision.soldier == filter.soldier) &&
            (!filter.squad || decision.squad == filter.squad) &&
            filter.kind.value_or(decision.choice.subject.index()) == decision.choice.subject.index() &&
            (filter.text.empty() || mentions(recording.cast(), decision, filter.text))) {
            matches_.push_back(examined_);
        }
    }
    lastTick_ = recording.last();
    lastHash_ = recording.chronicle().hashAt(lastTick_);
    return matches_;
}

} // namespace sandtable
