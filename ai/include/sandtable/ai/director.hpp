#pragma once

#include <sandtable/ai/decision.hpp>
#include <sandtable/ai/setup.hpp>
#include <sandtable/ai/snapshot.hpp>

#include <memory>

namespace sandtable::ai {

enum class Departure : std::uint8_t { Killed, Left };

/// Soldiers have gone from one squad to another.
struct Transfer {
    enum class Kind : std::uint8_t {
        Merge, ///< All of them, to the squad with the lower id.
        Split, ///< The smaller part, to a new squad.
    };
    Kind kind = Kind::Merge;
    SquadId from;
    SquadId to;
    SoldierId soldier; ///< The first of those who went.
};

/// The parts of a step, in order.
enum class Stage : std::uint8_t { Beliefs, Squads, Soldiers };

/// For a host's profiler, since the library has no clock.
class StageObserver {
public:
    virtual ~StageObserver() = default;
    /// A stage lasts until the next begins or the step returns.
    virtual void begin(Stage stage) = 0;
};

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

    /// Tells a soldier that the host has put him somewhere else, so that he fights from there.
    void displace(SoldierId id, Vec3 to);
    /// Sends a squad to a place at once, even in contact. False if there is no such squad.
    bool order(SquadId id, Vec3 goal);
    /// As that, to the middle of a zone, which it then holds in place of any others. False if either is
    /// unknown.
    bool order(SquadId id, ZoneId zone);
    /// While a human drives a soldier, his intent is empty, his squad goes on without him, and his enemies
    /// treat him as a player.
    void setDriven(SoldierId id, bool driven);
    /// None if there is no such soldier.
    SquadId squadOf(SoldierId id) const;
    void setTuning(const Tuning& tuning);
    /// False, and nothing changes, unless there are as many weapons as before, each with as many modes.
    bool setWeapons(std::vector<WeaponFacts> weapons);
    /// Gives a soldier a new skill, selector and specialty. He stays in his squad.
    void updateSoldier(const SoldierDef& soldier);

    /// Advances by `dt` and writes `intents[i]` for `senses[i]`. A soldier who is left out does not act, and
    /// an unknown one gets an empty intent.
    void step(Seconds dt, std::span<const Senses> senses, std::span<Intent> intents,
              DecisionSink* sink = nullptr);

    /// It must outlive the director, or be replaced by null.
    void observeStages(StageObserver* observer);

    /// The merges and splits of the last step.
    std::span<const Transfer> transfers() const;
    /// An id that no squad has had. A split takes this one.
    SquadId nextSquadId() const;

    /// For how long a soldier's squad has been out of contact, if it ran from a fight with no home to stand
    /// in.
    std::optional<Seconds> timeInFlight(SoldierId soldier) const;

    /// Replaces both lists, each in order of id. Squads with no soldiers are left out.
    void status(std::vector<SoldierStatus>& soldiers, std::vector<SquadStatus>& squads) const;
    Snapshot snapshot() const;
    /// How a soldier would now rate the cover slot at a place, or the open ground there. It changes nothing.
    std::optional<SpotRating> rateSpot(SoldierId id, Vec3 place) const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace sandtable::ai
