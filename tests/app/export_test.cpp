#include "tests/support/support.hpp"

namespace sandtable::test {
namespace {

TEST(Export, TheLibrarysStockRulebookIsThatOfTheAssets) {
    EXPECT_TRUE(ai::writeRulebook(ai::stockRulebook()) == sandtable({"export"}).out)
        << "run: build/sandtable export -o ai/src/rulebook/stock.rules";
}

TEST(Export, TheLibraryReadsAMapsTuningAndWeapons) {
    const TempFolder folder;
    const std::string map = folder.write(
        "map.yaml", "{size: [9, 9], weapons: {kar: {base: rifle, magazine: 5, clips: 3, silencer: true}}}");
    ASSERT_EQ(sandtable({"export", map, "--set", "tuning.squad.dwell=7.25", "-o", folder.path("game.rules")})
                  .status,
              cli::Exit::Done);
    ai::Rulebook book;
    ASSERT_EQ(ai::readRulebook(folder.read("game.rules"), book).error, "");
    EXPECT_EQ(book.tuning.squadDwell, 7.25);
    const WeaponId kar = ai::weaponNamed(book.weapons, "kar");
    ASSERT_TRUE(kar);
    EXPECT_EQ(ai::issue(book.weapons, kar).ammo[0], (ai::Ammo{5, 15}));
    EXPECT_EQ(book.weapons[kar.index()].modes[0].loudness, 70 / 4.0);
    EXPECT_EQ(sandtable({"check", folder.path("game.rules")}).status, cli::Exit::Done);
    EXPECT_THAT(sandtable({"check", folder.write("bad.rules", "version = 1\n[tuning]\naim.base = x")}).err,
                HasSubstr("bad.rules:3:1: 'aim.base' must be"));
}

TEST(Assets, TheFrozenSampleLoadsWhole) {
    const Rules rules = readMap(parseYaml("size: [9, 9]", Place::startOf("map.yaml")),
                                loadAssets(sourcePath("tests/samples/assets_v1")))
                            .rules;
    EXPECT_EQ(rules.tuning.ai.aimBase, 2.5);
    EXPECT_EQ(rules.tuning.mechanics.headShare, 3);
    ASSERT_EQ(rules.archetypes.size(), 1);
    const Kit& scout = rules.archetypes[0].kit;
    EXPECT_EQ(scout.specialty, ai::Specialty::Marksman);
    EXPECT_EQ(std::get<ai::VoteTable>(rules.selectors.at(scout.selector.index()).method).rules.minInterval,
              4);
    EXPECT_EQ(scout.weapons.at(0).ammo[0], (ai::Ammo{20, 60}));
    const WeaponDef& carbine = rules.weapon(scout.weapons[0].id);
    ASSERT_EQ(carbine.modes.size(), 3);
    EXPECT_FLOAT_EQ(carbine.modes[1].damage, 40 * 0.5F / 2 * 0.9F);
    EXPECT_EQ(carbine.modes[2].blastRadius, 4);
}

TEST(Export, TheFrozenRulebookLoadsWhole) {
    const std::string text = readBytes(sourcePath("tests/samples/rulebook_v1.rules"), megabyte);
    ai::Rulebook book;
    ASSERT_EQ(ai::readRulebook(text, book).error, "");
    const std::string again = ai::writeRulebook(book);
    EXPECT_EQ(again.substr(again.find("[weapon")), text.substr(text.find("[weapon")) + "\n[end]\n");
    EXPECT_EQ(book.tuning.aimBase, 2.5);
    EXPECT_EQ(book.weapons.at(0).feeds[0].magazine, 30);
}

} // namespace
} // namespace sandtable::test
