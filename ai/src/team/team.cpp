#include "team/team.hpp"
#include <tuple>

namespace sandtable::ai {
namespace {

/// Soldiers this near to a thrower hear him call his grenade.
constexpr Metres earshot = 30;
/// After a throw that came to nothing, the wait is only long enough to keep him from juggling his weapons.
constexpr Seconds lobRetry = 2;

} // namespace

void Team::reserve(std::size_t soldiers) {
    allies_.reserve(soldiers);
    if (soldiers > claims_.capacity()) {
        claims_.reserve(2 * soldiers);
        throws_.reserve(2 * soldiers);
        fetches_.reserve(2 * soldiers);
        queues_.reserve(2 * soldiers);
    }
}

bool Team::filedBefore(const Filed& a, const Filed& b) {
    return std::tie(a.band, a.position.x, a.id) < std::tie(b.band, b.position.x, b.id);
}

void Team::claim(const Claim& claim) {
    std::erase_if(claims_, [&](const Claim& old) { return old.id == claim.id; });
    const Filed filed{claim, bandOf(claim.position.y)};
    claims_.insert(std::upper_bound(claims_.begin(), claims_.end(), filed, filedBefore), filed);
}

bool Team::settle(const Context& ctx, SoldierId id, const Requests& requests) {
    if (requests.lobDropped) {
        for (Throw& each : throws_) {
            each.time = each.by == id ? std::min(each.time, ctx.now + (lobRetry - ctx.tuning.grenadeInterval))
                                      : each.time;
        }
    }
    if (requests.lobFrom && !recentThrower(ctx, *requests.lobFrom)) {
        std::erase_if(throws_,
                      [&](const Throw& t) { return ctx.since(t.time) >= ctx.tuning.grenadeInterval; });
        throws_.push_back({id, *requests.lobFrom, ctx.now});
    }
    if (requests.passage) {
        queues_.renew(ctx, id, *requests.passage);
    }
    if (requests.pickup) {
        std::erase_if(fetches_, [&](const Fetch& fetch) { return fetch.by == id; });
        if (*requests.pickup && !fetcherOf(*requests.pickup)) {
            fetches_.push_back({id, *requests.pickup});
        }
    }
    if (requests.spot && requests.spotMustBeFree && spotTaken(requests.spot->position, id)) {
        return false;
    }
    if (requests.spot) {
        claim(*requests.spot);
    }
    return true;
}

void Team::release(SoldierId id) {
    std::erase_if(claims_, [&](const Claim& claim) { return claim.id == id; });
    std::erase_if(fetches_, [&](const Fetch& fetch) { return fetch.by == id; });
}

bool Team::spotTaken(Vec3 point, SoldierId except) const {
    bool taken = false;
    forEachClaimIn(around(point.xy(), personalSpace), [&](const Claim& claim) {
        taken = taken || (claim.id != except && separation(claim.position, point) < personalSpace);
    });
    return taken;
}

bool Team::anyoneNear(const Context& ctx, Vec3 point, Metres radius, SoldierId except) const {
    bool found = false;
    const auto check = [&](const auto& other) {
        const Vec3 feet = other.position;
        const Vec3 nearest{feet.xy(), std::clamp(point.z, feet.z, feet.z + ctx.commonPhysique.standing)};
        found = found ||
                (other.id != except && length(nearest - point) < radius && !floorBetween(ctx, point, feet));
    };
    allies_.forEachIn(around(point.xy(), radius), check);
    forEachClaimIn(around(point.xy(), radius), check);
    return found;
}

bool Team::anyoneExposedTo(const Context& ctx, Vec3 blast, Metres radius, SoldierId except) const {
    bool found = false;
    const auto check = [&](const auto& other) {
        const Vec3 head = ctx.commonPhysique.eye(other.position, Stance::Stand);
        found = found || (other.id != except && length(other.position - blast) < radius &&
                          ctx.world.clear(blast.raised(0.2F), head, LineKind::Shot));
    };
    allies_.forEachIn(around(blast.xy(), radius), check);
    forEachClaimIn(around(blast.xy(), radius), check);
    return found || (neutrals_ != nullptr && neutrals_->anyoneExposedTo(ctx, blast, radius, except));
}

SoldierId Team::recentThrower(const Context& ctx, Vec2 near) const {
    const auto found = std::find_if(throws_.begin(), throws_.end(), [&](const Throw& t) {
        return ctx.since(t.time) < ctx.tuning.grenadeInterval && distance(t.from, near) < earshot;
    });
    return found != throws_.end() ? found->by : SoldierId{};
}

SoldierId Team::fetcherOf(PickupId pickup) const {
    const auto found = std::find_if(fetches_.begin(), fetches_.end(),
                                    [&](const Fetch& fetch) { return fetch.pickup == pickup; });
    return found != fetches_.end() ? found->by : SoldierId{};
}

} // namespace sandtable::ai
