#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <functional>

namespace sandtable::ai {

/// Ids count from 1; the default value means "none".
template <class Tag>
struct Id {
    std::uint32_t value = 0;

    static constexpr Id fromIndex(std::size_t index) { return {static_cast<std::uint32_t>(index + 1)}; }
    constexpr std::size_t index() const { return value - 1; }
    constexpr explicit operator bool() const { return value != 0; }
    friend constexpr auto operator<=>(Id, Id) = default;
};

using SoldierId = Id<struct SoldierTag>;
using SquadId = Id<struct SquadTag>;
using TeamId = Id<struct TeamTag>;
using CoverId = Id<struct CoverTag>;
/// A position in `Setup::weapons`.
using WeaponId = Id<struct WeaponTag>;
/// A position in `WeaponFacts::modes`.
using ModeId = Id<struct ModeTag>;
using PickupId = Id<struct PickupTag>;
/// A position in `Setup::zones`.
using ZoneId = Id<struct ZoneTag>;
/// A door, ladder, vault or drop. The host numbers them as it likes.
using LinkId = Id<struct LinkTag>;
/// A position in `Setup::factions`.
using FactionId = Id<struct FactionTag>;

} // namespace sandtable::ai

template <class Tag>
struct std::hash<sandtable::ai::Id<Tag>> {
    std::size_t operator()(sandtable::ai::Id<Tag> id) const noexcept { return id.value; }
};
