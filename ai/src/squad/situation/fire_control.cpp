#include "squad/situation/fire_control.hpp"
#include "squad/situation/zones.hpp"

namespace sandtable::ai {

namespace {

constexpr Seconds justNow = 1;

bool firedOn(const Context& ctx, const Party& party) {
    const auto fell = [&](const Casualty& c) { return c.friendly && ctx.since(c.time) < justNow; };
    return party.underFire(ctx, justNow) || std::ranges::any_of(party.memory.casualties(), fell) ||
           (party.escort != nullptr && ctx.since(party.escort->leader.lastUnderFire()) < justNow);
}

/// Whether he can see an alert enemy who faces him from within so far.
bool spotted(const Soldier& soldier, Metres range) {
    bool found = false;
    soldier.memory().forEachInView([&](const Threat& threat) {
        const Vec3 offset = soldier.position() - threat.position();
        found = found || (threat.manner.alert && length(offset) < range &&
                          dot(unit(offset.xy()), direction(threat.body.facing)) > 0.25F);
    });
    return found;
}

bool anyoneSpotted(std::span<const Soldier* const> soldiers, Metres range) {
    return std::ranges::any_of(soldiers, [&](const Soldier* s) { return spotted(*s, range); });
}

/// With no kill zone, it is when the enemy has come near.
bool trapIsFull(const Context& ctx, const Party& party) {
    bool anyKillZone = false;
    for (const ZoneId id : party.def.zones) {
        const Zone& zone = ctx.zones[id.index()];
        anyKillZone = anyKillZone || !zone.killZone.empty();
        if (enemyInKillZone(ctx, party, zone)) {
            return true;
        }
    }
    const Threat* threat = anyKillZone ? nullptr : party.nearestThreat(party.middle());
    return threat != nullptr && ctx.since(threat->updated) < justNow &&
           separation(threat->position(), party.middle()) < ctx.tuning.ambushRange;
}

bool leaderIsSeen(const Context& ctx, const Party& party) {
    const auto inAction = [&](const Soldier* s) {
        return ctx.since(std::max(s->lastFired(), s->lastUnderFire())) < justNow;
    };
    return std::ranges::any_of(party.escort->company, inAction) ||
           anyoneSpotted(party.escort->company, ctx.tuning.noticeRange) ||
           anyoneSpotted(party.members, ctx.tuning.noticeRange);
}

bool cueToFire(const Context& ctx, const Party& party) {
    switch (party.def.fire) {
    case FireDiscipline::Free:
        return party.escort != nullptr && (firedOn(ctx, party) || leaderIsSeen(ctx, party));
    case FireDiscipline::Return: return firedOn(ctx, party);
    case FireDiscipline::Ambush:
        return firedOn(ctx, party) || trapIsFull(ctx, party) ||
               anyoneSpotted(party.members, ctx.tuning.foundRange);
    case FireDiscipline::Hold: break;
    }
    return false;
}

} // namespace

bool FireControl::think(const Context& ctx, const Party& party) {
    if (cueToFire(ctx, party)) {
        lastCue_ = ctx.now;
        return !std::exchange(free_, true);
    }
    free_ = free_ && ctx.since(std::max(lastCue_, party.memory.latestNews())) < ctx.tuning.calmTime;
    return false;
}

Reason FireControl::holds(const SquadDef& def, bool escorting) const {
    if (def.control == Control::Civilian) {
        return Reason::Civilian;
    }
    if (free_) {
        return Reason::None;
    }
    switch (def.fire) {
    case FireDiscipline::Return: return Reason::NotFiredOn;
    case FireDiscipline::Hold: return Reason::HoldingFire;
    case FireDiscipline::Ambush: return Reason::LyingInWait;
    case FireDiscipline::Free: break;
    }
    return escorting ? Reason::KeepingQuiet : Reason::None;
}

} // namespace sandtable::ai
