#pragma once

#include <atomic>
#include <map>

#include "engine/blunders/blunder.hpp"
#include "engine/fight/fight.hpp"
#include "engine/lab/heat.hpp"
#include <set>

namespace sandtable {

inline constexpr std::size_t mostBlundersKept = 12;

struct WeaponTally {
    int shots = 0; ///< Throws included.
    int hits = 0;
    double damage = 0; ///< To enemies.
};

/// Something in a fight that is worth going to see.
struct Incident {
    Tick tick = 0;
    SoldierId soldier;
    double size = 0; ///< 0 if there was none.
};

/// One team's blunders in one fight.
struct BlunderTally {
    std::array<int, blunderKindNames.size()> counts{}; ///< By kind.
    double soldierMinutes = 0; ///< None in a results file from before blunders were counted.
};

class BlunderFinder;
/// By team. Every soldier must be one of the level's own.
std::vector<BlunderTally> talliesOf(const Level& level, const BlunderFinder& finder);

/// All that is kept of one fight. Its size does not depend on the fight's length.
struct Run {
    std::size_t variant = 0;
    Summary summary;
    std::map<std::string, WeaponTally> weapons; ///< Those that were used, by name.
    Incident firstShot;
    Incident stuck;        ///< The first time.
    Incident friendlyFire; ///< The worst hit, by its damage.
    Incident comeback;     ///< The winner's lowest point, by the share of its soldiers that it was behind.
    std::vector<BlunderTally> blunderTallies{}; ///< By team.
    /// The worst of each kind, and then the worst of the rest, up to `mostBlundersKept` in all. The worst is
    /// first.
    std::vector<Blunder> blunders{};
};

/// Runs a fight and adds it to `heat`. Nothing, with `heat` spoilt, if it is cancelled.
std::optional<Run> runFight(const LevelPtr& level, const FightOptions& options, Heat& heat,
                            const std::atomic<bool>& cancelled);

/// By name.
std::set<std::string> weaponsUsed(std::span<const Run> runs);

} // namespace sandtable
