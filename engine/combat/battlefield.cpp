#include "engine/combat/battlefield.hpp"

namespace sandtable {
namespace {

/// For this long a body still tells whoever finds it of a kill.
constexpr Tick freshCorpse = 45 * ticksPerSecond;

} // namespace

Battlefield::Battlefield(const Terrain& ground, const Rules& rulebook)
    : terrain(ground), rules(rulebook), crowd(ground.size(), std::max(24.0F, length(ground.size()) / 48)) {}

void Battlefield::indexCrowd() {
    crowd.fill([&](auto put) {
        for (const Combatant& combatant : soldiers) {
            if (combatant.alive() || tick - combatant.died < freshCorpse) {
                put(crowd.cellAt(combatant.position()), combatant.id);
            }
        }
    });
}

} // namespace sandtable
