#pragma once

#include <sandtable/ai/decision.hpp>
#include <sandtable/ai/setup.hpp>
#include <sandtable/ai/snapshot.hpp>

#include <memory>

namespace sandtable::ai {

enum class Departure : std::uint8_t { Killed, Left };

/// The AI of one fight. Directors share nothing, so several may run on several threads.
class Director {
public:
    /// `world` must outlive the director.
    Director(World& world, Setup setup);
    Director(Director&&) noexcept;
    Director& operator=(Director&&) noexcept;
    ~Director();

    /// False, and nothing changes, if the id is none or taken, or a zone is unknown or malformed.
    [[nodiscard]] bool addSquad(const SquadDef& squad);
    /// False, and nothing changes, if the id is none or taken, or the squad is unknown.
    [[nodiscard]] bool addSoldier(const SoldierDef& soldier);
    void removeSoldier(SoldierId id, Departure how);

    /// Advances by `dt` and writes `intents[i]` for `senses[i]`. A soldier who is left out does not act, and
    /// an unknown one gets an empty intent.
    void step(Seconds dt, std::span<const Senses> senses, std::span<Intent> intents,
              DecisionSink* sink = nullptr);

    /// For how long a squad that ran from a fight, with no home to stand in, has been out of contact.
    /// Nothing for any other squad.
    std::optional<Seconds> timeInFlight(SquadId squad) const;

    Snapshot snapshot() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace sandtable::ai
