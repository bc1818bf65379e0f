#pragma once

#include "squad/party.hpp"
#include <memory>

namespace sandtable::ai {

/// Whatever gives a squad's members their orders: one kind for each `Control`.
class Command {
public:
    virtual ~Command() = default;

    /// `enemiesExist` is whether any other team has a soldier, wherever he may be.
    virtual void think(const Context& ctx, const Party& party, bool enemiesExist) = 0;
    /// The squad has a new goal, which comes before any fight.
    virtual void ordered() {}
    /// Makes room for so many members, so that no step has to.
    virtual void reserve(std::size_t /*members*/) {}
    /// Soldiers have come or gone between squads.
    virtual void reshuffled() {}
    /// For the part of a squad that splits off, which carries on as it was. Null if the squad never splits.
    virtual std::unique_ptr<Command> copy() const { return nullptr; }

    /// Fills in the state and the frontline.
    virtual void summarise(SquadStatus& /*status*/) const {}
    /// Fills in what goes with them.
    virtual void describe(const Context& /*ctx*/, SquadSnapshot& /*snapshot*/) const {}
    /// See `Director::timeInFlight`.
    virtual std::optional<Seconds> timeInFlight(Moment /*now*/) const { return std::nullopt; }
};

Confidence confidenceOf(std::span<Soldier* const> members);

} // namespace sandtable::ai
