#pragma once

#include "engine/combat/battlefield.hpp"

#include <sandtable/ai/fixed_list.hpp>

namespace sandtable {

enum class SightResult : std::uint8_t { Seen, TooFar, OutOfView, Blocked, TooMany };

/// What came of a soldier's last look for one enemy.
struct SightCheck {
    SoldierId enemy;
    SightResult result = SightResult::Seen;
    Metres distance = 0;
};

/// One soldier's eyes and ears. He looks round five times a second, and follows what he saw in between.
class Perception {
public:
    /// The result points into this object and the soldier, and lasts until the next call.
    ai::Senses sense(const Battlefield& field, Combatant& self);

    /// For the nearest living enemies, if the battlefield explains itself.
    std::span<const SightCheck> checks() const { return checks_; }

private:
    struct Seen {
        SoldierId id;
        float visibility = 0;
        Metres distance = 0;
    };

    void look(const Battlefield& field, Combatant& self);
    void hear(const Battlefield& field, Combatant& self, const Combatant& source, float clarity = 1);
    void noticeLoot(const Battlefield& field, const Combatant& self);
    void noticeGrenades(const Battlefield& field, const Combatant& self);

    std::optional<Tick> nextLook_;
    ai::FixedList<Seen, 12> seen_; ///< Nearest first.
    ai::FixedList<RoundId, 8> noticed_;
    int looks_ = 0;
    ai::FixedList<SightCheck, 12> checks_;
    ai::FixedList<ai::Loot, 8> loot_; ///< Nearest first.
    ai::FixedList<ai::Sighting, 12> sightings_;
    ai::FixedList<ai::Sound, 12> sounds_;
    ai::FixedList<ai::Hazard, 8> hazards_;
};

/// 0..1: how much of a soldier shows from `eye`, whichever way the viewer faces.
float visibilityOf(const Terrain& terrain, Vec3 eye, const Combatant& other);

} // namespace sandtable
