#pragma once

#include <all_manoeuvres.inc> // The build makes this, to include every header in this folder.
#include <tuple>

namespace sandtable::ai {

/// Every manoeuvre that the library has. Their scores say which has the first pick, and this order only
/// breaks a tie.
// clang-format off
using ManoeuvreTable = std::tuple<
    // For companions, ambushes, civilians and some factions.
    FollowManoeuvre,
    AmbushManoeuvre,
    OpenFireManoeuvre,
    FleeManoeuvre,
    SwarmManoeuvre,
    HitAndRunManoeuvre,
    // Out of contact.
    AdvanceManoeuvre,
    PatrolManoeuvre,
    InvestigateManoeuvre,
    SearchManoeuvre,
    GuardManoeuvre,
    // Where to be in a fight.
    SmokeManoeuvre,
    TakeShelterManoeuvre,
    FortifyManoeuvre,
    GiveGroundManoeuvre,
    GarrisonManoeuvre,
    ClearRoomsManoeuvre,
    CloseFightManoeuvre,
    StormManoeuvre,
    FallBackManoeuvre,
    FlankManoeuvre,
    FormUpManoeuvre,
    PressManoeuvre,
    WithdrawManoeuvre,
    OverwatchManoeuvre,
    RushManoeuvre,
    HoldLineManoeuvre,
    DigInManoeuvre,
    // When to fire, and at whom.
    BreakContactManoeuvre,
    FireInRanksManoeuvre,
    WatchFlankManoeuvre,
    VolleyManoeuvre,
    TakeTurnsManoeuvre,
    // For stand-ins and dummies.
    StandInManoeuvre,
    WalkBeatManoeuvre>;
// clang-format on

inline constexpr std::size_t manoeuvreCount = std::tuple_size_v<ManoeuvreTable>;

} // namespace sandtable::ai
