#include "tests/support/support.hpp"

#include "engine/content/io/text.hpp"
#include "engine/importer/importer.hpp"

#include <sandtable/core/random.hpp>

#include <fmt/core.h>

namespace sandtable::test {
namespace {

TEST(Import, TheShapesCoverExactlyTheTiles) {
    const TempFolder folder;
    ai::Random random(2, 0);
    for (int round = 0; round < 10; ++round) {
        std::vector<std::string> rows(30);
        std::string text = "type octile\r\nheight 30\r\nwidth 24\r\nmap\r\n";
        for (std::string& row : rows) {
            for (int x = 0; x < 24; ++x) {
                row += std::string_view("..G@@TOOTSW")[random.next() % 11];
            }
            text += row + "\r\n";
        }
        const Map map = mapFrom(importLevel(folder.write("it's.map", text), {1.5F, 0}).text);
        EXPECT_EQ(map.name, "it's");
        for (std::size_t tile = 0; tile < 720; ++tile) {
            const std::size_t y = tile / 24;
            std::string found;
            for (const Obstacle& obstacle : map.obstacles) {
                if (obstacle.footprint.contains(
                        Vec2{static_cast<float>(tile % 24) + 0.5F, static_cast<float>(y) + 0.5F} * 1.5F)) {
                    found += obstacleKindNames[static_cast<std::size_t>(obstacle.kind)];
                }
            }
            const std::map<char, std::string> kinds{{'.', ""},     {'G', ""},     {'@', "wall"},
                                                    {'T', "wall"}, {'O', "wall"}, {'S', "water"},
                                                    {'W', "pit"}};
            ASSERT_EQ(found, kinds.at(rows[y][tile % 24]));
        }
    }
}

TEST(Import, ABlockOfTilesBecomesOneRect) {
    const TempFolder folder;
    EXPECT_THAT(
        importLevel(folder.write("a.map", "type octile\nheight 3\nwidth 4\nmap\n....\n.@T.\n.TT.\n"), {})
            .text,
        testing::EndsWith("obstacles:\n  - {kind: wall, rect: [2, 2, 4, 4]}\n"));
}

TEST(Import, ABadGridIsRefusedAndTheOldOutputKept) {
    const TempFolder folder;
    const std::string output = folder.write("out.yaml", "kept");
    const std::string head = "type octile\nheight 2\nwidth 2\nmap\n";
    for (const auto& c :
         std::vector<std::array<std::string, 2>>{{"", ":1:1: the file is empty"},
                                                 {head + "..\n.x\n", ":6:2: unknown tile"},
                                                 {head + "..\n...\n", ":6:1: this row has 3 tiles"},
                                                 {head + "..\n", "after 1 of its 2 rows"},
                                                 {"height 99999999999\n", ":1:1: 'height' must be"},
                                                 {head + "@@\n@@\n", "no connected ground"}}) {
        const Output result =
            sandtable({"import", folder.write("in.map", c[0]), "-o", output, "--soldiers", "1"});
        EXPECT_EQ(result.status, cli::Exit::BadInput);
        EXPECT_THAT(result.err, HasSubstr(c[1]));
    }
    EXPECT_EQ(folder.read("out.yaml"), "kept");
}

TEST(Import, AGridThatGivesNothingSaysSo) {
    const TempFolder folder;
    const auto run = [&](const std::string& rows, std::vector<std::string> arguments) {
        arguments.insert(arguments.begin(),
                         {"import", folder.write("in.map", "type octile\nheight 2\nwidth 2\nmap\n" + rows),
                          "-o", folder.path("out.yaml")});
        return sandtable(arguments);
    };
    EXPECT_THAT(run("@T\nW@\n", {}).err, HasSubstr("in.map:5:1: every tile is blocked"));
    EXPECT_THAT(run("@.\n..\n", {"--as", "T=low"}).err, HasSubstr("without --as"));
    EXPECT_THAT(run("@.\n..\n", {"--scale", "0.5"}).err, HasSubstr("use --scale 1 or more"));
    EXPECT_THAT(run("@.\n..\n", {"--soldiers", "900"}).err,
                HasSubstr("in.map:5:1: the squads that --soldiers adds: there is room"));
    EXPECT_FALSE(std::filesystem::exists(folder.path("out.yaml")));
    EXPECT_THAT(run("..\n..\n", {}).err, HasSubstr("warning: every tile is open ground"));
}

class MovingAi : public testing::TestWithParam<std::string> {
protected:
    void SetUp() override {
        if (grid.empty()) {
            GTEST_SKIP() << "set SANDTABLE_TEST_DATA to a folder that holds movingai/";
        }
        ASSERT_EQ(sandtable({"import", grid, "-o", folder.path("map.yaml"), "--soldiers", "6"}).err, "");
    }

    std::string grid = thirdPartyPath("movingai/" + GetParam() + ".map");
    TempFolder folder;
};

TEST_P(MovingAi, IsFoughtToAResult) {
    const LevelPtr level = levelFrom(folder.read("map.yaml"));
    EXPECT_LT(level->map.obstacles.size(), 600);
    for (std::uint64_t seed = 1; seed <= 3; ++seed) {
        EXPECT_TRUE(playSoundly(level, seed).result->winner) << "seed " << seed;
    }
}

TEST_P(MovingAi, RoutesAreAsShortAsThePublishedOnes) {
    const std::string problems = readText(grid + ".scen", megabyte);
    std::string pairs;
    std::vector<double> published;
    for (const std::string_view line : splitLines(problems)) {
        if (const std::vector<std::string_view> words = splitWords(line); words.size() == 9) {
            const auto metres = [&](std::size_t column) {
                return 2 * parseNumber(words[column]).value_or(0);
            };
            pairs += fmt::format("{} {} {} {}\n", metres(4) + 1, metres(5) + 1, metres(6) + 1, metres(7) + 1);
            published.push_back(metres(8));
        }
    }
    const std::string out =
        sandtable({"path", folder.path("map.yaml"), "--pairs", folder.write("pairs", pairs)}).out;
    const std::vector<std::string_view> answers = splitLines(out);
    ASSERT_EQ(answers.size(), published.size());
    std::vector<std::size_t> unsolvedLines;
    double mean = 0;
    double worst = 0;
    for (std::size_t i = 0; i < answers.size(); ++i) {
        if (answers[i] == "none") {
            unsolvedLines.push_back(i + 2);
        } else if (published[i] > 0) {
            const double ratio = parseNumber(answers[i]).value_or(1e9) / published[i];
            mean += ratio / static_cast<double>(answers.size());
            worst = std::max(worst, ratio);
        }
    }
    if (GetParam() == "icecrown") {
        // Three problems start off land, and the published lengths take swamp for dry ground.
        EXPECT_THAT(unsolvedLines, testing::ElementsAre(76, 148, 1070));
        return;
    }
    EXPECT_THAT(unsolvedLines, testing::IsEmpty());
    EXPECT_THAT(mean, testing::AllOf(testing::Gt(0.9), testing::Le(1.0)));
    EXPECT_LE(worst, 1.15);
}

INSTANTIATE_TEST_SUITE_P(Levels, MovingAi,
                         testing::Values("arena", "den312d", "den520d", "Berlin_0_256", "icecrown"),
                         [](const testing::TestParamInfo<std::string>& level) { return level.param; });

} // namespace
} // namespace sandtable::test
