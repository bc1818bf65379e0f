#include "engine/combat/replication.hpp"
#include "tests/support/support.hpp"

namespace sandtable::test {
namespace {

/// A player's weapons on both sides of a link, with nothing else of a fight.
struct Wired {
    Wired(const LinkSettings& link, std::uint64_t seed) : replication(authority, {seed, 0}) {
        replication.configure(link);
    }

    static const Map& map() {
        static const Map one = mapFrom("{size: [9, 9], squads: [{team: a, at: [4, 4], members: [{weapons: "
                                       "[saw, rifle_launcher, shotgun, frag], carry: 6}]}]}");
        return one;
    }
    static WeaponId weapon(const std::string& name) {
        const std::vector<WeaponDef>& all = map().rules.weapons;
        return WeaponId::fromIndex(static_cast<std::size_t>(
            std::find_if(all.begin(), all.end(), [&](const WeaponDef& w) { return w.name == name; }) -
            all.begin()));
    }
    void step(const ai::Intent& intent = {}) {
        const ai::Intent arrived = replication.press(intent, authority);
        if (arrived.drop) {
            authority.drop(arrived.drop);
        }
        authority.press(arrived);
        const std::size_t fired = authority.step(tickLength).shots.size();
        shots += static_cast<int>(fired);
        replication.publish(authority, fired);
    }
    void idle(int ticks) {
        while (ticks-- > 0) {
            step();
        }
    }
    const Arms& client() const { return replication.client()->arms(); }

    Arms authority{{map().rules.weapons, map().squads[0].members[0].kit.weapons, 6}};
    Replication replication;
    int shots = 0;
};

ai::Intent firing() {
    ai::Intent intent;
    intent.trigger = true;
    return intent;
}

void pressAtRandom(ai::Intent& intent, ai::Random& random, const Arms& arms) {
    intent = stillHeld(intent);
    switch (random.next() % 40) {
    case 0:
    case 1:
    case 2: intent.trigger = !intent.trigger; break;
    case 3: intent.secondTrigger = !intent.secondTrigger; break;
    case 4: intent.reload = !intent.reload; break;
    case 5: intent.cycle = random.next() % 2 == 0 ? 1 : -1; break;
    case 6: intent.mode = {static_cast<std::uint32_t>(random.next() % 5)}; break;
    case 7: intent.drop = random.next() % 8 == 0 ? arms.status().hand.weapon : WeaponId{}; break;
    default: break;
    }
}

TEST(Replication, TheClientAnswersAtOnceAndBothSidesAgreeOnceTheLinkDrains) {
    int corrections = 0;
    int answers = 0;
    for (std::uint64_t seed = 1; seed <= 1000; ++seed) {
        ai::Random random(seed, 1);
        Wired wired({true, random.between(0, 0.3F), random.between(0, 0.1F), random.between(0, 0.2F)}, seed);
        wired.step();
        ai::Intent intent;
        for (int tick = 0; tick < 200; ++tick) {
            pressAtRandom(intent, random, wired.client());
            if (tick == 100) {
                ai::CarriedWeapon found =
                    Wired::map().rules.weapon(Wired::weapon("smg")).fresh(Wired::weapon("smg"));
                wired.authority.give(found);
            }
            // What the machine does with these buttons when there is no link at all.
            Arms alone = wired.client();
            const bool waited = wired.replication.client()->awaitingOwner();
            alone.drop(intent.drop);
            alone.press(intent);
            alone.step(tickLength);
            const ai::Intent arrived = wired.replication.press(intent, wired.authority);
            if (!waited && !wired.replication.client()->awaitingOwner() && !intent.drop) {
                ASSERT_TRUE(sameWeapons(wired.client(), alone)) << "seed " << seed << ", tick " << tick;
                ++answers;
            }
            wired.authority.drop(arrived.drop);
            wired.authority.press(arrived);
            wired.replication.publish(wired.authority, wired.authority.step(tickLength).shots.size());
            corrections += wired.replication.corrected() ? 1 : 0;
        }
        // Until the last reload has ended and the last word of it has come.
        for (int quiet = 0; quiet < 180; quiet = wired.replication.drained() ? quiet + 1 : 0) {
            wired.step();
        }
        ASSERT_TRUE(sameWeapons(wired.client(), wired.authority)) << "seed " << seed;
        ASSERT_EQ(wired.replication.observed().weapon, wired.authority.status().hand.weapon);
    }
    EXPECT_GT(corrections, 1000);
    EXPECT_GT(answers, 190'000);
}

TEST(Replication, TheAuthorityFollowsByTheLatencyAndTheObserverByTwiceThat) {
    Wired wired({true, 0.2F, 0, 0}, 1);
    wired.step(firing());
    EXPECT_EQ(wired.replication.client()->shots(), 1);
    wired.idle(5);
    EXPECT_EQ(wired.shots, 0);
    wired.idle(1);
    EXPECT_EQ(wired.shots, 1);
    wired.idle(5);
    EXPECT_EQ(wired.replication.observed().flashes, 0);
    wired.idle(1);
    EXPECT_EQ(wired.replication.observed().flashes, 1);
}

TEST(Replication, ASteadyLinkNeedsNoCorrectionAndALossyOneLosesNoTap) {
    for (const float loss : {0.0F, 0.5F}) {
        Wired wired({true, 0.15F, 0, loss}, 2);
        bool corrected = false;
        for (int tick = 0; tick < 900; ++tick) {
            wired.step(tick < 600 && tick % 60 == 0 ? firing() : ai::Intent{});
            corrected = corrected || wired.replication.corrected();
        }
        EXPECT_GE(wired.shots, 10);
        EXPECT_EQ(corrected, loss > 0);
    }
}

TEST(Replication, ANewWeaponWaitsOnTheClientAloneForItsOwner) {
    Wired wired({true, 0.1F, 0, 0}, 1);
    wired.step();
    ai::Intent take;
    take.weapon = Wired::weapon("smg");
    for (const char* name : {"saw", "rifle_launcher", "shotgun", "frag"}) {
        wired.authority.drop(Wired::weapon(name));
    }
    ai::CarriedWeapon found = Wired::map().rules.weapon(take.weapon).fresh(take.weapon);
    wired.authority.give(found);
    wired.idle(4);
    EXPECT_TRUE(wired.replication.client()->awaitingOwner());
    EXPECT_EQ(wired.authority.status().state, ai::WeaponState::Equipping);
    wired.idle(4);
    EXPECT_FALSE(wired.replication.client()->awaitingOwner());
    wired.idle(20);
    EXPECT_EQ(wired.client().status().state, ai::WeaponState::Active);
}

TEST(Replication, AListenServerHasOneMachineAndOnlyTellsTheObserver) {
    Wired wired({false, 0.2F, 0, 0}, 1);
    wired.step(firing());
    EXPECT_EQ(wired.shots, 1);
    EXPECT_EQ(wired.replication.client(), nullptr);
    ASSERT_EQ(wired.replication.packets().size(), 1);
    EXPECT_EQ(wired.replication.packets()[0].kind, MessageKind::Attachment);
}

} // namespace
} // namespace sandtable::test
