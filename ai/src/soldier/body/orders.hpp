#pragma once

#include "context.hpp"
#include "soldier/body/role.hpp"

namespace sandtable::ai {

enum class Pace : std::uint8_t { Walk, Run };
constexpr Pace lastOf(Pace /*any*/) {
    return Pace::Run;
}

enum class Mission : std::uint8_t { None, Seeking, Fleeing };
constexpr Mission lastOf(Mission /*any*/) {
    return Mission::Fleeing;
}

/// When a soldier is to be out of cover.
enum class Exposure : std::uint8_t {
    Free,   ///< As he sees fit.
    Firing, ///< He stays out and fires, unless he is hit or pinned.
    Hidden, ///< He has drawn the enemy's fire, and hides while others answer it.
    Absent, ///< The squad is breaking contact, so he hides and holds his fire.
};
constexpr Exposure lastOf(Exposure /*any*/) {
    return Exposure::Absent;
}

/// Where a soldier is sent. He picks the exact spot himself.
struct Posting {
    Vec3 anchor{};
    Metres reach = 0; ///< How far from the anchor he may look for cover; 0 sends him to the point itself.
    Pace pace = Pace::Run;
    bool mayStay = false; ///< His present spot competes even when it is out of reach.
    bool inLine = false;  ///< He prefers his lane, and keeps behind the frontline.
    ZoneId zone{};        ///< To keep inside.

    void serialise(auto& w) {
        w("anchor", anchor);
        w("reach", reach);
        w("pace", pace);
        w("may_stay", mayStay);
        w("in_line", inLine);
        w("zone", zone);
    }
};

/// What his squad has told a soldier of the fight. Only the squad's `Command` writes it.
struct Briefing {
    Mission mission = Mission::None;
    bool inContact = false;
    std::optional<Frontline> line;
    std::optional<int> lane;
    std::optional<Vec2> enemyBearing;
    SoldierId covering;       ///< The friend whose move he is covering.
    float zoneDoubt = 0;      ///< See `Odds`.
    Seconds playerFlanks = 0; ///< For how much longer the squad counts a player as a flanker.
    Reason holdsFire =
        Reason::None; ///< Why he may not fire, if so. His squad's `FireControl` writes this one.

    void serialise(auto& w) {
        w("mission", mission);
        w("in_contact", inContact);
        w("line", line);
        w("lane", lane);
        w("enemy_bearing", enemyBearing);
        w("covering", covering);
        w("zone_doubt", zoneDoubt);
        w("player_flanks", playerFlanks);
        w("holds_fire", holdsFire);
    }
};

enum class LobKind : std::uint8_t { Frag, Smoke };
constexpr LobKind lastOf(LobKind /*any*/) {
    return LobKind::Smoke;
}

/// An order to throw something at a place.
struct LobOrder {
    LobKind kind = LobKind::Frag;
    Vec3 mark;
    Moment given;
    std::optional<Vec3> from{}; ///< A step from his spot, to which he goes once he has it in his hand.

    void serialise(auto& w) {
        w("kind", kind);
        w("mark", mark);
        w("given", given);
        w("from", from);
    }
};

/// The conditions of a `MoveOrders`. They go back to these values whenever another manoeuvre takes the
/// soldier.
struct Conduct {
    bool mayMove = true;     ///< He may leave a sound spot for a better one.
    bool mayHunt = false;    ///< He may leave his post to get a line of fire.
    bool laneOnly = false;   ///< He takes no spot outside his lane, however good.
    bool leavesLine = false; ///< He has no lane, and a ghost holds his place in the frontline.
    Reason waitsBecause = Reason::InPosition;
    std::optional<Vec2> facing;  ///< Where to watch, in place of toward the squad's enemy.
    SoldierId target;            ///< An enemy to prefer.
    RoleTraits customTraits;     ///< For `Role::Custom`.
    std::uint32_t stage = 0;     ///< For the manoeuvre itself, to count how far it has got with him.
    bool keepsDown = false;      ///< He does not come out of his cover.
    std::optional<Vec3> watches; ///< A door or a window to keep his weapon on.
    LinkId opens;                ///< A door to open from where he stands.
    std::optional<LobOrder> lob;
    bool sneaks = false;        ///< He moves at a crouch, which makes no sound.
    bool staysOnCourse = false; ///< He leaves his way only for an enemy within arm's reach.

