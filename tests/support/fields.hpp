#pragma once

#include <cstdint>
#include <string>

namespace sandtable::test {

/// A field of random obstacles of every kind and shape, with two equal squads of six at its ends.
std::string randomField(std::uint64_t seed);
/// A mirrored field of random cover, low and high, with the same two squads.
std::string coverField(std::uint64_t seed);

/// A square map strewn evenly with boxes, a third of them high, and two teams of so many that advance on each
/// other in squads of up to five.
std::string boxField(int side, int boxes, int soldiersATeam);
/// The same field with so many soldiers in all, in squads of five that face each other across a front every
/// 100 m, so that most are soon in contact.
std::string crowdedField(int side, int boxes, int soldiers);

} // namespace sandtable::test
