#pragma once

#include "soldier/actions/charge.hpp"
#include "soldier/actions/dodge.hpp"
#include "soldier/actions/driven.hpp"
#include "soldier/actions/fetch.hpp"
#include "soldier/actions/find_shot.hpp"
#include "soldier/actions/fire.hpp"
#include "soldier/actions/glance.hpp"
#include "soldier/actions/hold_spot.hpp"
#include "soldier/actions/improve_cover.hpp"
#include "soldier/actions/keep_range.hpp"
#include "soldier/actions/look_out.hpp"
#include "soldier/actions/move_to_post.hpp"
#include "soldier/actions/recover.hpp"
#include "soldier/actions/reload.hpp"
#include "soldier/actions/seek_shelter.hpp"
#include "soldier/actions/stand_fast.hpp"
#include "soldier/actions/switch_weapon.hpp"
#include "soldier/actions/throw.hpp"
#include "soldier/actions/track_target.hpp"

#include <tuple>

namespace sandtable::ai {

/// Everything that a soldier can do, the highest priority first. Each channel goes to the first action that
/// wants it.
// clang-format off
using ActionTable = std::tuple<
    // What comes before his orders.
    DrivenAction,
    DodgeAction,
    RecoverAction,
    ThrowAction,
    FetchAction,
    // The legs.
    StandFastAction,
    ChargeAction,
    KeepRangeAction,
    MoveToPostAction,
    SeekShelterAction,
    FindShotAction,
    ImproveCoverAction,
    HoldSpotAction,
    // The eyes.
    TrackTargetAction,
    GlanceAction,
    LookOutAction,
    // The weapon.
    SwitchWeaponAction,
    ReloadAction,
    FireAction>;
// clang-format on

inline constexpr std::size_t actionCount = std::tuple_size_v<ActionTable>;

} // namespace sandtable::ai
