#pragma once

#include <sandtable/ai/behaviour.hpp>
#include <sandtable/ai/belief.hpp>
#include <sandtable/ai/senses.hpp>

#include <optional>
#include <string>
#include <vector>

namespace sandtable::ai {

/// The parts of a soldier that an action takes. Actions that share none run side by side.
struct ActionChannels {
    bool legs = false;
    bool eyes = false; ///< Where he looks and aims.
    bool weapon = false;

    constexpr bool overlaps(ActionChannels other) const {
        return (legs && other.legs) || (eyes && other.eyes) || (weapon && other.weapon);
    }
};

/// Whether an action wants the soldier, and why.
struct ActionVerdict {
    bool wanted = false;
    Rationale why{};

    static constexpr ActionVerdict yes(Rationale why) { return {true, why}; }
    static constexpr ActionVerdict no(Rationale why) { return {false, why}; }
};

enum class ActionState : std::uint8_t {
    Declined,
    Running,
    Suspended, ///< It was running when a higher action took a channel of its. It is asked again afterwards.
    Outranked, ///< A higher action has a channel that it needs, so it was not asked.
};
std::string_view nameOf(ActionState value);

/// One row of the table of actions.
struct ActionInfo {
    std::string name{};
    ActionChannels channels{};
};

/// How one action stands with one soldier.
struct ActionReport {
    ActionState state = ActionState::Declined;
    Reason reason = Reason::None; ///< Why it runs or has declined.
    std::string words{};          ///< In place of the reason, if the action has its own.
};

/// All that a host's action may know. The spans last for the call.
struct ActionInput {
    double time = 0; ///< The sum of every step's `dt`, in seconds.
    Senses senses{};
    Confidence confidence = Confidence::Neutral;
    Role role = Role::Idle;
    SoldierId target{};
    std::span<const Belief> beliefs{};
    bool begun = false; ///< It is running already, or is suspended.
    // `senses.damage` lasts one step, and `decide` is not asked on every step, so it should go by these.
    Seconds sinceHit = 0; ///< Very long if he never was.
    Seconds sinceUnderFire = 0;
};

/// What a host's action has a soldier do on one step. Only the members for its channels count.
struct ActionControls {
    // The legs. He goes back to his post by himself afterwards.
    std::optional<Vec3> goTo{}; ///< By a route. Nothing has him stand still.
    bool sprint = false;        ///< He does not fire at a sprint.
    Stance stance = Stance::Stand;
    // The eyes.
    std::optional<Vec3> lookAt{};
    // The weapon.
    WeaponMode weapon{}; ///< To have in hand; none leaves that to him.
    bool trigger = false;
    bool reload = false;
};

enum class ActionEvent : std::uint8_t { Suspend, Resume, End };

/// Something of the host's own for a soldier to do, such as bandaging a wound. One object serves every
/// soldier of a `Director`, so whatever it remembers of one belongs in `memory`.
class CustomAction {
public:
    virtual ~CustomAction() = default;
    /// As the debugger shows it. It must differ from that of the host's other actions.
    virtual std::string_view name() const = 0;
    virtual ActionChannels channels() const = 0;
    /// Asked five times a second while no higher action has one of its channels.
    virtual ActionVerdict decide(const ActionInput& input, BehaviourMemory& memory) = 0;
    /// Called on each step for as long as it runs.
    virtual ActionControls step(const ActionInput& input, BehaviourMemory& memory) = 0;
    virtual void notify(ActionEvent /*event*/, const ActionInput& /*input*/, BehaviourMemory& /*memory*/) {}
};

/// The place of a host's action in the table.
struct ActionDef {
    CustomAction* action = nullptr; ///< Must outlive the director.
    std::string before = "fetch";   ///< One of `stockActions`, which it then outranks.
};

/// The library's own actions, the highest first.
std::vector<ActionInfo> stockActions();

} // namespace sandtable::ai
