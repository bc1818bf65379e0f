#pragma once

#include <all_actions.inc> // The build makes this, to include every header in this folder.
#include <tuple>

namespace sandtable::ai {

/// Everything that a soldier can do, the highest priority first. Each channel goes to the first action that
/// wants it. `hold_spot` always wants the legs and `look_out` the eyes, so a row for either goes above them.
// clang-format off
using ActionTable = std::tuple<
    // What comes before his orders.
    DrivenAction,
    CrossAction,
    DodgeAction,
    RecoverAction,
    ThrowAction,
    FetchAction,
    // The legs.
    StandFastAction,
    ChargeAction,
    KeepRangeAction,
    ReturnFireAction,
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
