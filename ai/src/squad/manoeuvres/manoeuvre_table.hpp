#pragma once

#include "squad/manoeuvres/advance.hpp"
#include "squad/manoeuvres/break_contact.hpp"
#include "squad/manoeuvres/dig_in.hpp"
#include "squad/manoeuvres/fight_alone.hpp"
#include "squad/manoeuvres/flank.hpp"
#include "squad/manoeuvres/form_up.hpp"
#include "squad/manoeuvres/fortify.hpp"
#include "squad/manoeuvres/guard.hpp"
#include "squad/manoeuvres/hold_line.hpp"
#include "squad/manoeuvres/investigate.hpp"
#include "squad/manoeuvres/overwatch.hpp"
#include "squad/manoeuvres/patrol.hpp"
#include "squad/manoeuvres/press.hpp"
#include "squad/manoeuvres/rush.hpp"
#include "squad/manoeuvres/search.hpp"
#include "squad/manoeuvres/stand_in.hpp"
#include "squad/manoeuvres/take_turns.hpp"
#include "squad/manoeuvres/walk_beat.hpp"
#include "squad/manoeuvres/watch_flank.hpp"
#include "squad/manoeuvres/withdraw.hpp"

#include <tuple>

namespace sandtable::ai {

/// Every manoeuvre that the library has. Their scores say which has the first pick, and this order only
/// breaks a tie.
// clang-format off
using ManoeuvreTable = std::tuple<
    // Out of contact.
    AdvanceManoeuvre,
    PatrolManoeuvre,
    InvestigateManoeuvre,
    SearchManoeuvre,
    GuardManoeuvre,
    // Where to be in a fight.
    FortifyManoeuvre,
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
    WatchFlankManoeuvre,
    TakeTurnsManoeuvre,
    // For those who are not under `Control::Squad`.
    FightAloneManoeuvre,
    StandInManoeuvre,
    WalkBeatManoeuvre>;
// clang-format on

inline constexpr std::size_t manoeuvreCount = std::tuple_size_v<ManoeuvreTable>;

} // namespace sandtable::ai
