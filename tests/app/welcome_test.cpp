#include "tests/support/support.hpp"

#include "app/shell/offscreen_renderer.hpp"
#include "engine/content/io/folders.hpp"

namespace sandtable::test {
namespace {

TEST(Gallery, EachShippedMapHasALineThatFitsItsCard) {
    OffscreenRenderer renderer({200, 200}, false);
    Workspace workspace({});
    renderer.shoot(workspace);
    ASSERT_GE(shippedMaps().size(), 15);
    for (const std::string& name : shippedMaps()) {
        const std::string description = loadMap(mapNamed(name)).description;
        EXPECT_THAT(textSize(description.substr(0, description.find(". ")), Font::Small).x,
                    testing::AllOf(testing::Gt(60), testing::Lt(216)))
            << name;
    }
}

TEST(Commands, AShippedMapGoesByItsNameAndHelpHasExamples) {
    EXPECT_EQ(sandtable({"sim", "duel", "--seconds", "2"}).out,
              sandtable({"sim", sourcePath("maps/duel.yaml"), "--seconds", "2"}).out);
    EXPECT_THAT(sandtable({"farmhose"}).err, HasSubstr("did you mean 'farmhouse'?"));
    EXPECT_THAT(sandtable({"--version"}).out, testing::MatchesRegex("sandtable [0-9]+\\.[0-9]+\\.[0-9]+\n"));
    EXPECT_THAT(sandtable({"explain", "--help"}).out, HasSubstr("Example:\n  sandtable explain farmhouse"));
}

} // namespace
} // namespace sandtable::test
