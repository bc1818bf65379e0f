#pragma once

#include <sandtable/ai/frontline.hpp>

#include "context.hpp"
#include "soldier/role.hpp"
#include <optional>

namespace sandtable::ai {

enum class Pace : std::uint8_t { Walk, Run };

enum class Mission : std::uint8_t { None, Seeking, Fleeing };

/// When to be out of cover.
enum class Turn : std::uint8_t {
    His,  ///< As he sees fit.
    Up,   ///< He stays out and fires, unless he is hit or pinned.
    Down, ///< He has drawn the enemy's fire, and hides while others answer it.
    Away, ///< The squad is breaking contact, so he hides and holds his fire.
};

/// Where a soldier is sent. He picks the exact spot himself.
struct Posting {
    Vec3 anchor;
    Metres reach = 0; ///< How far from the anchor he may look for cover; 0 sends him to the point itself.
    Pace pace = Pace::Walk;
    bool mayStay = false;  ///< His present spot competes even when it is out of reach.
    bool inLine = false;   ///< He keeps to his lane and behind the frontline.
    ZoneId zone;           ///< To keep inside.
    bool laneOnly = false; ///< He takes no spot outside his lane, however good.
};

/// All that a squad tells one soldier. It is data, so a soldier knows nothing of squads.
struct Order {
    Role role = Role::Idle;
    Mission mission = Mission::None;
    std::optional<Posting> posting;
    std::uint32_t serial = 0; ///< Changes with each new posting.
    Vec2 watch{1, 0};         ///< Where the enemy is expected.
    std::optional<Frontline> line;
    std::optional<int> lane;
    SoldierId assigned; ///< An enemy to keep busy.
    SoldierId covering; ///< The friend for whose sake.
    Turn turn = Turn::His;
    bool inContact = false;
    bool mayMove = true;      ///< He may leave a sound spot for a better one.
    bool mayHunt = false;     ///< He may leave his post to get a line of fire.
    float zoneDoubt = 0;      ///< See `Odds`.
    Seconds playerFlanks = 0; ///< For how much longer the squad counts a player as a flanker.
    RoleTraits customTraits;
    Moment seconded; ///< To a custom role.

    RoleTraits traits() const { return role == Role::Custom ? customTraits : traitsOf(role); }
    void post(Role as, const Posting& where) {
        role = as;
        posting = where;
        ++serial;
    }
};

} // namespace sandtable::ai
