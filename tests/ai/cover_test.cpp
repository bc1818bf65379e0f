#include <sandtable/ai/outline.hpp>

#include <gmock/gmock.h>

namespace sandtable::ai {
namespace {

TEST(Cover, LinesALowWallAndTheCornersOfAHighOneInEitherWinding) {
    const Box bounds{{-50, -50}, {50, 50}};
    std::vector<CoverSlot> slots;
    Outline wall{{{-10, 0}, {-4, 0}, {-4, 0.5F}, {-10, 0.5F}}, 1.1F, 7};
    for (int winding = 0; winding < 2; ++winding) {
        std::reverse(wall.corners.begin(), wall.corners.end());
        ASSERT_TRUE(generateCover({&wall, 1}, bounds, slots));
        ASSERT_EQ(slots.size(), 8); // 6 m of each side, at 1.5 m a man
        for (const CoverSlot& slot : slots) {
            EXPECT_EQ(slot.kind, CoverKind::Low);
            EXPECT_NEAR(slot.hide.y, slot.facing.y > 0 ? -0.55 : 1.05, 1e-4);
            EXPECT_EQ(slot.hide.z, 7);
        }
    }
    wall.height = 3;
    ASSERT_TRUE(generateCover({&wall, 1}, bounds, slots));
    ASSERT_EQ(slots.size(), 4);
    for (const CoverSlot& slot : slots) {
        EXPECT_LT(std::abs(slot.hide.x + 7), 3);
        EXPECT_GT(std::abs(slot.fire.x + 7), 3.3);
    }
    // A second wall that carries on from it leaves nothing to lean round where they meet.
    const std::array walls{wall, Outline{{{-4, 0}, {2, 0}, {2, 0.5F}, {-4, 0.5F}}, 3, 7}};
    ASSERT_TRUE(generateCover(walls, bounds, slots));
    EXPECT_EQ(slots.size(), 4);
    wall.corners.resize(2);
    EXPECT_THAT(generateCover({&wall, 1}, bounds, slots).error, testing::HasSubstr("obstacle 1"));
    EXPECT_EQ(slots.size(), 4);
}

TEST(Cover, AFinelyDividedCurveGetsASlotEveryMetreOrTwo) {
    Outline well{{}, 1.1F};
    for (int i = 0; i < 64; ++i) {
        well.corners.push_back(direction(360.0F / 64 * static_cast<float>(i)) * 1.5F);
    }
    std::vector<CoverSlot> slots;
    ASSERT_TRUE(generateCover({&well, 1}, {{-9, -9}, {9, 9}}, slots));
    EXPECT_NEAR(static_cast<double>(slots.size()), 7, 2); // of 9.4 m
}

} // namespace
} // namespace sandtable::ai
