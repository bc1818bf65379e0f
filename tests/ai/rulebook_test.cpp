#include "host.hpp"

#include <locale>

namespace sandtable::ai {
namespace {

TEST(Tuning, IsSetAndReadByName) {
    Tuning tuning;
    ASSERT_TRUE(tuning.set("aim.base", 3));
    EXPECT_EQ(tuning.aimBase, 3);
    EXPECT_EQ(tuning.set("aim.bsae", 1).error, "unknown tunable 'aim.bsae'; did you mean 'aim.base'?");
    EXPECT_EQ(tuning.set("aim.base", 21).error, "'aim.base' must be from 0 to 20, but it is 21");
    EXPECT_FALSE(tuning.set("aim.base", notANumber));
    EXPECT_EQ(tuning.get("aim.base"), 3);
    EXPECT_FALSE(tuning.get("aim"));
}

TEST(Rulebook, ReadsWhatAPersonMightTypeOrWindowsSave) {
    Rulebook book;
    ASSERT_EQ(readRulebook("\xEF\xBB\xBFversion=1\r\n\r\n[Tuning]\r\n\tAim.Base = 2.5  # steadier\r\n[weapon "
                           "long bow #2]\r\n[feed]\r\nmagazine = 1\r\n"
                           "[mode]\r\ntype = Projectile\r\nspeed = 4e1\r\nusage.direct = .5\r\n[votes "
                           "bold]\r\nambush.damage = -2",
                           book)
                  .error,
              "");
    EXPECT_EQ(book.tuning.aimBase, 2.5);
    EXPECT_EQ(book.tuning.laneWidth, Tuning().laneWidth);
    ASSERT_EQ(weaponNamed(book.weapons, "long bow #2"), WeaponId{1});
    EXPECT_TRUE(book.weapons[0].modes[0].flies());
    EXPECT_EQ(book.weapons[0].modes[0].speed, 40);
    EXPECT_EQ(book.weapons[0].modes[0].suits(Usage::Direct), 0.5);
    EXPECT_EQ(book.votes.at(0).votes[static_cast<int>(Feature::Ambush)][static_cast<int>(Property::Damage)],
              -2);
}

TEST(Rulebook, AnErrorGivesItsLineAndLeavesTheOldBook) {
    using Case = std::pair<std::string, const char*>;
    const std::string start = "version = 1\n";
    for (const Case& each :
         {Case{"", "1: a rulebook starts with"}, Case{"size: [10, 10]", "1: a rulebook starts with"},
          Case{"version = 3", "use a newer one"}, Case{std::string("v\0e\0", 4), "UTF-8"},
          Case{start + "aim.base = 1", "2: 'aim.base' belongs in a section"},
          Case{start + "[tuning]\naim.base = 1,5", "3: 'aim.base' must be a number such as 2.5"},
          Case{start + "[tuning]\naim.base = nan", "3: 'aim.base' must be a number"},
          Case{start + "[tuning]\naim.base = 1\naim.base = 2", "4: 'aim.base' is given twice"},
          Case{start + "[tuning]\naim.base = 21", "3: 'aim.base' must be from 0 to 20"},
          Case{start + "[tuning]\naim.base = -1e40", "3: 'aim.base' must be from 0 to 20"},
          Case{start + "[weapon a]\n[feed]\nmagazine = 0", "4: 'magazine' must be from 1 to"},
          Case{start + "[tunning]", "did you mean 'tuning'?"},
          Case{start + "[mode]", "must follow its [weapon]"},
          Case{start + "[weapon a]\n[feed]\nmagazine = 1.5", "4: 'magazine' must be a number such as 2,"},
          Case{start + "[weapon a]\n[feed]\n[feed]\n[feed]", "5: a weapon has at most"},
          Case{start + "\n[weapon a]\n[mode]", "3: weapon 'a': it needs a mode and a feed"}}) {
        Rulebook book = stockRulebook();
        EXPECT_THAT(readRulebook(each.first, book).error, HasSubstr(each.second));
        EXPECT_TRUE(weaponNamed(book.weapons, "rifle"));
    }
}

TEST(Rulebook, OneThatIsCutAnywhereIsRefused) {
    Rulebook book = stockRulebook();
    book.weapons.resize(1);
    const std::string text = writeRulebook(book);
    for (std::size_t size = text.find("\n\n"); size < text.size() - 1; ++size) {
        ASSERT_THAT(readRulebook(text.substr(0, size), book).error, HasSubstr("cut short")) << size;
    }
    EXPECT_EQ(readRulebook(text.substr(0, text.size() - 1), book).error, "");
    ASSERT_EQ(readRulebook(text + "[votes added]", book).error, "");
    EXPECT_EQ(book.votes.back().name, "added");
}

TEST(Rulebook, KeepsEveryBitWhereTheDecimalMarkIsAComma) {
    struct Comma : std::numpunct<char> {
        char do_decimal_point() const override { return ','; } // NOLINT(readability-identifier-naming)
    };
    const std::locale before = std::locale::global(std::locale(std::locale::classic(), new Comma));
    Rulebook written = stockRulebook();
    written.tuning.aimBase = 1.0F / 3;
    Rulebook read;
    const Status status = readRulebook(writeRulebook(written), read);
    std::locale::global(before);
    EXPECT_EQ(status.error, "");
    EXPECT_EQ(read.tuning.aimBase, 1.0F / 3);
    EXPECT_EQ(writeRulebook(read), writeRulebook(written));
}

} // namespace
} // namespace sandtable::ai
