#include "perception/memory.hpp"

namespace sandtable::ai {
namespace {

constexpr Metres maxUncertainty = 20;
/// Shifting between the hide and fire positions of one slot is not a move.
constexpr Metres stillRadius = 2;
constexpr float steadyAcceleration = 8; // m/s^2

void trackStillness(Threat& threat, Moment now) {
    if (distance(threat.restingAt, threat.position().xy()) > stillRadius) {
        threat.restingAt = threat.position().xy();
        threat.stillSince = now;
    }
}

Threat newThreat(SoldierId id, TeamId team, Vec3 position, Moment now) {
    Threat threat;
    threat.id = id;
    threat.team = team;
    threat.body.position = position;
    threat.updated = now;
    threat.stillSince = now;
    threat.restingAt = position.xy();
    threat.newsError = maxUncertainty;
    return threat;
}

} // namespace

Metres Threat::uncertainty(const Context& ctx) const {
    return std::min(newsError + ctx.tuning.uncertaintyGrowth * ctx.since(updated), maxUncertainty);
}

void Memory::age(const Context& ctx) {
    bool stale = false;
    for (Threat& threat : threats_) {
        threat.visibility = 0;
        stale = stale || ctx.since(threat.updated) > ctx.tuning.memoryTime;
    }
    if (stale) {
        threats_.removeIf(
            [&](const Threat& threat) { return ctx.since(threat.updated) > ctx.tuning.memoryTime; });
    }
}

void Memory::see(const Context& ctx, const Sighting& sighting, Manner manner, Vec3 from) {
    if (sighting.body.health <= 0) {
        noteCasualty({sighting.id, ctx.now, false});
        return;
    }
    Threat* threat = existing(sighting.id);
    if (threat == nullptr) {
        threat = admit(ctx, newThreat(sighting.id, sighting.team, sighting.body.position, ctx.now), from);
    }
    if (threat == nullptr) {
        return;
    }
    const bool followed = ctx.since(threat->lastSeen) < 1.5F * ctx.dt;
    // A start or a stop is over long before a shot arrives, so only a steady, gentle change counts.
    const Vec2 change = (sighting.body.velocity - threat->body.velocity) / ctx.dt;
    threat->acceleration = followed && length(change) < steadyAcceleration
                               ? mix(threat->acceleration, change, clamp01(ctx.dt / 0.3F))
                               : Vec2{};
    threat->body = sighting.body;
    threat->updated = ctx.now;
    threat->lastSeen = ctx.now;
    threat->newsError = 0;
    threat->visibility = sighting.visibility;
    threat->source = BeliefSource::Seen;
    threat->manner = manner;
    threat->unarmed = !sighting.body.weapon;
    threat->vacated = false;
    trackStillness(*threat, ctx.now);
}

void Memory::hear(const Context& ctx, const Sound& sound, Vec3 from) {
    Threat* threat = existing(sound.id);
    if (threat == nullptr && !knownDead(sound.id)) {
        threat = admit(ctx, newThreat(sound.id, sound.team, sound.position, ctx.now), from);
    }
    if (threat == nullptr || threat->inView()) {
        return;
    }
    // A sound that fits the belief confirms it; moving it each time would make it jitter.
    const bool fits =
        !threat->vacated && groundDistance(threat->position(), sound.position) <= sound.uncertainty * 1.5F;
    threat->newsError = fits ? std::min(threat->uncertainty(ctx), sound.uncertainty) : sound.uncertainty;
    if (!fits) {
        threat->body.position = sound.position;
    }
    threat->body.velocity = {};
    threat->updated = ctx.now;
    threat->source = BeliefSource::Heard;
    threat->vacated = false;
    trackStillness(*threat, ctx.now);
}

void Memory::learnFrom(const Context& ctx, const Memory& other, Vec3 from) {
    for (const Casualty& casualty : other.casualties_) {
        noteCasualty(casualty);
    }
    for (const Threat& theirs : other.threats_) {
        Threat told = theirs;
        told.visibility = 0;
        told.source = BeliefSource::Told;
        told.lastSeen = {};

        Threat* mine = existing(theirs.id);
        if (mine == nullptr) {
            if (!knownDead(theirs.id)) {
                admit(ctx, told, from);
            }
        } else if (theirs.updated == mine->updated && mine->newsError <= theirs.newsError) {
            mine->vacated = mine->vacated || theirs.vacated;
        } else if (!mine->inView() &&
                   (theirs.uncertainty(ctx) < mine->uncertainty(ctx) || theirs.updated - mine->updated > 1)) {
            told.lastSeen = mine->lastSeen;
            *mine = told;
        }
    }
}

void Memory::noteCasualty(const Casualty& casualty) {
    if (knownDead(casualty.id)) {
        return;
    }
    casualties_.addSorted(casualty, [](const Casualty& a, const Casualty& b) { return a.time > b.time; });
    threats_.removeIf([&](const Threat& threat) { return threat.id == casualty.id; });
}

void Memory::checkVacated(const Context& ctx, SoldierId id, const Body& owner) {
    Threat* threat = existing(id);
    if (threat == nullptr || threat->vacated || ctx.since(threat->updated) < 1.5F) {
        return;
    }
    const Vec2 offset = threat->position().xy() - owner.position.xy();
    const Vec2 toward = unit(offset);
    bool empty = length(offset) < 2;
    if (!empty && length(offset) < 40 && dot(toward, direction(owner.facing)) > 0.6F) {
        // He may have ducked, or stepped behind a corner, so the ground on both sides must show too.
        const Vec3 eye = ctx.physique.eye(owner.position, owner.stance);
        const Vec3 low = threat->position().raised(ctx.physique.crouching / 2);
        const Vec2 side = perpendicular(toward) * 1.3F;
        empty = ctx.world.clear(eye, low, LineKind::Sight) &&
                ctx.world.clear(eye, low.moved(side), LineKind::Sight) &&
                ctx.world.clear(eye, low.moved(-side), LineKind::Sight);
    }
    threat->vacated = empty;
}

const Threat* Memory::find(SoldierId id) const {
    const auto* found =
        std::find_if(threats_.begin(), threats_.end(), [&](const Threat& t) { return t.id == id; });
    return found == threats_.end() ? nullptr : found;
}

Moment Memory::latestNews() const {
    Moment latest;
    for (const Threat& threat : threats_) {
        if (!threat.vacated) {
            latest = std::max(latest, threat.updated);
        }
    }
    return latest;
}

Threat* Memory::existing(SoldierId id) {
    const Threat* found = find(id);
    return found == nullptr ? nullptr : threats_.data() + (found - threats_.data());
}

Threat* Memory::admit(const Context& ctx, const Threat& threat, Vec3 from) {
    if (threats_.add(threat)) {
        return threats_.end() - 1;
    }
    const auto remoteness = [&](const Threat& t) {
        return groundDistance(from, t.position()) + 4 * ctx.since(t.updated);
    };
    Threat* worst = std::max_element(threats_.begin(), threats_.end(), [&](const Threat& a, const Threat& b) {
        return remoteness(a) < remoteness(b);
    });
    if (remoteness(*worst) <= remoteness(threat)) {
        return nullptr;
    }
    *worst = threat;
    return worst;
}

bool Memory::knownDead(SoldierId id) const {
    return std::any_of(casualties_.begin(), casualties_.end(), [&](const Casualty& c) { return c.id == id; });
}

} // namespace sandtable::ai
