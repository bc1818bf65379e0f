#pragma once

#include "squad/command.hpp"
#include "squad/situation/fire_control.hpp"

namespace sandtable::ai {

SquadDef changed(SquadDef def, const SquadChange& change);

/// A squad's members, what they know between them, and the command that gives them their orders.
class Squad {
public:
    /// A blank, for a save to be loaded into.
    Squad() = default;
    Squad(SquadDef def, std::uint64_t seed);

    void join(const Context& ctx, Soldier& soldier);
    /// Takes back a soldier who was a member when the squad was saved. They must come in order of id.
    void rejoin(Soldier& soldier) { members_.push_back(&soldier); }
    /// Call once they all have. False if the save does not match them.
    bool finishLoading(const Context& ctx);
    void leave(const Soldier& soldier);
    /// Tells the members that one of them has been killed. Those who are not alert have to see it.
    void mourn(const Context& ctx, const Soldier& fallen);

    /// Takes in all the members of another squad, and what they know.
    void absorb(const Context& ctx, Squad& other);
    /// Hands some members to a new squad with the same orders.
    Squad splitOff(const Context& ctx, SquadId id, std::uint64_t seed, std::span<Soldier* const> leavers);

    /// With a zone, it holds that once it is there.
    void order(Vec3 goal, ZoneId zone = {});
    /// Has companions wait where they are.
    void halt();
    void change(const Context& ctx, const SquadChange& change);
    /// Works out its own tuning and its members' anew.
    void retune(const Context& ctx);
    /// Takes in what another squad has told it.
    void hear(const Context& ctx, const Memory& news);
    /// Call when a member comes under its orders, or leaves them, in the middle of a fight.
    void reshuffle();
    void setDeadline(std::optional<Moment> deadline);
    void groundChanged(const Box& area);
    /// `leaders` is the squad that has its leader, if it follows one who is in the fight.
    void step(const Context& common, bool enemiesExist, const Squad* leaders);
    SquadStatus status() const;
    SquadSnapshot snapshot(const Context& common) const;

    const SquadDef& def() const { return def_; }
    std::span<Soldier* const> members() const { return members_; }
    Memory& memory() { return memory_; }
    const OwnTuning& tuning() const { return tuning_; }
    bool empty() const { return members_.empty(); }
    std::optional<Seconds> timeInFlight(const Soldier& member, Moment now) const;

    void serialise(auto& w) {
        w("def", def_);
        w("random", random_);
        w("commands", commands_);
        w("memory", memory_);
        w("next_thought", nextThought_);
        w("shared", shared_);
        w("merged_into", mergedInto);
        w("checks_apart", checksApart);
        w("fire_control", fireControl_);
        w("holds_fire", holdsFire_);
        w("leader", leader_);
        w("post", post_);
        w("bulletin", bulletin);
        w("bulletin_taken", bulletinTaken);
    }

    SquadId mergedInto;             ///< While it has no soldiers for that reason.
    int checksApart = 0;            ///< How many times running the roster has found it in parts.
    std::optional<Memory> bulletin; ///< What it knew at `bulletinTaken`, which is on its way to its allies.
    Moment bulletinTaken;

private:
    bool individuals() const { return def_.control == Control::Individual; }
    void makeRoom(const Context& ctx);
    std::optional<Escort> escortOf(const Squad* leaders) const;
    void controlFire(const Context& ctx, const Escort* escort);
    void holdFire(Reason why);
    void lead(const Context& ctx, bool enemiesExist, const Escort* escort);
    void poolKnowledge(const Context& ctx);
    /// Returns whether they are all alert.
    bool raiseAlarm(const Context& ctx);

    SquadDef def_;
    Random random_;
    std::vector<Command> commands_; ///< One, or with the squad layer off, one for each member.
    std::vector<Soldier*> members_; ///< In order of id.
    std::vector<Soldier*> present_; ///< Those whom the host has placed, and no human drives.
    Memory memory_;
    std::optional<Moment> nextThought_;
    Moment shared_;
    OwnTuning tuning_;
    FireControl fireControl_;
    Reason holdsFire_ = Reason::None;
    SoldierId leader_;         ///< Whom it followed on its last thought.
    std::optional<Vec3> post_; ///< Where companions have been told to wait.
};

} // namespace sandtable::ai
