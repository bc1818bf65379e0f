#include "soldier/team.hpp"
#include <tuple>

namespace sandtable::ai {
namespace {

/// Soldiers this near to a thrower hear him call his grenade.
constexpr Metres earshot = 30;

} // namespace

void Team::reserve(std::size_t soldiers) {
    roll_.reserve(soldiers);
    if (soldiers > claims_.capacity()) {
        claims_.reserve(2 * soldiers);
        throws_.reserve(2 * soldiers);
    }
}

void Team::claim(const Claim& claim) {
    release(claim.id);
    const Filed filed{claim, bandOf(claim.position.y)};
    const auto before = [](const Filed& a, const Filed& b) {
        return std::tie(a.band, a.position.x, a.id) < std::tie(b.band, b.position.x, b.id);
    };
    claims_.insert(std::upper_bound(claims_.begin(), claims_.end(), filed, before), filed);
}

void Team::release(SoldierId id) {
    std::erase_if(claims_, [&](const Claim& claim) { return claim.id == id; });
}

bool Team::anyoneNear(Vec2 point, Metres radius, SoldierId except) const {
    bool found = false;
    const auto check = [&](const auto& other) {
        found = found || (other.id != except && distance(other.position, point) < radius);
    };
    roll_.forEachIn(around(point, radius), check);
    forEachClaimIn(around(point, radius), check);
    return found;
}

void Team::noteThrow(const Context& ctx, Vec2 from) {
    std::erase_if(throws_, [&](const Throw& t) { return ctx.since(t.time) >= ctx.tuning.grenadeInterval; });
    throws_.push_back({from, ctx.now});
}

bool Team::threwRecently(const Context& ctx, Vec2 near) const {
    return std::any_of(throws_.begin(), throws_.end(), [&](const Throw& t) {
        return ctx.since(t.time) < ctx.tuning.grenadeInterval && distance(t.from, near) < earshot;
    });
}

} // namespace sandtable::ai
