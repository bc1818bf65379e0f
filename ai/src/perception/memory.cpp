#include "perception/memory.hpp"
#include "perception/storeys.hpp"

namespace sandtable::ai {
namespace {

constexpr Metres maxUncertainty = 20;
/// Shifting between the hide and fire positions of one slot is not a move.
constexpr Metres stillRadius = 2;
/// A dead man's grenade may still be heard for so long.
constexpr Seconds lastEcho = 20;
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
    threats_.removeIf(
        [&](const Threat& threat) { return ctx.since(threat.updated) > ctx.tuning.memoryTime; });
    reindex();
}

void Memory::reindex() {
    ids_ = {};
    inView_ = 0;
    for (std::size_t i = 0; i < threats_.size(); ++i) {
        ids_[i] = threats_[i].id;
        inView_ |= threats_[i].inView() ? bits[i] : 0;
    }
}

Memory::Places Memory::placesOf(std::span<const Sighting> sightings) const {
    Places places = 0;
    for (const Sighting& sighting : sightings) {
        places |= placeOf(sighting.id);
    }
    return places;
}

void Memory::loseSight(std::size_t place) {
    threats_[place].visibility = 0;
    inView_ &= ~bits[place];
}

void Memory::see(const Context& ctx, const Sighting& sighting, Manner manner, Vec3 from) {
    if (sighting.body.health <= 0) {
        noteCasualty({sighting.id, ctx.now, false});
        return;
    }
    Threat* threat = existing(sighting.id);
    if (threat == nullptr) {
        revive(sighting.id, ctx.now);
        Threat fresh = newThreat(sighting.id, sighting.team, sighting.body.position, ctx.now);
        fresh.visibility = sighting.visibility;
        Remoteness remoteness;
        threat = admit(ctx, fresh, from, remoteness);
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
    threat->lastSeen = threat->knownAlive = ctx.now;
    threat->newsError = 0;
    threat->visibility = sighting.visibility;
    inView_ = threat->inView() ? inView_ | placeOf(threat->id) : inView_ & ~placeOf(threat->id);
    threat->source = BeliefSource::Seen;
    threat->manner = manner;
    threat->unarmed = !sighting.body.weapon;
    threat->vacated = false;
    trackStillness(*threat, ctx.now);
}

void Memory::hear(const Context& ctx, std::span<const Sound> sounds, Vec3 from) {
    Remoteness remoteness;
    for (const Sound& sound : sounds) {
        hear(ctx, sound, from, remoteness);
    }
}

void Memory::hear(const Context& ctx, const Sound& sound, Vec3 from, Remoteness& remoteness) {
    Threat* threat = existing(sound.id);
    if (threat == nullptr && sound.id) {
        Threat fresh = newThreat(sound.id, sound.team, sound.position, ctx.now);
        fresh.knownAlive = revive(sound.id, ctx.now + -lastEcho) ? ctx.now : Moment{};
        threat = knownDead(sound.id) ? nullptr : admit(ctx, fresh, from, remoteness);
    }
    if (threat == nullptr || threat->inView()) {
        return;
    }
    // A sound that fits the belief confirms it; moving it each time would make it jitter.
    const bool fits = !threat->vacated &&
                      groundDistance(threat->position(), sound.position) <= sound.uncertainty * 1.5F &&
                      atOneHeight(threat->position(), sound.position);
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

void Memory::learnFrom(const Context& ctx, const Memory& other, Vec3 from, News news) {
    for (const Casualty& casualty : other.casualties_) {
        noteCasualty(casualty);
    }
    const auto asTold = [](Threat threat, Moment lastSeen) {
        threat.visibility = 0;
        threat.source = BeliefSource::Told;
        threat.lastSeen = lastSeen;
        return threat;
    };
    FixedList<const Threat*, maxThreats> unknown;
    for (const Threat& theirs : other.threats_) {
        if (news == News::FirstHand && theirs.source == BeliefSource::Told && !theirs.vacated) {
            continue;
        }
        Threat* mine = existing(theirs.id);
        if (mine == nullptr) {
            unknown.add(&theirs);
        } else if (theirs.updated == mine->updated && mine->newsError <= theirs.newsError) {
            mine->vacated = mine->vacated || theirs.vacated;
        } else if (!mine->inView() &&
                   (theirs.uncertainty(ctx) < mine->uncertainty(ctx) || theirs.updated - mine->updated > 1)) {
            *mine = asTold(theirs, mine->lastSeen);
        }
    }
    Remoteness remoteness;
    for (const Threat* theirs : unknown) {
        if (revive(theirs->id, theirs->knownAlive) || !knownDead(theirs->id)) {
            admit(ctx, asTold(*theirs, {}), from, remoteness);
        }
    }
}

void Memory::adopt(const Context& ctx, std::span<const Belief> pooled, std::span<const Belief> own) {
    const auto about = [](std::span<const Belief> beliefs, SoldierId id) {
        const auto found =
            std::find_if(beliefs.begin(), beliefs.end(), [&](const Belief& b) { return b.id == id; });
        return found != beliefs.end() ? &*found : nullptr;
    };
    threats_.removeIf([&](const Threat& threat) { return about(pooled, threat.id) == nullptr; });
    reindex();
    for (const Belief& belief : pooled) {
        Threat* known = existing(belief.id);
        if (known == nullptr) {
            casualties_.removeIf([&](const Casualty& c) { return c.id == belief.id; });
            threats_.add(newThreat(belief.id, belief.team, belief.position, ctx.now));
        }
        Threat& threat = known != nullptr ? *known : *(threats_.end() - 1);
        const Belief* his = about(own, belief.id);
        const Moment updated = ctx.now + -belief.age;
        threat.vacated = threat.vacated && updated - threat.updated < ctx.dt / 2;
        threat.updated = threat.knownAlive = updated;
        threat.body.position = belief.position;
        threat.body.health = belief.health;
        threat.body.armour = belief.armour;
        threat.newsError = belief.uncertainty - ctx.tuning.uncertaintyGrowth * belief.age;
        threat.source = his != nullptr ? his->source : BeliefSource::Told;
        threat.visibility = his != nullptr && his->inView ? 1 : 0;
        threat.lastSeen = threat.inView() ? ctx.now : threat.lastSeen;
        trackStillness(threat, ctx.now);
    }
    reindex();
}

void Memory::forget(SoldierId id) {
    casualties_.removeIf([&](const Casualty& casualty) { return casualty.id == id; });
    threats_.removeIf([&](const Threat& threat) { return threat.id == id; });
    reindex();
}

void Memory::noteCasualty(const Casualty& casualty) {
    const bool tooOld = casualties_.full() && casualty.time <= casualties_[casualties_.size() - 1].time;
    if (tooOld || knownDead(casualty.id)) {
        return;
    }
    if (const Threat* threat = find(casualty.id); threat != nullptr && threat->knownAlive > casualty.time) {
        return;
    }
    casualties_.addSorted(casualty, [](const Casualty& a, const Casualty& b) { return a.time > b.time; });
    if (placeOf(casualty.id) != 0) {
        threats_.removeIf([&](const Threat& threat) { return threat.id == casualty.id; });
        reindex();
    }
}

void Memory::checkVacated(const Context& ctx, SoldierId id, const Body& owner) {
    Threat* threat = existing(id);
    if (threat == nullptr || threat->vacated || ctx.since(threat->updated) < 1.5F) {
        return;
    }
    const Vec2 offset = threat->position().xy() - owner.position.xy();
    const Vec2 toward = unit(offset);
    bool empty = arrivedAt(ctx, owner.position, threat->position(), 2);
    if (!empty && length(offset) < 40 && dot(toward, direction(owner.facing)) > 0.6F) {
        // He may have ducked, or stepped behind a corner, so the ground on both sides must show too.
        const Vec3 eye = ctx.physique.eye(owner.position, owner.stance);
        const Vec3 low = threat->position().raised(threat->physique(ctx).crouching / 2);
        const Vec2 side = perpendicular(toward) * 1.3F;
        const Inquiry rays(ctx.world);
        empty = ctx.world.clear(eye, low, LineKind::Sight) &&
                ctx.world.clear(eye, low.moved(side), LineKind::Sight) &&
                ctx.world.clear(eye, low.moved(-side), LineKind::Sight) && rays.answered();
    }
    threat->vacated = empty;
}

FixedList<Belief, maxThreats> Memory::beliefs(const Context& ctx) const {
    FixedList<Belief, maxThreats> all;
    for (const Threat& threat : threats_) {
        if (!threat.vacated) {
            all.add(threat.belief(ctx));
        }
    }
    return all;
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

Threat* Memory::admit(const Context& ctx, const Threat& threat, Vec3 from, Remoteness& remoteness) {
    if (threats_.add(threat)) {
        ids_[threats_.size() - 1] = threat.id;
        return threats_.end() - 1;
    }
    const auto rate = [&](const Threat& t) { return length(t.position() - from) + 4 * ctx.since(t.updated); };
    for (std::size_t i = remoteness.size(); i < maxThreats; ++i) {
        remoteness.add((inView_ & bits[i]) != 0 ? 0 : rate(threats_[i]));
    }
    auto worst =
        static_cast<std::size_t>(std::max_element(remoteness.begin(), remoteness.end()) - remoteness.begin());
    // An enemy in view gives way only to one in view who is clearly nearer.
    if (threat.inView() && remoteness[worst] <= 0) {
        worst = static_cast<std::size_t>(
            std::max_element(threats_.begin(), threats_.end(),
                             [&](const Threat& a, const Threat& b) { return rate(a) < rate(b); }) -
            threats_.begin());
        if (rate(threat) > 0.7F * rate(threats_[worst])) {
            return nullptr;
        }
    } else if (remoteness[worst] <= (threat.inView() ? 0 : rate(threat))) {
        return nullptr;
    }
    remoteness[worst] = rate(threat);
    ids_[worst] = threat.id;
    threats_[worst] = threat;
    return &threats_[worst];
}

bool Memory::revive(SoldierId id, Moment alive) {
    const std::size_t before = casualties_.size();
    casualties_.removeIf([&](const Casualty& c) { return c.id == id && c.time < alive; });
    return casualties_.size() < before;
}

bool Memory::knownDead(SoldierId id) const {
    return std::any_of(casualties_.begin(), casualties_.end(), [&](const Casualty& c) { return c.id == id; });
}

} // namespace sandtable::ai
