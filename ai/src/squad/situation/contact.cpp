#include "squad/situation/contact.hpp"

namespace sandtable::ai {
namespace {

constexpr Seconds freshNews = 1;
constexpr float makeWithin = 1.45F;
constexpr float keepWithin = 1.9F;

bool countsAsContact(const Context& ctx, const Soldier& member, const Threat& threat, Metres away,
                     bool engaged) {
    if (threat.vacated || ctx.since(threat.updated) >= freshNews) {
        return false;
    }
    const Metres range = ctx.tuning.engageRange * (engaged ? keepWithin : makeWithin);
    // Gunfire from behind a wall is somebody else's fight until it is close, and on this storey.
    const bool matters = ctx.since(threat.lastSeen) < freshNews || engaged
                             ? away < range
                             : away < range / 3 && separation(member.position(), threat.position()) <= away;
    return ctx.since(member.lastUnderFire()) < freshNews ||
           (matters && (engaged || !threat.notYet(ctx, away)));
}

} // namespace

void Contact::think(const Context& ctx, const Party& party) {
    std::optional<Metres> nearest;
    for (const Soldier* member : party.members) {
        for (const Threat& threat : member->memory().threats()) {
            if (engaged_ && nearest) {
                break; // Only a first contact needs the nearest.
            }
            const Metres away = length(threat.position() - member->position());
            if (countsAsContact(ctx, *member, threat, away, engaged_)) {
                nearest = std::min(nearest.value_or(away), away);
            }
        }
    }
    if (nearest) {
        if (!engaged_) {
            began_ = ctx.now;
            firstMade_ = ctx.since(latest_) > ctx.tuning.memoryTime ? ctx.now : firstMade_;
            openingRange_ = std::min(*nearest, ctx.tuning.engageRange);
        }
        latest_ = ctx.now;
    }
    engaged_ = ctx.since(latest_) < ctx.tuning.contactTime && party.nearestThreat(party.centre()) != nullptr;
}

Metres Contact::wantedRange(const Context& ctx, Seconds patience) const {
    const Metres closest = ctx.tuning.neutralDepth + ctx.tuning.enemyPadding + 4;
    return std::max(openingRange_ - ctx.tuning.closingRate * std::max(ctx.since(began_) - patience, 0.0F),
                    closest);
}

} // namespace sandtable::ai
