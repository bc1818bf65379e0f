#include "tests/support/support.hpp"

#include "engine/content/yaml/yaml_writer.hpp"
#include "engine/fight/design_check.hpp"
#include "engine/geometry/trapezoids.hpp"

#include <fmt/core.h>
#include <sandtable/core/random.hpp>

namespace sandtable::test {
namespace {

/// A circle, a spiral and a comb with uneven teeth, each of `count` corners on a map of 200 m.
std::vector<Ring> intricateOutlines(int count) {
    std::vector<Ring> rings(3);
    const Vec2 middle{100, 100};
    for (int i = 0; i < count; ++i) {
        const float share = static_cast<float>(i) / static_cast<float>(count);
        rings[0].push_back(middle + ai::direction(360 * share) * 30);
        const float out = 1 - std::abs(1 - 2 * share);
        rings[1].push_back(middle +
                           ai::direction(20 * 360 * out) * (5 + 80 * out + (share < 0.5F ? 1.0F : 0.0F)));
        const float depth = i % 4 < 2 ? 20 : 30 + 10 * share;
        rings[2].push_back(i < count - 2 ? Vec2{10 + 180 * share, depth}
                                         : Vec2{i == count - 2 ? 195.0F : 5.0F, 10});
    }
    return rings;
}

TEST(LargeOutlines, AreTiledByFewPiecesAndKnowWhatIsInsideThem) {
    ai::Random random(1, 1);
    for (const Ring& ring : intricateOutlines(10'000)) {
        EXPECT_FALSE(crossesItself(ring));
        const Footprint footprint = footprintOf(PolygonShape{ring});
        const std::vector<std::array<Vec2, 4>> pieces = trapezoidsOf(footprint);
        EXPECT_LE(pieces.size(), 2 * ring.size());
        for (int i = 0; i < 100; ++i) {
            const Vec2 point{static_cast<float>(random.next() % 199'999) / 1000,
                             static_cast<float>(random.next() % 199'999) / 1000};
            const bool inside = ai::contains(ring, point);
            EXPECT_EQ(footprint.contains(point), inside);
            EXPECT_EQ(std::count_if(pieces.begin(), pieces.end(),
                                    [&](const auto& p) { return ai::contains(p, point); }),
                      inside ? 1 : 0);
        }
    }
}

TEST(LargeOutlines, LoadUpToTheLimitAndAreRefusedPastItOrWhenTangled) {
    const auto mapOfOne = [](const Ring& ring) {
        return fmt::format("size: [200, 200]\nobstacles: [{{polygon: {}}}]", toFlow(pointsNode(ring)));
    };
    const LevelPtr level = levelFrom(mapOfOne(intricateOutlines(10'000)[0]));
    EXPECT_THAT(designWarnings(*level), testing::IsEmpty());
    const NavQuery query(level->navMesh);
    EXPECT_FALSE(query.nearest({100, 100, 0}, 29));
    EXPECT_TRUE(query.nearest({100, 100, 0}, 31));
    EXPECT_THAT(errorFrom(mapOfOne(intricateOutlines(20'001)[0])), HasSubstr("3 to 20000 points"));

    Ring tangled = intricateOutlines(10'000)[0];
    ai::Random random(1, 2);
    for (Vec2& corner : tangled) {
        std::swap(corner, tangled[random.next() % tangled.size()]);
    }
    EXPECT_TRUE(crossesItself(tangled));
    EXPECT_TRUE(crossesItself(Ring{{0, 0}, {9, 0}, {0, 9}, {5, 9}}));
    EXPECT_TRUE(crossesItself(Ring{{0, 0}, {5, 0}, {5, 9}, {9, 9}, {9, 5}, {0, 5}}));
}

TEST(LargeOutlines, ALongLineCoversTheGroundWithinHalfItsThickness) {
    Ring loop = intricateOutlines(10'000)[0];
    loop.push_back(loop.front());
    const Footprint band = footprintOf(LineShape{loop, 1});
    EXPECT_NEAR(areaOf(band.rings), 2 * 3.14159 * 30, 1);
    for (const Vec2 point : {Vec2{130.4F, 100}, Vec2{100, 70.4F}}) {
        EXPECT_TRUE(band.contains(point));
    }
    EXPECT_FALSE(band.contains({100, 100}) || band.contains({130.6F, 100}));
    // The teeth of the comb are closer together than the line is thick.
    const Footprint comb = footprintOf(LineShape{intricateOutlines(10'000)[2], 0.4F});
    EXPECT_TRUE(comb.contains({100, 25}));
    EXPECT_FALSE(comb.contains({100, 15}));
}

TEST(LongRoutes, AreFoundWholeThroughAMazeTooLargeForDetoursSearch) {
    // Each wall is open at the other end from the last, and pillars break the lanes into many polygons.
    constexpr int lanes = 90;
    constexpr int side = 4 * lanes;
    Map map = mapFrom(fmt::format("size: [{0}, {0}]", side));
    const auto add = [&](float x, float y, Vec2 size) {
        const RectShape rect{{x, y}, size};
        map.obstacles.push_back({ObstacleKind::Wall, rect, footprintOf(rect), 3, 0, 0, {}});
    };
    for (int lane = 1; lane < lanes; ++lane) {
        const auto y = static_cast<float>(4 * lane);
        add(lane % 2 == 0 ? 4 : 0, y - 0.2F, {side - 4, 0.4F});
        for (int x = 6; x < side - 6; x += 2) {
            add(static_cast<float>(x), y + 1.9F, {0.2F, 0.2F});
        }
    }
    const Terrain terrain(map);
    const NavMesh mesh(terrain, map.place);
    ASSERT_GT(mesh.outlines().size(), 65'535);
    NavQuery query(mesh);
    std::vector<Vec3> corners;
    ASSERT_EQ(query.route(Vec3{2, 2, 0}, Vec3{2, side - 2, 0}, corners), ai::RouteStatus::Complete);
    EXPECT_EQ(corners.back().xy(), (Vec2{2, side - 2}));
    EXPECT_GT(ai::pathLength(corners), lanes * (side - 8));
    EXPECT_LT(ai::pathLength(corners), lanes * side * 1.15);
    for (std::size_t i = 1; i < corners.size(); ++i) {
        ASSERT_TRUE(terrain.clear(corners[i - 1], corners[i], Medium::Walking)) << i;
    }
}

} // namespace
} // namespace sandtable::test