    void serialise(auto& w) {
        w("may_move", mayMove);
        w("may_hunt", mayHunt);
        w("lane_only", laneOnly);
        w("leaves_line", leavesLine);
        w("waits_because", waitsBecause);
        w("facing", facing);
        w("target", target);
        w("caution", customTraits.caution);
        w("fire_weight", customTraits.fireWeight);
        w("suppresses", customTraits.suppresses);
        w("keeps_running", customTraits.keepsRunning);
        w("patient", customTraits.patient);
        w("stage", stage);
        w("keeps_down", keepsDown);
        w("watches", watches);
        w("opens", opens);
        w("lob", lob);
        w("sneaks", sneaks);
        w("stays_on_course", staysOnCourse);
    }
};

/// Where a soldier is to be, and in what role. Only the manoeuvre that has claimed his movement writes it.
/// The role and the posting outlast a change of manoeuvre, so that he stays where he is until he is sent on.
struct MoveOrders : Conduct {
    Role role = Role::Idle;
    Posting posting;
    std::uint32_t serial = 0; ///< It counts his postings, so 0 means that he has had none.

    bool posted() const { return serial != 0; }
    RoleTraits traits() const { return role == Role::Custom ? customTraits : traitsOf(role); }
    void post(Role as, const Posting& where) {
        role = as;
        posting = where;
        serial = std::max(serial + 1, 1U);
    }

    void serialise(auto& w) {
        Conduct::serialise(w);
        w("role", role);
        w("posting", posting);
        w("serial", serial);
    }
};

/// Where there is no room to fire side by side, those in front kneel and those behind fire over them.
enum class Rank : std::uint8_t { Any, Kneeling, Standing };
constexpr Rank lastOf(Rank /*any*/) {
    return Rank::Standing;
}

/// When a soldier shows himself, and at whom he fires. Only the manoeuvre that has claimed his fire writes
/// it.
struct FireOrders {
    Exposure exposure = Exposure::Free;
    SoldierId assigned; ///< An enemy to keep busy.
    Rank rank = Rank::Any;
    bool joinsVolley = false; ///< He throws a grenade now if he can, though a friend just has.
    bool opensFire = false;   ///< He fires his gun at once, as an ambush is sprung.

    /// Whether he is to keep down and not fire.
    bool holds() const { return exposure >= Exposure::Hidden; }

    void serialise(auto& w) {
        w("exposure", exposure);
        w("assigned", assigned);
        w("rank", rank);
        w("joins_volley", joinsVolley);
        w("opens_fire", opensFire);
    }
};

/// The two parts of a soldier's orders, which two manoeuvres can own at once.
enum class OrderPart : std::uint8_t { Movement, Fire };

/// All that a squad tells one soldier. It is data, so a soldier knows nothing of squads.
struct Orders {
    Briefing briefing;
    MoveOrders move;
    FireOrders fire;
    std::array<BehaviourId, 2> owners{};    ///< The manoeuvre that writes each `OrderPart`, if any.
    std::array<BehaviourId, 2> claimants{}; ///< Likewise, while the manoeuvres take their pick.
    /// When a `CustomRole` took him from his squad. That role then writes all of his orders.
    std::optional<Moment> detached;

    void serialise(auto& w) {
        w("briefing", briefing);
        w("move", move);
        w("fire", fire);
        w("owners", owners);
        w("detached", detached);
    }
};

} // namespace sandtable::ai
