#pragma once

#include "squad/manoeuvres/manoeuvre.hpp"

namespace sandtable::ai {

/// Where one man masks another's fire, as in a corridor or a doorway, he kneels and the other fires over him.
class FireInRanksManoeuvre : public ManoeuvreDefaults {
public:
    static constexpr const char* name = "fire_in_ranks";
    static constexpr OrderPart part = OrderPart::Fire;
    static constexpr bool allowedIn(SquadState state) { return fighting(state); }

    static ManoeuvreBid bid(const Context& ctx, const Situation& situation) {
        const auto inFront = [&](const Soldier* man) {
            return rankOf(ctx, situation.party, *man) == Rank::Kneeling;
        };
        return std::ranges::any_of(situation.party.members, inFront)
                   ? ManoeuvreBid{{{"in each other's way", 2.5F}}}
                   : ManoeuvreBid::decline("nobody masks another's fire");
    }

    static ManoeuvreResult lead(const Context& ctx, const Situation& situation, Crew& crew) {
        for (const Soldier* man : situation.party.members) {
            if (const Rank rank = rankOf(ctx, situation.party, *man);
                rank != Rank::Any && crew.available(*man)) {
                crew.claim(*man);
                crew.fire(*man).rank = rank;
            }
        }
        return ManoeuvreResult::running("the front rank kneels");
    }

private:
    static bool masks(const Context& ctx, const Soldier& front, const Soldier& rear) {
        constexpr Metres deepestRank = 8;
        constexpr Metres elbowRoom = 1.2F;
        const Vec2 offset = front.position().xy() - rear.position().xy();
        const Threat* target = dot(offset, offset) < deepestRank * deepestRank ? rear.target() : nullptr;
        if (target == nullptr || ctx.since(target->lastSeen) > 1 ||
            !atOneHeight(front.position(), rear.position())) {
            return false;
        }
        const Vec2 line = target->position().xy() - rear.position().xy();
        const Metres along = dot(offset, unit(line));
        return along > 0 && along < length(line) * 0.7F && std::abs(cross(unit(line), offset)) < elbowRoom;
    }

    static Rank rankOf(const Context& ctx, const Party& party, const Soldier& man) {
        if (std::ranges::any_of(party.members,
                                [&](const Soldier* other) { return masks(ctx, man, *other); })) {
            return Rank::Kneeling;
        }
        return std::ranges::any_of(party.members,
                                   [&](const Soldier* other) { return masks(ctx, *other, man); })
                   ? Rank::Standing
                   : Rank::Any;
    }
};

} // namespace sandtable::ai
