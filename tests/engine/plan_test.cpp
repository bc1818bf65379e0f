#include "engine/plan/floor_plan.hpp"
#include "tests/support/support.hpp"

#include <sandtable/core/random.hpp>

namespace sandtable::test {
namespace {

using Fill = MeshPlan::Fill;

/// A mesh that is made of quads and boxes, with no ground but its own.
struct Model {
    std::vector<Triangle> faces;

    void quad(Vec3 a, Vec3 b, Vec3 c, Vec3 d) { faces.insert(faces.end(), {{a, b, c}, {a, c, d}}); }

    void sheet(Vec2 min, Vec2 max, Metres z) {
        quad({min, z}, {max.x, min.y, z}, {max, z}, {min.x, max.y, z});
    }

    void box(Vec3 min, Vec3 max) {
        sheet(min.xy(), max.xy(), min.z);
        sheet(min.xy(), max.xy(), max.z);
        const std::array<Vec2, 5> ring{min.xy(), Vec2{max.x, min.y}, max.xy(), Vec2{min.x, max.y}, min.xy()};
        for (std::size_t i = 1; i < ring.size(); ++i) {
            quad({ring[i - 1], min.z}, {ring[i], min.z}, {ring[i], max.z}, {ring[i - 1], max.z});
        }
    }

