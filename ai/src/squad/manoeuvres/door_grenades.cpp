#include "squad/manoeuvres/door_grenades.hpp"

#include "soldier/body/main_threats.hpp"

namespace sandtable::ai {
namespace {

/// One way to get a grenade through a door.
struct DoorThrow {
    const Soldier* thrower = nullptr;
    Vec3 from;
    Vec3 mark;
    float worth = 0;
};

/// The nearest who has a grenade, no order to throw it, and a few straight steps to a place.
const Soldier* throwerAt(const Context& ctx, Crew::List members, Vec3 place) {
    const Soldier* nearest = nullptr;
    Metres least = 5;
    for (const Soldier* member : members) {
        if (member->carries(LobKind::Frag) && !member->orders().move.lob &&
            separation(member->position(), place) < least && ctx.world.walkable(member->position(), place)) {
            nearest = member;
            least = separation(member->position(), place);
        }
    }
    return nearest;
}

/// About 1 for each enemy whom it drives from his post, and little for one whom an earlier throw already
/// does.
float worthOfMark(Vec3 mark, std::span<const Vec3> enemies, const std::optional<DoorThrow>& earlier) {
    constexpr Metres flushes = 5.5F;
    // Where one is known of there may be more, so a first grenade is worth something wherever it lands.
    float worth = earlier ? 0 : 0.9F;
    for (const Vec3 enemy : enemies) {
        const Metres miss = groundDistance(enemy, mark);
        const float flushed = earlier && groundDistance(enemy, earlier->mark) < flushes ? 0.2F : 1;
        worth += miss < flushes ? flushed + 0.3F * (1 - miss / flushes) : 0;
    }
    return worth;
}

std::optional<DoorThrow> bestThrow(const Context& ctx, const Approach& door, std::span<const Vec3> enemies,
                                   Crew::List members, const std::optional<DoorThrow>& earlier) {
    constexpr Metres longestThrow = 12;
    std::optional<DoorThrow> best;
    for (const Degrees turn : {-40.0F, -22.0F, 0.0F, 22.0F, 40.0F}) {
        // From farther back, fewer of those inside can see him.
        for (const Metres back : {1.3F, 2.3F, 3.8F}) {
            const Vec2 way = rotated(door.direction, turn);
            const Vec3 from = door.position.moved(way * -back);
            const Soldier* thrower = earlier && groundDistance(earlier->from, from) < 0.85F
                                         ? nullptr
                                         : throwerAt(ctx, members, from);
            const Vec3 chest = from.raised(1.3F);
            const Metres depth =
                thrower == nullptr
                    ? 0
                    : longestThrow * ctx.world.clearFraction(chest, chest.moved(way * longestThrow),
                                                             LineKind::Shot) -
                          0.8F - back;
            if (depth < 2.3F) {
                continue;
            }
            const auto watchers =
                std::ranges::count_if(enemies, [&](Vec3 enemy) { return canFireAt(ctx, from, enemy); });
            const float risk =
                static_cast<float>(watchers) + 0.1F * groundDistance(thrower->position(), from);
            for (const Metres range : {4.0F, 6.5F, 8.5F}) {
                const Vec3 mark = door.position.moved(way * std::min(range, depth));
                const float worth =
                    worthOfMark(mark, enemies, earlier) - risk + 0.02F * std::min(range, depth);
                best = worth > (best ? best->worth : 0) ? DoorThrow{thrower, from, mark, worth} : best;
            }
        }
    }
    return best;
}

} // namespace

bool orderGrenadesThrough(const Context& ctx, const Approach& door, std::span<const Vec3> enemies,
                          const Crew& crew, Crew::List members) {
    std::optional<DoorThrow> earlier;
    // Two at once leave a crowded room nowhere to run to.
    for (std::size_t left = std::min<std::size_t>(enemies.size(), 2); left > 0; --left) {
        const std::optional<DoorThrow> next = bestThrow(ctx, door, enemies, members, earlier);
        if (!next) {
            break;
        }
        crew.move(*next->thrower).lob = LobOrder{LobKind::Frag, next->mark, ctx.now, next->from};
        earlier = next;
    }
    return earlier.has_value();
}

} // namespace sandtable::ai
