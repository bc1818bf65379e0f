#pragma once

#include "engine/content/map/map.hpp"

namespace sandtable {

/// What a dithering soldier goes to and fro between.
enum class Between : std::uint8_t { Places, Targets, Weapons };

/// One incident, however long it goes on.
struct Blunder {
    BlunderKind kind = BlunderKind::WallFire;
    Tick tick = 0; ///< When it began.
    SoldierId soldier;
    Vec3 place;
    Seconds lasted = 0;
    /// The rounds wasted, the changes of mind, the metres run or the men in a bunch.
    float count = 0;
    float damage = 0; ///< That he took meanwhile, or did to friends.
    bool fatal = false;
    SoldierId other{}; ///< The enemy or friend concerned, if there is one.
    Between between = Between::Places;

    /// About 1 for the least that is reported. Kinds can be compared by it.
    float severity() const;
    /// The moment from which to watch it.
    Tick leadIn() const { return std::max(tick - 2 * ticksPerSecond, 0); }

    friend bool operator==(const Blunder&, const Blunder&) = default;
};

/// A plain sentence. With a map, soldiers have the ids that its user knows.
std::string describe(const Blunder& blunder, const Map* map = nullptr);

/// "Firing at a wall"
std::string_view titleOf(BlunderKind kind);

void sortWorstFirst(std::vector<Blunder>& blunders);

} // namespace sandtable
