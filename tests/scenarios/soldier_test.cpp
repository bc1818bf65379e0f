#include "tests/support/support.hpp"

#include <fmt/core.h>

#include <set>

namespace sandtable::test {
namespace {

constexpr SoldierId hero{1};

/// One rifleman at [20, 20], facing +x, who holds his ground against a dummy that cannot die.
std::string duel(const std::string& obstacles, const std::string& dummy = "at: [45, 20]") {
    return fmt::format(R"(size: [70, 40]
obstacles: [{}]
zones: [{{name: post, kind: defend, rect: [0, 0, 30, 40]}}]
tuning: {{confidence: {{confident_above: 100, heroic_above: 100, worried_below: 0, panicked_below: 0}}}}
squads:
  - {{name: a, team: blue, at: [20, 20], facing: 0, zones: [post], members: [{{weapons: [rifle]}}]}}
  - {{name: b, team: red, control: dummy, members: [{{health: 1000000}}], {}}}
)",
                       obstacles, dummy);
}

int coverDecisions(const std::vector<Frame>& frames, std::optional<ai::Reason> reason = std::nullopt) {
    int count = 0;
    for (const Frame& frame : frames) {
        for (const ai::Decision& decision : frame.decisions) {
            count += std::holds_alternative<CoverId>(decision.choice.subject) &&
                             decision.reason == reason.value_or(decision.reason)
                         ? 1
                         : 0;
        }
    }
    return count;
}

TEST(Senses, AnEnemyIsSeenAheadButNotBehindOrThroughAThinWall) {
    const auto noticed = [](const std::string& obstacles, const std::string& dummy) {
        return !framesOf(levelFrom(duel(obstacles, dummy)), 1, 0.3).back().mind(hero)->beliefs.empty();
    };
    EXPECT_TRUE(noticed("", "at: [45, 20]"));
    EXPECT_FALSE(noticed("", "at: [3, 20]"));
    EXPECT_FALSE(noticed("{kind: thin, rect: [35, 0, 0.2, 40]}", "at: [45, 20]"));
}

TEST(Senses, GunfireIsHeardThroughAWallWithSomeDoubt) {
    const LevelPtr level = levelFrom(R"(size: [70, 40]
obstacles: [{rect: [0, 10, 70, 1]}]
squads:
  - {team: blue, at: [20, 4], members: [rifleman]}
  - {team: red, at: [40, 30], facing: 0, members: [rifleman]}
  - {team: blue, at: [55, 30], control: dummy, members: [{health: 1000000}]}
tuning:
)" + scene::steadyNerves);
    const std::vector<Frame> frames = framesOf(level, 1, 4);
    ASSERT_EQ(frames.back().mind(hero)->beliefs.size(), 1);
    const ai::Belief belief = frames.back().mind(hero)->beliefs[0];
    EXPECT_EQ(belief.source, ai::BeliefSource::Heard);
    EXPECT_GT(belief.uncertainty, 1);
    EXPECT_LT(distance(belief.position.xy(), frames.back().soldier({2})->position()), 8);
}

TEST(Cover, ASoldierUnderFireInTheOpenRunsForDistantCover) {
    const auto sheltered = [](const char* control, std::uint64_t seed) {
        const LevelPtr level = levelFrom(fmt::format(R"(size: [110, 40]
obstacles: [{{kind: low, rect: [32, 16, 1, 8]}}]
zones: [{{name: post, kind: defend, rect: [0, 0, 34, 40]}}, {{name: far, kind: defend, rect: [76, 16, 8, 8]}}]
tuning: {{confidence: {{confident_above: 100, heroic_above: 100, worried_below: 0, panicked_below: 0}}}}
squads:
  - {{team: blue, at: [15, 20], facing: 0, zones: [post], members: [{{weapons: [rifle], health: 100000}}]}}
  - {{team: red, at: [80, 20], facing: 180, zones: [far], control: {}, members: [{{weapons: [rifle], health: 100000}}]}}
)",
                                                     control));
        return static_cast<bool>(framesOf(level, seed, 25).back().mind(hero)->cover);
    };
    for (std::uint64_t seed = 1; seed <= 3; ++seed) {
        EXPECT_TRUE(sheltered("squad", seed));
        EXPECT_FALSE(sheltered("dummy", seed));
    }
}

