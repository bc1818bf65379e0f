#include "engine/combat/arms.hpp"

#include <gtest/gtest.h>

namespace sandtable {
namespace {

using ai::WeaponState;

int hold(Arms& arms, const ai::Intent& intent, Seconds duration) {
    int rounds = 0;
    for (Tick tick = tickAt(duration); tick > 0; --tick) {
        rounds += arms.step(tickLength, intent).rounds;
    }
    return rounds;
}

ai::Intent trigger() {
    ai::Intent intent;
    intent.trigger = true;
    return intent;
}

TEST(Arms, TheRateOfFireDoesNotDependOnTheTick) {
    for (const Seconds refire : {0.025F, 0.07F, 0.1F}) {
        std::array<WeaponDef, 1> catalogue;
        catalogue[0].refire = refire;
        Arms arms(catalogue, {{{1}, 1000, 0}});
        EXPECT_NEAR(hold(arms, trigger(), 10), 10 / refire, 1);
    }
}

TEST(Arms, AReloadTakesItsTimeAndUsesAClip) {
    const std::array<WeaponDef, 1> catalogue;
    Arms arms(catalogue, {{{1}, 3, 1}});
    EXPECT_EQ(hold(arms, trigger(), 1), 3);
    ai::Intent reload;
    reload.reload = true;
    hold(arms, reload, 1.9F);
    EXPECT_EQ(arms.state(), WeaponState::Reloading);
    hold(arms, reload, 0.2F);
    EXPECT_EQ(arms.carried()[0].rounds, 30);
    EXPECT_EQ(arms.carried()[0].clips, 0);
}

TEST(Arms, ASwitchPutsOneWeaponDownAndEquipsTheOther) {
    const std::array<WeaponDef, 2> catalogue;
    Arms arms(catalogue, {{{1}, 30, 0}, {{2}, 30, 0}});
    ai::Intent intent = trigger();
    intent.weapon = {2};
    EXPECT_EQ(hold(arms, intent, 0.3F), 0);
    EXPECT_EQ(arms.state(), WeaponState::PuttingDown);
    EXPECT_EQ(hold(arms, intent, 0.3F), 0);
    EXPECT_EQ(arms.state(), WeaponState::Equipping);
    EXPECT_EQ(hold(arms, intent, 0.1F), 1);
    EXPECT_EQ(arms.inHand(), WeaponId{2});
}

} // namespace
} // namespace sandtable
