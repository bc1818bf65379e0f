#pragma once

#include <atomic>
#include <map>

#include "engine/fight/fight.hpp"
#include "engine/lab/heat.hpp"
#include <set>

namespace sandtable {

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

/// All that is kept of one fight. Its size does not depend on the fight's length.
struct Run {
    std::size_t variant = 0;
    Summary summary;
    std::map<std::string, WeaponTally> weapons; ///< Those that were used, by name.
    Incident firstShot;
    Incident stuck;        ///< The first time.
    Incident friendlyFire; ///< The worst hit, by its damage.
    Incident comeback;     ///< The winner's lowest point, by the share of its soldiers that it was behind.
};

/// Runs a fight and adds it to `heat`. Nothing, with `heat` spoilt, if it is cancelled.
std::optional<Run> runFight(const LevelPtr& level, const FightOptions& options, Heat& heat,
                            const std::atomic<bool>& cancelled);

/// By name.
std::set<std::string> weaponsUsed(std::span<const Run> runs);

} // namespace sandtable