TEST(Cover, ASoldierDoesNotDitherBetweenEqualSpots) {
    for (const char* obstacles :
         {"{kind: low, rect: [22, 16, 1, 2]}, {kind: low, rect: [22, 22, 1, 2]}", ""}) {
        for (std::uint64_t seed = 1; seed <= 3; ++seed) {
            EXPECT_LE(coverDecisions(framesOf(levelFrom(duel(obstacles)), seed, 60)), 1) << obstacles;
        }
    }
}

TEST(Cover, ASoldierComesOutToFireAndGoesBackToReload) {
    const std::vector<Frame> frames = framesOf(levelFrom(duel("{rect: [22, 17, 1, 2.5]}")), 1, 50);
    int reloadingInView = 0;
    int reloading = 0;
    const LevelPtr level = levelFrom(duel("{rect: [22, 17, 1, 2.5]}"));
    for (const Tick tick : ticksOf(frames, EventType::Reload, hero)) {
        const SoldierFrame& soldier =
            *frames[std::min<std::size_t>(tick + 45, frames.size() - 1)].soldier(hero);
        ++reloading;
        reloadingInView +=
            level->terrain.clear({45, 20, 1.65F}, soldier.body.position.raised(0.9F), Medium::Solid) ? 1 : 0;
    }
    EXPECT_GT(ticksOf(frames, EventType::Hit, hero).size(), 3);
    EXPECT_GT(reloading, 0);
    EXPECT_EQ(reloadingInView, 0);
}

TEST(Cover, ASoldierLeavesASlotThatAnEnemyHasWalkedRound) {
    const LevelPtr level =
        levelFrom(duel("{kind: low, rect: [22, 18.5, 2, 3]}",
                       "at: [45, 20], patrol: [[45, 20], [40, 36], [6, 36], [5, 20], [5, 21]]"));
    const std::vector<Frame> frames = framesOf(level, 1, 24);
    EXPECT_GT(coverDecisions(frames, ai::Reason::CoverFlanked), 0);
    EXPECT_LT(frames[60].soldier(hero)->position().x, 22);
    EXPECT_GT(frames.back().soldier(hero)->position().x, 22);
}

TEST(Cover, NoTwoFriendsEverHoldOneSlot) {
    // Six men, in two squads that decide apart, all want the few slots of one short wall.
    const LevelPtr level = levelFrom(duel("{kind: low, rect: [22, 18, 1, 4]}") +
                                         "  - {team: blue, at: [18, 20], facing: 0, control: individual, "
                                         "zones: [post], members: [{count: 3, weapons: [rifle]}]}",
                                     {"squads.a.members.1.count=3"});
    for (std::uint64_t seed = 1; seed <= 3; ++seed) {
        std::size_t mostHeld = 0;
        play(level, seed, 20, [&](const Frame& frame) {
            std::set<CoverId> held;
            for (const ai::SoldierSnapshot& mind : frame.minds.soldiers) {
                ASSERT_TRUE(!mind.cover || held.insert(mind.cover).second) << "at tick " << frame.tick;
            }
            mostHeld = std::max(mostHeld, held.size());
        });
        EXPECT_GE(mostHeld, 2);
    }
}

TEST(Fire, IdenticalSoldiersDoNotFireInStep) {
    const LevelPtr level = levelFrom(duel(""), {"squads.a.members.1.count=6"});
    const std::vector<Frame> frames = framesOf(level, 1, 10);
    std::set<std::vector<Tick>> rhythms;
    for (std::uint32_t id = 1; id <= 6; ++id) {
        rhythms.insert(ticksOf(frames, EventType::Shot, {id}));
    }
    EXPECT_EQ(rhythms.size(), 6);
    EXPECT_EQ(ticksOf(frames, EventType::Shot, hero), ticksOf(framesOf(level, 1, 10), EventType::Shot, hero));
}

