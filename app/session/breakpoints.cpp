#include "app/session/breakpoints.hpp"

namespace sandtable {
namespace {

template <class T>
std::span<const Dated<T>> onlyAt(std::span<const Dated<T>> list, Tick tick) {
    return upTo(list, tick).subspan(upTo(list, tick - 1).size());
}

std::optional<Happening> happeningOf(const ai::Decision& decision) {
    const ai::Subject& subject = decision.choice.subject;
    if (subject == ai::Subject(ai::Role::Flanker)) {
        return Happening::Flank;
    }
    if (subject == ai::Subject(ai::Action::Throw)) {
        return Happening::Throw;
    }
    if (std::holds_alternative<ai::SquadState>(subject) || subject == ai::Subject(ai::Alertness::Alert)) {
        return Happening::StateChange;
    }
    return std::holds_alternative<ai::Confidence>(subject) ? std::optional(Happening::ConfidenceChange)
                                                           : std::nullopt;
}

} // namespace

std::optional<Stop> stopAt(const Chronicle& chronicle, Tick tick, const Breakpoints& breakpoints,
                           SoldierId selected, SquadId selectedSquad) {
    const auto wanted = [&](Happening happening, SoldierId soldier, SquadId squad) {
        return breakpoints.on[static_cast<std::size_t>(happening)] &&
               (!breakpoints.selectionOnly || (soldier ? soldier == selected : squad == selectedSquad));
    };
    for (const Dated<Event>& mark : onlyAt(chronicle.landmarks(), tick)) {
        if (mark.value.type == EventType::Death && wanted(Happening::Death, mark.value.agent, {})) {
            return Stop{Happening::Death, mark.value.agent};
        }
    }
    for (const Dated<ai::Decision>& entry : onlyAt(chronicle.decisions(), tick)) {
        if (const std::optional<Happening> happening = happeningOf(entry.value);
            happening && wanted(*happening, entry.value.soldier, entry.value.squad)) {
            return Stop{*happening, entry.value.soldier};
        }
    }
    return std::nullopt;
}

} // namespace sandtable
