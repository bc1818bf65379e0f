#pragma once

#include "engine/combat/sight_scanner.hpp"

#include <sandtable/ai/fixed_list.hpp>

namespace sandtable {

/// One soldier's eyes and ears. He looks round five times a second, and follows what he saw in between.
class Perception {
public:
    /// The result points into this object, the soldier and `sightings`, and lasts until the next call. All
    /// soldiers add to one `sightings`, which must have room for `widestAttention` more.
    ai::Senses sense(const Battlefield& field, Combatant& self, SightScanner& scanner,
                     std::vector<ai::Sighting>& sightings);

    /// Starts fetching what `sense` will use, which in a large fight has left the processor's cache.
    void prefetch(const Battlefield& field) const {
        for (const Glimpse& seen : view_.seen) {
            __builtin_prefetch(&field.soldier(seen.id));
        }
        for (const void* list : std::array<const void*, 3>{&sounds_, &hazards_, &loot_}) {
            __builtin_prefetch(list);
        }
    }
    /// For the nearest living enemies, if the battlefield explains itself.
    std::span<const SightCheck> checks() const { return checks_; }

private:
    void hear(const Battlefield& field, Combatant& self, const Combatant& source, float clarity = 1);
    void noticeLoot(const Battlefield& field, const Combatant& self);
    void noticeGrenades(const Battlefield& field, const Combatant& self);

    std::optional<Tick> nextLook_;
    int looks_ = 0;
    View view_;
    ai::FixedList<RoundId, 8> noticed_;

    ai::FixedList<ai::Sound, widestAttention> sounds_;
    ai::FixedList<ai::Hazard, 8> hazards_;
    ai::FixedList<ai::Loot, 8> loot_; ///< Nearest first.
    ai::FixedList<SightCheck, widestAttention> checks_;
};

} // namespace sandtable
