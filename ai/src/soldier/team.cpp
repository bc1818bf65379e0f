#include "soldier/team.hpp"

namespace sandtable::ai {
namespace {

/// Soldiers this near to a thrower hear him call his grenade.
constexpr Metres earshot = 30;

constexpr auto byX = [](const auto& a, const auto& b) {
    return a.position.x != b.position.x ? a.position.x < b.position.x : a.id < b.id;
};

} // namespace

void Team::finishRoll() {
    std::sort(comrades_.begin(), comrades_.end(), byX);
}

void Team::claim(const Claim& claim) {
    release(claim.id);
    claims_.insert(std::upper_bound(claims_.begin(), claims_.end(), claim, byX), claim);
}

void Team::release(SoldierId id) {
    std::erase_if(claims_, [&](const Claim& claim) { return claim.id == id; });
}

bool Team::anyoneNear(Vec2 point, Metres radius, SoldierId except) const {
    const auto near = [&](const auto& other) {
        return other.id != except && distance(other.position, point) < radius;
    };
    const std::span<const Comrade> comrades = comradesAcross(around(point, radius));
    const std::span<const Claim> claims = claimsAcross(around(point, radius));
    return std::any_of(comrades.begin(), comrades.end(), near) ||
           std::any_of(claims.begin(), claims.end(), near);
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
