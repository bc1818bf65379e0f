#pragma once

#include <sandtable/ai/explain.hpp>
#include <sandtable/ai/states.hpp>

#include <optional>
#include <variant>

namespace sandtable::ai {

/// What a decision chose: a target, a cover slot (none is open ground), a weapon, and so on.
using Subject = std::variant<SoldierId, CoverId, WeaponMode, Action, Confidence, SquadState, Role, Alertness>;

struct Option {
    Subject subject{};
    float score = 0;
    Terms terms{};
};

struct Veto {
    Subject subject{};
    Reason reason = Reason::None;
};

/// The record of one change of mind.
struct Decision {
    SoldierId soldier{}; ///< None for a squad's decision.
    SquadId squad{};
    Reason reason = Reason::None;
    Option choice{};
    std::optional<Option> runnerUp{};
    FixedList<Veto, 6> vetoes{}; ///< The first few.
};

/// Receives decisions during a step. Having one never changes the fight.
class DecisionSink {
public:
    virtual ~DecisionSink() = default;
    virtual void record(const Decision& decision) = 0;
};

} // namespace sandtable::ai
