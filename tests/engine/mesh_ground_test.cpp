#include "engine/content/io/files.hpp"
#include "engine/content/io/text.hpp"

#include <fmt/core.h>
#include <sandtable/core/random.hpp>

#include "tests/support/mesh_maker.hpp"
#include "tests/support/support.hpp"
#include <sstream>

namespace sandtable::test {
namespace {

const std::string madeMap = "size: [30, 20]\nobstacles: [{kind: mesh, file: made.obj}]\n";

MeshMaker yard() {
    MeshMaker mesh;
    mesh.floor({{0, 0}, {30, 20}}, 0);
    return mesh;
}

std::optional<Metres> routeLength(const Level& level, Vec3 from, Vec3 to) {
    std::vector<Vec3> corners;
    const bool found = NavQuery(level.navMesh).route(from, to, corners) == ai::RouteStatus::Complete;
    return found ? std::optional(ai::pathLength(corners)) : std::nullopt;
}

/// Where a line meets a box, by its slabs, which has nothing to do with triangles.
float fractionTo(const Box& box, Metres top, Vec3 from, Vec3 to) {
    float enters = 0;
    float leaves = 1;
    for (const auto& [start, end, low, high] : {std::array{from.x, to.x, box.min.x, box.max.x},
                                                {from.y, to.y, box.min.y, box.max.y},
                                                {from.z, to.z, 0.0F, top}}) {
        const float a = (low - start) / (end - start);
        const float b = (high - start) / (end - start);
        enters = std::max(enters, std::min(a, b));
        leaves = std::min(leaves, std::max(a, b));
    }
    return enters <= leaves ? enters : 1;
}

TEST(MeshGround, ALineStopsAtTheFirstOfManyBlocks) {
    ai::Random random(3, 0);
    MeshMaker mesh = yard();
    std::vector<std::pair<Box, Metres>> blocks;
    for (int i = 0; i < 150; ++i) {
        const Vec2 corner{random.between(2, 26), random.between(2, 16)};
        blocks.emplace_back(Box{corner, corner + Vec2{random.between(0.1F, 1), random.between(0.1F, 1)}},
                            random.between(0.5F, 4));
        mesh.block(blocks.back().first, 0, blocks.back().second);
    }
    const Map map = mesh.mapWith(madeMap);
    const Terrain terrain(map);
    for (int i = 0; i < 500; ++i) {
        const Vec3 from{1, random.between(1, 19), random.between(0.1F, 5)};
        const Vec3 to{random.between(2, 29), random.between(1, 19), random.between(0.1F, 5)};
        float nearest = 1;
        for (const auto& [box, top] : blocks) {
            nearest = std::min(nearest, fractionTo(box, top, from, to));
        }
        ASSERT_NEAR(terrain.cast(from, to, Medium::Solid).fraction, nearest, 1e-3F) << i;
        ASSERT_EQ(terrain.clear(from, to, Medium::Solid), nearest == 1) << i;
    }
}

TEST(MeshGround, HeWalksUpStepsUnderADeckAndThroughADoorOfOneMetre) {
    MeshMaker mesh = yard();
    for (int step = 0; step < 15; ++step) {
        const auto n = static_cast<float>(step);
        mesh.block({{5 + n * 0.3F, 2}, {5.3F + n * 0.3F, 4}}, 0, 0.2F * (n + 1));
    }
    mesh.block({{9.5F, 0}, {16, 20}}, 2.8F, 3);
    mesh.block({{22, 0}, {22.2F, 9.53F}}, 0, 3);
    mesh.block({{22, 10.53F}, {22.2F, 20}}, 0, 3);
    const Level level(mesh.mapWith(madeMap));
    EXPECT_FALSE(level.map.ground) << "the mesh has a floor of its own";
    EXPECT_NEAR(routeLength(level, {2, 3, 0}, {14, 3, 3}).value_or(0), 12.6F, 0.4F);
    EXPECT_NEAR(routeLength(level, {5, 10, 0}, {27, 10, 0}).value_or(0), 22, 0.1F);
}

TEST(MeshGround, APropStandsOnTheMapsGroundAndADrawnWallOnTheMesh) {
    MeshMaker prop;
    prop.block({{0, 0}, {2, 8}}, 0, 3);
    const Level withProp(
        prop.mapWith("size: [30, 20]\nobstacles: [{kind: mesh, file: made.obj, at: [14, 6]}]"));
    EXPECT_NEAR(routeLength(withProp, {5, 10, 0}, {25, 10, 0}).value_or(0), 2 * std::hypot(8.7F, 4.4F) + 2.6F,
                0.3F);

    MeshMaker slope;
    slope.quad({0, 0, 0}, {30, 0, 9}, {30, 20, 9}, {0, 20, 0});
    const Level level(slope.mapWith(
        "size: [30, 20]\nobstacles: [{kind: mesh, file: made.obj}, {kind: low, rect: [20, 0, 0.5, 20]}]"));
    EXPECT_FALSE(level.terrain.clear({19, 10, 6.7F}, {21, 10, 6.7F}, Medium::Solid));
    EXPECT_TRUE(level.terrain.clear({19, 10, 7.5F}, {21, 10, 7.5F}, Medium::Solid));
    EXPECT_FALSE(routeLength(level, {10, 10, 3}, {25, 10, 7.5F}));
}

TEST(MeshGround, CoverIsFoundBehindLowBlocksAndAtTheCornersOfHighOnes) {
    MeshMaker mesh = yard();
    mesh.block({{8, 7}, {9, 13}}, 0, 1.1F);
    mesh.block({{18, 6}, {24, 14}}, 0, 3);
    const Level level(mesh.mapWith(madeMap + "squads: [{team: a, at: [2, 2], members: [rifleman]}]"));
    std::array<int, 3> count{};
    for (const ai::CoverSlot& slot : level.cover.slots()) {
        ++count[static_cast<std::size_t>(slot.kind)];
        EXPECT_EQ(slot.kind == ai::CoverKind::Low, slot.hide.x < 14);
        EXPECT_TRUE(routeLength(level, {2, 2, 0}, slot.hide)) << "none is inside the block or on it";
        EXPECT_FALSE(level.terrain.clear(slot.hide.raised(0.8F),
                                         slot.hide.raised(0.8F).moved(slot.facing * 2), Medium::Solid));
        EXPECT_TRUE(level.terrain.clear(slot.fire.raised(1.65F),
                                        slot.fire.raised(1.65F).moved(slot.facing * 3), Medium::Solid));
    }
    EXPECT_GE(count[1], 6);
    EXPECT_GE(count[2], 6);
}

TEST(MeshGround, TheReferenceRoutesOfRealLevelsAreAllSolvedAndNoLonger) {
    for (const auto& [name, scale] : {std::pair{"nav_test", 1.0}, {"undulating", 1.0}, {"fdm6", 0.125}}) {
        const std::filesystem::path routes = thirdPartyPath(fmt::format("meshes/{}.routes", name));
        if (routes.empty()) {
            GTEST_SKIP() << "the third-party meshes are absent";
        }
        const TempFolder folder;
        const std::string map = folder.write(
            "m.yaml",
            fmt::format(
                "{{size: [100, 100], ground: false, obstacles: [{{kind: mesh, file: '{}', scale: {}}}]}}",
                thirdPartyPath(fmt::format("meshes/{}.obj", name)).string(), scale));
        std::string pairs;
        std::vector<double> references;
        std::istringstream lines(readText(routes, megabyte));
        for (std::string line; std::getline(lines, line);) {
            pairs += line.substr(0, line.rfind(' ')) + "\n";
            references.push_back(std::stod(line.substr(line.rfind(' '))));
        }
        std::istringstream lengths(sandtable({"path", map, "--pairs", folder.write("pairs", pairs)}).out);
        int solved = 0;
        double ratios = 0;
        for (const double reference : references) {
            std::string word;
            lengths >> word;
            solved += parseNumber(word) ? 1 : 0;
            ratios += parseNumber(word).value_or(0) / reference;
        }
        EXPECT_GE(solved, 196) << name;
        EXPECT_LE(ratios / solved, 1.02) << name;
    }
}

TEST(MeshGround, AStepNeitherLeapsNorFallsThroughAMound) {
    constexpr Metres stride = 0.17F;
    ai::Random random(5, 0);
    for (int mound = 0; mound < 40; ++mound) {
        MeshMaker mesh = yard();
        mesh.mound({random.between(2, 10), random.between(0.5F, 3.5F)}, random);
        const Level level(mesh.mapWith(madeMap));
        const NavQuery query(level.navMesh);
        Metres longest = 0;
        Metres steepest = 0;
        for (int walk = 0; walk < 200; ++walk) {
            const Vec3 start{random.between(2, 26), random.between(1, 19), random.between(0, 3)};
            const Vec2 way = unit(Vec2{random.between(-1, 1), random.between(-1, 1)}) * stride;
            std::optional<NavPoint> at = query.nearest(start, 1);
            for (int step = 0; at && step < 40; ++step) {
                const NavPoint next = query.slide(*at, at->position.xy() + way);
                longest = std::max(longest, groundDistance(at->position, next.position));
                steepest = std::max(steepest, std::abs(at->position.z - next.position.z));
                at = next;
            }
        }
        EXPECT_THAT(longest, testing::AllOf(testing::Gt(stride / 2), testing::Lt(2.2F * stride))) << mound;
        EXPECT_LT(steepest, 1) << mound;
    }
}

TEST(MeshGround, NobodyStandsInTheStepOfAWallThatStraddlesAPlatform) {
    const LevelPtr level = levelFrom(R"(
size: [20, 20]
obstacles:
  - {kind: platform, rect: [2, 2, 12, 7.36], height: 2.96}
  - {kind: low, rect: [6, 6, 6, 6]}
  - {kind: floor, storey: 1, rect: [2, 8, 16, 8]}
)");
    const NavQuery query(level->navMesh);
    const NavPoint start = query.nearest({9, 11, 3}, 0.1F).value();
    ASSERT_NEAR(start.position.z, 3, 0.01F);
    // The part of the wall that is on the platform ends at y = 9.36, and a soldier is wider than 0.3 m.
    EXPECT_GT(query.slide(start, {9, 9}).position.y, 9.36F + 0.15F);
}

TEST(MeshGround, PathSnapsAnEndByHalfAMetreAcrossAndOneUp) {
    const TempFolder folder;
    const std::string map =
        folder.write("m.yaml", "size: [20, 20]\nobstacles: [{kind: floor, storey: 1, rect: [5, 5, 10, 10]}]");
    const std::string pairs = folder.write(
        "pairs", "6 10 3.9 14 10 2.2\n6 10 4.2 14 10 3\n4 10 3 14 10 3\n6 10 0 14 10 3\n2 10 18 10\n");
    EXPECT_EQ(sandtable({"path", map, "--pairs", pairs}).out, "8.000\nnone\nnone\nnone\n16.000\n");
}

} // namespace
} // namespace sandtable::test
