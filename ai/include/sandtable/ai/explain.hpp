#pragma once

#include <sandtable/ai/fixed_list.hpp>

#include <string_view>

namespace sandtable::ai {

/// The name of one part of a score.
enum class TermId : std::uint8_t {
    // Target, a sum.
    InView,
    Nearness,
    Danger,
    Wounded,
    Freshness,
    Assigned,
    Current,
    // Cover, a sum.
    Protection,
    LineOfFire,
    Ordered,
    Lane,
    Zone,
    Travel,
    Crowding,
    Staying,
    // Weapon fitness, a product.
    Suitability,
    Range,
    LowRounds,
    LowSupply,
    Empty,
    Opportunity,
    Obstacle,
    Water,
    Predicted,
    Noise,
    SwitchTime,
    Thrift,
    // Votes for a weapon's properties, a sum.
    Rate,
    Damage,
    Dps,
    Speed,
    Spread,
    Precision,
    Splash,
    Potential,
    Reach,
    TimeToHit,
    SelfSplash,
    Custom, ///< The whole score of a selector that names no parts.

    // The worth of fetching something, a sum with Travel.
    Need,
    Risk,
    // Aim error in degrees, a sum.
    Skill,
    Tracking,
    Visibility,
    OwnMotion,
    TargetMotion,
    Recoil,
    Flinch,
    Suppression,
    Posture,
    Zoom,
    Practice,
    // Confidence: those before Enemies over the rest.
    Own,
    Friends,
    Kills,
    Courage,
    PassivePlayer,
    Enemies,
    Unseen,
    Losses,
    Unarmed,
    AwayFromZone,
    Player,
    // Against a player. The first three make up PassivePlayer, and the next four make up Player.
    PlayerStill,
    PlayerHiding,
    PlayerHit,
    PlayerMatch,
    CoverBlown,
    Targeted,
    Melee,
    // Reactions to a player.
    PlayerSprints,
    PlayerFlanks,
    // More of weapon fitness.
    Armour,
    Rounds,
    // A squad's positions, a sum with Travel.
    WayRound,
    Depth,
    Clearance,
    Novelty,
    Trail,
    Crossfire,
    Outflanks,
    // A companion's place.
    NearLeader,
    BehindLeader,
};

struct Term {
    TermId id = TermId::InView;
    float value = 0;
};

using Terms = FixedList<Term, 11>;

float sum(const Terms& terms);
float product(const Terms& terms);

/// Why something was done, refused or left undone.
enum class Reason : std::uint8_t {
    None,
    // Not firing.
    NoTarget,
    TargetHidden,
    LettingHimCome,
    WaitingForShot,
    Reacting,
    Turning,
    AimSettling,
    AllyInLine,
    LineBlocked,
    BurstPause,
    Reloading,
    Switching,
    Pinned,
    Ducking,
    DrawingFire,
    BreakingContact,
    Sprinting,
    Dodging,
    Recovering,
    Throwing,
    Dummy,
    // Not moving.
    InPosition,
    CoveringOthers,
    WaitingForTurn,
    WaitingToRush,
    RoutePending,
    NoRoute,
    // Vetoes.
    Reserved,
    InNeutralArea,
    GrenadeNear,
    EnemyTooClose,
    NoAmmo,
    WrongUsage,
    OutOfReach,
    SelfInBlast,
    FriendInBlast,
    ArcBlocked,
    ThrewRecently,
    TargetUncertain,
    OnTheMove,
    InWater,
    MissesTarget,
    BouncesBack,
    // A soldier's choices.
    BestScore,
    TargetGone,
    NewOrder,
    CoverFlanked,
    NoLineOfFire,
    BetterSpot,
    MoveFailed,
    FriendFell,
    EnemyFell,
    OddsChanged,
    LastResort,
    ToppingUp,
    NeedsAmmo,
    BetterWeapon,
    ClosingIn,
    BackingOff,
    BadlyHurt,
    InTheOpen,
    // A squad's choices.
    HasGoal,
    HasZones,
    GoalReached,
    NothingToHold,
    ContactMade,
    ContactLost,
    LineFormed,
    OutOfTime,
    OutOfLine,
    Confident,
    Worried,
    ConfidenceFaded,
    ConfidenceReturned,
    ReachedHome,
    Cornered,
    EnemyInHome,
    BackToZone,
    CutOff,
    OpenFlank,
    FlankOver,
    Bounding,
    EdgingForward,
    OutOfLane,
    PastTheLine,
    EnemyInKillZone,
    HasPatrol,
    SomethingAmiss,
    // Alertness.
    Glimpsed,
    HeardSteps,
    Spotted,
    HeardShots,
    Attacked,
    Warned,
    AllQuiet,
    NotAlert,
    Startled,
    // Players.
    PlayerSprinting,
    HumanControl,
    StandIn,
    // Hosts.
    PostedByRole,
    RoleOver,
    HostControl,
    // Actions.
    NotDriven,
    NoGrenadeNear,
    NotBadlyHurt,
    NoLob,
    NothingToFetch,
    NoPlayerSprinting,
    Fleeing,
    NoBlade,
    MustStay,
    InRange,
    NoOrders,
    BackToSpot,
    Sheltered,
    HasHadShot,
    LookedLately,
    NoBetterSpot,
    Suppressed,
    OnTarget,
    NothingAmiss,
    LookingAhead,
    Watching,
    RightWeapon,
    Loaded,
    WantsRounds,
    ClearShot,
    KeepingHeadsDown,
    ThroughTheWall,
    OtherAction,
    // Positions.
    LittleSafer,
    PastTheEnemy,
    // Manoeuvres.
    TurnedOff,
    StateChanged,
    NobodyLeft,
    // Links, and ground that changes.
    NoLinkNear,
    OpeningDoor,
    Breaching,
    Climbing,
    Vaulting,
    Dropping,
    Queueing,
    Unreachable,
    GroundChanged,
    OtherStorey,
    InTheWay,
    // Ground.
    EnemyInRoom,
    RoomNotCleared,
    RoomClear,
    WatchingApproach,
    UnseenShooter,
    InHisSight,
    ShortOfTime,
    NoProgress,
    SearchedEverywhere,
    FlankSeen,
    StillInCover,
    OrderedBack,
    OpenGround,
    // Fire discipline, companions and factions.
    HoldingFire,
    NotFiredOn,
    LyingInWait,
    KeepingQuiet,
    Civilian,
    NeutralInLine,
    Following,
    LeaderPresses,
    InLeadersLine,
    Fearless,
    HeardGunfire,
    Mobbed,
    // A budget.
    AwaitingAnswer,
    NothingInHand,
};

struct TermText {
    std::string_view name{};
    std::string_view help{};
};

TermText describe(TermId term);
/// A phrase in plain words, such as "ally in line".
std::string_view describe(Reason reason);

} // namespace sandtable::ai
