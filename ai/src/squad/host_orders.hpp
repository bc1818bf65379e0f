#pragma once

#include "squad/manoeuvres/manoeuvre.hpp"

namespace sandtable::ai {

/// Runs one of the host's manoeuvres for one squad, as the table's own are run.
class HostManoeuvreRun : public ManoeuvreDefaults {
public:
    HostManoeuvreRun(const Registry::HostManoeuvre& entry, BehaviourMemory& memory)
        : entry_(entry), memory_(memory) {}

    static constexpr bool serves(Control control) { return control == Control::Squad; }
    static constexpr bool allowedIn(SquadState /*state*/) { return true; }
    ManoeuvreBid bid(const Context& ctx, const Situation& situation);
    ManoeuvreResult lead(const Context& ctx, const Situation& situation, Crew& crew);

private:
    /// It lasts until the next call.
    ManoeuvreInput input(const Context& ctx, const Situation& situation);

    const Registry::HostManoeuvre& entry_;
    BehaviourMemory& memory_;
    FixedList<Belief, maxThreats> beliefs_;
};

/// Whether a post of the host's is sound. If not, the fault is noted for the step's status.
bool acceptPost(const Context& ctx, const Post& post, const char* fault);
/// Writes a post of the host's into a soldier's orders, and records it if he is `fresh` to the job.
void takeUpPost(const Context& ctx, Author soldier, MoveOrders& move, const Post& post, RoleTraits traits,
                bool fresh);

} // namespace sandtable::ai