TEST(Fire, IsHeldWhileAnAllyCrossesTheLine) {
    const LevelPtr level = levelFrom(
        duel("") +
        "  - {team: blue, control: dummy, at: [32, 16], patrol: [[32, 25], [32, 15]], members: [rifleman]}");
    int held = 0;
    const Summary summary = play(level, 1, 60, [&](const Frame& frame) {
        held += frame.mind(hero)->notFiring == ai::Reason::AllyInLine ? 1 : 0;
    });
    EXPECT_GT(held, 30);
    EXPECT_GT(summary.teams[0].hits, 5);
    EXPECT_EQ(summary.teams[0].friendlyDamage, 0);
}

TEST(Fire, ASoldierWalksRoundAWallInsteadOfShootingIt) {
    const LevelPtr level = levelFrom(R"(size: [70, 40]
obstacles: [{rect: [22, 8, 1, 24]}]
squads:
  - {team: blue, at: [20, 20], facing: 0, members: [gunner]}
  - {team: red, at: [55, 20], facing: 0, members: [{health: 1000000, weapons: [pistol]}]}
  - {team: blue, at: [65, 20], control: dummy, members: [{health: 1000000}]}
tuning: {confidence: {worried_below: 0, panicked_below: 0}})");
    int intoTheWall = 0;
    int shots = 0;
    play(level, 1, 40, [&](const Frame& frame) {
        for (const Event& event : frame.events) {
            shots += event.type == EventType::Shot && event.agent == hero ? 1 : 0;
            intoTheWall +=
                event.type == EventType::Shot && event.agent == hero && std::abs(event.to.x - 22) < 0.01F ? 1
                                                                                                          : 0;
        }
    });
    EXPECT_GT(shots, 10);
    EXPECT_LE(intoTheWall, shots / 10);
}

const std::string shelteredDummy = "{kind: low, rect: [43.5, 16, 0.8, 8]}";

TEST(Grenades, AreThrownAtAShelteredEnemyAndHurtHim) {
    const std::vector<Frame> frames =
        framesOf(levelFrom(duel(shelteredDummy),
                           {"squads.a.members.1.weapons=[{name: pistol, rounds: 0, clips: 0}, frag]"}),
                 1, 45);
    EXPECT_GE(ticksOf(frames, EventType::Throw, hero).size(), 3);
    EXPECT_GE(ticksOf(frames, EventType::Hit, hero).size(), 2);
    EXPECT_EQ(frames.back().soldier(hero)->body.health, 100);
}

TEST(Grenades, AreNotThrownWithAnAllyInTheBlast) {
    const LevelPtr level = levelFrom(
        duel(shelteredDummy) + "  - {team: blue, control: dummy, at: [46, 23], members: [rifleman]}",
        {"squads.a.members.1.weapons=[frag]"});
    const std::vector<Frame> frames = framesOf(level, 1, 20);
    EXPECT_TRUE(ticksOf(frames, EventType::Throw, hero).empty());
    EXPECT_EQ(frames.back().mind(hero)->weapons.options[0].veto, ai::Reason::FriendInBlast);
}

TEST(Grenades, AreDodged) {
    const auto damageTo = [](const std::string& control) {
        const LevelPtr level =
            levelFrom(duel(shelteredDummy), {"squads.a.members.1.weapons=[frag]",
                                             "squads.b.control=" + control, "squads.b.zones=[den]",
                                             "zones=[{name: post, kind: defend, rect: [0, 0, 30, 40]}, "
                                             "{name: den, kind: defend, rect: [44, 0, 20, 40]}]",
                                             "squads.b.members.1.weapons=[]"});
        const Summary summary = play(level, 1, 60);
        EXPECT_GE(summary.teams[0].throws, 2);
        return summary.teams[0].damage / summary.teams[0].throws;
    };
    EXPECT_LT(damageTo("individual"), damageTo("dummy") / 2);
}

