#include "tests/support/support.hpp"

#include "engine/content/io/text.hpp"
#include "engine/content/map/override.hpp"
#include "engine/fight/design_check.hpp"

namespace sandtable::test {
namespace {

const WeaponDef& stockWeapon(const Map& map, std::string_view name) {
    return map.rules.weapons.at(findName(name, namesOf(map.rules.weapons)).value());
}

TEST(StockNames, AMapInCapitalsGivesTheSameFight) {
    const std::string written = R"(size: [60, 30]
obstacles: [{kind: LOW, rect: [30, 10, 1, 4]}]
pickups: [{item: Ammo, at: [12, 12]}, {item: SAW, at: [44, 12]}]
weapons: {Rifle: {damage: 9, modes: {AUTO: {burst: 2}}}, mine: {base: SMG, ammo: Tracer}}
archetypes: {Gunner: {skill: 0.9}}
votes: {Article: {ammo: 2}}
squads:
  - {team: a, at: [10, 12], selector: ARTICLE, members: [Rifleman, {archetype: GUNNER, selector: Fitness}]}
  - {team: b, at: [45, 12], selector: Voting.lua, members: [{weapons: [Mine, {name: Pistol, rounds: 3}]}]}
)";
    EXPECT_EQ(play(levelFrom(written), 1, 8).hash, play(levelFrom(lowerCased(written)), 1, 8).hash);
    const Map map = mapFrom(written);
    EXPECT_EQ(map.squads[0].members[0].kit.archetype, "rifleman");
    EXPECT_EQ(map.squads[0].members[1].kit.skill, 0.9F);
    EXPECT_EQ(map.rules.weapons.size(), mapFrom("size: [9, 9]").rules.weapons.size() + 1);
}

TEST(StockNames, AnExactMatchWins) {
    const LevelPtr level = levelFrom(R"(size: [20, 20]
archetypes: {Rifleman: {weapons: [saw], health: 7}}
squads: [{team: a, at: [5, 5], members: [Rifleman, rifleman]}])");
    EXPECT_EQ(level->kitOf({1}).health, 7);
    EXPECT_EQ(level->kitOf({2}).health, 100);
    EXPECT_THAT(designWarnings(*level).at(0).message, HasSubstr("a new archetype beside 'rifleman'"));
}

TEST(StockNames, ASettingChangesTheStockEntryWhateverItsCase) {
    const std::string text = "size: [20, 20]\narchetypes: {GUNNER: {skill: 0.25}}\n"
                             "squads: [{name: alpha, team: a, at: [5, 5], members: [rifleman, gunner]}]";
    const Map map = mapFrom(text, {"Archetypes.Rifleman.Weapons=[SAW]", "archetypes.Gunner.weapons=[saw]",
                                   "Squads.Alpha.Members.1.Health=5", "WEAPONS.Saw.Magazine=11"});
    const auto expectChanged = [](const Map& changed, const Member& member) {
        ASSERT_EQ(member.kit.weapons.size(), 1);
        EXPECT_EQ(changed.rules.weapon(member.kit.weapons[0].id).name, "saw");
    };
    expectChanged(map, map.squads[0].members[0]);
    expectChanged(map, map.squads[0].members[1]);
    EXPECT_EQ(map.squads[0].members[0].kit.health, 5);
    EXPECT_EQ(map.squads[0].members[1].kit.skill, 0.25F);
    EXPECT_EQ(stockWeapon(map, "saw").feeds[0].magazine, 11);

    Roster roster(levelFrom(text));
    EXPECT_TRUE(roster.tryToRevise({{"archetypes", "gunner", "weapons"}, "[smg]"}));
}

TEST(StockNames, TheWeaponsCommandTakesAnyCase) {
    const Output capitals =
        sandtable({"weapons", "--loadout", "Sniper,SHOTGUN", "--usage", "Snipe", "--selector", "Voting"});
    EXPECT_EQ(capitals.err, "");
    EXPECT_EQ(capitals.out, sandtable({"weapons", "--loadout", "sniper,shotgun", "--usage", "snipe",
                                       "--selector", "voting"})
                                .out);
}

TEST(ModeNames, ASettingMakesANewModeOnlyWhenItClearlyAsksForOne) {
    const std::string text = "size: [9, 9]\nweapons: {mine: {type: instant, modes: {rapid: {burst: 4}}}}";
    for (const char* setting :
         {"rifle.modes.atuo.damage=3", "rifle.modes.atuo.trigger=semi", "rifle.modes.automatic.burst=2",
          "rifle.modes.single=false", "mine.modes.rapdi.burst=2", "saw.modes.auto.damage=3",
          "rifle_launcher.secondary.modes.throw.range=30", "rifle.modes.AUOT={damage: 3}"}) {
        EXPECT_THAT(errorFrom(text, {std::string("weapons.") + setting}), HasSubstr("unknown mode"))
            << setting;
    }
    const Map map =
        mapFrom(text, {"weapons.mine.modes.RAPID.burst=2", "weapons.mine.modes.rapid2={trigger: semi}",
                       "weapons.mine.modes.slow.trigger=semi", "weapons.mine.modes.slow.refire=1"});
    EXPECT_THAT(namesOf(stockWeapon(map, "mine").modes), testing::ElementsAre("rapid", "rapid2", "slow"));
}

TEST(ModeNames, ASlipIsCaughtInAMapInAnAssetFileAndInARunningFight) {
    EXPECT_THAT(errorFrom("size: [9, 9]\nweapons: {rifle: {modes: {SMEI: {damage: 3}}}}"),
                HasSubstr("unknown mode"));
    const LevelPtr level = levelFrom("size: [9, 9]\nweapons: {rifle: {modes: {automatic: {damage: 3}}}}");
    EXPECT_THAT(designWarnings(*level).at(0).message, HasSubstr("unknown mode 'automatic'"));

    const TempFolder folder;
    std::filesystem::copy(sourcePath("assets"), folder.path("assets"),
                          std::filesystem::copy_options::recursive);
    folder.write("assets/weapons/own.yaml", "weapons: {mine: {base: Rifle, modes: {smei: {damage: 3}}}}");
    EXPECT_THAT([&] { loadAssets(folder.path("assets")); },
                testing::ThrowsMessage<InputError>(HasSubstr("did you mean 'semi'?")));

    Roster roster(levelFrom("size: [9, 9]"));
    EXPECT_FALSE(roster.tryToRevise({{"weapons", "rifle", "modes", "atuo", "trigger"}, "semi"}));
    EXPECT_FALSE(roster.tryToRevise({{"weapons", "saw", "modes", "auto", "damage"}, "3"}));
}

} // namespace
} // namespace sandtable::test
