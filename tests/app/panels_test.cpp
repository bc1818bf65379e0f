#include "tests/support/support.hpp"

#include "app/panels/common/controls.hpp"
#include "app/panels/common/key_caps.hpp"
#include "app/shell/fonts.hpp"
#include "app/shell/gui_context.hpp"
#include "app/view/team_looks.hpp"

#include <set>

namespace sandtable::test {
namespace {

TEST(TeamLooks, ATeamNamedForAColourHasItInAnyCase) {
    const std::vector<TeamLook> looks = looksFor(
        std::vector<std::string>{"RED", "Green", "team_yellow", "orange", "Purple 2", "white", "blue"});
    // Hue in degrees, as on a colour wheel.
    const std::array<float, 7> hues{0, 110, 55, 28, 270, 0, 215};
    for (std::size_t i = 0; i < looks.size(); ++i) {
        const ImVec4 colour = ImGui::ColorConvertU32ToFloat4(looks[i].colour);
        float hue = 0;
        float saturation = 0;
        float value = 0;
        ImGui::ColorConvertRGBtoHSV(colour.x, colour.y, colour.z, hue, saturation, value);
        EXPECT_EQ(saturation < 0.1F, i == 5) << i;
        EXPECT_NEAR(i == 5 ? 0 : hue * 360, hues[i], 12) << i;
    }
}

TEST(TeamLooks, NoTwoTeamsShareAColourOrAShapeAndNoneLooksLikeDanger) {
    const std::vector<TeamLook> looks =
        looksFor(std::vector<std::string>{"red_2", "a", "red", "Red", "b", "blue"});
    std::set<Colour> colours{alarmColourFor(looks)};
    std::set<std::pair<int, Degrees>> shapes;
    for (const TeamLook& look : looks) {
        EXPECT_TRUE(colours.insert(look.colour).second);
        EXPECT_TRUE(shapes.emplace(look.corners, look.turn).second);
    }
    const std::vector<TeamLook> red = looksFor(std::vector<std::string>{"red"});
    EXPECT_EQ(looks[2].colour, red[0].colour);
    EXPECT_NE(alarmColourFor(red), colour::red);
}

TEST(KeyCaps, NameTheKeysOfTheLayoutInUse) {
    EXPECT_EQ(keyCaps("WASD"), "WASD");
    setKeyCapSource(
        [](char key) { return key == 'W' ? std::string("Z") : (key == 'A' ? "Q" : std::string(1, key)); });
    EXPECT_EQ(keyCaps("WASD, E"), "ZQSD, E");
    setKeyCapSource(nullptr);
}

TEST(Fonts, CoverTheCharactersInUse) {
    const GuiContext context;
    Fonts fonts;
    EXPECT_TRUE(fonts.refresh(1));
    fonts.cover("Жé");
    EXPECT_FALSE(fonts.refresh(1));
    EXPECT_LT(textSize("iiii").x, textSize("ЖЖЖЖ").x / 2);
    fonts.cover("№");
    EXPECT_TRUE(fonts.refresh(1));
    EXPECT_NE(textSize("№").x, textSize("\uE000").x);
}

TEST(NumberBox, RefusesATypedNumberOutOfRangeAndSaysWhy) {
    const GuiContext context;
    Fonts fonts;
    fonts.refresh(1);
    ImGui::GetIO().DisplaySize = {400, 300};
    ActiveControl activeControl;
    std::optional<Node> taken;
    const auto frames = [&] {
        for (int i = 0; i < 2; ++i) {
            ImGui::NewFrame();
            ImGui::SetNextWindowPos({0, 0});
            ImGui::SetNextWindowSize({400, 300});
            ImGui::Begin("panel", nullptr, ImGuiWindowFlags_NoDecoration);
            if (std::optional<Node> value =
                    ui::control(activeControl, numberField("skill", 0.5, {0, 1}, "", ""), "0.5", false)) {
                taken = value;
            }
            ImGui::End();
            ImGui::Render();
        }
    };
    const auto type = [&](const char* text) {
        gui::setPointer({300, 24});
        frames();
        for (const bool down : {true, false}) {
            gui::setButton(0, down);
            frames();
        }
        ImGui::GetIO().AddInputCharactersUTF8(text);
        frames();
        for (const bool down : {true, false}) {
            gui::setKey(ImGuiKey_Enter, down);
            frames();
        }
    };
    type("7");
    EXPECT_FALSE(taken);
    EXPECT_THAT(activeControl.refusal.text, HasSubstr("7 is not taken: it must be from 0 to 1"));
    type("0.75");
    EXPECT_EQ(taken.value_or(Node{}).text, "0.75");
    EXPECT_EQ(activeControl.refusal.text, "");
}

} // namespace
} // namespace sandtable::test
