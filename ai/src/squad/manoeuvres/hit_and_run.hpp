#pragma once

#include "positions/placement.hpp"
#include "squad/manoeuvres/manoeuvre.hpp"
#include "squad/situation/rally.hpp"

namespace sandtable::ai {

/// After a few seconds of firing they all run out of sight and round the enemy, to come at him again from
/// another side.
class HitAndRunManoeuvre : public ManoeuvreDefaults {
public:
    static constexpr const char* name = "hit_and_run";
    static constexpr float usualWeight = 0;
    static constexpr bool allowedIn(SquadState state) {
        return keepsLine(state) || state == SquadState::Search;
    }

    ManoeuvreBid bid(const Context& ctx, const Situation& situation) {
        const Party& party = situation.party;
        if (hideaway_) {
            return {{{"under way", 4.2F}}};
        }
        if (!fighting(situation.state) || situation.holdsGround) {
            struck_.reset();
            return ManoeuvreBid::decline(situation.holdsGround ? "it has ground to hold"
                                                               : "it has nobody to strike");
        }
        const auto firing = [&](const Soldier* s) { return ctx.since(s->lastShotChance()) < 1; };
        if (!struck_ && std::ranges::any_of(party.members, firing)) {
            struck_ = ctx.now;
        }
        return struck_ && ctx.since(*struck_) > ctx.tuning.raidStrike
                   ? ManoeuvreBid{{{"has struck", 4.2F}}}
                   : ManoeuvreBid::decline("it is still striking");
    }

    ManoeuvreResult lead(const Context& ctx, const Situation& situation, Crew& crew) {
        constexpr Seconds longestRun = 14;
        const Crew::List members = crew.claimAll();
        if (!hideaway_) {
            struck_.reset();
            began_ = ctx.now;
            hideaway_ = chooseHideaway(ctx, situation);
            if (!hideaway_) {
                return ManoeuvreResult::failed(Reason::Cornered);
            }
            crew.voice(*members[0]).shout(ctx.now, Callout::Scatter);
        }
        for (const Soldier* member : members) {
            if (crew.isNew(*member)) {
                const Vec2 offset = limited(member->position().xy() - situation.party.centre(), 5);
                crew.assign(ctx, *member, Role::Withdrawer,
                            {placeNear(ctx, *hideaway_, hideaway_->xy() + offset), 5},
                            Reason::BreakingContact);
                crew.move(*member).mayMove = false;
            }
        }
        const auto there = std::ranges::count_if(members, &Soldier::inPosition);
        if (ctx.since(began_) > longestRun ||
            (ctx.since(began_) > 1 && there * 3 >= std::ssize(members) * 2)) {
            return ManoeuvreResult::done("ready to strike from a new side");
        }
        return ManoeuvreResult::running("running round to another side");
    }

    void end(const Context& /*ctx*/) { hideaway_.reset(); }
    void describe(SquadSnapshot& snapshot) const { snapshot.destination = hideaway_; }

    void serialise(auto& w) {
        w("struck", struck_);
        w("hideaway", hideaway_);
        w("began", began_);
    }

private:
    static std::optional<Vec3> chooseHideaway(const Context& ctx, const Situation& situation) {
        constexpr Metres longestDash = 32;
        const Party& party = situation.party;
        const Vec3 here = party.leader().footing();
        const Vec2 enemy = party.nearestThreat(here)->position().xy();
        const Metres range = std::max(distance(here.xy(), enemy), ctx.tuning.raidDistance);
        FixedList<Vec2, 6> places;
        for (const Degrees turn : {30.0F, -30.0F, 50.0F, -50.0F, 70.0F, -70.0F}) {
            const Vec2 wanted = enemy + rotated(unit(here.xy() - enemy), turn) * range;
            places.add(here.xy() + limited(wanted - here.xy(), longestDash));
        }
        return findHideaway(ctx, party, here, places, situation.positions);
    }

    std::optional<Moment> struck_; ///< When they opened fire from where they are.
    std::optional<Vec3> hideaway_;
    Moment began_;
};

} // namespace sandtable::ai
