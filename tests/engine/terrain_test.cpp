#include "tests/support/support.hpp"

#include "engine/physics/flight.hpp"

#include <sandtable/core/random.hpp>

#include <fmt/core.h>

namespace sandtable::test {
namespace {

LevelPtr barrier(const std::string& kind) {
    return levelFrom(fmt::format("size: [40, 40]\nobstacles: [{{kind: {}, rect: [20, 0, 1, 40]}}]", kind));
}

std::optional<Metres> routeLength(const Level& level, Vec2 from, Vec2 to) {
    std::vector<Vec3> corners;
    const bool found =
        NavQuery(level.navMesh, 2).route({from, 0}, {to, 0}, corners) == ai::RouteStatus::Complete;
    return found ? std::optional(ai::pathLength(corners)) : std::nullopt;
}

TEST(Terrain, EachKindStopsWhatItShould) {
    struct Case {
        const char* kind;
        std::array<bool, 3> seenAt; ///< 0.5, 1.5 and 2.5 m up.
        bool penetrated;
        bool walked;
    };
    for (const Case& c :
         {Case{"wall", {false, false, false}, false, false}, Case{"low", {false, true, true}, false, false},
          Case{"window", {false, true, false}, false, false},
          Case{"thin", {false, false, false}, true, false}, Case{"water", {true, true, true}, true, true},
          Case{"pit", {true, true, true}, true, false}}) {
        const LevelPtr level = barrier(c.kind);
        for (std::size_t i = 0; i < 3; ++i) {
            const Metres height = static_cast<float>(i) + 0.5F;
            EXPECT_EQ(level->terrain.clear({5, 9, height}, {35, 30, height}, Medium::Solid), c.seenAt[i])
                << c.kind << height;
        }
        EXPECT_EQ(level->terrain.clear({5, 9, 0.5F}, {35, 30, 0.5F}, Medium::Penetrating), c.penetrated)
            << c.kind;
        EXPECT_EQ(routeLength(*level, {5, 9}, {35, 30}).has_value(), c.walked) << c.kind;
    }
}

TEST(Terrain, ARayStopsWhereStepsAlongItFirstEnterAnObstacle) {
    const LevelPtr level = levelFrom(randomField(3));
    const auto solid = [&](Vec2 point) {
        return std::any_of(level->map.obstacles.begin(), level->map.obstacles.end(), [&](const Obstacle& o) {
            return o.blocksWalking() && o.footprint.contains(point);
        });
    };
    ai::Random random(1, 0);
    for (int i = 0; i < 150; ++i) {
        const Vec2 from{random.between(1, 14), random.between(1, 79)};
        const Vec2 to{random.between(1, 129), random.between(1, 79)};
        const RayHit hit = level->terrain.cast({from, 0}, {to, 0}, Medium::Walking);
        for (int step = 0; step < 200; ++step) {
            ASSERT_FALSE(solid(mix(from, to, hit.fraction * static_cast<float>(step) / 200)));
        }
        EXPECT_TRUE(!hit.hit() || solid(mix(from, to, hit.fraction) + unit(to - from) * 0.002F));
    }
}

TEST(Navigation, AGapOfOnePointTwoMetresIsOpenAtAnyAngleAndOneOfHalfAMetreIsNot) {
    ai::Random random(5, 0);
    for (int i = 0; i < 300; ++i) {
        // Half of them run through the point where four tiles meet.
        const float scatter = i % 2 == 0 ? 0.2F : 2;
        const Vec2 centre{12.8F + random.between(-scatter, scatter),
                          12.8F + random.between(-scatter, scatter)};
        const Vec2 along = ai::direction(random.between(0, 360));
        const Metres thickness = random.between(0.1F, 6);
        const auto crossable = [&](Metres gap) {
            std::string yaml = "size: [26, 26]\nobstacles:\n";
            for (const float side : {-1.0F, 1.0F}) {
                const Vec2 a = centre + along * (side * gap / 2);
                const Vec2 b = centre + along * (side * 40);
                yaml += fmt::format("  - {{line: [[{}, {}], [{}, {}]], thickness: {}}}\n", a.x, a.y, b.x, b.y,
                                    thickness);
            }
            return routeLength(*levelFrom(yaml), centre + perpendicular(along) * 8,
                               centre - perpendicular(along) * 8)
                .has_value();
        };
        EXPECT_TRUE(crossable(1.2F)) << i;
        EXPECT_FALSE(crossable(0.5F)) << i;
    }
}

TEST(Navigation, ARouteHugsAWallsEndAndSkirtsAPond) {
    // Two legs of a 3-4-5 triangle, plus the clearance.
    EXPECT_NEAR(
        routeLength(*levelFrom("size: [60, 60]\nobstacles: [{rect: [29.9, 0, 0.2, 40]}]"), {10, 25}, {50, 25})
            .value_or(0),
        50.5, 0.5);
    EXPECT_GT(routeLength(*levelFrom("size: [60, 60]\nobstacles: [{kind: water, circle: [30, 30, 6]}]"),
                          {10, 30}, {50, 30})
                  .value_or(0),
              41.5);
}

TEST(Navigation, AClosedLineMakesARoomThatCannotBeLeft) {
    const LevelPtr level =
        levelFrom("size: [40, 40]\nobstacles: [{line: [[10, 10], [30, 10], [30, 30], [10, 30], [10, 10]]}]");
    EXPECT_NEAR(routeLength(*level, {15, 20}, {25, 20}).value_or(0), 10, 1e-3);
    EXPECT_FALSE(routeLength(*level, {15, 20}, {35, 20}));
}

TEST(Cover, EverySlotHidesACrouchingSoldierAndLetsHimFire) {
    for (const char* obstacle : {"{kind: low, rect: [15, 15, 6, 1], angle: 20}", "{rect: [15, 15, 5, 3]}",
                                 "{circle: [20, 20, 1]}", "{kind: window, line: [[15, 15], [19, 15]]}"}) {
        const LevelPtr level = levelFrom(fmt::format("size: [40, 40]\nobstacles: [{}]", obstacle));
        EXPECT_GE(level->cover.slots().size(), 4) << obstacle;
        for (const ai::CoverSlot& slot : level->cover.slots()) {
            const Vec3 enemy = slot.hide.moved(slot.facing * 12).raised(1.65F);
            EXPECT_FALSE(level->terrain.clear(enemy, slot.hide.raised(0.95F), Medium::Solid)) << obstacle;
            EXPECT_TRUE(level->terrain.clear(slot.fire.raised(1.65F),
                                             enemy.moved(slot.fire.xy() - slot.hide.xy()), Medium::Solid))
                << obstacle;
        }
    }
    EXPECT_TRUE(levelFrom("size: [40, 40]\nobstacles: [{kind: pit, circle: [9, 9, 3]}, {kind: low, height: "
                          "0.4, rect: [20, 20, 5, 1]}]")
                    ->cover.slots()
                    .empty());
}

class Grenade : public testing::Test {
protected:
    /// Thrown along +x from 10 m short of the barrier.
    static std::vector<Vec3> thrown(const LevelPtr& level, Degrees pitch, float speed) {
        std::vector<Vec3> path;
        ai::ModeFacts frag;
        frag.gravity = 9.81F;
        frag.bounce = 0.25F;
        frag.fuse = 3.4F;
        fly(level->terrain, frag, {10, 20, 1.6F}, ai::direction(0, pitch) * speed, &path);
        return path;
    }
};

TEST_F(Grenade, FliesAParabolaAndComesToRest) {
    const std::vector<Vec3> path = thrown(levelFrom("size: [40, 40]"), 45, 10);
    EXPECT_NEAR(path[30].x, 10 + 7.071, 1e-2);
    EXPECT_NEAR(path[30].z, 1.6 + 7.071 - 4.905, 1e-2);
    EXPECT_NEAR(path.back().z, 0, 0.05);
    EXPECT_NEAR(path.back().x, 23, 1.5); // it lands at 21.6
}

TEST_F(Grenade, ClearsALowWallBouncesOffAHighOneAndGoesThroughAWindow) {
    EXPECT_GT(thrown(barrier("low"), 20, 14).back().x, 21);
    EXPECT_LT(thrown(barrier("wall"), 20, 12).back().x, 20);
    EXPECT_GT(thrown(barrier("window"), 17, 13.6F).back().x, 21);
    EXPECT_LT(
        thrown(levelFrom("size: [40, 40]\nobstacles: [{kind: pit, rect: [18, 0, 8, 40]}]"), 45, 10).back().z,
        -1);
}

} // namespace
} // namespace sandtable::test
