#pragma once

#include <sandtable/ai/capture.hpp>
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
    SquadId from{};
    SquadId to{};
    SoldierId soldier{}; ///< The first of those who went.
};

struct ForcesState;

/// The squads and soldiers of one fight: all that a `Director` and a `Commander` have in common.
///
/// Instances share nothing, so several may run on several threads, each on one thread at a time. A call that
/// changes anything is refused from inside a step, as from a selector or a sink. One that has been moved from
/// can only be assigned to or destroyed.
class Forces {
public:
    /// What is wrong with the `Setup`, if anything. Every call that returns a status then returns this one.
    Status health() const;

    /// Its id must be free, which `nextSquadId` is.
    Status addSquad(const SquadDef& squad);
    /// Forgets a squad that has no soldiers left.
    Status removeSquad(SquadId id);
    /// At any time. The id of one who has gone may be used again.
    Status addSoldier(const SoldierDef& soldier);
    /// Replaces a soldier's skill, selector, specialty, role, tuning and body. Unless `squad` is none he
    /// moves to that, which must have the same team and control.
    Status updateSoldier(const SoldierDef& soldier);
    /// He fights until this call, whatever his health.
    Status removeSoldier(SoldierId id, Departure how);

    /// Tells a soldier that the host has put him somewhere else, so that he fights from there.
    Status displace(SoldierId id, Vec3 to);
    /// While a human drives a soldier, a step tells him to stand still, his squad goes on without him, and
    /// his enemies treat him as a player.
    Status setDriven(SoldierId id, bool driven);
    /// Sends a squad to a place at once, even in contact. Companions wait there until `rejoin`.
    Status order(SquadId id, Vec3 goal);
    /// As that, to the middle of a zone, which it then holds in place of any others.
    Status hold(SquadId id, ZoneId zone);
    /// Has companions wait where they are.
    Status halt(SquadId id);
    /// Has companions who wait follow their leader again.
    Status rejoin(SquadId id);
    Status changeSquad(SquadId id, const SquadChange& change);
    /// Tells a squad how long it has left to reach its goal, or with nothing, that it has no limit. When time
    /// runs short it goes for the goal, whatever the odds.
    Status setDeadline(SquadId id, std::optional<Seconds> left);
    /// Tells them that a door or wall in the area has changed. Over the next few steps they check the routes
    /// and cover there, and try again for places that they could not reach.
    Status groundChanged(Box area);
    Status setTuning(const Tuning& tuning);
    /// There must be at least as many as before.
    Status setFactions(std::vector<FactionDef> factions);
    /// It may change on every step, to suit the time that a frame has left.
    Status setBudget(std::optional<Budget> budget);

    /// Under a deferred budget, what the last step wants to know, the most urgent first. Each lasts until the
    /// next step. One that has had no answer for two seconds is asked again.
    std::span<const RayQuery> rayQueries() const;
    std::span<const RouteQuery> routeQueries() const;
    /// Takes queries of any earlier step, with their `clearFraction` filled in.
    Status answerRays(std::span<const RayQuery> answers);
    /// `query` must be as it was given. The rest is as from `World::routeWithLinks`.
    Status answerRoute(const RouteQuery& query, RouteStatus status, std::span<const Vec3> corners,
                       std::span<const RouteLink> links = {});

    /// None if there is no such soldier.
    SquadId squadOf(SoldierId id) const;
    /// A free id, above those that squads have had while there is such an id. A split takes this one.
    SquadId nextSquadId() const;
    /// The merges and splits of the last step.
    std::span<const Transfer> transfers() const;
    /// Replaces both lists, each in order of id. Squads with no soldiers are left out.
    void status(std::vector<SoldierStatus>& soldiers, std::vector<SquadStatus>& squads) const;
    /// All that they think. It allocates, and is empty from inside a step.
    Snapshot snapshot() const;

    /// From now on, writes the fight to a sink, as a file that Sandtable opens. That never changes the fight.
    /// The file holds the tuning and weapons of this moment.
    Status startCapture(ByteSink sink, const CaptureDef& def);
    /// Does nothing unless a capture is running.
    void noteShot(const Shot& shot);
    /// Writes the rest, and says if the sink ever failed. Without this call a capture lacks its last second.
    Status stopCapture();

    /// Replaces `bytes` with the whole state of the AI, its tuning included, for a save file or a rollback. A
    /// later release can load it.
    Status save(std::string& bytes) const;
    /// Replaces every squad and soldier with those of a save, after which the same senses give the same
    /// intents as they did. A save that is damaged, or was made with other weapons, zones, teams or bounds,
    /// is refused.
    ///
    /// A save holds no pointers. A soldier who was saved with a selector or a role gets that of the one who
    /// has his id now, and `rebind` may then set those two. He must end up with one.
    Status load(std::string_view bytes, const std::function<void(SoldierDef&)>& rebind = {});

protected:
    Forces(World& world, Setup setup);
    Forces(Forces&&) noexcept;
    Forces& operator=(Forces&&) noexcept;
    ~Forces();

private:
    friend ForcesState& stateOf(const Forces& forces);

    std::unique_ptr<ForcesState> state_;
};

} // namespace sandtable::ai
