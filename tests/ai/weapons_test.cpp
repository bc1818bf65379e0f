#include <sandtable/ai/ballistics.hpp>
#include <sandtable/ai/selector.hpp>

#include <gmock/gmock.h>

namespace sandtable::ai {
namespace {

WeaponFacts machineGun() {
    ModeFacts mode;
    mode.suitability = {1, 1, 1};
    mode.range = 100;
    mode.reach = 1000;
    return {{mode}, {FeedFacts{100, 300}}};
}

float fitnessOf(const WeaponFacts& gun, Ammo ammo, const WeaponSituation& situation) {
    return weaponFitness(gun, {{1}, {ammo}}, {1}, situation).score;
}

TEST(Fitness, MatchesTheArticlesMachineGun) {
    EXPECT_FLOAT_EQ(fitnessOf(machineGun(), {100, 200}, {Usage::Suppress, 50}), 1);
    EXPECT_FLOAT_EQ(fitnessOf(machineGun(), {100, 200}, {Usage::Suppress, 200}), 0.5F);
    EXPECT_FLOAT_EQ(fitnessOf(machineGun(), {9, 0}, {Usage::Suppress, 50}), 0.5625F);
    EXPECT_FLOAT_EQ(fitnessOf(machineGun(), {9, 0}, {Usage::Suppress, 200}), 0.28125F);
    EXPECT_FLOAT_EQ(fitnessOf(machineGun(), {100, 200}, {Usage::Snipe, 50}), 0);
    EXPECT_FLOAT_EQ(fitnessOf(machineGun(), {0, 0}, {Usage::Suppress, 50}), 0);
}

TEST(Fitness, EachCircumstanceCountsAgainstOnlyTheWeaponsThatItHinders) {
    struct Case {
        const char* name;
        void (*circumstance)(WeaponSituation&);
        void (*hindered)(ModeFacts&);
        void (*unhindered)(ModeFacts&);
    };
    const std::array<Case, 6> cases{{
        {"thin wall", [](WeaponSituation& s) { s.obstruction = Obstruction::Thin; }, [](ModeFacts&) {},
         [](ModeFacts& m) { m.penetrates = true; }},
        {"water", [](WeaponSituation& s) { s.targetWading = true; }, [](ModeFacts& m) { m.blastRadius = 4; },
         [](ModeFacts&) {}},
        {"predicted", [](WeaponSituation& s) { s.visible = false; }, [](ModeFacts& m) { m.refire = 1.5F; },
         [](ModeFacts&) {}},
        {"stealth", [](WeaponSituation& s) { s.stealth = true; }, [](ModeFacts&) {},
         [](ModeFacts& m) { m.loudness = 0; }},
        {"urgency", [](WeaponSituation& s) { s.urgent = true; }, [](ModeFacts& m) { m.windUp = 1; },
         [](ModeFacts&) {}},
        {"long fight", [](WeaponSituation& s) { s.progress = 1; }, [](ModeFacts& m) { m.burst = 6; },
         [](ModeFacts&) {}},
    }};
    for (const Case& c : cases) {
        WeaponSituation situation{.inHand = {1}};
        WeaponFacts hindered = machineGun();
        WeaponFacts unhindered = machineGun();
        c.hindered(hindered.modes[0]);
        c.unhindered(unhindered.modes[0]);
        EXPECT_EQ(fitnessOf(hindered, {60, 0}, situation), 1) << c.name;
        c.circumstance(situation);
        EXPECT_LT(fitnessOf(hindered, {60, 0}, situation), 0.95) << c.name;
        EXPECT_EQ(fitnessOf(unhindered, {60, 0}, situation), 1) << c.name;
    }
}

TEST(Fitness, ATieGoesToTheFirstCarriedAndAllZeroToNone) {
    const std::array catalogue{machineGun(), machineGun()};
    const std::array carried{CarriedWeapon{{2}, {Ammo{100, 0}}}, CarriedWeapon{{1}, {Ammo{100, 0}}}};
    std::vector<WeaponRating> ratings;
    rateWeapons({catalogue, carried, {}}, nullptr, ratings);
    EXPECT_EQ(bestOf(ratings)->option.weapon, WeaponId{2});
    rateWeapons({catalogue, carried, {Usage::Snipe}}, nullptr, ratings);
    EXPECT_EQ(bestOf(ratings), nullptr);
}

TEST(Ballistics, EveryMethodFindsTheReferenceIntercept) {
    for (const Lead method : {Lead::Iteration, Lead::FirstOrder, Lead::SecondOrder}) {
        const Intercept found = intercept({{500, 0, 0}, {0, 320, 0}}, {1000}, method).value_or(Intercept{});
        EXPECT_NEAR(found.time, 0.52775, 1e-5);
        EXPECT_NEAR(headingOf(found.velocity.xy()), 18.66, 0.005);
    }
}

TEST(Ballistics, FindsTheReferenceArcs) {
    const Projectile grenade{632.46F, 800};
    const FixedList<Intercept, 4> arcs = intercepts({{250, 0, 0}}, grenade);
    ASSERT_EQ(arcs.size(), 2);
    EXPECT_NEAR(pitchOf(arcs[0].velocity), 15, 0.01);
    EXPECT_NEAR(arcs[0].time, 0.409, 0.001);
    EXPECT_NEAR(pitchOf(arcs[1].velocity), 75, 0.01);
    EXPECT_NEAR(arcs[1].time, 1.527, 0.001);
    EXPECT_NEAR(longestRange(grenade, 0), 500, 0.01);
    EXPECT_TRUE(intercepts({{501, 0, 0}}, grenade).empty());
    EXPECT_NEAR(speedForArc(250, 0, 15, 800).value_or(0), 632.46, 0.02);
    EXPECT_FALSE(speedForArc(10, 11, 45, 9.81F));
}

TEST(Ballistics, AFuseLimitsTheRangeUnlessItIsEndless) {
    // In one second it covers 13 m along its line and falls 5 m.
    EXPECT_NEAR(longestRange({13, 10, 1}, 0), 12, 1e-3);
    EXPECT_EQ(intercepts({{11.9F, 0, 0}}, {13, 10, 1}).size(), 1);
    const auto endless = intercepts({{30, 0, 0}}, {15, 0, std::numeric_limits<float>::infinity()});
    ASSERT_EQ(endless.size(), 1);
    EXPECT_NEAR(endless[0].time, 2, 1e-4);
}

TEST(Ballistics, HandlesEqualSpeedsNoRootNoDistanceAndTheFuse) {
    EXPECT_NEAR(intercept({{100, 0, 0}, {-10, 0, 0}}, {10}, Lead::FirstOrder).value_or(Intercept{}).time, 5,
                1e-4);
    for (const Lead method : {Lead::Iteration, Lead::FirstOrder, Lead::SecondOrder}) {
        EXPECT_FALSE(intercept({{100, 0, 0}, {10, 0, 0}}, {10}, method));
        EXPECT_FALSE(intercept({{100, 0, 0}, {0, 11, 0}}, {10}, method));
        EXPECT_FALSE(intercept({{100, 0, 0}}, {10, 0, 9.9F}, method));
        EXPECT_EQ(intercept({{}, {3, 0, 0}}, {10}, method).value_or(Intercept{1, {}}).time, 0);
    }
}

} // namespace
} // namespace sandtable::ai
