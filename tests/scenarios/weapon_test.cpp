#include "engine/content/io/text.hpp"
#include "tests/support/scenes.hpp"
#include "tests/support/support.hpp"

#include <fmt/core.h>
#include <sandtable/core/random.hpp>

#include <set>

namespace sandtable::test {
namespace {

using testing::ElementsAre;

constexpr SoldierId subject{1};

/// A lone soldier at [20, 30], facing +x, and a dummy who cannot die.
LevelPtr practice(const std::string& weapons, const std::string& dummy, const std::string& rest = "",
                  const std::vector<std::string>& overrides = {}) {
    return levelFrom(fmt::format(R"(size: [140, 60]
squads:
  - {{name: a, team: blue, control: individual, at: [20, 30], facing: 0, members: [{{weapons: [{}]}}]}}
  - {{name: b, team: red, control: dummy, facing: 180, members: [{{health: 1000000}}], {}}}
{})",
                                 weapons, dummy, rest),
                     overrides);
}

const std::vector<std::string> standStill{"zones=[{name: post, kind: defend, circle: [20, 30, 1]}]",
                                          "squads.a.zones=[post]"};

/// The weapons, or with `modes` their modes, of one type of the subject's events, without repeats in a row.
std::vector<std::string> sequenceOf(const Level& level, const std::vector<Frame>& frames, EventType type,
                                    bool modes = false) {
    std::vector<std::string> names;
    for (const Frame& frame : frames) {
        for (const Event& event : frame.events) {
            if (event.type == type && event.agent == subject && event.weapon.weapon) {
                names.push_back(modes ? level.map.rules.mode(event.weapon).name
                                      : level.map.rules.weapon(event.weapon.weapon).name);
            }
        }
    }
    names.erase(std::unique(names.begin(), names.end()), names.end());
    return names;
}

template <class Test>
bool ever(const std::vector<Frame>& frames, Test test) {
    return std::any_of(frames.begin(), frames.end(), [&](const Frame& frame) {
        return frame.mind(subject) != nullptr && test(*frame.mind(subject));
    });
}

TEST(Weapons, EveryStockWeaponIsChosenAndDealsDamage) {
    const Map stock = mapFrom("size: [9, 9]");
    EXPECT_GE(stock.rules.weapons.size(), 28);
    for (const WeaponDef& weapon : stock.rules.weapons) {
        if (weapon.name == "smoke") {
            continue;
        }
        for (const char* selector : {"fitness", "voting"}) {
            const LevelPtr level = practice("{name: spent, rounds: 0}, " + weapon.name, "at: [45, 30]",
                                            "weapons: {spent: {type: instant}}",
                                            {fmt::format("squads.a.selector={}", selector)});
            const std::vector<Frame> frames = framesOf(level, 1, 25);
            EXPECT_THAT(sequenceOf(*level, frames, EventType::Hit), ElementsAre(weapon.name)) << selector;
            EXPECT_EQ(frames.back().soldier(subject)->body.health, 100) << weapon.name;
        }
    }
}

TEST(Weapons, NoLoadoutLeavesASoldierIdleOrSwappingEndlessly) {
    const Map stock = mapFrom("size: [9, 9]");
    std::vector<std::string_view> names = namesOf(stock.rules.weapons);
    std::erase(names, "smoke");
    for (std::uint64_t seed = 1; seed <= 150; ++seed) {
        ai::Random random(seed, 0);
        std::set<std::string_view> loadout;
        for (std::uint64_t count = 1 + seed % 4; loadout.size() < count;) {
            loadout.insert(names[random.next() % names.size()]);
        }
        std::string list;
        for (const std::string_view name : loadout) {
            list += fmt::format("{},", name);
        }
        const Metres x = random.between(22, 100);
        const std::string selector = std::array{"fitness", "voting", "article"}[seed % 3];
        const std::string control = seed % 8 < 4 ? "individual" : "squad";
        const LevelPtr level =
            practice(list, fmt::format("at: [{}, 30]", x), "",
                     {"squads.a.selector=" + selector, "squads.a.control=" + control,
                      "squads.b.members=[{health: 1000000, weapons: []}]", "tuning.squad.stalemate=100",
                      "tuning.confidence.worried_below=0", "tuning.confidence.panicked_below=0"});
        const std::vector<Frame> frames = framesOf(level, seed, 45);
        const std::string what = fmt::format("{} by {}, {}, at {}", list, selector, control, x);
        EXPECT_FALSE(ticksOf(frames, EventType::Hit, subject).empty()) << what;
        // Closing in and running dry each call for a few switches, and a throw for two.
        EXPECT_LE(ticksOf(frames, EventType::Switch, subject).size(),
                  2 * (loadout.size() + ticksOf(frames, EventType::Throw, subject).size()) + 1)
            << what;
        EXPECT_EQ(frames.back().soldier(subject)->body.health, 100) << what;
    }
}

TEST(Handling, ModesChangeAsTheTargetComesNearer) {
    const LevelPtr level = practice("rifle", "at: [88, 30], patrol: [[24, 30]]",
                                    "tuning: {squad: {engage_range: 90}}", standStill);
    EXPECT_THAT(sequenceOf(*level, framesOf(level, 1, 28), EventType::Shot, true),
                ElementsAre("semi", "burst", "auto"));
}

TEST(Handling, AnEmptyWeaponIsSwappedUnderThreatAndReloadedAtADistance) {
    for (const auto& c : {std::pair{"at: [27, 30]", "pistol"}, {"at: [60, 30]", "saw"}}) {
        const LevelPtr level = practice("{name: saw, rounds: 3}, pistol", c.first, "", standStill);
        const std::vector<Frame> frames = framesOf(level, 1, 2.5);
        EXPECT_EQ(level->map.rules.weapon(frames.back().soldier(subject)->body.weapon).name, c.second);
    }
}

TEST(Handling, EveryWeaponIsToppedUpInALullAndTheBestComesBackToHand) {
    const LevelPtr level =
        practice("{name: rifle, rounds: 5}, {name: shotgun, rounds: 2}, {name: pistol, rounds: 1}",
                 "at: [130, 30]", "obstacles: [{rect: [70, 0, 1, 60]}]", standStill);
    const SoldierFrame soldier = *framesOf(level, 1, 15).back().soldier(subject);
    EXPECT_EQ(soldier.weapons[0].ammo[0].rounds, 30);
    EXPECT_EQ(soldier.weapons[1].ammo[0].rounds, 7);
    EXPECT_EQ(soldier.weapons[2].ammo[0].rounds, 12);
    EXPECT_EQ(soldier.body.weapon, soldier.weapons[0].id);
}

TEST(Handling, UnderThreatAShotgunIsLoadedOneShellAtATime) {
    const std::vector<Frame> frames =
        framesOf(practice("{name: shotgun, rounds: 1}", "at: [28, 30]", "", standStill), 1, 15);
    EXPECT_GT(ticksOf(frames, EventType::Shot, subject).size(), 4);
    for (const Frame& frame : std::span(frames).subspan(90)) {
        ASSERT_LE(frame.soldier(subject)->inHand().ammo[0].rounds, 1);
    }
}

TEST(Handling, ASoldierFetchesAmmunitionAndThePickupComesBack) {
    const LevelPtr level = practice("{name: rifle, rounds: 2, clips: 0}", "at: [50, 30]",
                                    "pickups: [{item: rifle, at: [15, 38], respawn: 10}]");
    const std::vector<Frame> frames = framesOf(level, 1, 30);
    const std::vector<Tick> taken = ticksOf(frames, EventType::Pickup, subject);
    ASSERT_EQ(taken.size(), 1);
    EXPECT_GT(frames[static_cast<std::size_t>(taken[0]) + 299].pickups[0].returnsIn, 0);
    EXPECT_EQ(frames[static_cast<std::size_t>(taken[0]) + 300].pickups[0].returnsIn, 0);
    EXPECT_GT(ticksOf(frames, EventType::Shot, subject).size(), 20);
}

TEST(Handling, WithFullHandsHeDropsHisWorstWeaponForTheOneThatADeadManLeft) {
    const LevelPtr level = practice(
        "pistol", "at: [27, 30]", "obstacles: [{rect: [70, 0, 1, 60]}]",
        {"squads.a.members.1.carry=1", "squads.b.members=[{health: 10, weapons: [saw]}, {at: [130, 30]}]"});
    const std::vector<Frame> frames = framesOf(level, 1, 20);
    EXPECT_THAT(sequenceOf(*level, frames, EventType::Drop), ElementsAre("pistol"));
    EXPECT_THAT(sequenceOf(*level, frames, EventType::Pickup), ElementsAre("saw"));
}

TEST(Handling, AMarksmanScansAndSeesFartherThroughHisScope) {
    const std::vector<Frame> frames = framesOf(practice("sniper", "at: [132, 30]", "", standStill), 1, 20);
    EXPECT_TRUE(
        ever(frames, [](const ai::SoldierSnapshot& mind) { return mind.action == ai::Action::Scan; }));
    EXPECT_FALSE(ticksOf(frames, EventType::Shot, subject).empty());
    EXPECT_TRUE(framesOf(practice("rifle", "at: [132, 30]", "", standStill), 1, 20)
                    .back()
                    .mind(subject)
                    ->beliefs.empty());
}

TEST(Handling, AnUnnoticedSoldierTakesHisTimeAndASilencedWeapon) {
    const auto opening = [](const std::string& facing) {
        std::vector<std::string> overrides = standStill;
        overrides.push_back("squads.b.facing=" + facing);
        const LevelPtr level = practice("rifle, smg", "at: [40, 30]", "", overrides);
        const std::vector<Frame> frames = framesOf(level, 1, 6);
        return std::pair{sequenceOf(*level, frames, EventType::Shot).at(0),
                         ticksOf(frames, EventType::Shot, subject).at(0)};
    };
    EXPECT_EQ(opening("180").first, "rifle");
    EXPECT_EQ(opening("0").first, "smg");
    EXPECT_GT(opening("0").second, opening("180").second + 20);
}

TEST(Handling, ASoldierGoesToWhereHisWeaponWorks) {
    const auto hurts = [](const std::string& weapons, const std::string& rest) {
        const std::vector<Frame> frames = framesOf(practice(weapons, "at: [30, 30]", rest), 1, 25);
        return !ticksOf(frames, EventType::Hit, subject).empty() &&
               frames.back().soldier(subject)->body.health == 100;
    };
    EXPECT_TRUE(hurts("q1_lightning_gun", "obstacles: [{kind: water, circle: [20, 30, 4]}]"));
    EXPECT_TRUE(hurts("q1_axe", "obstacles: [{kind: platform, rect: [29.4, 26, 8, 8]}, {kind: ramp, rect: "
                                "[37.4, 28, 5, 3], angle: 180}]"));
    EXPECT_TRUE(hurts("hammer", "weapons: {hammer: {type: melee, blast_radius: 2, self_splash: 0}}"));
    EXPECT_TRUE(hurts(
        "rifle",
        "obstacles: [{kind: platform, rect: [15, 33, 4, 4]}]\npickups: [{item: minigun, at: [18, 33.3]}]"));
}

TEST(Handling, ABayonetHasItsOwnReachAndNotTheRifles) {
    const LevelPtr level =
        practice("{name: gun, rounds: 0, clips: 0}", "at: [50, 30]",
                 "weapons: {gun: {base: rifle, modes: {bayonet: {type: melee}}}}", standStill);
    EXPECT_EQ(play(level, 1, 5).teams[0].damage, 0);
}

TEST(Aim, APerfectShotHitsASteadyTargetOnEveryHeading) {
    for (int i = 0; i < 16; ++i) {
        const Vec2 way = ai::direction(22.5F * static_cast<float>(i));
        const Vec2 from = Vec2{50, 30} - way * 12;
        const Vec2 to = from + way * 36;
        std::vector<std::string> overrides = standStill;
        overrides.insert(overrides.end(),
                         {"squads.a.members.1.skill=1", "tuning.aim={base: 0, acquire: 0, visibility: 0, "
                                                        "own_motion: 0, target_motion: 0, reaction: 1.5}"});
        const LevelPtr level =
            practice("dart", fmt::format("at: [{}, {}], patrol: [[{}, {}]]", from.x, from.y, to.x, to.y),
                     "weapons: {dart: {type: projectile, speed: 12, fuse: 9, magazine: 1}}", overrides);
        const Summary summary = play(level, 1, 12);
        EXPECT_EQ(summary.teams[0].shots, 1) << i;
        EXPECT_EQ(summary.teams[0].hits, 1) << i;
    }
}

TEST(Aim, ThePartDependsOnTheWeaponAndOnArmour) {
    const auto part = [](const std::string& weapon, const std::string& armour) {
        return framesOf(practice(weapon, "at: [35, 30]", "", {"squads.b.members.1.armour=" + armour}), 1, 1)
            .back()
            .mind(subject)
            ->aim.part;
    };
    EXPECT_EQ(part("pistol", "0"), ai::BodyPart::Torso);
    EXPECT_EQ(part("pistol", "100"), ai::BodyPart::Head);
    EXPECT_EQ(part("q1_rocket_launcher", "100"), ai::BodyPart::Legs);
}

TEST(Aim, GoesToWhereAHiddenWalkerWillReappear) {
    const LevelPtr level = practice("pistol", "at: [40, 18], patrol: [[40, 50]]",
                                    "obstacles: [{rect: [38, 27, 1, 6]}]", standStill);
    EXPECT_TRUE(ever(framesOf(level, 1, 6), [](const ai::SoldierSnapshot& mind) {
        return mind.aim.reappearing && mind.aim.point.y > 33 && mind.aim.point.y < 34.5F;
    }));
}

TEST(Aim, TheLightningGunIsNotFiredFromWater) {
    const LevelPtr level = practice("q1_lightning_gun, q1_shotgun", "at: [30, 30]",
                                    "obstacles: [{kind: water, rect: [0, 0, 140, 60]}]");
    EXPECT_THAT(sequenceOf(*level, framesOf(level, 1, 10), EventType::Shot), ElementsAre("q1_shotgun"));
}

TEST(Arcs, AGrenadeGoesThroughAWindowToOneSideOfAHiddenTarget) {
    const LevelPtr level = practice(
        "frag", "at: [36, 32], patrol: [[36, 30.2]]",
        "obstacles: [{rect: [32, 0, 0.4, 30.5], height: 30}, {rect: [32, 33.1, 0.4, 26], height: 30}, "
        "{kind: window, rect: [32, 30.5, 0.4, 2.6], height: 30, sill: 0.8, lintel: 3.2}]\ntuning: {grenade: "
        "{interval: 5, patience: 0}}",
        standStill);
    // His error sends about one throw in five into the wall beside it.
    int hits = 0;
    int aimedAside = 0;
    const auto aimsAside = [](const ai::SoldierSnapshot& mind) {
        return mind.arcs.size() > 1 && mind.arcs.front().veto != ai::Reason::None &&
               mind.arcs.back().veto == ai::Reason::None && mind.arcs.back().flight.end.y > 30.7F;
    };
    for (std::uint64_t seed = 1; seed <= 10; ++seed) {
        const std::vector<Frame> frames = framesOf(level, seed, 12);
        hits += ticksOf(frames, EventType::Hit, subject).empty() ? 0 : 1;
        aimedAside += ever(frames, aimsAside) ? 1 : 0;
        EXPECT_EQ(frames.back().soldier(subject)->body.health, 100);
    }
    EXPECT_GE(hits, 6);
    EXPECT_GE(aimedAside, 5);
}

TEST(Arcs, AThrowThatIsGivenUpDoesNotCostTheWaitBetweenThrows) {
    // At some seeds he begins a throw just as he is sent to his post. The wait between throws is 9 s.
    const LevelPtr level = levelFrom(scene::grenadePractice);
    for (std::uint64_t seed = 1; seed <= 8; ++seed) {
        EXPECT_FALSE(ticksOf(framesOf(level, seed, 8.5), EventType::Throw, {1}).empty()) << "seed " << seed;
    }
}

TEST(Arcs, AGrenadeIsThrownUpOntoAPlatform) {
    const LevelPtr level =
        practice("frag", "at: [34, 30]", "obstacles: [{kind: platform, rect: [33, 24, 10, 12], height: 3}]",
                 standStill);
    EXPECT_FALSE(ticksOf(framesOf(level, 1, 20), EventType::Hit, subject).empty());
}

TEST(Platforms, AreClimbedByTheirRampAlone) {
    const LevelPtr level = levelFrom(R"(size: [60, 30]
obstacles: [{kind: platform, rect: [20, 10, 10, 10], height: 3}, {kind: ramp, rect: [30, 13, 9, 4], angle: 180, height: 3}]
squads: [{team: a, at: [10, 15], goal: [25, 15], members: [rifleman]}])");
    const std::vector<Frame> frames = framesOf(level, 1, 25);
    for (std::size_t i = 1; i < frames.size(); ++i) {
        ASSERT_NEAR(frames[i].soldier(subject)->body.position.z,
                    frames[i - 1].soldier(subject)->body.position.z, 0.36);
    }
    EXPECT_EQ(frames.back().soldier(subject)->body.position.z, 3);
}

} // namespace
} // namespace sandtable::test
