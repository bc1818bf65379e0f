#include "tests/support/support.hpp"

#include <fmt/core.h>

namespace sandtable::test {
namespace {

/// Each map has a wall down x = 30.2, with a window in it from y = 10 to 14.
LevelPtr windowIn(const std::string& wall, const std::string& window = "rect: [30, 10, 0.4, 4]") {
    return levelFrom(fmt::format(R"(size: [60, 30]
obstacles: [{{kind: window, {}}}, {}]
squads:
  - {{team: blue, at: [10, 12], members: [rifleman]}}
  - {{team: red, at: [35, 12], members: [rifleman]}})",
                                 window, wall));
}

bool openAt(const Level& level, float y, Metres height) {
    return level.terrain.clear({25, y, height}, {35, y, height}, Medium::Solid);
}

TEST(Windows, CutEveryKindOfWallThatTheyAreDrawnOn) {
    for (const char* wall :
         {"{rect: [30, 0, 0.4, 30]}", "{rect: [29.2, 0, 2, 30], height: 8}",
          "{line: [[30.2, 0], [30.2, 30]], thickness: 0.6}", "{kind: thin, rect: [30.1, 0, 0.2, 30]}",
          "{polygon: [[30.1, 0], [30.6, 0], [31.2, 30], [30.2, 30]]}",
          "{rect: [30, 0, 0.4, 12]}, {rect: [30, 11, 0.4, 19]}, {kind: thin, rect: [30.3, 0, 0.3, 30]}"}) {
        for (const char* window :
             {"rect: [30, 10, 0.4, 4]", "line: [[30.3, 14], [30.3, 10]]",
              "rect: [28.2, 11.8, 4, 0.4], angle: 90",
              "polygon: [[30, 10], [30.4, 10], [30.4, 14], [30, 14]]", "rect: [28, 10, 5, 4]"}) {
            SCOPED_TRACE(std::string(wall) + " " + window);
            const LevelPtr level = windowIn(wall, window);
            EXPECT_TRUE(openAt(*level, 10.1F, 1.5F) && openAt(*level, 12.1F, 1.5F) &&
                        openAt(*level, 13.9F, 1.5F));
            EXPECT_FALSE(openAt(*level, 9.9F, 1.5F) || openAt(*level, 14.1F, 1.5F));
            EXPECT_FALSE(openAt(*level, 12, 0.9F) || openAt(*level, 12, 2.2F));
            EXPECT_FALSE(openAt(*level, 12, level->map.obstacles[1].height - 0.1F));
            EXPECT_NE(level->spawns[0].ground.island, level->spawns[1].ground.island);
        }
    }
}

TEST(Windows, CutASlantingWallAndLeaveNoSkin) {
    for (int angle = 5; angle < 180; angle += 13) {
        const LevelPtr level =
            levelFrom(fmt::format("size: [60, 60]\nobstacles: [{{rect: [10, 29.8, 40, 0.4], angle: {0}}}, "
                                  "{{kind: window, rect: [29, 29.8, 2, 0.4], angle: {0}}}]",
                                  angle));
        const Vec2 through = ai::direction(static_cast<float>(angle) + 90) * 3;
        EXPECT_TRUE(level->terrain.clear({Vec2{30, 30} - through, 1.5F}, {Vec2{30, 30} + through, 1.5F},
                                         Medium::Solid))
            << angle;
    }
}

TEST(Windows, LeaveAloneWhatTheyOnlyTouchAndBoreIntoNoOtherWall) {
    const LevelPtr level = windowIn("{rect: [30, 0, 0.4, 10]}, {rect: [20, 13.9, 20, 0.4]}");
    EXPECT_FALSE(level->map.obstacles[1].cut);
    EXPECT_NEAR(areaOf(level->map.obstacles[2].footprint.rings), 20 * 0.4 - 0.4 * 0.1, 1e-3);
}

TEST(Windows, GiveCoverAndAreFoughtThrough) {
    const LevelPtr level = windowIn("{rect: [30, 0, 0.4, 30]}");
    std::vector<ai::CoverSlot> slots;
    level->cover.near({31, 12}, 1.5F, level->terrain, slots);
    ASSERT_FALSE(slots.empty());
    for (const ai::CoverSlot& slot : slots) {
        const Vec3 eye = slot.fire.raised(1.6F);
        EXPECT_TRUE(level->terrain.clear(eye, eye.moved(slot.facing * 5), Medium::Solid));
    }
    float leastHealth = 100;
    play(level, 1, 60, [&](const Frame& frame) {
        for (const SoldierFrame& soldier : frame.soldiers) {
            leastHealth = std::min(leastHealth, soldier.body.health);
        }
    });
    EXPECT_LT(leastHealth, 100);
    EXPECT_THAT(level->map.source.map, HasSubstr("rect: [30, 0, 0.4, 30]"));
}

} // namespace
} // namespace sandtable::test
