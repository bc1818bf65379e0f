// Each map here rebuilds a fault that players have met in shipped games.

#include "tests/support/support.hpp"

#include <map>
#include <set>

namespace sandtable::test {
namespace {

constexpr std::uint64_t seeds = 10;
constexpr TeamId firstTeam{1};

/// The number of seeds on which a test passes.
int seedsWith(const std::function<bool(std::uint64_t)>& test) {
    int count = 0;
    for (std::uint64_t seed = 1; seed <= seeds; ++seed) {
        count += test(seed) ? 1 : 0;
    }
    return count;
}

/// As `play`, but it shows only five frames a second.
Summary sample(const LevelPtr& level, std::uint64_t seed, double seconds,
               const std::function<void(const Frame&)>& watch = {}) {
    Fight fight(level, {seed, tickAt(seconds)});
    while (!fight.over()) {
        fight.step();
        if (watch && (fight.tick() % 6 == 0 || fight.over())) {
            watch(fight.exactFrame());
        }
    }
    return fight.summary();
}

TEST(Judgement, GuardsGetBehindAWallFromAShooterWhomTheyCannotSee) {
    // The second has him on the other side of the wall from the first.
    for (const std::vector<std::string>& overrides :
         {std::vector<std::string>{},
          {"obstacles.1.rect=[129, 18, 0.6, 14]", "squads.guards.at=[136, 13]"}}) {
        const LevelPtr level = caseNamed("far_sniper", overrides);
        int alive = 0;
        for (std::uint64_t seed = 1; seed <= seeds; ++seed) {
            alive += sample(level, seed, 120).teams[0].alive;
        }
        EXPECT_GE(alive, 20) << overrides.size();
    }
}

TEST(Judgement, NobodyEmptiesHisWeaponIntoAWall) {
    const LevelPtr level = caseNamed("wall_fire");
    for (std::uint64_t seed = 1; seed <= 5; ++seed) {
        int rounds = 0;
        Fight fight(level, {seed, tickAt(120)});
        while (!fight.over()) {
            fight.step();
            for (const Event& event : fight.events()) {
                const bool inTheWall = Box{{35, 8}, {36, 50}}.grown(0.1F).contains(event.to.xy());
                rounds += event.type == EventType::Shot && inTheWall && fight.tick() > tickAt(30) ? 1 : 0;
            }
        }
        EXPECT_LE(rounds, 30) << "seed " << seed;
    }
}

TEST(Judgement, AttackersGetIntoTheYardBeforeTimeRunsOutOrDieTrying) {
    const LevelPtr level = caseNamed("clock");
    EXPECT_GE(seedsWith([&](std::uint64_t seed) {
                  bool entered = false;
                  const Summary summary = sample(level, seed, 300, [&](const Frame& frame) {
                      entered =
                          entered || std::ranges::any_of(frame.soldiers, [](const SoldierFrame& s) {
                              return s.team == firstTeam && s.alive() && distance(s.position(), {76, 25}) < 8;
                          });
                  });
                  return entered || summary.teams[0].alive == 0 || summary.teams[1].alive == 0;
              }),
              8);
}

TEST(Judgement, TwoSidesWithOnlyKnivesSettleIt) {
    const LevelPtr level = caseNamed("both_dry");
    EXPECT_GE(seedsWith([&](std::uint64_t seed) { return sample(level, seed, 300).ticks < tickAt(300); }), 8);
}

TEST(Judgement, FrightenedMenDoNotRunTowardTheEnemyToFormUp) {
    const LevelPtr level = caseNamed("afraid");
    for (std::uint64_t seed = 1; seed <= seeds; ++seed) {
        std::map<SoldierId, Metres> start;
        Metres farthest = 0;
        sample(level, seed, 60, [&](const Frame& frame) {
            for (const SoldierFrame& soldier : frame.soldiers) {
                const Metres began = start.try_emplace(soldier.id, soldier.position().x).first->second;
                farthest = std::max(farthest, soldier.team == firstTeam ? began - soldier.position().x : 0);
            }
        });
        EXPECT_LE(farthest, 4) << "seed " << seed;
    }
}

TEST(Judgement, TheLastManIsFoundInWhicheverHutHeHides) {
    for (const char* place : {"[64, 47]", "[29, 7]", "[64, 13]"}) {
        const LevelPtr level = caseNamed("hidden", {std::string("squads.last.at=") + place});
        for (std::uint64_t seed = 1; seed <= 4; ++seed) {
            EXPECT_EQ(sample(level, seed, 90).teams[1].alive, 0) << place << ", seed " << seed;
        }
    }
}

TEST(Judgement, ASearchThatFindsNobodyIsGivenUp) {
    // His hut has no door.
    const LevelPtr level =
        caseNamed("hidden", {"obstacles.4.line=[[55, 46], [55, 54], [65, 54], [65, 46], [55, 46]]"});
    std::vector<ai::SquadState> states;
    sample(level, 1, 150, [&](const Frame& frame) { states.push_back(*frame.squad({1})->state); });
    EXPECT_NE(
        std::find(std::ranges::find(states, ai::SquadState::Search), states.end(), ai::SquadState::Hold),
        states.end());
}

TEST(Judgement, NobodyLeavesAHouseToFormUp) {
    const LevelPtr level = caseNamed("house");
    const Box house{{25, 8}, {47, 32}};
    for (std::uint64_t seed = 1; seed <= seeds; ++seed) {
        std::set<SoldierId> inside;
        std::set<SoldierId> dodging; // One who has run from a grenade may go anywhere.
        bool drilled = false;
        sample(level, seed, 300, [&](const Frame& frame) {
            drilled = drilled || running(frame, {1}, "clear_rooms") != nullptr;
            for (const SoldierFrame& soldier : frame.soldiers) {
                if (house.grown(-2).contains(soldier.position())) {
                    inside.insert(soldier.id);
                }
                const ai::SoldierSnapshot* mind = frame.mind(soldier.id);
                if (mind != nullptr && mind->action == ai::Action::Dodge) {
                    dodging.insert(soldier.id);
                }
                if (mind != nullptr && mind->role == ai::Role::Line && inside.contains(soldier.id) &&
                    !dodging.contains(soldier.id)) {
                    ASSERT_TRUE(house.grown(3).contains(soldier.position()))
                        << "seed " << seed << " at " << secondsAt(frame.tick);
                }
            }
        });
        EXPECT_TRUE(drilled) << "seed " << seed;
    }
}

TEST(Judgement, MenWhoAreOrderedBackUnderFireGoInHalves) {
    const LevelPtr level = caseNamed("fallback");
    constexpr SquadId militia{2};
    int covered = 0;
    int moments = 0;
    for (std::uint64_t seed = 1; seed <= seeds; ++seed) {
        sample(level, seed, 150, [&](const Frame& frame) {
            const ai::ManoeuvreReport* report = running(frame, militia, "fall_back");
            const auto count = [&](ai::Role role) {
                return std::ranges::count_if(report->soldiers, [&](SoldierId id) {
                    return frame.mind(id) != nullptr && frame.mind(id)->role == role;
                });
            };
            if (report != nullptr && report->soldiers.size() > 1 && count(ai::Role::Withdrawer) > 0) {
                ++moments;
                covered += count(ai::Role::Coverer) > 0 ? 1 : 0;
            }
        });
    }
    EXPECT_GT(moments, 100);
    EXPECT_GT(covered, moments * 9 / 10);
}

TEST(Judgement, AnAttackOnACampIsDecided) {
    const LevelPtr level = caseNamed("camp");
    EXPECT_GE(seedsWith([&](std::uint64_t seed) { return sample(level, seed, 300).ticks < tickAt(300); }), 9);
}

} // namespace
} // namespace sandtable::test
