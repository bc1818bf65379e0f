#pragma once

#include "engine/content/assets/assets.hpp"

#include <cstdint>
#include <string>

namespace sandtable::test {

/// A map that uses every kind of obstacle, zone, control, selector and weapon at random, with no regard for
/// sense.
std::string randomMap(std::uint64_t seed);

/// The stock assets, and the mesh that the map of that seed may name.
Assets assetsFor(std::uint64_t seed);

} // namespace sandtable::test
