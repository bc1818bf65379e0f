#pragma once

#include <cstdint>
#include <string>

namespace sandtable::test {

/// A field of random obstacles of every kind and shape, with two equal squads of six at its ends.
std::string randomField(std::uint64_t seed);
/// A mirrored field of random cover, low and high, with the same two squads.
std::string coverField(std::uint64_t seed);

} // namespace sandtable::test
