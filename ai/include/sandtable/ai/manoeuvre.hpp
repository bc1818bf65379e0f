#pragma once

#include <sandtable/ai/behaviour.hpp>
#include <sandtable/ai/role.hpp>

#include <string>
#include <vector>

namespace sandtable::ai {

/// One part of a manoeuvre's score.
struct BidTerm {
    std::string_view name{}; ///< It must outlast the return from the call. The first 24 bytes are kept.
    float value = 0;
};

/// How much a manoeuvre is worth now: the sum of its terms, times the squad's weight for it. The highest has
/// the first pick of the soldiers. Holding the line scores 1 and takes all who are left in it, and a press or
/// a withdrawal scores 2.
struct ManoeuvreBid {
    FixedList<BidTerm, 6> terms{};
    Rationale refusal{}; ///< Why it declines, if there are no terms.

    static constexpr ManoeuvreBid decline(Rationale why) { return {{}, why}; }
};

enum class ManoeuvreState : std::uint8_t {
    Declined,
    Running,
    Outscored, ///< Higher ones have taken every soldier that it could use.
    Done,
    Failed,
};
std::string_view nameOf(ManoeuvreState value);

/// How a manoeuvre has got on. One that is done or has failed gives up its soldiers at once.
struct ManoeuvreResult {
    ManoeuvreState state = ManoeuvreState::Running;
    Rationale why{};

    static constexpr ManoeuvreResult running(Rationale why = {}) { return {ManoeuvreState::Running, why}; }
    static constexpr ManoeuvreResult done(Rationale why) { return {ManoeuvreState::Done, why}; }
    static constexpr ManoeuvreResult failed(Rationale why) { return {ManoeuvreState::Failed, why}; }
};

/// Scales the score of a manoeuvre for one squad; 0 turns it off.
struct ManoeuvreWeight {
    static constexpr float highest = 100;

    std::string name{};
    float weight = 1;

    friend bool operator==(const ManoeuvreWeight&, const ManoeuvreWeight&) = default;
};

/// How one manoeuvre stands with one squad.
struct ManoeuvreReport {
    struct Part {
        std::string name{};
        float value = 0;
    };

    std::string name{};
    ManoeuvreState state = ManoeuvreState::Declined;
    Reason reason = Reason::None;
    std::string words{}; ///< In place of the reason, if the manoeuvre has its own.
    std::vector<Part> terms{};
    float weight = 1;
    float score = 0; ///< The sum of the terms, times the weight.
    std::vector<SoldierId> soldiers{};
};

struct ManoeuvreMember : Squadmate {
    Specialty specialty = Specialty::Line;
    std::optional<int> lane{};
    bool available = true; ///< No higher manoeuvre has taken him on this thought.
    bool ours = false;     ///< This manoeuvre had him on the last.
    bool atPost = false;   ///< He has got as near as he can to where he was last sent.
};

/// All that a host's manoeuvre may know. The spans last for the call.
struct ManoeuvreInput {
    double time = 0; ///< The sum of every step's `dt`, in seconds.
    SquadId squad{};
    SquadState state = SquadState::Hold;
    Confidence confidence = Confidence::Neutral;
    std::optional<Frontline> frontline{};
    std::span<const ManoeuvreMember> members{}; ///< In order of id.
    std::span<const Belief> beliefs{};          ///< What they know between them.
};

struct ManoeuvreOrder {
    SoldierId soldier{};
    Post post{};
    RoleTraits traits{};
};

/// A tactic of the host's own, such as forming a square. One object serves every squad under
/// `Control::Squad`, so whatever it remembers of one belongs in `memory`.
class CustomManoeuvre {
public:
    virtual ~CustomManoeuvre() = default;
    /// As the debugger shows it, and as a `ManoeuvreWeight` names it. It must differ from the host's others.
    virtual std::string_view name() const = 0;
    /// Asked five times a second, in every state.
    virtual ManoeuvreBid bid(const ManoeuvreInput& input, BehaviourMemory& memory) = 0;
    /// Called after a bid above 0, if higher ones have left anybody. It claims a soldier, until the next
    /// thought, by adding an order for him. An order for one who is not available is ignored.
    virtual ManoeuvreResult lead(const ManoeuvreInput& input, BehaviourMemory& memory,
                                 std::vector<ManoeuvreOrder>& orders) = 0;
};

/// The names of the library's own manoeuvres.
std::span<const std::string_view> stockManoeuvres();

} // namespace sandtable::ai
