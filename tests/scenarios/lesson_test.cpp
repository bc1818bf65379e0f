// Each of these maps ships to show one idea, so the idea has to show.

#include "tests/support/support.hpp"

#include <set>

namespace sandtable::test {
namespace {

using ai::Role;
using ai::SquadState;

constexpr Tick longestLesson = 150 * ticksPerSecond;
/// For a lesson that nothing later in the fight can undo.
constexpr Tick everyTenSeconds = 10 * ticksPerSecond;

/// The share of ten seeds in which something happens. The frames so far are judged at each `interval` and at
/// the end, and a fight stops once they pass.
template <class Test>
double shareOf(const LevelPtr& level, Test happens, Tick interval = longestLesson) {
    int count = 0;
    for (std::uint64_t seed = 1; seed <= 10; ++seed) {
        Fight fight(level, {seed, longestLesson});
        std::vector<Frame> frames{fight.exactFrame()};
        bool happened = false;
        while (!happened && !fight.over()) {
            fight.step();
            frames.push_back(fight.exactFrame());
            happened = (fight.over() || fight.tick() % interval == 0) && happens(frames);
        }
        count += happened ? 1 : 0;
    }
    return count / 10.0;
}

template <class Test>
const Frame* firstWhere(std::span<const Frame> frames, SquadId id, Test test) {
    return firstFrame(
        frames, [&](const Frame& frame) { return frame.squad(id) != nullptr && test(*frame.squad(id)); });
}

TEST(Lessons, InARetreatTheHalvesTakeTurnsAndNeverRunTogether) {
    EXPECT_GE(shareOf(shippedLevel("retreat"),
                      [](const std::vector<Frame>& frames) {
                          std::set<SoldierId> ran;
                          for (const Frame& frame : frames) {
                              int running = 0;
                              for (const ai::SoldierSnapshot& mind : frame.minds.soldiers) {
                                  if (mind.squad == SquadId{1} && mind.role == Role::Withdrawer) {
                                      ran.insert(mind.id);
                                      ++running;
                                  }
                              }
                              EXPECT_LE(running, 2);
                          }
                          return ran.size() >= 3 && frames.back().result->outcome == Outcome::Routed;
                      }),
              0.7);
}

TEST(Lessons, AFlankerLeavesAGhostAndGetsBesideTheEnemy) {
    EXPECT_GE(shareOf(
                  shippedLevel("flank"),
                  [](const std::vector<Frame>& frames) {
                      const auto beside = [](const Frame& frame) {
                          return std::any_of(frame.minds.soldiers.begin(), frame.minds.soldiers.end(),
                                             [&](const ai::SoldierSnapshot& mind) {
                                                 const Vec2 at = frame.soldier(mind.id)->position();
                                                 return mind.role == Role::Flanker &&
                                                        mind.action == ai::Action::Fire && at.x > 62 &&
                                                        std::abs(at.y - 38) > 12;
                                             });
                      };
                      return firstWhere(frames, {1},
                                        [](const ai::SquadSnapshot& s) { return !s.ghosts.empty(); }) !=
                                 nullptr &&
                             firstFrame(frames, beside) != nullptr;
                  },
                  everyTenSeconds),
              0.8);
}

TEST(Lessons, ARetreatTurnsTheLineTowardHomeAndEndsInALastStand) {
    EXPECT_GE(shareOf(
                  shippedLevel("last_stand"),
                  [](const std::vector<Frame>& frames) {
                      const auto bent = [](const ai::SquadSnapshot& s) {
                          return s.state == SquadState::Retreat && s.frontline->direction.y > 0.6F;
                      };
                      const auto atHome = [](const ai::SquadSnapshot& s) {
                          return s.reason == ai::Reason::ReachedHome;
                      };
                      return firstWhere(frames, {2}, bent) != nullptr &&
                             firstWhere(frames, {2}, atHome) != nullptr;
                  },
                  everyTenSeconds),
              0.7);
}

TEST(Lessons, TheBunkerIsMannedOnlyOnceTheKillZoneIsEntered) {
    const LevelPtr level = shippedLevel("fortification");
    EXPECT_GE(
        shareOf(level,
                [&](const std::vector<Frame>& frames) {
                    const Frame* manned = firstWhere(frames, {2}, [](const ai::SquadSnapshot& s) {
                        return s.fortifications[0].manned > 0;
                    });
                    const Frame* near = firstFrame(frames, [&](const Frame& frame) {
                        return std::any_of(frame.soldiers.begin(), frame.soldiers.begin() + 7,
                                           [&](const SoldierFrame& s) {
                                               return ai::distanceOutside(level->map.zones[1].zone.killZone,
                                                                          s.position()) < 5;
                                           });
                    });
                    EXPECT_EQ(
                        firstWhere(frames, {2},
                                   [](const ai::SquadSnapshot& s) { return s.fortifications[0].manned > 2; }),
                        nullptr);
                    return manned != nullptr && near != nullptr && near->tick > 0 &&
                           manned->tick >= near->tick;
                }),
        0.9);
}

TEST(Lessons, TheStragglerSplitsOffAndAllThreePartsMerge) {
    EXPECT_GE(shareOf(shippedLevel("merge"),
                      [](const std::vector<Frame>& frames) {
                          const Frame* apart = firstWhere(frames, {4}, [](const ai::SquadSnapshot& s) {
                              return s.members == std::vector<SoldierId>{{4}};
                          });
                          return apart != nullptr && ticksOf(frames, EventType::Merge, {4}).size() +
                                                             ticksOf(frames, EventType::Merge, {5}).size() ==
                                                         2;
                      }),
              0.9);
}

TEST(Lessons, AThirdTeamIsTakenForFlankersUntilItsTimerRunsOut) {
    EXPECT_GE(shareOf(
                  shippedLevel("three_way"),
                  [](const std::vector<Frame>& frames) {
                      const auto first = [&](ai::ClusterKind kind) {
                          return firstWhere(frames, {1}, [&](const ai::SquadSnapshot& s) {
                              return std::any_of(s.clusters.begin(), s.clusters.end(),
                                                 [&](const ai::Cluster& c) { return c.kind == kind; });
                          });
                      };
                      const Frame* flanking = first(ai::ClusterKind::Flanker);
                      const Frame* rejoined = first(ai::ClusterKind::Rejoined);
                      return flanking != nullptr && rejoined != nullptr &&
                             rejoined->tick - flanking->tick >= 12 * ticksPerSecond - 6;
                  },
                  everyTenSeconds),
              0.8);
}

} // namespace
} // namespace sandtable::test
