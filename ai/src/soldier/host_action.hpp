#pragma once

#include "soldier/actions/action.hpp"

namespace sandtable::ai {

/// Runs one of the host's actions for one soldier, as the table's own are run.
class HostActionRun {
public:
    HostActionRun(CustomAction& action, ActionChannels taken, BehaviourMemory& memory, bool begun)
        : channels(taken), interrupts(taken.legs), action_(action), memory_(memory), begun_(begun) {}

    static constexpr Asked asked = Asked::EachThought;
    static constexpr Abilities needs{.wits = true, .controls = true};
    const ActionChannels channels;
    const bool interrupts;

    ActionVerdict decide(const Context& ctx, Actor& me);
    void step(const Context& ctx, Actor& me);
    static bool committed() { return false; }
    void suspend(const Context& ctx, Actor& me) { notify(ctx, me, ActionEvent::Suspend); }
    void resume(const Context& ctx, Actor& me) { notify(ctx, me, ActionEvent::Resume); }
    void end(const Context& ctx, Actor& me) { notify(ctx, me, ActionEvent::End); }

private:
    /// It lasts until the next call.
    ActionInput input(const Context& ctx, const Actor& me);
    void notify(const Context& ctx, const Actor& me, ActionEvent event);

    CustomAction& action_;
    BehaviourMemory& memory_;
    bool begun_;
    FixedList<Belief, maxThreats> beliefs_;
};

} // namespace sandtable::ai
