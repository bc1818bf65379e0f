#include "engine/content/io/text.hpp"
#include "tests/support/support.hpp"

#include "engine/fight/design_check.hpp"

namespace sandtable::test {
namespace {

const WeaponDef& weaponNamed(const Map& map, const std::string& name) {
    return *std::find_if(map.rules.weapons.begin(), map.rules.weapons.end(),
                         [&](const WeaponDef& w) { return w.name == name; });
}

TEST(Map, TheFrozenSampleLoadsWhole) {
    const Map map = loadMap(sourcePath("tests/samples/map_v1.yaml"));
    ASSERT_EQ(map.obstacles.size(), 7);
    EXPECT_NEAR(map.obstacles[0].footprint.bounds.min.x, 86.2, 1e-3); // turned about its centre
    EXPECT_NEAR(ai::signedArea(map.obstacles[1].footprint.rings[0]), 3.6, 1e-3);
    EXPECT_FLOAT_EQ(map.obstacles[1].height, 1.1F);
    EXPECT_EQ(map.obstacles[2].kind, ObstacleKind::Wall);
    EXPECT_FLOAT_EQ(map.obstacles[4].sill, 0.9F);
    EXPECT_EQ(map.zones[2].zone.killZone.size(), 4);
    EXPECT_THAT(map.teams, testing::ElementsAre("blue", "red"));
    ASSERT_EQ(map.squads[1].members.size(), 4);
    EXPECT_EQ(map.squads[1].members[2].kit.health, 80);
    EXPECT_EQ(map.squads[1].members[3].kit.weapons[1].ammo[0].rounds, 4);
    EXPECT_EQ(map.squads[2].patrol.size(), 2);
    EXPECT_TRUE(map.squads[3].reserve && map.squads[3].waypoints.size() == 1);
    EXPECT_EQ(map.triggers.at(1).to, ZoneId{2});
    EXPECT_EQ(map.objectives.at(0).seconds, 200);
    EXPECT_EQ(map.expectations.at(0).min, 0.25F);
    EXPECT_EQ(map.rules.tuning.ai.aimBase, 3);
    EXPECT_EQ(weaponNamed(map, "saw").feeds[0].magazine, 100);
    EXPECT_EQ(weaponNamed(map, "carbine").feeds[0].magazine, 20);
    EXPECT_EQ(weaponNamed(map, "carbine").label, "Carbine");
    EXPECT_EQ(weaponNamed(map, "carbine").modes.size(), 2);
    EXPECT_EQ(weaponNamed(map, "carbine").modes[0].damage, 2 * weaponNamed(map, "rifle").modes[0].damage);
    EXPECT_EQ(map.pickups.at(0).respawn, 30);
    EXPECT_EQ(map.rules.selectors.at(map.squads[1].members[0].kit.selector.index()).name, "mine");
}

TEST(Map, OnlyTheSizeIsRequired) {
    EXPECT_EQ(play(levelFrom("size: [10, 20]"), 1, 1).ticks, 30);
}

TEST(Map, ANewModeMayHaveAnyNameIfItGivesItsTrigger) {
    const Map map =
        mapFrom("size: [9, 9]\nweapons: {rifle: {modes: {auto2: {trigger: auto}, heavy: {cost: 2}}}}");
    EXPECT_THAT(namesOf(weaponNamed(map, "rifle").modes),
                testing::ElementsAre("burst", "auto", "semi", "auto2", "heavy"));
}

TEST(Map, ReadsAliasesMergesAndDecimalsAsAPersonWould) {
    const Map map = mapFrom("size: [010, 1e2]\nobstacles:\n  - &crate {kind: low, rect: [1, 1, 2, 2]}\n  - "
                            "{<<: *crate, rect: [5, 5, 1, 1]}\n---\n");
    EXPECT_EQ(map.size, (Vec2{10, 100}));
    EXPECT_EQ(map.obstacles[1].kind, ObstacleKind::Low);
    EXPECT_EQ(map.obstacles[1].footprint.bounds.min, (Vec2{5, 5}));
}

TEST(Map, EachFaultIsReportedWithItsPlaceAndCause) {
    const std::string size = "size: [50, 50]\n";
    const std::string squad = size + "squads:\n  - {team: a, at: [5, 5], ";
    const std::vector<std::array<std::string, 3>> cases{
        {"", "1:1", "empty"},
        {"- a\n- b", "1:1", "not a map"},
        {"name: x", "1:1", "'size' is missing"},
        {"size: [50, 5000]", "1:7", "2048"},
        {"size: [50, .nan]", "1:12", "'.nan'"},
        {"size: [50, 50\nname: x", "1:7", "bracket"},
        {size + "name: \"open\nzones: []\n", "2:7", "never closed"},
        {size + "size: [9, 9]", "2:1", "already given on line 1"},
        {size + "---\nsize: [9, 9]", "3:1", "second YAML document"},
        {size + "zones:\n\t- a", "3:1", "tab"},
        {size + "obstacles: [{rect:[1, 1, 2, 2]}]", "2:18", "needs a space"},
        {size + "version: 2", "2:10", "newer"},
        {size + "obstacels: []", "2:1", "did you mean 'obstacles'?"},
        {size + "weapons: {rifle: {modes: {atuo: {damage: 3}}}}", "2:27", "did you mean 'auto'?"},
        {size + "weapons: {a: {base: rifle_launcher, secondary: {modes: {lobb: false}}}}", "2:57", "'lob'?"},
        {size + "obstacles: &a [*a]", "2:16", "alias"},
        {size + "name: " + std::string(40, '[') + std::string(40, ']'), "2:38", "32 levels"},
        {size + "obstacles:\n  - {kind: wal, rect: [1, 1, 1, 1]}", "3:12", "did you mean 'wall'?"},
        {size + "obstacles:\n  - {kind: low}", "3:5", "0 shapes"},
        {size + "obstacles:\n  - {rect: [1, 1, 0, 1]}", "3:12", "above 0"},
        {size + "obstacles:\n  - {polygon: [[0, 0], [4, 4], [4, 0], [0, 4]]}", "3:15", "crosses itself"},
        {size + "obstacles:\n  - {line: [[1, 1], [1, 1]]}", "3:5", "no area"},
        {size + "zones:\n  - {name: f, kind: fortification, rect: [1, 1, 2, 2]}", "3:5",
         "'kill_zone' is missing"},
        {size + "tuning: {aim: {base: -1}}", "2:22", "from 0 to 20"},
        {size + "weapons: {rifel: {damage: 1}}", "2:11", "did you mean 'rifle'?"},
        {squad + "members: [riflman]}", "3:37", "did you mean 'rifleman'?"},
        {squad + "members: []}", "3:36", "at least one member"},
        {squad + "members: [{count: 20000}, gunner]}", "3:53", "20000"},
        {squad + "members: [gunner], zones: [farm]}", "3:54", "unknown zone 'farm'"},
        {squad + "members: [gunner], goal: [60, 5]}", "3:52", "off the map"},
        {squad + "members: [gunner]}\nobstacles: [{rect: [0, 0, 40, 40]}]", "3:5", "no ground"},
    };
    for (const auto& c : cases) {
        EXPECT_THAT(errorFrom(c[0]), testing::AllOf(StartsWith("map.yaml:" + c[1] + ": "), HasSubstr(c[2])))
            << c[0];
    }
}

TEST(Map, AllErrorsComeInOnePass) {
    EXPECT_THAT(errorFrom("size: [1, 1]\nnmae: x\nzones: 3"),
                testing::AllOf(HasSubstr(":1:7:"), HasSubstr(":2:1:"), HasSubstr(":3:8:")));
}

TEST(Map, AnAliasBombIsRefused) {
    std::string yaml = "a0: &a0 [x, x, x, x, x, x, x, x, x, x]\n";
    for (int i = 1; i < 12; ++i) {
        const std::string inner = "*a" + std::to_string(i - 1) + ", ";
        yaml += "a" + std::to_string(i) + ": &a" + std::to_string(i) + " [";
        for (int copy = 0; copy < 9; ++copy) {
            yaml += inner;
        }
        yaml += "x]\n";
    }
    EXPECT_THAT(errorFrom(yaml), HasSubstr("a million"));
}

TEST(Map, ReadsEveryCommonEncodingAndRefusesBinary) {
    using namespace std::string_literals;
    const TempFolder folder;
    EXPECT_EQ(loadMap(folder.write("a", "\xEF\xBB\xBFname: \xC3\xA9\r\nsize: [5, 6]\r\n")).name, "\xC3\xA9");
    std::string wide = "\xFF\xFE";
    for (const char c : "size: [7, 8]"s) {
        wide += {c, '\0'};
    }
    EXPECT_EQ(loadMap(folder.write("b", wide)).size, (Vec2{7, 8}));
    EXPECT_THAT(sandtable({"check", folder.write("c", "size: [5, 5]\nname: \xE9")}).err,
                HasSubstr("c:2:7: this is not text"));
}

TEST(Overrides, ReachSquadsByNameAndListsByPosition) {
    const std::string yaml =
        "size: [50, 50]\nsquads: [{name: a.b, team: x, at: [5, 5], members: [rifleman, gunner]}]";
    const Map map = mapFrom(yaml, {"squads.a.b.control=individual", "squads.1.members.2.skill=1",
                                   "tuning.move.walk=2", "weapons.saw.magazine=7"});
    EXPECT_EQ(map.squads[0].control, ai::Control::Individual);
    EXPECT_EQ(map.squads[0].members[1].kit.skill, 1);
    EXPECT_EQ(map.squads[0].members[1].kit.weapons[0].ammo[0].rounds, 7);
    EXPECT_EQ(map.rules.tuning.mechanics.walkSpeed, 2);
    EXPECT_THAT(errorFrom(yaml, {"name=x", "squads.ab.team=y"}),
                testing::AllOf(StartsWith("--set:2:"), HasSubstr("did you mean 'a.b'?")));
    EXPECT_THAT(errorFrom(yaml, {"tuning.aim.bsae=1"}), HasSubstr("did you mean 'base'?"));
    EXPECT_THAT(errorFrom(yaml, {"size"}), HasSubstr("KEY=VALUE"));
}

TEST(DesignCheck, WarnsOfWhatADesignerDidNotMean) {
    std::string text;
    for (const Diagnostic& warning : designWarnings(*levelFrom(R"(size: [50, 50]
obstacles: [{rect: [24, 0, 2, 50]}]
zones: [{name: idle, kind: home, rect: [1, 1, 4, 4]}]
squads:
  - {name: a, team: x, at: [24.2, 5], goal: [45, 5], members: [rifleman]}
  - {name: b, team: y, at: [45, 45], members: [rifleman]})"))) {
        text += warning.text() + "\n";
    }
    EXPECT_THAT(text,
                testing::AllOf(HasSubstr("3:9: warning: no squad uses zone 'idle'"),
                               HasSubstr("inside the wall on line 2"), HasSubstr("'a' cannot reach its goal"),
                               HasSubstr("'b' has no route to any enemy")));
}

} // namespace
} // namespace sandtable::test
