#include "engine/combat/arms.hpp"
#include "tests/support/support.hpp"

#include <fmt/core.h>
#include <sandtable/core/random.hpp>

namespace sandtable::test {
namespace {

using ai::WeaponState;

const ai::Intent idle;
const ai::Intent trigger{.move = {}, .trigger = true, .weapon = {}, .mode = {}, .drop = {}, .pickUp = {}};
const ai::Intent reload{.move = {}, .reload = true, .weapon = {}, .mode = {}, .drop = {}, .pickUp = {}};

/// One soldier's weapons, written as a map writes them.
struct ArmsRig {
    explicit ArmsRig(const std::string& weapons, const std::string& definitions = "")
        : map(mapFrom(fmt::format("{{size: [9, 9], weapons: {{{}}}, squads: [{{team: a, at: [4, 4], members: "
                                  "[{{weapons: [{}]}}]}}]}}",
                                  definitions, weapons))),
          kit(map.squads[0].members[0].kit), arms({map.rules.weapons, kit.weapons, kit.carry}) {}

    /// Returns the shots fired.
    int hold(const ai::Intent& intent, Seconds duration, Seconds dt = tickLength) {
        int shots = 0;
        for (long step = std::lround(duration / dt); step > 0; --step) {
            arms.press(intent);
            shots += static_cast<int>(arms.step(dt).shots.size());
        }
        return shots;
    }
    WeaponId weapon(std::size_t place) const { return kit.weapons[place].id; }
    WeaponState state() const { return arms.status().state; }
    ai::Ammo ammo(std::size_t feed = 0) const { return arms.inventory().carried()[0].ammo[feed]; }