/// A rifleman behind a wall, under fire from two machine guns that do no harm unless `damage` says so.
LevelPtr underFire(const std::string& suppression, const std::string& damage) {
    return levelFrom(duel("{kind: low, rect: [21, 17, 1, 6]}"),
                     {"squads.b.control=individual",
                      "squads.b.members=[{archetype: gunner, count: 2, health: 1000000}]",
                      "squads.b.zones=[nest]",
                      "zones=[{name: post, kind: defend, rect: [0, 0, 30, 40]}, {name: nest, kind: defend, "
                      "rect: [40, 0, 20, 40]}]",
                      "weapons.saw.damage=" + damage, "weapons.saw.suppression=" + suppression,
                      "tuning.suppression.hit=0"});
}

TEST(Suppression, PinsASoldierDown) {
    const std::vector<Frame> pinned = framesOf(underFire("0.1", "0"), 1, 40);
    EXPECT_NE(firstFrame(pinned, [](const Frame& f) { return f.mind(hero)->action == ai::Action::Pinned; }),
              nullptr);
    EXPECT_LT(ticksOf(pinned, EventType::Shot, hero).size() * 3,
              ticksOf(framesOf(underFire("0", "0"), 1, 40), EventType::Shot, hero).size() * 2);
}

TEST(Wounds, KeepASoldierDownForAWhileAndThenHeFightsOn) {
    const std::vector<Frame> frames = framesOf(underFire("0", "6"), 1, 120);
    const Frame* down = firstFrame(frames, [](const Frame& f) {
        return f.mind(hero) != nullptr && f.mind(hero)->action == ai::Action::Recover;
    });
    ASSERT_NE(down, nullptr);
    EXPECT_LT(down->soldier(hero)->body.health, 35);
    const std::vector<Tick> shots =
        ticksOf(std::span(frames).subspan(static_cast<std::size_t>(down->tick) + 10), EventType::Shot, hero);
    ASSERT_FALSE(shots.empty());
    EXPECT_GT(shots[0] - down->tick, 2 * ticksPerSecond);
}

TEST(Damage, ArmourHalvesItAndOverkillIsNotCounted) {
    const LevelPtr level =
        levelFrom(duel("", "at: [26, 20]"),
                  {"squads.b.members=[{health: 50, armour: 100}]", "weapons.rifle.damage=30"});
    const Summary summary = play(level, 1, 30);
    EXPECT_EQ(summary.result->outcome, Outcome::Eliminated);
    EXPECT_NEAR(summary.teams[0].damage, 50, 1e-3);
}

TEST(Movement, TwoFilesPassEachOtherInANarrowPassage) {
    const LevelPtr level = levelFrom(R"(size: [60, 20]
obstacles: [{rect: [25, 0, 10, 9.4]}, {rect: [25, 10.6, 10, 9.4]}]
squads:
  - {team: blue, at: [8, 10], goal: [52, 10], members: [{count: 6}]}
  - {team: blue, at: [52, 10], goal: [8, 10], members: [{count: 6}]})");
    for (std::uint64_t seed = 1; seed <= 5; ++seed) {
        playSoundly(level, seed, 60);
        const Frame last = framesOf(level, seed, 60).back();
        for (const SoldierFrame& soldier : last.soldiers) {
            EXPECT_EQ(soldier.position().x > 30, soldier.id.value <= 6)
                << "seed " << seed << ", soldier " << soldier.id.value;
        }
    }
}

TEST(Movement, WaterSlowsASoldier) {
    const auto reached = [](const std::string& obstacles) {
        const LevelPtr level = levelFrom(
            "size: [60, 6]\nobstacles: [" + obstacles +
            "]\nsquads: [{team: a, at: [2, 3], control: dummy, patrol: [[58, 3]], members: [rifleman]}]");
        return framesOf(level, 1, 10).back().soldier(hero)->position().x - 2;
    };
    EXPECT_NEAR(reached(""), 30, 1.5);
    EXPECT_NEAR(reached("{kind: water, rect: [0, 0, 60, 6]}"), 13.5, 1);
}

} // namespace
} // namespace sandtable::test
