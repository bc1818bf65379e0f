#pragma once

#include "squad/manoeuvres/manoeuvre.hpp"

namespace sandtable::ai {

/// Takes the place of the line for men who are indoors with the enemy. Each fights from the cover that is
/// near him. Whoever moves is at a disadvantage there, so only two at a time go hunting for a shot, and the
/// wounded leave it to the fit.
class CloseFightManoeuvre : public ManoeuvreDefaults {
public:
    static constexpr const char* name = "close_fight";
    static constexpr bool allowedIn(SquadState state) { return keepsLine(state); }

    static ManoeuvreBid bid(const Context& ctx, const Situation& situation) {
        const bool any = situation.quarters.enemyInside() &&
                         std::ranges::any_of(situation.party.members,
                                             [&](const Soldier* s) { return indoors(ctx, situation, *s); });
        return any ? ManoeuvreBid{{{"under one roof with the enemy", 2.2F}}}
                   : ManoeuvreBid::decline("the fight is in the open");
    }

    static ManoeuvreResult lead(const Context& ctx, const Situation& situation, Crew& crew) {
        constexpr Seconds lull = 4;
        constexpr Seconds longestIdle = 10;
        const Crew::List men =
            crew.claimWhere([&](const Soldier& s) { return crew.had(s) || indoors(ctx, situation, s); });
        const bool quiet = std::ranges::none_of(
            men, [&](const Soldier* s) { return ctx.since(s->lastShotChance()) < lull; });
        const bool mayJoinHunt = std::ranges::count_if(men, [](const Soldier* s) {
                                     return s->detouring() && !s->inPosition();
                                 }) < 2;
        for (const Soldier* man : men) {
            MoveOrders& move = crew.move(*man);
            if (crew.isNew(*man)) {
                move.post(Role::Line,
                          {.anchor = man->station(), .reach = 5, .pace = Pace::Walk, .mayStay = true});
            }
            move.mayMove = quiet && !man->inCover();
            const auto fitter = [&](const Soldier* other) {
                return other->body().health > man->body().health * 1.2F;
            };
            move.mayHunt = !situation.holdsGround && (mayJoinHunt || !man->inPosition()) &&
                           std::ranges::count_if(men, fitter) < 2 &&
                           (quiet || ctx.since(man->lastShotChance()) > longestIdle);
        }
        return ManoeuvreResult::running(quiet ? "hunting for a shot" : "fighting from where they stand");
    }

private:
    static bool indoors(const Context& ctx, const Situation& situation, const Soldier& man) {
        return situation.quarters.inside() || ctx.ground.indoors(ctx, man.footing());
    }
};

} // namespace sandtable::ai
