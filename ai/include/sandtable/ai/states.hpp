#pragma once

#include <sandtable/ai/senses.hpp>

#include <string_view>

namespace sandtable::ai {

enum class Confidence : std::uint8_t { Panicked, Worried, Neutral, Confident, Heroic };

enum class SquadState : std::uint8_t {
    // Out of contact.
    Advance,
    Hold,
    Search,
    Regroup, ///< Has broken off a fight and waits for its nerve to return.
    Patrol,
    Investigate, ///< Goes to see what was glimpsed or heard.

    // In contact.
    FormUp,
    Combat,
    Press,
    Retreat,
    LastStand,
};

constexpr bool fighting(SquadState state) {
    return state >= SquadState::FormUp && state <= SquadState::LastStand;
}

/// The job that a squad has handed to a soldier.
enum class Role : std::uint8_t {
    Idle,
    Marcher,
    Guard,
    Line,
    Coverer,
    Bounder,
    Withdrawer,
    Fortified,
    Solo, ///< Fights with no squad layer.
    Flanker,
    Marksman,
    Rusher,
    Player,    ///< A human drives him, or he stands in for one.
    Custom,    ///< A `CustomRole` or a `CustomManoeuvre` of the host's has posted him.
    Assaulter, ///< Stacks beside a door, and goes in.
    Sentry,    ///< Watches a door, window or stair.
    Companion, ///< Keeps with a leader.
    Swarmer,   ///< Runs at the enemy, heedless of cover.
};

/// An unaware soldier needs time to notice an enemy, and acts on nothing until he is alert.
enum class Alertness : std::uint8_t { Unaware, Suspicious, Alert };

/// How a soldier fights. Only line soldiers shape a frontline and have lanes.
enum class Specialty : std::uint8_t {
    Line,
    Marksman, ///< Hangs back, where he has a view.
    Rusher,   ///< Waits near the front for his chance to charge.
};

/// When a squad may open fire.
enum class FireDiscipline : std::uint8_t {
    Free,
    Return, ///< Only once it has been fired on.
    Hold,   ///< Never.
    /// It lies hidden until an enemy is in the kill zone of one of its zones, or finds it.
    Ambush,
};

/// How a squad sees a cluster of enemies.
enum class ClusterKind : std::uint8_t {
    Main,     ///< The largest, or near to it. The line is drawn against these.
    Behind,   ///< Apart from the main body, but beyond the line.
    Flanker,  ///< Neither; it is left out of the line until its timer runs out.
    Rejoined, ///< A flanker whose time is up.
};

/// One word for all that a soldier is doing, for animation and labels. It is no row of the table of actions.
enum class Action : std::uint8_t {
    Watch,
    Move,
    Hide,
    Aim,
    Fire,
    Suppress,
    Reload,
    Throw,
    Dodge,
    Pinned,
    Scan,
    Fetch,
    Recover,
    Custom, ///< A `CustomAction` of the host's.
    Open,   ///< A door.
    Breach,
    Climb, ///< A ladder, or down a drop.
    Vault,
    Queue, ///< For a door or a ladder.
};

/// What a soldier shouts, so that a watcher can follow his decisions.
enum class Callout : std::uint8_t {
    None,
    Contact,
    Reloading,
    FragOut,
    Grenade,
    Flanked,
    Pinned,
    ManDown,
    Moving,
    Covering,
    Push,
    FallBack,
    LastStand,
    Search,
    Flanking,
    OnOurFlank,
    Wounded,
    FormUp,
    Joining,
    Suspicious,
    Alarm,
    AllClear,
    StackUp,
    GoingIn,
    RoomClear,
    WatchTheDoor,
    SmokeOut,
    TakeCover,
    FlankSeen,
    SplitUp,
    NobodyHere,
    OpenFire,
    WithYou,
    HoldingHere,
    GiveGround,
    Scatter,
    Run,
};

enum class FrontMode : std::uint8_t {
    Close, ///< The neutral area is a strip before the nearest enemy, so the squad can close in.
    Far,   ///< The whole gap is neutral, so the squad holds its ground.
};

enum class BeliefSource : std::uint8_t { Seen, Heard, Told };

enum class BodyPart : std::uint8_t { Head, Torso, Legs };

/// What a position query was looking for, apart from a soldier's own cover.
enum class PositionPurpose : std::uint8_t { Flank, Rally, Search, Post };

/// What aiming has come to on one step.
enum class AimResult : std::uint8_t { Aim, Fire, Blocked, Empty };

// Stable lower-case names, as used in files and traces.
std::string_view nameOf(Confidence value);
std::string_view nameOf(SquadState value);
std::string_view nameOf(Role value);
std::string_view nameOf(Alertness value);
std::string_view nameOf(Action value);
std::string_view nameOf(Specialty value);
std::string_view nameOf(FireDiscipline value);
std::string_view nameOf(Callout value);
std::string_view nameOf(ClusterKind value);
std::string_view nameOf(FrontMode value);
std::string_view nameOf(BeliefSource value);
std::string_view nameOf(BodyPart value);
std::string_view nameOf(AimResult value);
std::string_view nameOf(PositionPurpose value);
std::string_view nameOf(Stance value);
std::string_view nameOf(Usage value);
std::string_view nameOf(WeaponState value);

} // namespace sandtable::ai
