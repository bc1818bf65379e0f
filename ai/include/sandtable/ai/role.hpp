#pragma once

#include <sandtable/ai/belief.hpp>
#include <sandtable/ai/frontline.hpp>

namespace sandtable::ai {

/// How a soldier in a role carries out his posting.
struct RoleTraits {
    float caution = 1;         ///< Scales the time that he hides between peeks.
    float fireWeight = 1;      ///< Scales the worth of a line of fire when he picks a spot.
    bool suppresses = false;   ///< He keeps firing at where his target was.
    bool keepsRunning = false; ///< He sprints even with an enemy close by.
    bool patient = false;      ///< He lets a distant enemy come before he opens fire.
};

struct Squadmate {
    SoldierId id{};
    Body body{};
    Role role = Role::Idle;
};

/// All that a role may know. The spans last for the call.
struct RoleInput {
    double time = 0; ///< The sum of every step's `dt`, in seconds.
    SoldierId soldier{};
    Body body{};
    Confidence confidence = Confidence::Neutral;
    bool atPost = false; ///< He has got as near as he can to the post that this role gave him.
    std::span<const Belief> beliefs{};
    std::span<const Squadmate> squad{}; ///< The others, with any whom a human drives.
    std::optional<SquadState> state{};
    std::optional<Frontline> frontline{};
};

/// Where a role sends a soldier. He aims, fires, dodges and reloads as ever.
struct Post {
    Vec3 place{};
    /// How far from the place he may look for cover, and `cover.urgency` times that under fire in the open. 0
    /// sends him to the point itself.
    Metres reach = 0;
    bool run = true;
    SoldierId target{}; ///< An enemy to prefer.
};

/// A job of the host's own, such as medic or lookout. One object may serve many soldiers.
class CustomRole {
public:
    virtual ~CustomRole() = default;

    /// As the debugger shows it.
    virtual std::string_view name() const = 0;
    /// Asked five times a second. While he has a post, the squad fights on without him. With none he takes
    /// its orders again, once he has been away for two seconds.
    virtual std::optional<Post> post(const RoleInput& input) = 0;
    virtual RoleTraits traits() const { return {}; }
};

} // namespace sandtable::ai
