#include "tests/support/support.hpp"

#include <set>

namespace sandtable::test {
namespace {

using ai::SquadState;
using testing::Contains;
using testing::IsSupersetOf;

TEST(Squad, AnOutnumberedSquadRetreatsInHalvesAndIsRouted) {
    const std::vector<Frame> frames = framesOf(levelFrom(scene::lopsided), 1, 300);
    EXPECT_THAT(statesOf(frames, {2}), IsSupersetOf({SquadState::FormUp, SquadState::Retreat}));
    std::size_t mostRunning = 0;
    for (const Frame& frame : frames) {
        const auto running = std::count_if(
            frame.minds.soldiers.begin(), frame.minds.soldiers.end(), [](const ai::SoldierSnapshot& mind) {
                return mind.squad == SquadId{2} && mind.role == ai::Role::Withdrawer && !mind.path.empty();
            });
        mostRunning = std::max(mostRunning, static_cast<std::size_t>(running));
    }
    EXPECT_EQ(mostRunning, 2);
    EXPECT_EQ(frames.back().result->outcome, Outcome::Routed);
    EXPECT_EQ(frames.back().result->winner, TeamId{1});
}

TEST(Squad, WithAHomeItRetreatsThereAndMakesALastStand) {
    const LevelPtr level = levelFrom(
        scene::lopsided, {"squads.few.zones=[hut]", "squads.few.goal=[80, 35]", "squads.many.zones=[]"});
    const std::vector<Frame> frames = framesOf(level, 1, 200);
    EXPECT_THAT(statesOf(frames, {1}), Contains(SquadState::Press));
    const auto stand = std::find_if(frames.begin(), frames.end(), [](const Frame& f) {
        return f.squad({2}) != nullptr && f.squad({2})->state == SquadState::LastStand;
    });
    ASSERT_NE(stand, frames.end());
    for (const SoldierId id : stand->squad({2})->members) {
        EXPECT_LT(ai::distanceOutside(level->map.zones[1].zone.outline, stand->soldier(id)->position()), 2);
    }
}

TEST(Squad, ItDoesNotRetreatOutOfItsDefendZone) {
    const LevelPtr level =
        levelFrom(scene::lopsided,
                  {"zones.hut.kind=defend", "zones.hut.rect=[95, 15, 20, 40]", "squads.few.zones=[hut]"});
    const std::vector<Frame> frames = framesOf(level, 1, 90);
    EXPECT_THAT(statesOf(frames, {2}), Contains(SquadState::LastStand));
    for (const SoldierFrame& soldier : std::span(frames.back().soldiers).subspan(9)) {
        EXPECT_LT(ai::distanceOutside(level->map.zones[1].zone.outline, soldier.position()), 10);
    }
}

TEST(Squad, ThreeEqualTeamsDoNotAllFeelOutnumbered) {
    const Frame last = framesOf(levelFrom(scene::threeTeams), 1, 20).back();
    for (const ai::SquadSnapshot& squad : last.minds.squads) {
        EXPECT_EQ(squad.confidence, ai::Confidence::Neutral);
    }
}

TEST(Squad, AGuardKeepsToItsZoneAndMansItsFortification) {
    const LevelPtr level = levelFrom(scene::guardPost);
    const auto farthestOut = [&](const std::vector<Frame>& frames) {
        Metres farthest = 0;
        for (const Frame& frame : frames) {
            for (const SoldierId id : frame.squad({1})->members) {
                farthest = std::max(farthest, ai::distanceOutside(level->map.zones[0].zone.outline,
                                                                  frame.soldier(id)->position()));
            }
        }
        return farthest;
    };
    for (std::uint64_t seed = 1; seed <= 3; ++seed) {
        const std::vector<Frame> frames = framesOf(level, seed, 25);
        int mostManned = 0;
        for (const Frame& frame : frames) {
            mostManned = std::max(mostManned, frame.squad({1})->fortifications.at(0).manned);
        }
        EXPECT_EQ(mostManned, 2);
        EXPECT_LT(farthestOut(frames), 1);
    }
    EXPECT_GT(farthestOut(framesOf(levelFrom(scene::guardPost, {"squads.guard.zones=[]"}), 1, 25)), 8);
}

TEST(Squad, EachSideHasAFrontlineThatFacesTheOtherWithALaneEach) {
    const Frame frame = framesOf(levelFrom(scene::standoff), 1, 5).back();
    ASSERT_EQ(frame.minds.squads.size(), 2);
    for (const ai::SquadSnapshot& squad : frame.minds.squads) {
        ASSERT_TRUE(squad.frontline);
        EXPECT_GT(squad.frontline->direction.x * (squad.id == SquadId{1} ? 1 : -1), 0.9F);
        std::set<int> lanes;
        for (const SoldierId id : squad.members) {
            lanes.insert(frame.mind(id)->lane.value_or(-1));
        }
        EXPECT_THAT(lanes, testing::ElementsAre(0, 1, 2));
    }
}

TEST(Squad, WithNoOrdersTwoSquadsSearchUntilTheyMeet) {
    const LevelPtr level = levelFrom(R"(size: [200, 120]
obstacles: [{rect: [60, 0, 2, 90]}, {rect: [138, 30, 2, 90]}]
squads: [{team: a, at: [10, 10], members: [{count: 3}]}, {team: b, at: [190, 110], control: individual, members: [{count: 3}]}])");
    const std::vector<Frame> frames = framesOf(level, 1, 300);
    EXPECT_THAT(statesOf(frames, {1}), IsSupersetOf({SquadState::Search, SquadState::FormUp}));
    EXPECT_TRUE(statesOf(frames, {2}).empty());
    EXPECT_TRUE(frames.back().result->winner);
}

TEST(Squad, ItGoesBackToItsZoneWhenThePressRunsOut) {
    // Campers do not flee, so the press cannot end by losing them.
    const LevelPtr level = levelFrom(scene::lopsided, {"zones.camp.binding=3", "squads.few.control=camper"});
    for (std::uint64_t seed = 1; seed <= 3; ++seed) {
        const std::vector<Frame> frames = framesOf(level, seed, 70);
        EXPECT_NE(
            firstFrame(frames, [](const Frame& f) { return f.squad({1})->reason == ai::Reason::BackToZone; }),
            nullptr);
    }
}

TEST(Squad, AnEnemyInItsHomeBringsAPressEvenAtNeutral) {
    const LevelPtr level = levelFrom(R"(size: [80, 40]
zones: [{name: home, kind: home, rect: [0, 0, 60, 40]}]
squads:
  - {team: a, at: [10, 20], facing: 0, zones: [home], members: [{count: 2}]}
  - {team: b, at: [50, 20], control: dummy, members: [{count: 2, health: 10000}]}
tuning: {confidence: {worried_below: 0, panicked_below: 0}})");
    const Frame last = framesOf(level, 1, 6).back();
    EXPECT_EQ(last.squad({1})->state, SquadState::Press);
    EXPECT_EQ(last.squad({1})->confidence, ai::Confidence::Neutral);
}

TEST(Squad, RatingsLetBothSidesFeelWeakAndCourageMakesUpForIt) {
    const auto levels = [](const std::string& courage) {
        // With no shots fired, the odds are what the ratings and courage make them.
        const LevelPtr level =
            levelFrom(scene::skirmish, {"squads.alpha.ratings={red: 3}", "squads.bravo.ratings={blue: 3}",
                                        "squads.alpha.courage=" + courage, "tuning.aim.reaction=3"});
        const Frame frame = framesOf(level, 1, 1.5).back();
        return std::pair{frame.squad({1})->confidence, frame.squad({2})->confidence};
    };
    EXPECT_EQ(levels("1"), std::pair(ai::Confidence::Worried, ai::Confidence::Worried));
    EXPECT_EQ(levels("3").first, ai::Confidence::Neutral);
    EXPECT_THAT(
        errorFrom(
            "{size: [9, 9], squads: [{team: blue, at: [4, 4], members: [gunner], ratings: {bleu: 2}}]}"),
        HasSubstr("did you mean 'blue'?"));
}

TEST(Squad, MarksmenAndRushersHaveNoLaneAndShapeNeitherLine) {
    const Frame frame = framesOf(levelFrom(R"(size: [120, 90]
squads:
  - {team: a, at: [30, 45], facing: 0, members: [{count: 3, health: 9000}, {archetype: marksman, at: [10, 80], health: 9000}, {archetype: rusher, health: 9000}]}
  - {team: b, at: [70, 45], control: dummy, members: [{count: 2, health: 9000}, {archetype: marksman, at: [80, 20], health: 9000}]})"),
                                 1, 3)
                            .back();
    const ai::Frontline line = frame.squad({1})->frontline.value_or(ai::Frontline{});
    EXPECT_EQ(line.lanes, 3);
    EXPECT_LT(line.enemyWidth, 8);
    EXPECT_GT(line.direction.x, 0.99F);
    EXPECT_EQ(frame.mind({4})->role, ai::Role::Marksman);
    EXPECT_EQ(frame.mind({5})->role, ai::Role::Rusher);
    EXPECT_FALSE(frame.mind({4})->lane || frame.mind({5})->lane);
}

TEST(Squad, OnlyLikeSquadsMergeAndTheLowerIdStays) {
    const auto squadsAfter = [](const std::string& change) {
        return framesOf(levelFrom(R"(size: [60, 60]
obstacles: [{rect: [0, 40, 60, 1]}]
squads:
  - {team: a, at: [20, 20], goal: [30, 30], members: [rifleman]}
  - {team: a, at: [20, 30], goal: [30, 30], members: [rifleman, gunner]})",
                                  {change}),
                        1, 3)
            .back()
            .minds.squads;
    };
    const std::vector<ai::SquadSnapshot> merged = squadsAfter("name=plain");
    ASSERT_EQ(merged.size(), 1);
    EXPECT_EQ(merged[0].id, SquadId{1});
    for (const char* change : {"squads.2.merge=false", "squads.2.goal=[31, 30]",
                               "squads.2.control=individual", "squads.2.at=[28, 43]"}) {
        EXPECT_EQ(squadsAfter(change).size(), 2) << change;
    }
}

TEST(Squad, ItSearchesAfterLosingContactBeforeItGoesOn) {
    const LevelPtr level = levelFrom(R"(size: [160, 90]
obstacles: [{rect: [40, 30, 110, 2]}]
squads:
  - {team: a, at: [10, 45], facing: 0, goal: [150, 80], members: [{count: 2}]}
  - {team: b, at: [50, 40], control: dummy, patrol: [[150, 34], [150, 5]], members: [{health: 9000, weapons: []}]}
tuning: {confidence: {confident_above: 100, heroic_above: 100}})");
    EXPECT_THAT(statesOf(framesOf(level, 1, 70), {1}), Contains(SquadState::Search));
}

TEST(Squad, WithNoCoverAtAllItStillFightsToTheEnd) {
    for (std::uint64_t seed = 1; seed <= 4; ++seed) {
        EXPECT_TRUE(playSoundly(levelFrom(scene::skirmish, {"obstacles=[]"}), seed).result->winner);
    }
}

std::vector<SoldierId> withRole(const Frame& frame, ai::Role role) {
    std::vector<SoldierId> ids;
    for (const ai::SoldierSnapshot& mind : frame.minds.soldiers) {
        if (mind.role == role) {
            ids.push_back(mind.id);
        }
    }
    return ids;
}

/// The frames of each bound that ends: from the first with a bounder to the next with none, both included.
std::vector<std::span<const Frame>> boundsIn(std::span<const Frame> frames) {
    const auto bounding = [](const Frame& frame) { return !withRole(frame, ai::Role::Bounder).empty(); };
    std::vector<std::span<const Frame>> bounds;
    for (auto end = frames.begin();;) {
        const auto start = std::find_if(end, frames.end(), bounding);
        end = std::find_if_not(start, frames.end(), bounding);
        if (end == frames.end()) {
            return bounds;
        }
        bounds.emplace_back(start, end + 1);
    }
}

/// The shots that coverers fire on ticks in which a bounder is really on the move.
std::size_t coveringShots(std::span<const Frame> bound) {
    std::size_t shots = 0;
    for (std::size_t i = 1; i < bound.size(); ++i) {
        const auto runs = [&](SoldierId id) {
            return distance(bound[i - 1].soldier(id)->position(), bound[i].soldier(id)->position()) *
                       ticksPerSecond >
                   2;
        };
        if (std::ranges::any_of(withRole(bound[i], ai::Role::Bounder), runs)) {
            for (const SoldierId id : withRole(bound[i], ai::Role::Coverer)) {
                shots += ticksOf(bound.subspan(i, 1), EventType::Shot, id).size();
            }
        }
    }
    return shots;
}

TEST(Squad, ABoundersHalfReachesCoverWhileTheOtherHalfFires) {
    const LevelPtr level = levelFrom(scene::assault, {"squads.alpha.manoeuvres.flank=0"});
    for (std::uint64_t seed = 1; seed <= 4; ++seed) {
        const std::vector<Frame> frames = framesOf(level, seed, 30);
        const std::vector<std::span<const Frame>> bounds = boundsIn(frames);
        ASSERT_GE(bounds.size(), 3) << "seed " << seed;
        // Later ones may go past the last row of cover.
        for (const std::span<const Frame> bound : std::span(bounds).first(3)) {
            SCOPED_TRACE(testing::Message() << "seed " << seed << ", tick " << bound.front().tick);
            EXPECT_GE(coveringShots(bound), 3);
            for (const Frame& frame : bound) {
                ASSERT_GE(withRole(frame, ai::Role::Coverer).size(), 2);
            }
            for (const SoldierId id : withRole(bound.front(), ai::Role::Bounder)) {
                const Vec3 feet = bound.back().soldier(id)->body.position;
                EXPECT_TRUE(bound.back().mind(id)->cover);
                EXPECT_FALSE(
                    level->terrain.clear(feet.raised(0.9F), feet.moved({3, 0}).raised(0.9F), Medium::Solid))
                    << "nothing shelters soldier " << id.value;
            }
        }
    }
}

TEST(Squad, EnemiesWhoAppearDuringABoundFreezeNobody) {
    // The second enemy walks out from behind the wall while the squad presses the first.
    const LevelPtr level = levelFrom(R"(size: [110, 60]
obstacles: [{rect: [70, 0, 1, 22]}, {kind: low, rect: [40, 14, 1, 12]}, {kind: low, rect: [40, 29, 1, 16]}, {kind: low, rect: [52, 14, 1, 16]}, {kind: low, rect: [52, 33, 1, 12]}]
squads:
  - {team: a, at: [25, 30], goal: [100, 30], courage: 50, members: [{count: 4, weapons: [rifle]}]}
  - {team: b, at: [75, 32], control: dummy, members: [{health: 900}]}
  - {team: b, at: [72, 7], control: dummy, patrol: [[72, 26]], members: [{health: 900}]}
tuning: {confidence: {wariness: 0}, flank: {time: 0}})");
    const std::vector<Frame> frames = framesOf(level, 1, 20);
    const Frame* surprise =
        firstFrame(frames, [](const Frame& f) { return f.mind({1})->beliefs.size() == 2; });
    ASSERT_NE(surprise, nullptr);
    int runners = 0;
    int shots = 0;
    for (const SoldierId id : surprise->squad({1})->members) {
        const std::span<const Frame> later =
            std::span(frames).subspan(static_cast<std::size_t>(surprise->tick));
        if (surprise->mind(id)->role == ai::Role::Bounder) {
            ++runners;
            EXPECT_NE(
                firstFrame(later,
                           [&](const Frame& f) { return f.mind(id)->path.empty() && f.mind(id)->cover; }),
                nullptr);
        } else {
            shots += static_cast<int>(ticksOf(later.first(90), EventType::Shot, id).size());
        }
    }
    EXPECT_GE(runners, 1);
    EXPECT_GT(shots, 3);
}

TEST(Squad, BeatsTheSameSoldiersFightingAloneAndKeepsItsShape) {
    int wins = 0;
    Measures squad;
    Measures alone;
    for (std::uint64_t seed = 1; seed <= 30; ++seed) {
        const std::size_t side = seed % 2;
        const Summary summary = play(levelFrom(coverField(seed), {side == 0 ? "squads.2.control=individual"
                                                                            : "squads.1.control=individual"}),
                                     seed, 300);
        wins += summary.result->winner == TeamId::fromIndex(side) ? 1 : 0;
        squad += summary.measures[side];
        alone += summary.measures[1 - side];
    }
    EXPECT_GE(wins, 19);
    EXPECT_LT(squad.coverChanges.value(), std::min(alone.coverChanges.value(), 2.0));
    EXPECT_GT(squad.inLane.value(), 0.8);
    EXPECT_GT(squad.apart.value(), 0.95);
}

void expectMeasuresOfTheFrames(const LevelPtr& level, int leastPresses) {
    Ratio inLane;
    int presses = 0;
    std::optional<SquadState> last;
    const Summary summary = play(level, 1, 40, [&](const Frame& frame) {
        const ai::SquadSnapshot* squad = frame.squad({1});
        presses += squad != nullptr && std::exchange(last, squad->state) != SquadState::Press &&
                           last == SquadState::Press
                       ? 1
                       : 0;
        for (const SoldierId id : squad != nullptr && squad->state == SquadState::Combat
                                      ? squad->members
                                      : std::vector<SoldierId>()) {
            const ai::Frontline line = squad->frontline.value_or(ai::Frontline{});
            if (const std::optional<int> lane = frame.mind(id)->lane) {
                inLane.add(std::floor((line.offsetOf(frame.soldier(id)->position()) / line.width + 0.5F) *
                                      static_cast<float>(line.lanes)) == static_cast<float>(*lane)
                               ? 1
                               : 0,
                           1);
            }
        }
    });
    EXPECT_NEAR(summary.measures[0].inLane.value(), inLane.value(), 0.02);
    EXPECT_EQ(summary.measures[0].presses, presses);
    EXPECT_GE(presses, leastPresses);
}

TEST(Measures, AgreeWithACountMadeFromTheFrames) {
    // Grenades drive men out of their lanes in the first, and wariness puts off the press in the second.
    expectMeasuresOfTheFrames(levelFrom(scene::standoff), 0);
    expectMeasuresOfTheFrames(
        levelFrom(scene::assault, {"tuning.confidence.wariness=25", "squads.alpha.courage=1.3"}), 1);
}

} // namespace
} // namespace sandtable::test
