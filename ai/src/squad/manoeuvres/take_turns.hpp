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
            all.size() == 1 || XP(7, 0) > 0 || std::any_of(all.begin(), all.end(), [&](const Soldier* s) {
                return unnoticed(s) && s->inPosition() && ctx.since(s->lastShotChance()) < 4;
            });
        const bool needed = std::any_of(all.begin(), all.end(), drawsFire) ||
                            std::any_of(all.begin(), all.end(), seesEnemyInTheOpen);
        for (const Soldier* member : crew.claimAll()) {
            const Exposure unbothered = (needed || (all.size() > 1 && XP(6, 0) > 0)) && unnoticed(member)
                                            ? Exposure::Firing
                                            : Exposure::Free;
            crew.fire(*member).exposure = answered && drawsFire(member) ? Exposure::Hidden : unbothered;
        }
        if (all.size() > 1 && XP(2, 0) > 0) {
            shareTargets(ctx, crew);
        }
        return ManoeuvreResult::running(needed ? "answering for each other" : "nobody draws fire");
    }

private:
    /// Gives each enemy who is shooting one man to keep him down, so that none is left to aim at his leisure.
    static void shareTargets(const Context& ctx, Crew& crew) {
        FixedList<SoldierId, maxThreats> taken;
        for (const Soldier* member : crew.claimAll()) {
            FireOrders& fire = crew.fire(*member);
            const Threat* best = nullptr;
            float most = 0;
            for (const Threat& threat : member->memory().threats()) {
                if (threat.vacated || ctx.since(threat.lastSeen) > 4 || fire.holds()) {
                    continue;
                }
                const auto others = static_cast<float>(std::ranges::count(taken, threat.id));
                const float worth = 30 / (15 + length(threat.position() - member->position())) +
                                    (threat.inView() ? 1 + threat.visibility : 0) +
                                    (threat.id == fire.assigned ? 0.4F : 0) + XP(3, -0.6F) * others -
                                    XP(4, 0) * threat.body.suppression;
                if (best == nullptr || worth > most) {
                    best = &threat;
                    most = worth;
                }
            }
            fire.assigned = best != nullptr ? best->id : SoldierId{};
            fire.pins = XP(5, 0) > 0;
            taken.add(fire.assigned);
        }
    }

    static bool seesEnemyInTheOpen(const Soldier* soldier) {
        bool found = false;
        soldier->memory().forEachInView(
            [&](const Threat& threat) { found = found || threat.visibility > 0.9F; });
        return found;
    }
};

} // namespace sandtable::ai
