#include "house.hpp"

#include <gmock/gmock.h>

#include <set>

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

std::vector<Outline> outlinesOf(const House& house) {
    std::vector<Outline> outlines;
    for (const House::Solid& solid : house.solids) {
        const Box& box = solid.plan;
        outlines.push_back({{box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}},
                            solid.top - solid.bottom,
                            solid.bottom});
    }
    return outlines;
}

TEST(Cover, WithAWorldEverySlotIsOnWalkableGroundAndKeepsItsId) {
    House house;
    house.solids.push_back({{{24, 18}, {27, 19}}, 3, 4.1F});
    std::vector<CoverSlot> slots;
    ASSERT_TRUE(generateCover(outlinesOf(house), house, slots));
    std::set<CoverId> ids;
    int besideTheCrate = 0;
    for (const CoverSlot& slot : slots) {
        EXPECT_EQ(house.nearestGround(slot.hide, 0), slot.hide);
        EXPECT_EQ(house.nearestGround(slot.fire, 0), slot.fire);
        EXPECT_TRUE(house.walkable(slot.hide, slot.fire));
        EXPECT_FALSE(
            house.clear(slot.hide.raised(0.8F), slot.hide.raised(0.8F).moved(slot.facing), LineKind::Shot));
        EXPECT_TRUE(slot.id && slot.id.value < 1U << 31U && ids.insert(slot.id).second);
        besideTheCrate += length(slot.hide - Vec3{25.5F, 18.5F, 3}) < 2.5F ? 1 : 0;
    }
    EXPECT_EQ(besideTheCrate, 6); // two on each long side, and one at each end

    house.solids.insert(house.solids.begin(), {{{5, 5}, {8, 6}}, 0, 1.1F});
    std::vector<CoverSlot> later;
    ASSERT_TRUE(generateCover(outlinesOf(house), house, later));
    ASSERT_EQ(later.size(), slots.size() + 6);
    for (std::size_t i = 0; i < slots.size(); ++i) {
        EXPECT_EQ(std::pair(later[i + 6].id, later[i + 6].hide), std::pair(slots[i].id, slots[i].hide));
    }
}

/// The slots along one straight border, given in so many pieces.
std::vector<CoverSlot> coverAlong(const House& house, Vec3 a, Vec3 b, int pieces) {
    std::vector<Border> borders;
    borders.reserve(static_cast<std::size_t>(pieces));
    const Vec3 piece = (b - a) / static_cast<float>(pieces);
    for (int i = 0; i < pieces; ++i) {
        borders.push_back({a + piece * static_cast<float>(i), a + piece * static_cast<float>(i + 1)});
    }
    std::vector<CoverSlot> slots;
    EXPECT_TRUE(generateCover(borders, house, slots));
    return slots;
}

TEST(Cover, RaysFindALowWallAndTheEndsOfAHighOneHoweverTheBorderIsCutUp) {
    House house;
    house.solids = {{{{4, 5}, {13, 5.5F}}, 0, 1.1F}, {{{4, 35}, {13, 35.5F}}, 0, 3}};
    for (const int pieces : {1, 7, 60}) {
        const std::vector<CoverSlot> low = coverAlong(house, {3.6F, 4.6F, 0}, {13.4F, 4.6F, 0}, pieces);
        EXPECT_NEAR(static_cast<double>(low.size()), 6.5, 1.5) << pieces; // of 9 m
        EXPECT_THAT(low, testing::Each(testing::Field(&CoverSlot::kind, CoverKind::Low)));
        const std::vector<CoverSlot> high = coverAlong(house, {3.6F, 34.6F, 0}, {13.4F, 34.6F, 0}, pieces);
        ASSERT_EQ(high.size(), 2) << pieces;
        EXPECT_NEAR(high[0].hide.x, 4.6, 0.3);
        EXPECT_LT(high[0].fire.x, 3.8);
        EXPECT_GT(high[1].fire.x, 13.2);
    }
}

TEST(Cover, ALedgeAndAFlightOfStairsGiveNone) {
    House house;
    EXPECT_TRUE(coverAlong(house, {31, 13.4F, 3}, {22, 13.4F, 3}, 1).empty());
    house.solids = {{{{26, 9.8F}, {32, 10.2F}}, 0, 2.5F}};
    EXPECT_TRUE(coverAlong(house, {31.5F, 10.6F, 2.75F}, {26.5F, 10.6F, 0.25F}, 1).empty());
    const Border endless{{}, {std::numeric_limits<float>::infinity(), 0, 0}};
    std::vector<CoverSlot> slots;
    EXPECT_THAT(generateCover({&endless, 1}, house, slots).error, testing::HasSubstr("border 1"));
}

} // namespace
} // namespace sandtable::ai
