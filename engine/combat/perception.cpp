#include "engine/combat/perception.hpp"

#include <utility>

namespace sandtable {
namespace {

constexpr int looksPerLootCheck = 5;
/// A tracer divides the doubt about where a shot came from by this.
constexpr float tracerClarity = 4;
/// An enemy grenade is noticed once it is this near and in sight, or so near that it is heard to land.
constexpr Metres grenadeSeenWithin = 12;
constexpr Metres grenadeHeardWithin = 4;

} // namespace

ai::Senses Perception::sense(const Battlefield& field, Combatant& self, SightScanner& scanner,
                             std::vector<ai::Sighting>& sightings) {
    sounds_.clear();
    if (!nextLook_) {
        nextLook_ = field.tick + static_cast<Tick>(self.random.next() % lookInterval);
    }
    for (const NearMiss& miss : self.shotAtBy) {
        if (field.soldier(miss.shooter).alive() && field.soldier(miss.shooter).side) {
            hear(field, self, field.soldier(miss.shooter), miss.tracer ? tracerClarity : 1);
        }
    }
    self.shotAtBy.clear();

    // Whoever has just fallen in view is reported once more, before a new look can lose him behind his cover.
    const auto justDied = [&](const Glimpse& seen) { return field.soldier(seen.id).died == field.tick; };
    if (field.tick >= *nextLook_ && std::none_of(view_.seen.begin(), view_.seen.end(), justDied)) {
        *nextLook_ += lookInterval;
        scanner.look(field, self, view_);
        for (const Glimpse& noisy : scanner.heard()) {
            hear(field, self, field.soldier(noisy.id));
        }
        if (field.explains) {
            checks_ = scanner.explain(field, self);
        }
        noticeGrenades(field, self);
        if (looks_++ % looksPerLootCheck == 0) {
            noticeLoot(field, self);
        }
    }

    const std::size_t first = sightings.size();
    view_.seen.removeIf([&](const Glimpse& seen) {
        const Combatant& other = field.soldier(seen.id);
        if (!other.removed) {
            sightings.push_back({other.id, other.team, other.body, seen.visibility});
        }
        return !other.alive();
    });

    hazards_.clear();
    for (const Projectile& grenade : noticed_.empty() ? std::span<const Projectile>() : field.projectiles) {
        if (std::find(noticed_.begin(), noticed_.end(), grenade.round.id) != noticed_.end()) {
            hazards_.add({grenade.path.back(), field.rules.mode(grenade.round.weapon).blastRadius});
        }
    }
    for (const PickupId gone : field.pickupsGone) {
        loot_.removeIf([&](const ai::Loot& loot) { return loot.id == gone; });
    }
    const Arms& arms = self.arms;
    return {self.id,
            self.body,
            arms.inventory().carried(),
            arms.inventory().limit(),
            arms.status().hand.mode,
            arms.status().state,
            arms.recoil(),
            std::exchange(self.damageTaken, 0.0F),
            std::span(sightings).subspan(first),
            sounds_,
            hazards_,
            loot_,
            self.crossing.link};
}

void Perception::hear(const Battlefield& field, Combatant& self, const Combatant& source, float clarity) {
    const Metres doubt =
        0.5F + field.mechanicsOf(self).hearingError * distance(self.position(), source.position()) / clarity;
    const Vec2 error = limited(Vec2{self.random.bell(), self.random.bell()} * (doubt / 2.5F), doubt);
    const Vec2 guess = source.position() + error;
    const Vec2 size = field.terrain.size();
    const Vec2 onMap{std::clamp(guess.x, 0.1F, size.x - 0.1F), std::clamp(guess.y, 0.1F, size.y - 0.1F)};
    sounds_.addSorted({source.id,
                       source.team,
                       {onMap, std::max(source.body.position.z, field.terrain.groundAt(onMap))},
                       doubt,
                       field.tick - source.lastShot < lookInterval},
                      [](const ai::Sound& a, const ai::Sound& b) { return a.uncertainty < b.uncertainty; });
}

void Perception::noticeLoot(const Battlefield& field, const Combatant& self) {
    const ai::FixedList<ai::Loot, 8> before = std::exchange(loot_, {});
    const Metres range = field.mechanicsOf(self).lootRange;
    const auto away = [&](const ai::Loot& loot) { return distance(loot.position.xy(), self.position()); };
    field.pickupGrid.forEachIn(around(self.position(), range), [&](std::uint32_t index) {
        const Pickup& pickup = field.pickups[index];
        const PickupId id = pickup.id;
        const ai::Loot loot{id, pickup.position, pickup.item};
        if (!pickup.there(field.tick) ||
            away(loot) > (loot_.full() ? away(loot_[loot_.size() - 1]) : range)) {
            return;
        }
        if (pickup.placed ||
            std::any_of(before.begin(), before.end(), [&](const ai::Loot& l) { return l.id == id; }) ||
            field.terrain.clear(self.eye(), pickup.position.raised(0.3F), Medium::Solid)) {
            loot_.addSorted(loot, [&](const ai::Loot& a, const ai::Loot& b) { return away(a) < away(b); });
        }
    });
}

void Perception::noticeGrenades(const Battlefield& field, const Combatant& self) {
    const ai::FixedList<RoundId, 8> before = std::exchange(noticed_, {});
    for (const Projectile& grenade : field.projectiles) {
        const ModeDef& mode = field.rules.mode(grenade.round.weapon);
        // Only one that will lie there, or come down from above, gives time to run.
        if (!mode.grenade() || mode.blastRadius <= 0 || grenade.path.back().z < 0 ||
            distance(grenade.path.back().xy(), self.position()) > mode.blastRadius + grenadeSeenWithin) {
            continue;
        }
        const Metres away = length(grenade.position() - self.eye());
        const bool called = field.soldier(grenade.round.shooter).side == self.side;
        if (called || std::find(before.begin(), before.end(), grenade.round.id) != before.end() ||
            away < grenadeHeardWithin ||
            (away < grenadeSeenWithin &&
             field.terrain.clear(self.eye(), grenade.position().raised(0.1F), Medium::Solid))) {
            noticed_.add(grenade.round.id);
        }
    }
}

} // namespace sandtable
