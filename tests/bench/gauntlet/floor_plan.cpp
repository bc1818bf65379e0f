#include "tests/bench/gauntlet/floor_plan.hpp"

#include <algorithm>
#include <numeric>

namespace sandtable::gauntlet {
namespace {

constexpr Metres narrowestRoom = 5;
constexpr Metres corridorWidth = 3;

} // namespace

Box openingIn(const Box& wall, float along, Metres width) {
    const Vec2 way = unit(wall.size());
    const Vec2 margin = way * (width / 2 + 0.4F);
    return boxAt(mix(wall.min + margin, wall.max - margin, along), way * width + Vec2{way.y, way.x} * 0.4F);
}

std::optional<Box> wallBetween(const Box& one, const Box& other) {
    const Box shared{{std::max(one.min.x, other.min.x), std::max(one.min.y, other.min.y)},
                     {std::min(one.max.x, other.max.x), std::min(one.max.y, other.max.y)}};
    const Vec2 size = shared.size();
    return std::min(size.x, size.y) == 0 && std::max(size.x, size.y) >= corridorWidth ? std::optional(shared)
                                                                                      : std::nullopt;
}

void FloorPlan::partition(Vec2 from, Vec2 to) {
    sketch_.line("wall", {from, to}, ", thickness: 0.3");
}

void FloorPlan::divide(const Box& area, int corridors) {
    const Vec2 size = area.size();
    const Metres longest = std::max(size.x, size.y);
    if (longest < random_.between(2 * narrowestRoom, 16)) {
        add(area, Use::Room);
        return;
    }
    const Vec2 along = size.x >= size.y ? Vec2{1, 0} : Vec2{0, 1};
    const Vec2 across = size - along * longest;
    const Metres gap = corridors > 0 && longest >= 20 && chance(random_, 0.7F) ? corridorWidth : 0;
    const Metres least = std::max(narrowestRoom, std::floor(longest * 0.3F));
    const Vec2 near = area.min + along * wholeMetres(random_, least, longest - least - gap);
    const Vec2 far = near + along * gap;
    partition(near, near + across);
    if (gap > 0) {
        partition(far, far + across);
        add({near, far + across}, Use::Corridor);
    }
    divide({area.min, near + across}, corridors - 1);
    divide({far, area.max}, corridors - 1);
}

void FloorPlan::cutDoor(const Box& wall, bool betweenCorridors) {
    const float along = random_.uniform();
    const float pick = random_.uniform();
    if (betweenCorridors || pick < 0.4F) {
        sketch_.rect("doorway", openingIn(wall, along, betweenCorridors || pick < 0.12F ? 2.2F : 1.4F));
    } else {
        sketch_.rect("door", openingIn(wall, along, 1.4F), pick < 0.6F ? ", state: open" : "");
    }
}

void FloorPlan::connect() {
    struct Pair {
        std::size_t one;
        std::size_t other;
        Box wall;
        int corridors;
        float luck;
    };
    std::vector<Pair> pairs;
    for (std::size_t i = 0; i < spaces_.size(); ++i) {
        for (std::size_t j = 0; j < i; ++j) {
            if (const std::optional<Box> wall = wallBetween(spaces_[i].box, spaces_[j].box)) {
                const int corridors =
                    (spaces_[i].use == Use::Corridor ? 1 : 0) + (spaces_[j].use == Use::Corridor ? 1 : 0);
                pairs.push_back({i, j, *wall, corridors, random_.uniform()});
            }
        }
    }
    // Kruskal's spanning tree, in which a room opens on a corridor if it can.
    std::ranges::stable_sort(pairs, std::greater(),
                             [](const Pair& pair) { return std::pair(pair.corridors, pair.luck); });
    std::vector<std::size_t> group(spaces_.size());
    std::iota(group.begin(), group.end(), 0);
    for (const Pair& pair : pairs) {
        const std::size_t from = group[pair.one];
        const std::size_t to = group[pair.other];
        if (from != to || pair.corridors == 2 || chance(random_, 0.35F)) {
            std::ranges::replace(group, from, to);
            cutDoor(pair.wall, pair.corridors == 2);
        }
    }
}

void FloorPlan::furnish(const Box& room) {
    constexpr Metres gangway = 1.5F;
    sketch_.reserve(boxAt(middleOf(room), {0.2F, 0.2F}));
    const auto tries = static_cast<int>(room.size().x * room.size().y / 9);
    for (int i = 0; i < tries; ++i) {
        const bool pillar = std::min(room.size().x, room.size().y) > 9 && chance(random_, 0.25F);
        const Metres length = pillar ? 0.9F : random_.between(1.4F, 2.8F);
        const Vec2 size = chance(random_, 0.5F) ? Vec2{length, 0.9F} : Vec2{0.9F, length};
        const Box free{room.grown(-gangway).min + size / 2, room.grown(-gangway).max - size / 2};
        const Box piece = boxAt(pointIn(random_, free), size);
        if (std::min(free.size().x, free.size().y) >= 0 && sketch_.claim(piece.grown(gangway / 2))) {
            sketch_.rect(pillar ? "wall" : "low", piece);
        }
    }
}

void FloorPlan::furnish() {
    for (const Space& space : spaces_) {
        if (space.use == Use::Room) {
            furnish(space.box);
        }
    }
}

Box FloorPlan::roomNear(Vec2 point) const {
    return std::ranges::min(spaces_, {},
                            [&](const Space& space) {
                                const Vec2 size = space.box.size();
                                return std::tuple(space.use != Use::Room, size.x * size.y < 42,
                                                  distance(middleOf(space.box), point));
                            })
        .box;
}

} // namespace sandtable::gauntlet
