#include "engine/fight/design_check.hpp"
#include "tests/support/support.hpp"

namespace sandtable::test {
namespace {

std::string warningsOf(const std::string& yaml) {
    std::string text;
    for (const Diagnostic& warning : designWarnings(*levelFrom("size: [40, 40]\n" + yaml))) {
        text += warning.text() + "\n";
    }
    return text;
}

TEST(Ground, ANoGoAreaIsWalkedRoundAndSeenAcrossAndGivesNoCover) {
    const LevelPtr level = levelFrom(R"(size: [40, 40]
obstacles: [{kind: no_go, rect: [15, 10, 10, 20]}]
squads: [{team: a, at: [5, 20], goal: [35, 20], members: [rifleman]}])");
    EXPECT_TRUE(level->terrain.clear({5, 20, 0.2F}, {35, 20, 0.2F}, Medium::Solid));
    EXPECT_TRUE(level->cover.slots().empty());
    const std::vector<Frame> frames = framesOf(level, 1, 20);
    EXPECT_EQ(firstFrame(frames,
                         [](const Frame& f) {
                             return Box{{15, 10}, {25, 30}}.contains(f.soldiers[0].position());
                         }),
              nullptr);
    EXPECT_GT(frames.back().soldiers[0].position().x, 30);
}

TEST(Ground, ABanRemovesGeneratedSlotsAndAPlacedOneIsKeptInsideIt) {
    const std::string wall = "size: [40, 40]\nobstacles: [{kind: low, rect: [20, 15, 1, 10]}]\n";
    const auto westOfTheWall = [](const LevelPtr& level) {
        return std::count_if(level->cover.slots().begin(), level->cover.slots().end(),
                             [](const ai::CoverSlot& slot) { return slot.hide.x < 20; });
    };
    EXPECT_GT(westOfTheWall(levelFrom(wall)), 3);
    const LevelPtr level = levelFrom(
        wall + "cover: [{kind: ban, rect: [0, 0, 20, 40]}, {at: [10, 10], facing: 90, fire: [11, 10]}]");
    EXPECT_EQ(westOfTheWall(level), 1);
    const ai::CoverSlot placed = level->cover.slots().back();
    EXPECT_EQ(placed.id.value, level->cover.slots().size());
    EXPECT_NEAR(placed.fire.x, 11, 0.01);
    EXPECT_NEAR(placed.facing.y, 1, 0.01);
    EXPECT_THAT(warningsOf("obstacles: [{rect: [5, 5, 9, 9]}]\ncover: [{at: [9, 9], facing: 0}]"),
                HasSubstr("map.yaml:3:9: warning: nobody can stand"));
}

TEST(Ground, AGapThatLooksLikeADoorButIsNotGetsAWarning) {
    const auto gap = [](const std::string& south) {
        return warningsOf("obstacles: [{rect: [20, 0, 0.5, 20]}, {rect: [20, " + south + ", 0.5, 25]}]");
    };
    EXPECT_THAT(gap("20.6"), HasSubstr("is 0.60 m wide"));
    EXPECT_EQ(gap("21.2"), "");
    EXPECT_EQ(gap("20"), "");
}

TEST(Ground, AFortificationNeedsCoverAndAView) {
    const auto with = [](const std::string& obstacles) {
        return warningsOf("obstacles: [" + obstacles + R"(]
zones: [{name: nest, kind: fortification, rect: [30, 17, 4, 6], kill_zone: {rect: [5, 15, 10, 10]}}]
squads: [{team: a, at: [36, 20], zones: [nest], members: [gunner]}])");
    };
    EXPECT_EQ(with("{kind: low, rect: [29, 17, 1, 6]}"), "");
    EXPECT_THAT(with(""), HasSubstr("has no cover"));
    EXPECT_THAT(with("{kind: low, rect: [29, 17, 1, 6]}, {rect: [22, 5, 1, 30]}"),
                HasSubstr("cannot see its kill zone"));
}

} // namespace
} // namespace sandtable::test
