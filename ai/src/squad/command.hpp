#pragma once

#include "squad/party.hpp"

namespace sandtable::ai {

/// Whatever gives a squad's members their orders: one kind for each `Control`.
class Command {
public:
    virtual ~Command() = default;

    /// `enemiesExist` is whether any other team has a soldier, wherever he may be.
    virtual void think(const Context& ctx, const Party& party, bool enemiesExist) = 0;
    /// Fills in the state and what goes with it.
    virtual void describe(SquadSnapshot& /*snapshot*/) const {}
    /// See `Director::timeInFlight`.
    virtual std::optional<Seconds> timeInFlight(Moment /*now*/) const { return std::nullopt; }
};

Confidence confidenceOf(std::span<Soldier* const> members);

} // namespace sandtable::ai
