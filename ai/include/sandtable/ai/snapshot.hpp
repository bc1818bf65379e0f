#pragma once

#include <sandtable/ai/action.hpp>
#include <sandtable/ai/belief.hpp>
#include <sandtable/ai/confidence.hpp>
#include <sandtable/ai/fitness.hpp>
#include <sandtable/ai/frontline.hpp>
#include <sandtable/ai/ground.hpp>
#include <sandtable/ai/manoeuvre.hpp>
#include <sandtable/ai/world.hpp>

namespace sandtable::ai {

struct SpotRating {
    CoverSlot spot{};
    float score = 0; ///< The sum of the terms; meaningless with a veto.
    Terms terms{};
    Reason veto = Reason::None;
};

struct AimReading {
    bool active = false; ///< Whether he is aiming at anything.
    AimResult result = AimResult::Aim;
    BodyPart part = BodyPart::Torso;
    Vec3 point{};               ///< On the target, or where a hidden one is expected.
    std::optional<Vec3> lead{}; ///< Where a projectile will meet a moving target.
    bool reappearing = false;   ///< The point is where he should come out from behind something.
    Degrees error = 0;          ///< The sum of the terms.
    Degrees firesBelow = 0;
    Terms terms{};
};

struct WeaponChoice {
    WeaponSituation situation{};
    bool voted = false; ///< The scores are a selector's, not fitness.
    std::vector<WeaponRating> options{};
    std::string grounds{}; ///< See `WeaponSelector::grounds`.
};

/// An arc that was tried for a lob.
struct ArcTrial {
    Vec3 from{};
    Metres apex = 0; ///< Its greatest height before the first contact.
    Flight flight{};
    Reason veto = Reason::None;
};

/// The part of a soldier's snapshot that costs next to nothing: enough for animation and barks.
struct SoldierStatus {
    SoldierId id{};
    SquadId squad{};
    Role role = Role::Idle;
    CoverId cover{};           ///< Held or headed for.
    std::optional<int> lane{}; ///< Only a soldier who shapes a frontline has one.
    bool inContact = false;
    Action action = Action::Watch;
    Callout callout = Callout::None; ///< His latest, however old.
    Seconds calloutAge = 0;
};

struct SoldierSnapshot : SoldierStatus {
    Reason notFiring = Reason::None;
    Reason notMoving = Reason::None;
    SoldierId target{};
    SoldierId covering{}; ///< The friend whose move he is covering.
    Confidence confidence = Confidence::Neutral;
    ConfidenceRatio odds{};
    Alertness alertness = Alertness::Alert;
    float suspicion = 1; ///< 0..1; at 1 he is alert.
    Terms reactions{};   ///< To a player, apart from his confidence.
    WeaponChoice weapons{};
    AimReading aim{};
    std::vector<Belief> beliefs{};
    std::vector<ArcTrial> arcs{}; ///< Of a search in the last few seconds.
    std::vector<Vec3> path{};     ///< The corners still ahead.
    /// The shortlist of his last look for cover, best first, then some vetoed.
    std::vector<SpotRating> spots{};
    std::string customRole{};            ///< Its name, while his role is `Role::Custom`.
    std::vector<ActionReport> actions{}; ///< One for each of `Snapshot::actions`.
    std::optional<Vec3> watches{};       ///< The door or corner by which he expects the enemy.
};

struct FortificationUse {
    ZoneId zone{};
    int manned = 0;
    int capacity = 0;
};

/// Holds a flanker's place in the line.
struct Ghost {
    SoldierId soldier{};
    Vec2 position{};
};

/// Enemies who are believed to stand together.
struct Cluster {
    ClusterKind kind = ClusterKind::Main;
    TeamId team{};
    Vec2 centre{};
    Metres radius = 0;
    int size = 0;
    Seconds timeLeft = 0; ///< Of a flanker.
};

/// Where a flanker is sent.
struct FlankArea {
    SoldierId soldier{};
    Vec3 centre{};
    Metres radius = 0;
};

/// The places that a squad has lately weighed for one purpose.
struct PositionSearch {
    PositionPurpose purpose = PositionPurpose::Flank;
    SoldierId soldier{};                  ///< Whose search it is, with the squad layer off.
    std::vector<SpotRating> candidates{}; ///< Best first, then some vetoed.
};

/// The part of a squad's snapshot that costs next to nothing.
struct SquadStatus {
    SquadId id{};
    TeamId team{};
    std::optional<SquadState> state{}; ///< None without the squad layer.
    std::optional<Frontline> frontline{};
    /// The latest place that it was sent to and found no way to, until it finds one or is given a new order.
    std::optional<Vec3> unreachable{};
    FactionId faction{};
    FireDiscipline fire = FireDiscipline::Free;
    Reason holdsFire = Reason::None; ///< Why none of its soldiers may fire, if so.
};

struct SquadSnapshot : SquadStatus {
    std::vector<SoldierId> members{};
    Reason reason = Reason::None; ///< For entering the state.
    Confidence confidence = Confidence::Neutral;
    float odds = 1;                          ///< The geometric mean of the members' ratios.
    std::optional<Frontline> rawFrontline{}; ///< Before smoothing.
    std::vector<Cluster> clusters{};
    std::vector<Ghost> ghosts{};
    std::vector<FlankArea> flanks{};
    std::optional<Vec3> destination{}; ///< Of a march or a retreat.
    std::vector<FortificationUse> fortifications{};
    /// Those that its state allows, the highest score first, and then those that have just ended.
    std::vector<ManoeuvreReport> manoeuvres{};
    std::vector<PositionSearch> positionSearches{};
    std::vector<PortalPlace> approaches{}; ///< By which the enemy can come to its room, the likeliest first.
    bool closeQuarters = false; ///< The fight is from room to room, so its front is its approaches.
    SoldierId leader{};         ///< Whom it keeps with at this moment.
};

/// The AI's own account of the soldiers, and of the squads that have any, each in order of id.
struct Snapshot {
    std::vector<SoldierSnapshot> soldiers{};
    std::vector<SquadSnapshot> squads{};
    std::vector<ActionInfo> actions{}; ///< The table, the highest first, with the host's own in their places.
    GroundSnapshot ground{};
};

} // namespace sandtable::ai
