#include "tests/bench/gauntlet/families.hpp"
#include "tests/bench/gauntlet/floor_plan.hpp"

namespace sandtable::gauntlet {
namespace {

using Use = FloorPlan::Use;

constexpr Metres storeyHeight = 3;
constexpr Metres stairwellLength = 9;

/// What every storey of a building has in common.
struct Shell {
    Box walls;
    Metres corridor = 0;          ///< The north side of the corridor that runs from end to end.
    bool stairsNorthWest = false; ///< The other stair is in the opposite corner.
};

/// The rooms on one side of the corridor, with a stairwell at one end. The stair runs along the outer wall.
void drawWing(Sketch& sketch, FloorPlan& plan, const Box& wing, bool north, bool stairsWest, bool topStorey) {
    const Metres x = stairsWest ? wing.min.x + stairwellLength : wing.max.x - stairwellLength;
    const Box west{wing.min, {x, wing.max.y}};
    const Box east{{x, wing.min.y}, wing.max};
    const Box well = stairsWest ? west : east;
    plan.partition(east.min, west.max);
    plan.add(well, Use::Stairwell);
    plan.divide(stairsWest ? east : west, 0);
    if (!topStorey) {
        sketch.rect("stairs",
                    boxAt({middleOf(well).x, north ? wing.min.y + 1.05F : wing.max.y - 1.05F}, {5, 1.7F}),
                    stairsWest ? "" : ", angle: 180");
    }
}

/// Windows in every room. At ground level there are also doors: at both ends of the corridor, and in some
/// rooms.
void drawOpenings(Sketch& sketch, ai::Random& random, const FloorPlan& plan, const Box& walls,
                  bool groundLevel) {
    const std::vector<Vec2> corners = outlineOf(walls);
    for (std::size_t side = 0; side < 4; ++side) {
        const Box face = Box{corners[side], corners[side]}.including(corners[side + 1]);
        for (const FloorPlan::Space& space : plan.spaces()) {
            const std::optional<Box> wall = wallBetween(space.box, face);
            const bool besideStair = space.use == Use::Stairwell && side % 2 == 0;
            if (!wall || besideStair) {
                continue;
            }
            const float along = random.between(0.3F, 0.7F);
            if (groundLevel && space.use == Use::Corridor) {
                sketch.rect("door", openingIn(*wall, 0.5F, 1.4F));
            } else if (groundLevel && chance(random, 0.2F)) {
                sketch.rect("door", openingIn(*wall, along, 1.4F),
                            chance(random, 0.3F) ? ", state: locked" : "");
            } else {
                sketch.rect("window", openingIn(*wall, along, 1.8F),
                            groundLevel && chance(random, 0.3F) ? ", vault: true" : "");
            }
        }
    }
}

FloorPlan drawStorey(Sketch& sketch, ai::Random& random, const Shell& shell, int storey, int storeys) {
    const Box& walls = shell.walls;
    const Box corridor{{walls.min.x, shell.corridor}, {walls.max.x, shell.corridor + 3}};
    const Box north{walls.min, {walls.max.x, corridor.min.y}};
    const Box south{{walls.min.x, corridor.max.y}, walls.max};
    sketch.line("wall", outlineOf(walls));
    FloorPlan plan(sketch, random);
    plan.partition(corridor.min, north.max);
    plan.partition(south.min, corridor.max);
    plan.add(corridor, Use::Corridor);
    drawWing(sketch, plan, north, true, shell.stairsNorthWest, storey + 1 == storeys);
    drawWing(sketch, plan, south, false, !shell.stairsNorthWest, storey + 1 == storeys);
    plan.connect();
    drawOpenings(sketch, random, plan, walls, storey == 0);
    plan.furnish();
    return plan;
}

void drawYard(Sketch& sketch, ai::Random& random, Vec2 size, const Box& walls) {
    for (int i = 0; i < 70; ++i) {
        const float pick = random.uniform();
        const Vec2 wall{0.6F, random.between(3, 6)};
        const Vec2 parked = pick < 0.1F ? Vec2{3, 4} : Vec2{1.8F, 4.2F};
        const Box thing = boxAt(pointIn(random, {{10, 5}, size - Vec2{10, 5}}), pick < 0.4F ? parked : wall);
        if (!thing.overlaps(walls.grown(3)) && sketch.claim(thing.grown(1.6F))) {
            sketch.rect(pick < 0.1F ? "wall" : "low", thing);
        }
    }
}

} // namespace

Site floorOfRooms(std::uint64_t seed) {
    ai::Random random(seed, 3);
    const Vec2 size{wholeMetres(random, 52, 68), wholeMetres(random, 28, 40)};
    Sketch sketch(size);
    FloorPlan plan(sketch, random);
    plan.divide({{}, size}, 3);
    plan.connect();
    plan.furnish();
    const auto roomAt = [&](float share) {
        return Vec3{middleOf(plan.roomNear({size.x * share, random.between(0.2F, 0.8F) * size.y})), 0};
    };
    const Vec3 middle = roomAt(0.5F);
    const std::array starts{roomAt(0), roomAt(1)};
    const Vec3 post = roomAt(0.8F);
    return {sketch.text(), starts, {middle, middle}, post, {{std::min(size.x * 0.6F, post.x - 4), 0}, size}};
}

Site building(std::uint64_t seed) {
    constexpr Vec2 yard{32, 14};
    ai::Random random(seed, 4);
    const int storeys = chance(random, 0.5F) ? 2 : 3;
    const Metres corridor = yard.y + wholeMetres(random, 6, 9);
    const Box walls{yard, {yard.x + wholeMetres(random, 24, 36), corridor + 3 + wholeMetres(random, 6, 9)}};
    const Shell shell{walls, corridor, chance(random, 0.5F)};
    const Vec2 size = walls.max + yard;

    Site site;
    site.starts = {Vec3{4, size.y / 2, 0}, Vec3{size.x - 4, size.y / 2, 0}};
    site.held = walls;
    site.heldStorey = static_cast<int>(wholeMetres(random, 0, static_cast<float>(storeys - 1)));
    Sketch sketch(size);
    drawYard(sketch, random, size, walls);
    for (int storey = 0; storey < storeys; ++storey) {
        const FloorPlan plan = drawStorey(sketch, random, shell, storey, storeys);
        const Metres height = static_cast<float>(storey) * storeyHeight;
        // A meeting is on the top storey, which is the last to be drawn.
        site.goals.fill({middleOf(plan.roomNear(middleOf(walls))), height});
        if (storey == site.heldStorey) {
            site.post = {middleOf(plan.roomNear(pointIn(random, walls))), height};
        }
        if (storey + 1 < storeys) {
            sketch.goUp();
            sketch.rect("floor", walls);
        }
    }
    site.ground = sketch.text();
    return site;
}

} // namespace sandtable::gauntlet
