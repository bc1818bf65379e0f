#pragma once

#include "squad/command.hpp"
#include "squad/secondment.hpp"

#include <memory>

namespace sandtable::ai {

/// A squad's members, what they know between them, and the command that gives them their orders.
class Squad {
public:
    Squad(SquadDef def, std::uint64_t seed);

    void join(Soldier& soldier);
    void leave(const Soldier& soldier);
    /// Tells the members that one of them has been killed. Those who are not alert have to see it.
    void mourn(const Context& ctx, const Soldier& fallen);

    /// Takes in all the members of another squad, and what they know.
    void absorb(const Context& ctx, Squad& other);
    /// Hands some members to a new squad with the same orders.
    Squad splitOff(SquadId id, std::uint64_t seed, std::span<Soldier* const> leavers);

    /// With a zone, it holds that once it is there.
    void order(Vec3 goal, ZoneId zone = {});
    /// Call when a member comes under its orders, or leaves them, in the middle of a fight.
    void reshuffle() {
        if (nextThought_) {
            command_->reshuffled();
        }
    }
    void step(const Context& ctx, bool enemiesExist);
    SquadStatus status() const;
    SquadSnapshot snapshot(const Context& ctx) const;

    const SquadDef& def() const { return def_; }
    std::span<Soldier* const> members() const { return members_; }
    Memory& memory() { return memory_; }
    bool empty() const { return members_.empty(); }
    std::optional<Seconds> timeInFlight(Moment now) const { return command_->timeInFlight(now); }

    SquadId mergedInto;  ///< While it has no soldiers for that reason.
    int checksApart = 0; ///< How many times running the roster has found it in parts.

private:
    void poolKnowledge(const Context& ctx, const Party& party);
    /// Returns whether they are all alert.
    bool raiseAlarm(const Context& ctx);

    SquadDef def_;
    Random random_;
    std::unique_ptr<Command> command_;
    std::vector<Soldier*> members_; ///< In order of id.
    std::vector<Soldier*> present_; ///< Those whom the host has placed, and no human drives.
    Secondment secondment_;
    Memory memory_;
    std::optional<Moment> nextThought_;
    Moment shared_;
};

} // namespace sandtable::ai