    Map map() const {
        Map made;
        made.size = {20, 20};
        made.ground = false;
        made.obstacles.emplace_back().kind = ObstacleKind::Mesh;
        made.obstacles[0].triangles = std::make_shared<const std::vector<Triangle>>(faces);
        return made;
    }
};

/// A room from (5, 5) to (11, 11) under a slab, with a door in its west wall. Outside are a pillar and a
/// crate.
Model hut() {
    Model model;
    model.sheet({0, 0}, {20, 20}, 0);
    model.box({5, 5, 0}, {11, 5.4F, 2.8F});
    model.box({5, 10.6F, 0}, {11, 11, 2.8F});
    model.box({10.6F, 5, 0}, {11, 11, 2.8F});
    model.box({5, 5, 0}, {5.4F, 7, 2.8F});
    model.box({5, 8.2F, 0}, {5.4F, 11, 2.8F});
    model.box({5, 7, 2.1F}, {5.4F, 8.2F, 2.8F});
    model.box({5, 5, 2.8F}, {11, 11, 3});
    model.box({14, 14, 0}, {17, 17, 5});
    model.box({14, 3, 0}, {16, 5, 1});
    return model;
}

bool anyLineAt(std::span<const MeshPlan::Line> lines, Vec2 point) {
    return std::ranges::any_of(lines, [&](const MeshPlan::Line& line) {
        return spanning(line.from, line.to).grown(0.02F).contains(point) &&
               std::abs(cross(unit(line.to - line.from), point - line.from)) < 0.02F;
    });
}

TEST(MeshPlan, CutsWallsSolidAndLeavesDoorsOpenHoweverTheFacesAreWound) {
    for (const float flipped : {0.0F, 0.5F, 1.0F}) {
        Model model = hut();
        ai::Random dice(3, 0);
        for (Triangle& face : model.faces) {
            face = dice.between(0, 1) < flipped ? Triangle{face.a, face.c, face.b} : face;
        }
        const MeshPlan plan = planOfMeshes(model.map(), 0, 100'000);
        EXPECT_EQ(plan.at({8, 5.2F}).fill, Fill::Solid);
        EXPECT_EQ(plan.at({15.5F, 15.5F}).fill, Fill::Solid);
        for (const Vec2 open : {Vec2{8, 8}, Vec2{5.2F, 7.6F}, Vec2{2, 2}}) {
            EXPECT_EQ(plan.at(open).fill, Fill::Surface);
            EXPECT_NEAR(plan.at(open).height, 0, 0.01F);
        }
        EXPECT_TRUE(anyLineAt(plan.walls, {5, 6}));
        EXPECT_FALSE(anyLineAt(plan.walls, {5, 7.6F}));
        EXPECT_NEAR(plan.at({15, 4}).height, 1, 0.01F);
        EXPECT_TRUE(anyLineAt(plan.ledges, {14, 4}));
        EXPECT_FALSE(anyLineAt(plan.ledges, {15, 4})); // The diagonal of the crate's lid.
    }
}

TEST(MeshPlan, OfTheStoreyAboveShowsTheSlabAndWhatStandsThatHigh) {
    const Map map = hut().map();
    const MeshPlan plan = planOfMeshes(map, 1, 100'000);
    EXPECT_NEAR(plan.at({8, 8}).height, 3, 0.01F);
    EXPECT_EQ(plan.at({8, 5.2F}).fill, Fill::Surface);
    EXPECT_TRUE(anyLineAt(plan.ledges, {5, 8}));
    EXPECT_NEAR(plan.at({2, 2}).height, 0, 0.01F);
    EXPECT_EQ(storeyCount(map), 2);
}

TEST(MeshPlan, ShowsAHillWholeOnEveryStoreyWithContoursAndNoLedges) {
    Model hill;
    for (int i = 0; i < 20; ++i) {
        const auto x = static_cast<float>(i);
        hill.quad({x, 0, x / 2}, {x + 1, 0, (x + 1) / 2}, {x + 1, 20, (x + 1) / 2}, {x, 20, x / 2});
    }
    for (const Storey storey : {0, 1, 3}) {
        const MeshPlan plan = planOfMeshes(hill.map(), storey, 100'000);
        for (const float x : {1.0F, 9.0F, 19.0F}) {
            EXPECT_EQ(plan.at({x, 10}).fill, Fill::Surface);
            EXPECT_NEAR(plan.at({x, 10}).height, x / 2, 0.05F);
            EXPECT_FALSE(anyLineAt(plan.ledges, {x, 10}));
        }
        EXPECT_TRUE(plan.walls.empty());
        EXPECT_FALSE(plan.contours.empty());
    }
}

TEST(FloorPlan, HidesOnlyThoseUnderTheFloorOnShowOrAboveIt) {
    const LevelPtr level = levelFrom(R"(size: [40, 30]
obstacles:
  - {kind: floor, storey: 1, rect: [20, 10, 14, 10]}
  - {kind: stairs, rect: [22, 11, 6, 1.6]}
  - {kind: platform, rect: [2, 2, 6, 6], height: 3}
)");
    const FloorPlan plan(*level);
    EXPECT_EQ(plan.tierOf({30, 17, 0}, 0), Tier::Shown);
    EXPECT_EQ(plan.tierOf({30, 17, 3}, 0), Tier::Above);
    EXPECT_EQ(plan.tierOf({30, 17, 0}, 1), Tier::Below);
    EXPECT_EQ(plan.tierOf({30, 17, 3}, 1), Tier::Shown);
    for (const Storey storey : {0, 1}) {
        EXPECT_EQ(plan.tierOf({12, 17, 0}, storey), Tier::Shown);
        EXPECT_EQ(plan.tierOf({5, 5, 3}, storey), Tier::Shown);
        EXPECT_EQ(plan.tierOf({23, 12, 0.5F}, storey), Tier::Shown);
        EXPECT_NEAR(plan.surfaceAt({25, 12}, storey), 1.5F, 0.01F);
    }
}

TEST(FloorPlan, AFlatMapHasOneStoreyHoweverHighItsPlatforms) {
    EXPECT_EQ(
        storeyCount(mapFrom("size: [20, 20]\nobstacles: [{kind: platform, rect: [2, 2, 6, 6], height: 9}]")),
        1);
    EXPECT_EQ(
        storeyCount(mapFrom("size: [20, 20]\nobstacles: [{kind: floor, storey: 2, rect: [2, 2, 6, 6]}]")), 3);
}

} // namespace
} // namespace sandtable::test
