#include "app/session/breakpoints.hpp"

namespace sandtable {
namespace {

template <class T>
std::span<const Timestamped<T>> onlyAt(std::span<const Timestamped<T>> list, Tick tick) {
    return upTo(list, tick).subspan(upTo(list, tick - 1).size());
}

std::optional<BreakpointKind> happeningOf(const ai::Decision& decision) {
    const ai::Subject& subject = decision.choice.subject;
    if (subject == ai::Subject(ai::Role::Flanker)) {
        return BreakpointKind::Flank;
    }
    if (subject == ai::Subject(ai::Action::Throw)) {
        return BreakpointKind::Throw;
    }
    if (std::holds_alternative<ai::SquadState>(subject) || subject == ai::Subject(ai::Alertness::Alert)) {
        return BreakpointKind::StateChange;
    }
    return std::holds_alternative<ai::Confidence>(subject) ? std::optional(BreakpointKind::ConfidenceChange)
                                                           : std::nullopt;
}

} // namespace

std::optional<BreakpointHit> stopAt(const FightHistory& history, Tick tick, const Breakpoints& breakpoints,
                                    SoldierId selected, SquadId selectedSquad) {
    const auto wanted = [&](BreakpointKind happening, SoldierId soldier, SquadId squad) {
        return breakpoints.on[static_cast<std::size_t>(happening)] &&
               (!breakpoints.selectionOnly || (soldier ? soldier == selected : squad == selectedSquad));
    };
    for (const Timestamped<Event>& mark : onlyAt(history.landmarks(), tick)) {
        if (mark.value.type == EventType::Death && wanted(BreakpointKind::Death, mark.value.agent, {})) {
            return BreakpointHit{BreakpointKind::Death, mark.value.agent};
        }
    }
    for (const Timestamped<ai::Decision>& entry : onlyAt(history.decisions(), tick)) {
        if (const std::optional<BreakpointKind> happening = happeningOf(entry.value);
            happening && wanted(*happening, entry.value.soldier, entry.value.squad)) {
            return BreakpointHit{*happening, entry.value.soldier};
        }
    }
    return std::nullopt;
}

} // namespace sandtable
