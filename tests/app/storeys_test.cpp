#include "app/shell/offscreen_renderer.hpp"
#include "engine/lab/report.hpp"
#include "engine/lab/results_file.hpp"
#include "engine/replay/capture_map.hpp"
#include "tests/support/support.hpp"

#include <fmt/core.h>

namespace sandtable::test {
namespace {

/// Soldier 1 is in the open, 2 is under the loft, and 3 and 4 fight on top of it.
const std::string loft = R"(size: [40, 30]
obstacles:
  - {kind: floor, storey: 1, rect: [16, 6, 22, 18]}
  - {kind: stairs, rect: [18, 7, 5, 1.6]}
  - {kind: wall, line: [[16, 6], [38, 6], [38, 24], [16, 24], [16, 6]]}
squads:
  - {team: blue, at: [3, 3], control: dummy, members: [rifleman]}
  - {team: blue, at: [30, 21], control: dummy, members: [rifleman]}
  - {team: blue, at: [27, 15], storey: 1, facing: 0, members: [{weapons: [rifle]}]}
  - {team: red, at: [35, 15], storey: 1, control: dummy, members: [{health: 400}]}
)";

std::string colourAt(const Picture& picture, Vec2 pixel) {
    const std::size_t at = (static_cast<std::size_t>(pixel.y) * static_cast<std::size_t>(picture.width) +
                            static_cast<std::size_t>(pixel.x)) *
                           3;
    return fmt::format("{:02x}{:02x}{:02x}", picture.rgb[at], picture.rgb[at + 1], picture.rgb[at + 2]);
}

TEST(Storeys, ThoseOnShowOrInTheOpenAreSolidAndTheRestAreGhosts) {
    OffscreenRenderer renderer({640, 480}, false);
    Workspace workspace({.layers = {}});
    workspace.show(levelFrom(loft), "map.yaml", {});
    const auto solid = [&](Storey storey) {
        workspace.showStorey(storey);
        const Picture picture = renderer.shoot(workspace);
        std::vector<std::uint32_t> ids;
        for (const SoldierFrame& soldier : workspace.session().frame().soldiers) {
            if (colourAt(picture, workspace.camera().toScreen(soldier.position())) == "58a6ff") {
                ids.push_back(soldier.id.value);
            }
        }
        return ids;
    };
    EXPECT_THAT(solid(0), testing::ElementsAre(1, 2));
    EXPECT_THAT(solid(1), testing::ElementsAre(1, 3));
}

TEST(Storeys, TheViewFollowsASoldierWithoutFlickerAndLetsTheUserLookAway) {
    const Map map;
    StoreyChoice choice;
    SoldierFrame soldier;
    soldier.id = {1};
    const auto shownAt = [&](Metres height) {
        soldier.body.position.z = height;
        choice.follow(map, 3, &soldier);
        return choice.shown();
    };
    EXPECT_EQ(shownAt(0), 0);
    EXPECT_EQ(shownAt(2.5F), 0);
    EXPECT_EQ(shownAt(3), 1);
    EXPECT_EQ(shownAt(2.3F), 1);
    choice.show(2);
    EXPECT_EQ(shownAt(3), 2);
    EXPECT_EQ(shownAt(1), 0);
}

TEST(Storeys, AShotIsOfTheStoreyAskedForElseTheSelectionsElseTheFighting) {
    const TempFolder folder;
    const std::string map = folder.write("loft.yaml", loft);
    const auto shoot = [&](std::vector<std::string> flags) {
        flags.insert(flags.begin(),
                     {"shot", map, "--at", "6", "--size", "320x240", "-o", folder.path("out.png")});
        const Output output = sandtable(flags);
        return output.status == cli::Exit::Done ? folder.read("out.png") : output.err;
    };
    EXPECT_TRUE(shoot({}) == shoot({"--storey", "1"}));
    EXPECT_TRUE(shoot({}) != shoot({"--storey", "0"}));
    EXPECT_TRUE(shoot({"--select", "2"}) == shoot({"--select", "2", "--storey", "0"}));
    EXPECT_TRUE(shoot({"--select", "2"}) != shoot({"--select", "2", "--storey", "1"}));
    EXPECT_THAT(shoot({"--storey", "2"}), HasSubstr("only storeys 0 to 1"));
}

TEST(Backdrop, FillsItsRectTheRightWayRoundAndCanBeSwitchedOff) {
    const TempFolder folder;
    folder.write("plan.png", encodePng({2, 1, {255, 0, 0, 0, 0, 255}}));
    const std::string path =
        folder.write("map.yaml", "size: [40, 30]\nbackdrop: {file: plan.png, rect: [10, 10, 20, 10]}");
    OffscreenRenderer renderer({320, 240}, false);
    Workspace workspace({});
    workspace.show(std::make_shared<const Level>(loadMap(path)), path, {});
    const auto redness = [&](Vec2 at) {
        const Picture picture = renderer.shoot(workspace);
        const std::string hex = colourAt(picture, workspace.camera().toScreen(at));
        return std::stoi(hex.substr(0, 2), nullptr, 16) - std::stoi(hex.substr(4), nullptr, 16);
    };
    EXPECT_GT(redness({12, 13}), 50);
    EXPECT_LT(redness({28, 13}), -50);
    EXPECT_NEAR(redness({8, 13}), 0, 10);
    workspace.toggleLayer(backdropLayer);
    EXPECT_NEAR(redness({12, 13}), 0, 10);
}

TEST(Backdrop, ThatIsMissingDamagedOrHugeIsOnlyAWarning) {
    const TempFolder folder;
    const std::string sound = encodePng({2, 1, {255, 0, 0, 0, 0, 255}});
    std::string huge = sound;
    huge[18] = huge[22] = '\x40'; // The header now says that each side is over 16,000 pixels.
    folder.write("words.png", "not a picture");
    folder.write("cut.png", sound.substr(0, 44));
    folder.write("huge.png", huge);
    for (const std::string name : {"absent.png", "words.png", "cut.png", "huge.png"}) {
        const std::string map = folder.write("map.yaml", "size: [40, 30]\nbackdrop: {file: " + name + "}");
        const Output output = sandtable({"shot", map, "--size", "200x200", "-o", folder.path("out.png")});
        EXPECT_EQ(output.status, cli::Exit::Done);
        EXPECT_THAT(output.err,
                    testing::AllOf(HasSubstr("map.yaml:2"), HasSubstr("backdrop"), HasSubstr(name)));
        EXPECT_EQ(output.err.find("150 million") != std::string::npos, name == "huge.png");
    }
}

TEST(Storeys, HeatIsKeptByStoreyThroughAResultsFileAndIntoTheReport) {
    const TempFolder folder;
    ASSERT_EQ(sandtable({"batch", folder.write("loft.yaml", loft), "--seeds", "1..2", "--seconds", "30",
                         "--csv", folder.path("runs.csv")})
                  .status,
              cli::Exit::Done);
    const Results results = mergeFiles(std::array{std::filesystem::path(folder.path("runs.csv"))});
    std::array<std::uint64_t, 2> deaths{};
    for (const Storey storey : {0, 1}) {
        results.heat[0].forEachCell(HeatLayer::Deaths, storey,
                                    [&](const Box& cell, std::uint64_t count, float) {
                                        deaths.at(static_cast<std::size_t>(storey)) += count;
                                        EXPECT_LT(distance(cell.centre(), {35, 15}), 1);
                                    });
    }
    EXPECT_THAT(deaths, testing::ElementsAre(0, 2));
    EXPECT_THAT(htmlOf(results),
                testing::AllOf(HasSubstr("Deaths, storey 1"), HasSubstr("Firing positions, storey 1"),
                               HasSubstr("id=\"storey1\" d=\"M")));
}

TEST(Storeys, ACapturesAreFoundFromTheHeightsOfItsObstacles) {
    const auto mapOn = [](std::initializer_list<Metres> grounds) {
        ai::CaptureHead head;
        head.rulebook = ai::writeRulebook(ai::Rulebook{});
        for (const Metres ground : grounds) {
            head.def.obstacles.push_back({{{2, 2}, {9, 2}, {9, 3}}, 2.5F, ground});
        }
        return settingOf(head, {{}, {20, 20}}, storeysOf(head, 100), {});
    };
    const Map tower = mapOn({100, 104, 104, 108, 112});
    EXPECT_EQ(storeyCount(tower), 4);
    EXPECT_EQ(tower.obstacles[3].storey, 2);
    EXPECT_FLOAT_EQ(tower.storeyHeight, 4);
    EXPECT_FALSE(mapOn({100, 101}).layered());
    EXPECT_FALSE(mapOn({0, 0}).layered());
}

} // namespace
} // namespace sandtable::test
