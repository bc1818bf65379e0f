#include "tests/support/support.hpp"

#include <fmt/core.h>

namespace sandtable::test {
namespace {

constexpr SoldierId shooter{1};

std::string weaponAfter(const LevelPtr& level, double seconds) {
    return level->map.rules.weapon(framesOf(level, 1, seconds).back().soldier(shooter)->body.weapon).name;
}

TEST(Ammunition, HeTakesTheRoundsThatSuitTheTargetsArmour) {
    // Hollow points do 27.5 through twice the armour, and jacketed rounds 22 through 0.7 of it. They are
    // level at 22 points.
    for (const char* carried : {"[jhp, ap]", "[ap, jhp]"}) {
        for (const auto& [armour, best] : {std::pair{400, "ap"}, {60, "ap"}, {0, "jhp"}}) {
            EXPECT_EQ(weaponAfter(caseNamed("armour", {fmt::format("squads.a.members.1.weapons={}", carried),
                                                       fmt::format("squads.b.members.1.armour={}", armour)}),
                                  3),
                      best)
                << carried << " against " << armour;
        }
    }
}

TEST(Ammunition, TheFitnessTermsSayThatArmourIsWhy) {
    const LevelPtr level = caseNamed("armour");
    const ai::WeaponRating hollowPoints = framesOf(level, 1, 1).back().mind(shooter)->weapons.options.at(0);
    ASSERT_EQ(level->map.rules.weapon(hollowPoints.option.weapon).name, "jhp");
    EXPECT_THAT(hollowPoints.terms, testing::Contains(testing::FieldsAre(
                                        ai::TermId::Armour, testing::FloatNear(380 / 900.0F, 0.01F))));
}

TEST(Ammunition, VotesForDamageAllowForArmourToo) {
    EXPECT_EQ(weaponAfter(caseNamed("armour", {"squads.a.selector=voting", "squads.b.at=[18, 15]"}), 6),
              "ap");
}

TEST(ThinWalls, HeFiresThroughOneAtAManWhoSteppedBehindIt) {
    for (std::uint64_t seed = 1; seed <= 10; ++seed) {
        const std::vector<Frame> frames = framesOf(caseNamed("thin"), seed, 30);
        const Frame* hidden = firstFrame(std::span(frames).subspan(30), [](const Frame& frame) {
            return !frame.mind(shooter)->beliefs.at(0).inView;
        });
        ASSERT_NE(hidden, nullptr);
        // He can be behind the wall for a few ticks before the shooter's next look finds him gone.
        EXPECT_LT(frames.back().soldier({2})->body.health, (hidden - 6)->soldier({2})->body.health) << seed;
        EXPECT_LT(ticksOf(frames, EventType::Shot, shooter).back(), 24 * ticksPerSecond) << "he gives up";
    }
}

TEST(ThinWalls, HeFiresAtAManWhomHeOnlyHearsBehindOne) {
    const LevelPtr level = caseNamed("thin", {"squads.b.at=[42, 13]", "squads.b.patrol=[[42, 17], [42, 13]]",
                                              "tuning.senses.footsteps=100"});
    EXPECT_GT(play(level, 1, 30).teams[0].damage, 0);
}

TEST(ThinWalls, HeWastesNothingOnASolidWallOrWithRoundsThatStopInAThinOne) {
    for (const char* change :
         {"obstacles.1.kind=wall", "squads.a.members.1.weapons=[smg]", "tuning.weapon.through_wall_time=0"}) {
        const std::vector<Frame> frames = framesOf(caseNamed("thin", {change}), 1, 20);
        EXPECT_THAT(ticksOf(std::span(frames).subspan(120), EventType::Shot, shooter), testing::IsEmpty())
            << change;
    }
}

TEST(Knife, HitsAManWhoWalksAwayAcrossOrPast) {
    for (const char* walk :
         {"at: [20, 30], patrol: [[110, 30], [110, 50]]", "at: [18, 22], patrol: [[18, 58], [18, 2]]",
          "at: [40, 30], patrol: [[2, 31], [40, 31]]"}) {
        const LevelPtr level = levelFrom(fmt::format(R"(size: [120, 60]
squads:
  - {{team: blue, at: [10, 30], facing: 0, members: [{{weapons: [knife]}}]}}
  - {{team: red, control: dummy, {}, members: [{{health: 300, weapons: []}}]}})",
                                                     walk));
        // A sprint gains 2.2 m/s on a walk, and six blows take three seconds.
        EXPECT_EQ(play(level, 1, 15).result->winner, TeamId{1}) << walk;
    }
}

} // namespace
} // namespace sandtable::test
