#pragma once

#include "squad/manoeuvres/manoeuvre.hpp"

namespace sandtable::ai {

/// Turns the nearest soldier on an enemy who has got round the end of the line.
class WatchFlankManoeuvre : public ManoeuvreDefaults {
public:
    static constexpr const char* name = "watch_flank";
    static constexpr OrderPart part = OrderPart::Fire;
    static constexpr bool allowedIn(SquadState state) { return fighting(state); }

    static ManoeuvreBid bid(const Context& /*ctx*/, const Situation& situation) {
        return flanker(situation) != nullptr ? ManoeuvreBid{{{"being flanked", 2}}}
                                             : ManoeuvreBid::decline("no enemy flanker");
    }

    static ManoeuvreResult lead(const Context& ctx, const Situation& situation, Crew& crew) {
        const Threat& enemy = *flanker(situation);
        const Soldier* guard = situation.party.nearestWho(enemy.position(), [&](const Soldier& soldier) {
            return soldier.inPosition() && crew.available(soldier);
        });
        if (guard == nullptr) {
            return ManoeuvreResult::failed("they are all on the move");
        }
        crew.claim(*guard);
        crew.fire(*guard).assigned = enemy.id;
        if (crew.starting() && situation.party.members.size() > 1) {
            crew.voice(*guard).mention(ctx.now, Callout::OnOurFlank);
        }
        return ManoeuvreResult::running("facing a flanker");
    }

private:
    static const Threat* flanker(const Situation& situation) {
        return situation.party.memory.find(situation.front.clusters().flanker(situation.party.centre()));
    }
};

} // namespace sandtable::ai
