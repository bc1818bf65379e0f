#pragma once

#include <cstdint>
#include <string>

namespace sandtable::test {

/// A map that uses every kind of obstacle, zone, control, selector and weapon at random, with no regard for
/// sense.
std::string randomMap(std::uint64_t seed);

} // namespace sandtable::test