    Map map;
    Kit kit;
    Arms arms;
};

TEST(Arms, TheRateOfFireDoesNotDependOnTheTick) {
    for (const Seconds refire : {0.025F, 0.07F, 0.1F}) {
        for (const Seconds dt : {tickLength, 0.1F, 0.004F}) {
            ArmsRig rig("gun", fmt::format("gun: {{type: instant, magazine: 1000, refire: {}}}", refire));
            EXPECT_NEAR(rig.hold(trigger, 10, dt), 10 / refire, 1.01);
        }
    }
}

TEST(Arms, OnePullFiresOneShotABurstOrAStream) {
    const auto shots = [](const char* kind) {
        return ArmsRig("gun", fmt::format("gun: {{type: instant, refire: 0.101, trigger: {}}}", kind))
            .hold(trigger, 1);
    };
    EXPECT_EQ(shots("semi"), 1);
    EXPECT_EQ(shots("burst"), 3);
    EXPECT_EQ(shots("auto"), 10);
    EXPECT_EQ(ArmsRig("gun", "gun: {type: instant, refire: 0.101, akimbo: true}").hold(trigger, 1), 20);
}

TEST(Arms, AClipTakesItsLeftoversWithItAndAPoolDoesNot) {
    const auto after = [](const char* kind, Seconds time) {
        ArmsRig rig("{name: gun, rounds: 4, clips: 2}",
                    fmt::format("gun: {{type: instant, magazine: 10, reload: 1, reload_by: {}}}", kind));
        rig.hold(reload, time);
        return rig.ammo();
    };
    EXPECT_EQ(after("clip", 0.9F), (ai::Ammo{4, 20}));
    EXPECT_EQ(after("clip", 1.1F), (ai::Ammo{10, 10}));
    EXPECT_EQ(after("pool", 1.1F), (ai::Ammo{10, 14}));
    EXPECT_EQ(after("round", 3.1F), (ai::Ammo{7, 17}));
}

TEST(Arms, ASwitchWhileFiringWaitsForTheRefireTimerAndClearsPendingFire) {
    ArmsRig rig("slow, pistol", "slow: {type: instant, refire: 1}");
    rig.arms.startFire(Trigger::First);
    EXPECT_EQ(rig.hold(idle, 0.1F), 1);
    EXPECT_TRUE(rig.arms.select(rig.weapon(1)));
    EXPECT_EQ(rig.hold(idle, 0.8F), 0);
    EXPECT_EQ(rig.state(), WeaponState::Firing);
    EXPECT_TRUE(rig.arms.status().putDownDeferred);
    rig.hold(idle, 0.4F);
    EXPECT_EQ(rig.state(), WeaponState::PuttingDown);
    rig.hold(idle, 0.1F);
    EXPECT_EQ(rig.state(), WeaponState::Equipping);
    EXPECT_EQ(rig.hold(idle, 1), 0);
    EXPECT_EQ(rig.arms.status().hand.weapon, rig.weapon(1));
}

TEST(Arms, FireThatIsAskedForWhileEquippingStartsOnceActive) {
    ArmsRig rig("a, b", "a: {type: instant}, b: {type: instant}");
    rig.arms.select(rig.weapon(1));
    rig.hold(idle, 0.4F);
    EXPECT_EQ(rig.hold(trigger, 0.233F), 0);
    EXPECT_EQ(rig.hold(trigger, tickLength), 1); // 0.33 s down and 0.33 s up
}

TEST(Arms, AnEmptyWeaponIsSwappedAndNextAndPreviousSkipIt) {
    ArmsRig rig("{name: saw, rounds: 2, clips: 0}, pistol, rifle");
    EXPECT_EQ(rig.hold(trigger, 2), 2);
    EXPECT_EQ(rig.arms.status().hand.weapon, rig.weapon(2));
    for (const auto& turn : {std::pair{1, 1}, {-1, 2}}) {
        ai::Intent cycle;
        cycle.cycle = turn.first;
        rig.hold(cycle, tickLength);
        rig.hold(idle, 1);
        EXPECT_EQ(rig.arms.status().hand.weapon, rig.weapon(static_cast<std::size_t>(turn.second)));
    }
}

TEST(Arms, AWindUpCanBeAbandonedButAPulledPinCannot) {
    ArmsRig minigun("minigun");
    EXPECT_EQ(minigun.hold(trigger, 0.7F) + minigun.hold(idle, 1), 0);
    EXPECT_GT(minigun.hold(trigger, 0.9F), 0);

    ArmsRig grenade("frag, pistol");
    grenade.hold(trigger, tickLength);
    EXPECT_FALSE(grenade.arms.select(grenade.weapon(1)));
    EXPECT_FALSE(grenade.arms.drop(grenade.weapon(0)));
    EXPECT_EQ(grenade.hold(idle, 1), 1);
}

TEST(Arms, TheLauncherUnderARifleHasItsOwnAmmunitionAndNoScope) {
    ArmsRig rig("rifle_launcher");
    ai::Intent second;
    second.secondTrigger = true;
    EXPECT_EQ(rig.hold(second, 1), 1);
    EXPECT_EQ(rig.ammo(1), (ai::Ammo{0, 3}));
    rig.hold(reload, 3);
    EXPECT_EQ(rig.ammo(1), (ai::Ammo{1, 2}));
    EXPECT_EQ(rig.ammo(0), (ai::Ammo{30, 270}));
    for (const ModeDef& mode : rig.map.rules.weapon(rig.weapon(0)).modes) {
        EXPECT_EQ(mode.zoom > 1, mode.name == "scope");
    }
}

TEST(Inventory, HoldsNoMoreThanItsLimitAndTakesOnlyAmmunitionFromATwin) {
    ArmsRig rig("{name: rifle, rounds: 1, clips: 0}, pistol, smg, saw");
    const ArmsRig spare("sniper, rifle");
    ai::CarriedWeapon sniper = spare.kit.weapons[0];
    ai::CarriedWeapon rifle = spare.kit.weapons[1];
    EXPECT_FALSE(rig.arms.give(sniper));
    EXPECT_TRUE(rig.arms.give(rifle));
    EXPECT_EQ(rig.ammo().total() + rifle.ammo[0].total(), 301);
    EXPECT_TRUE(rig.arms.drop(rig.weapon(3)));
    EXPECT_TRUE(rig.arms.give(sniper));
}

int roundsIn(std::span<const ai::CarriedWeapon> weapons) {
    int total = 0;
    for (const ai::CarriedWeapon& weapon : weapons) {
        EXPECT_GE(std::min({weapon.ammo[0].rounds, weapon.ammo[0].spare, weapon.ammo[1].rounds,
                            weapon.ammo[1].spare}),
                  0);
        total += weapon.ammo[0].total() + weapon.ammo[1].total();
    }
    return total;
}

/// Mashes the buttons, and returns the rounds that were fired or went with a clip.
int mash(const Rules& rules, Arms& arms, std::vector<ai::CarriedWeapon>& ground, ai::Random& random) {
    const auto below = [&](std::size_t count) { return static_cast<std::size_t>(random.next() % count); };
    const std::span<const ai::CarriedWeapon> carried = arms.inventory().carried();
    const WeaponId some =
        carried.empty() || below(9) == 0 ? WeaponId::fromIndex(below(40)) : carried[below(carried.size())].id;
    ai::Intent intent;
    intent.trigger = below(2) == 0;
    intent.secondTrigger = below(4) == 0;
    intent.reload = below(4) == 0;
    intent.weapon = below(4) == 0 ? some : WeaponId{};
    intent.mode = {static_cast<std::uint32_t>(below(8))};
    intent.cycle = below(10) == 0 ? static_cast<int>(below(3)) - 1 : 0;
    if (const std::optional<ai::CarriedWeapon> dropped = below(12) == 0 ? arms.drop(some) : std::nullopt) {
        ground.push_back(*dropped);
    }
    if (below(6) == 0) {
        arms.give(ground[below(ground.size())]);
    }
    int gone = 0;
    for (std::size_t step = 1 + below(30); step > 0; --step) {
        arms.press(intent);
        const ArmsActivity activity = arms.step(random.between(0.005F, 0.1F));
        gone += activity.discarded;
        for (const Shot& shot : activity.shots) {
            gone += rules.mode(shot.weapon).cost;
        }
    }
    return gone;
}

TEST(Arms, RandomInputNeverCreatesOrLosesAmmunitionOrWedges) {
    ArmsRig rig("");
    const Rules& rules = rig.map.rules;
    for (std::uint64_t seed = 1; seed <= 400; ++seed) {
        ai::Random random(seed, 0);
        std::vector<ai::CarriedWeapon> ground;
        for (int i = 0; i < 6; ++i) {
            const WeaponId id = WeaponId::fromIndex(random.next() % rules.weapons.size());
            ground.push_back(rules.weapon(id).fresh(id));
        }
        int expected = roundsIn(ground);
        rig.arms = Arms({rules.weapons, {}, 4});
        for (int i = 0; i < 150; ++i) {
            expected -= mash(rules, rig.arms, ground, random);
            ASSERT_EQ(roundsIn(ground) + roundsIn(rig.arms.inventory().carried()), expected)
                << "seed " << seed;
        }
        rig.hold(idle, 8);
        const Inventory& inventory = rig.arms.inventory();
        ASSERT_EQ(rig.state(), inventory.carried().empty() ? WeaponState::Inactive : WeaponState::Active)
            << "seed " << seed;
        ai::Intent both = trigger;
        both.secondTrigger = true;
        const bool armed = bool(inventory.strongest());
        ASSERT_EQ(rig.hold(both, 8) > 0, armed) << "seed " << seed;
    }
}

} // namespace
} // namespace sandtable::test
