#include <sandtable/core/random.hpp>

#include <gtest/gtest.h>
#include <sandtable/core/geometry.hpp>

#include <cmath>

namespace sandtable::ai {
namespace {

TEST(Headings, AgreeWithTheStandardArctangentAllRound) {
    for (int tenths = -1799; tenths <= 1800; ++tenths) {
        const double radians = tenths * std::numbers::pi / 1800;
        const Vec2 way{static_cast<float>(7 * std::cos(radians)), static_cast<float>(7 * std::sin(radians))};
        ASSERT_NEAR(headingOf(way), std::atan2(way.y, way.x) * 180 / std::numbers::pi, 1e-4) << tenths;
    }
    EXPECT_EQ(headingOf({}), 0);
    EXPECT_NEAR(pitchOf({3, 4, -5}), -45, 1e-4);
}

TEST(Random, HasTheStatedMeanAndDeviation) {
    Random random(1, 1);
    double sum = 0;
    double squares = 0;
    for (int i = 0; i < 20'000; ++i) {
        const double value = random.bell();
        sum += value / 20'000;
        squares += value * value / 20'000;
    }
    EXPECT_NEAR(sum, 0, 0.03);
    EXPECT_NEAR(squares, 1, 0.03);
    EXPECT_NE(Random(1, 1).next(), Random(1, 2).next());
}

TEST(Polygon, TheInteriorPointOfAConcaveShapeIsInsideIt) {
    const std::vector<Vec2> horseshoe{{0, 0}, {10, 0}, {10, 2}, {2, 2}, {2, 8}, {10, 8}, {10, 10}, {0, 10}};
    EXPECT_FALSE(contains(horseshoe, {5, 5}));
    EXPECT_TRUE(contains(horseshoe, interiorPoint(horseshoe)));
    EXPECT_FLOAT_EQ(signedArea(horseshoe), 52);
    EXPECT_FLOAT_EQ(distanceOutside(horseshoe, {6, 4}), 2);
}

} // namespace
} // namespace sandtable::ai
