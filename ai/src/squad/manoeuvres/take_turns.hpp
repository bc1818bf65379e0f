#pragma once

#include "squad/manoeuvres/manoeuvre.hpp"

namespace sandtable::ai {

/// A man who draws fire keeps down, while those who do not stay up and answer it. One who is alone ducks too,
/// and waits for the fire to slacken.
class TakeTurnsManoeuvre : public ManoeuvreDefaults {
public:
    static constexpr const char* name = "take_turns";
    static constexpr OrderPart part = OrderPart::Fire;
    static constexpr bool allowedIn(SquadState state) { return fighting(state); }

    static ManoeuvreBid bid(const Context& /*ctx*/, const Situation& /*situation*/) {
        return {{{"in contact", 1}}};
    }

    static ManoeuvreResult lead(const Context& ctx, const Situation& situation, Crew& crew) {
        const std::span<const Soldier* const> all = situation.party.members;
        const auto drawsFire = [&](const Soldier* s) {
            return s->body().suppression > ctx.tuning.drawsFireAbove;
        };
        const auto unnoticed = [&](const Soldier* s) {
            return !drawsFire(s) && ctx.since(s->lastUnderFire()) > 0.6F;
        };
        const bool answered =
            all.size() == 1 || std::any_of(all.begin(), all.end(), [&](const Soldier* s) {
                return unnoticed(s) && s->inPosition() && ctx.since(s->lastShotChance()) < 4;
            });
        const bool needed = std::any_of(all.begin(), all.end(), drawsFire) ||
                            std::any_of(all.begin(), all.end(), seesEnemyInTheOpen);
        for (const Soldier* member : crew.claimAll()) {
            const Exposure unbothered = needed && unnoticed(member) ? Exposure::Firing : Exposure::Free;
            crew.fire(*member).exposure = answered && drawsFire(member) ? Exposure::Hidden : unbothered;
        }
        return ManoeuvreResult::running(needed ? "answering for each other" : "nobody draws fire");
    }

private:
    static bool seesEnemyInTheOpen(const Soldier* soldier) {
        bool found = false;
        soldier->memory().forEachInView(
            [&](const Threat& threat) { found = found || threat.visibility > 0.9F; });
        return found;
    }
};

} // namespace sandtable::ai
