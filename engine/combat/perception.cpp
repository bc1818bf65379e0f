#include "engine/combat/perception.hpp"

#include <utility>

namespace sandtable {
namespace {

constexpr Tick lookInterval = 6;
constexpr int looksPerLootCheck = 5;
/// A tracer divides the doubt about where a shot came from by this.
constexpr float tracerClarity = 4;
/// An enemy grenade is noticed once it is this near and in sight, or so near that it is heard to land.
constexpr Metres grenadeSeenWithin = 12;
constexpr Metres grenadeHeardWithin = 4;
/// No shot is heard from farther away than this, however loud.
constexpr Metres farthestSound = 150;

SightResult resultInField(bool room, float visibility) {
    if (!room) {
        return SightResult::TooMany;
    }
    return visibility > 0 ? SightResult::Seen : SightResult::Blocked;
}

SightResult resultOutOfField(Metres away, Metres sightRange) {
    return away > sightRange ? SightResult::TooFar : SightResult::OutOfView;
}

Metres noiseOf(const Battlefield& field, const Combatant& soldier) {
    const Mechanics& mechanics = field.mechanics();
    const float speed = length(soldier.body.velocity);
    Metres noise = 0;
    if (speed > mechanics.crouchSpeed + 0.1F) {
        noise = mechanics.footstepRange * (speed > mechanics.walkSpeed + 0.1F ? 1 : 0.5F);
    }
    return field.tick - soldier.lastShot < lookInterval ? std::max(noise, soldier.shotLoudness) : noise;
}

} // namespace

float visibilityOf(const Terrain& terrain, Vec3 eye, const Combatant& other) {
    const Vec3 feet = other.body.position;
    if (!other.alive()) {
        return terrain.clear(eye, feet.raised(0.3F), Medium::Solid) ? 1 : 0;
    }
    if (!terrain.clear(eye, other.eye(), Medium::Solid)) {
        return 0;
    }
    if (!terrain.clear(eye, feet.raised(other.height() * 0.5F), Medium::Solid)) {
        return 0.4F;
    }
    return terrain.clear(eye, feet.raised(other.height() * 0.15F), Medium::Solid) ? 1 : 0.7F;
}

ai::Senses Perception::sense(const Battlefield& field, Combatant& self) {
    sounds_.clear();
    if (!nextLook_) {
        nextLook_ = field.tick + static_cast<Tick>(self.random.next() % lookInterval);
    }
    for (const NearMiss& miss : self.shotAtBy) {
        if (field.soldier(miss.shooter).alive()) {
            hear(field, self, field.soldier(miss.shooter), miss.tracer ? tracerClarity : 1);
        }
    }
    self.shotAtBy.clear();

    // Whoever has just fallen in view is reported once more, before a new look can lose him behind his cover.
    const bool sawDeath = std::any_of(seen_.begin(), seen_.end(),
                                      [&](const Seen& s) { return field.soldier(s.id).died == field.tick; });
    if (field.tick >= *nextLook_ && !sawDeath) {
        *nextLook_ += lookInterval;
        look(field, self);
        noticeGrenades(field, self);
        if (looks_++ % looksPerLootCheck == 0) {
            noticeLoot(field, self);
        }
    }
    seen_.removeIf([&](const Seen& seen) { return field.soldier(seen.id).removed; });
    sightings_.clear();
    for (const Seen& seen : seen_) {
        const Combatant& other = field.soldier(seen.id);
        sightings_.add({other.id, other.team, other.body, seen.visibility});
    }
    seen_.removeIf([&](const Seen& seen) { return !field.soldier(seen.id).alive(); });

    hazards_.clear();
    for (const Projectile& grenade : noticed_.empty() ? std::span<const Projectile>() : field.projectiles) {
        if (std::find(noticed_.begin(), noticed_.end(), grenade.round.id) != noticed_.end()) {
            hazards_.add({grenade.path.back(), field.rules.mode(grenade.round.weapon).blastRadius});
        }
    }
    loot_.removeIf([&](const ai::Loot& loot) {
        const Pickup* pickup = field.pickup(loot.id);
        return pickup == nullptr || !pickup->there(field.tick);
    });
    const Arms& arms = self.arms;
    return {self.id,
            self.body,
            arms.inventory().carried(),
            arms.inventory().limit(),
            arms.status().hand.mode,
            arms.status().state,
            arms.recoil(),
            std::exchange(self.damageTaken, 0.0F),
            sightings_,
            sounds_,
            hazards_,
            loot_};
}

void Perception::look(const Battlefield& field, Combatant& self) {
    const Mechanics& mechanics = field.mechanics();
    const Vec2 facing = ai::direction(self.body.facing);
    // A scope trades breadth for range, for one who stands still to use it.
    const float scope = length(self.body.velocity) < 0.5F ? std::sqrt(self.arms.zoom()) : 1;
    const Metres sightRange = mechanics.sightRange * scope;
    const float edgeOfView = ai::direction(mechanics.fieldOfView / 2 / scope).x;
    seen_.clear();
    checks_.clear();
    field.crowd.forEachIn(around(self.position(), std::max(sightRange, farthestSound)), [&](SoldierId id) {
        const Combatant& other = field.soldier(id);
        if (other.team == self.team) {
            return;
        }
        const Vec2 offset = other.position() - self.position();
        const Metres away = length(offset);
        const bool inField =
            away <= mechanics.awareRadius || (away <= sightRange && dot(offset, facing) >= edgeOfView * away);
        // A body on the ground never keeps a living enemy out of the list.
        const Metres rank = other.alive() ? away : away + sightRange;
        const bool room = !seen_.full() || rank < seen_[seen_.size() - 1].distance;
        const float visibility = inField && room ? visibilityOf(field.terrain, self.eye(), other) : 0;
        if (field.explains && other.alive()) {
            const SightResult result =
                inField ? resultInField(room, visibility) : resultOutOfField(away, sightRange);
            checks_.addSorted({id, result, away}, [](const SightCheck& a, const SightCheck& b) {
                return a.distance < b.distance;
            });
        }
        if (visibility > 0) {
            seen_.addSorted({id, visibility, rank},
                            [](const Seen& a, const Seen& b) { return a.distance < b.distance; });
        } else if (other.alive() && away < std::min(noiseOf(field, other), farthestSound)) {
            hear(field, self, other);
        }
    });
}

void Perception::hear(const Battlefield& field, Combatant& self, const Combatant& source, float clarity) {
    const Metres doubt =
        0.5F + field.mechanics().hearingError * distance(self.position(), source.position()) / clarity;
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
    const Metres range = field.mechanics().lootRange;
    const auto away = [&](const ai::Loot& loot) { return distance(loot.position.xy(), self.position()); };
    field.pickupGrid.forEachIn(around(self.position(), range), [&](PickupId id) {
        const Pickup& pickup = *field.pickup(id);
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
        if (!mode.grenade() || grenade.path.back().z < 0 ||
            distance(grenade.path.back().xy(), self.position()) > mode.blastRadius + grenadeSeenWithin) {
            continue;
        }
        const Metres away = length(grenade.position() - self.eye());
        const bool called = field.soldier(grenade.round.shooter).team == self.team;
        if (called || std::find(before.begin(), before.end(), grenade.round.id) != before.end() ||
            away < grenadeHeardWithin ||
            (away < grenadeSeenWithin &&
             field.terrain.clear(self.eye(), grenade.position().raised(0.1F), Medium::Solid))) {
            noticed_.add(grenade.round.id);
        }
    }
}

} // namespace sandtable
