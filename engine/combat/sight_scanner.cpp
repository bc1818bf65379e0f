#include "engine/combat/sight_scanner.hpp"
#include <utility>

namespace sandtable {
namespace {

/// No shot is heard from farther away than this, however loud.
constexpr Metres farthestSound = 150;
/// Once he has seen anyone, he tries only so many for each that he can attend to.
constexpr std::size_t triesForEach = 2;
/// Putting more in order would cost more than to look at them.
constexpr std::size_t mostSorted = 24;

float visibilityOf(const Battlefield& field, Vec3 eye, const Combatant& other, Screens& screens) {
    constexpr std::array shares{0.0F, 0.4F, 0.7F, 1.0F};
    const Metres height = other.height();
    const std::array heights{height - physique.eyeDrop, height * 0.5F, height * 0.15F};
    if (other.lurking && distance(eye.xy(), other.position()) > field.mechanicsOf(other).lurkRange) {
        return 0;
    }
    if (!field.clouds.empty() && clearOfSmoke(field.clouds, field.tick, eye, other.eye()) < 1) {
        return 0;
    }
    return shares[field.terrain.heightsInSight(eye, other.body.position, heights, screens)];
}

/// Whether a noise that would be heard on open ground gets there. Sound goes round walls, but a floor muffles
/// it, and so does a shut door on every way between them.
bool carries(const Battlefield& field, const Combatant& listener, const Combatant& source, Metres noise) {
    if (!field.terrain.layered()) {
        return true;
    }
    const Vec3 offset = source.body.position - listener.body.position;
    const bool parted = source.airspace != listener.airspace || std::abs(offset.z) > headroom;
    return length(offset) < noise * field.mechanicsOf(listener).muffleShare ||
           (length(offset) < noise &&
            (!parted || field.terrain.clear(listener.eye(), source.eye(), Medium::Solid)));
}

} // namespace

void SightScanner::look(const Battlefield& field, const Combatant& self, View& view) {
    const Mechanics& mechanics = field.mechanicsOf(self);
    // A scope trades breadth for range, for one who stands still to use it.
    const float scope = length(self.body.velocity) < 0.5F ? std::sqrt(self.arms.zoom()) : 1;
    facing_ = ai::direction(self.body.facing);
    sightRange_ = mechanics.sightRange * scope;
    awareRadius_ = mechanics.awareRadius;
    edgeOfView_ = ai::direction(mechanics.fieldOfView / 2 / scope).x;
    attention_ = self.driven ? widestAttention
                             : std::min(static_cast<std::size_t>(mechanics.attention), widestAttention);
    triesLeft_ = attention_ * triesForEach * (self.driven ? 10 : 1);
    candidates_.clear();
    heard_.clear();
    view.seen.clear();

    const Metres farthest = std::max(sightRange_, farthestSound);
    Metres near = -1;
    Metres far = view.reach > 0 ? view.reach * 1.1F + 1 : farthest;
    view.reach = 0;
    while (near < (heard_.size() < attention_ ? farthest : std::max(sightRange_, awareRadius_))) {
        const std::size_t examined = candidates_.size();
        gather(field, self, near, std::min(far, farthest));
        if (examine(field, self, view, std::span(candidates_).subspan(examined))) {
            return;
        }
        near = std::exchange(far, std::max(far * 2, sightRange_));
    }
    findBodies(field, self, view);
}

void SightScanner::gather(const Battlefield& field, const Combatant& self, Metres near, Metres far) {
    // Who passes is a toss-up, so this first sieve has no branch.
    inRange_.resize(field.crowd.size() + 1);
    std::size_t count = 0;
    const Vec2 here = self.position();
    const float least = near * std::abs(near);
    // Once he has heard enough, only what is before his eyes can matter.
    const bool eyesOnly = heard_.size() >= attention_ && near >= awareRadius_ && edgeOfView_ >= 0;
    const float ahead = eyesOnly ? edgeOfView_ * near : -far;
    field.crowd.forEachIn(around(here, far), [&](const Presence& other) {
        const float squared = dot(other.position - here, other.position - here);
        inRange_[count] = &other;
        count += static_cast<std::size_t>(other.side != self.side) &
                 static_cast<std::size_t>(other.side.value != 0) & static_cast<std::size_t>(squared > least) &
                 static_cast<std::size_t>(squared <= far * far) &
                 static_cast<std::size_t>(dot(other.position - here, facing_) >= ahead);
    });
    for (const Presence* other : std::span(inRange_).first(count)) {
        const Metres away = distance(here, other->position);
        const Candidate candidate{other->id,
                                  away,
                                  inField(other->position - here, away),
                                  away < std::min(other->noise, farthestSound),
                                  other->body,
                                  other->noise};
        if (candidate.inField || candidate.audible) {
            candidates_.push_back(candidate);
        }
    }
}

void SightScanner::putInOrder(std::span<const Candidate> candidates) {
    // A distance is never negative, so its bits sort as it does.
    order_.clear();
    for (std::size_t i = 0; i < candidates.size(); ++i) {
        order_.push_back(std::uint64_t{std::bit_cast<std::uint32_t>(candidates[i].away)} << 32U | i);
    }
    if (triesLeft_ > 0) {
        const auto sorted = order_.begin() + static_cast<std::ptrdiff_t>(std::min(order_.size(), mostSorted));
        std::nth_element(order_.begin(), sorted, order_.end());
        std::sort(order_.begin(), sorted);
    }
}

bool SightScanner::examine(const Battlefield& field, const Combatant& self, View& view,
                           std::span<Candidate> candidates) {
    const Vec3 eye = self.lurking ? physique.eye(self.body.position, ai::Stance::Stand) : self.eye();
    putInOrder(candidates);
    for (const std::uint64_t key : order_) {
        Candidate& candidate = candidates[static_cast<std::uint32_t>(key)];
        if (candidate.body || (!candidate.inField && heard_.size() >= attention_)) {
            continue;
        }
        const Combatant& other = field.soldier(candidate.id);
        candidate.body = !other.alive();
        if (candidate.body) {
            continue;
        }
        // A neutral has eyes for nobody, and minds only what he hears.
        const float visibility =
            candidate.inField && self.side ? visibilityOf(field, eye, other, view.screens) : 0;
        triesLeft_ -= static_cast<std::size_t>(candidate.inField && triesLeft_ > 0);
        candidate.result = SightResult::Blocked;
        if (visibility > 0) {
            candidate.result = SightResult::Seen;
            view.seen.add({candidate.id, visibility});
        } else if (candidate.audible && heard_.size() < attention_ &&
                   carries(field, self, other, candidate.noise)) {
            heard_.add({candidate.id, 0});
        }
        const bool enough = view.seen.size() >= attention_ || (triesLeft_ == 0 && !view.seen.empty());
        if (view.reach == 0 && (enough || triesLeft_ == 0)) {
            view.reach = candidate.away;
        }
        if (enough) {
            return true;
        }
    }
    return false;
}

void SightScanner::findBodies(const Battlefield& field, const Combatant& self, View& view) {
    for (const Candidate& candidate : candidates_) {
        if (candidate.body && candidate.inField && triesLeft_ > 0 && !view.seen.full()) {
            --triesLeft_;
            if (field.terrain.heightsInSight(self.eye(), field.soldier(candidate.id).body.position,
                                             std::array{0.3F}, view.screens) > 0) {
                view.seen.add({candidate.id, 1});
            }
        }
    }
}

ai::FixedList<SightCheck, widestAttention> SightScanner::explain(const Battlefield& field,
                                                                 const Combatant& self) const {
    ai::FixedList<SightCheck, widestAttention> checks;
    const auto nearer = [](const SightCheck& a, const SightCheck& b) { return a.distance < b.distance; };
    field.crowd.forEachIn(
        around(self.position(), std::max(sightRange_, farthestSound)), [&](const Presence& other) {
            const Vec2 offset = other.position - self.position();
            const Metres away = length(offset);
            if (other.side && other.side != self.side &&
                (!checks.full() || away < checks[checks.size() - 1].distance) &&
                field.soldier(other.id).alive()) {
                const SightResult outside = away > sightRange_ ? SightResult::TooFar : SightResult::OutOfView;
                checks.addSorted({other.id, inField(offset, away) ? SightResult::TooMany : outside, away},
                                 nearer);
            }
        });
    for (SightCheck& check : checks) {
        const auto tried = std::find_if(candidates_.begin(), candidates_.end(),
                                        [&](const Candidate& c) { return c.id == check.enemy; });
        check.result = tried != candidates_.end() && tried->inField ? tried->result : check.result;
    }
    return checks;
}

} // namespace sandtable
