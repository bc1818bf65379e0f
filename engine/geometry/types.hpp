#pragma once

#include <sandtable/ai/ids.hpp>
#include <sandtable/ai/states.hpp>
#include <sandtable/core/geometry.hpp>

/// The engine and the app share the AI library's units, vectors and ids.
namespace sandtable {

using ai::around;
using ai::Box;
using ai::CoverId;
using ai::Degrees;
using ai::FactionId;
using ai::LinkId;
using ai::Metres;
using ai::ModeId;
using ai::PickupId;
using ai::Seconds;
using ai::SoldierId;
using ai::SquadId;
using ai::TeamId;
using ai::Vec2;
using ai::Vec3;
using ai::WeaponId;
using ai::ZoneId;

inline constexpr std::size_t squadStateCount = static_cast<std::size_t>(ai::SquadState::LastStand) + 1;

/// Counts up from the ground, which is storey 0.
using Storey = int;

/// Counts steps of the simulation; tick 0 is before the first.
using Tick = int;
inline constexpr Tick ticksPerSecond = 30;
inline constexpr Seconds tickLength = 1.0F / ticksPerSecond;

constexpr double secondsAt(Tick tick) {
    return static_cast<double>(tick) / ticksPerSecond;
}
inline Tick tickAt(double seconds) {
    return static_cast<Tick>(std::lround(seconds * ticksPerSecond));
}

inline Box spanning(Vec2 a, Vec2 b) {
    return Box{a, a}.including(b);
}

} // namespace sandtable
