#pragma once

#include "tests/bench/gauntlet/site.hpp"

#include <filesystem>
#include <functional>

namespace sandtable::gauntlet {

/// Levels of one kind, one for each seed.
struct Family {
    std::string name;
    std::function<Site(std::uint64_t seed)> site;
    /// If there are only so many levels, seeds that differ by this have the same one.
    std::optional<std::size_t> levels{};
};

/// Open country with walls, rocks, hedges and huts. It is mirrored, so that any edge of one side is a bias.
Site coverField(std::uint64_t seed);
/// A main street with parked cars, between blocks that have side streets and back alleys.
Site streets(std::uint64_t seed);
/// One floor of furnished rooms and corridors, with no outside.
Site floorOfRooms(std::uint64_t seed);
/// A building of two or three storeys in a yard, with a stair at each end.
Site building(std::uint64_t seed);

/// The Moving AI grids, meshes and tabletop maps in a folder of test data; nothing if it has none.
std::optional<Family> thirdPartyLevels(const std::filesystem::path& folder);

} // namespace sandtable::gauntlet
