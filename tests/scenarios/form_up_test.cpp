#include "tests/support/support.hpp"

namespace sandtable::test {
namespace {

/// Six men in a column, whose lanes lie up to 16 m to either side.
const std::string column = R"(size: [120, 80]
obstacles: [{kind: low, rect: [30, 12, 1, 22]}, {kind: low, rect: [30, 46, 1, 22]}, {kind: low, rect: [24, 37, 1, 6]}]
tuning: {confidence: {confident_above: 100, heroic_above: 100, worried_below: 0, panicked_below: 0}}
squads:
  - {name: a, team: blue, at: [20, 40], facing: 0, members: [{at: [22, 40]}, {at: [20, 40.5]}, {at: [18, 39.5]},
                                                    {at: [16, 41]}, {at: [14, 39]}, {at: [12, 40]}]}
  - {name: b, team: red, control: dummy, at: [62, 40], members: [{count: 2, health: 20000}]})";

bool inCombat(const Frame& frame) {
    return frame.squad({1})->state == ai::SquadState::Combat;
}

TEST(FormUp, EndsWhenEveryoneStandsInHisLane) {
    for (std::uint64_t seed = 1; seed <= 3; ++seed) {
        const std::vector<Frame> frames = framesOf(levelFrom(column), seed, 20);
        const Frame* formed = firstFrame(frames, inCombat);
        ASSERT_NE(formed, nullptr);
        const ai::SquadSnapshot& squad = *formed->squad({1});
        EXPECT_EQ(squad.reason, ai::Reason::LineFormed);
        for (const SoldierId id : squad.members) {
            EXPECT_LT(squad.frontline->outsideLane(*formed->mind(id)->lane, formed->soldier(id)->position()),
                      1);
            EXPECT_THAT(formed->mind(id)->path, testing::IsEmpty());
        }
    }
}

TEST(FormUp, SomeStayAndFireWhileTheOthersRun) {
    const std::vector<Frame> frames = framesOf(levelFrom(column), 1, 20);
    std::size_t coveringShots = 0;
    for (const Frame& frame : std::span(frames.data(), firstFrame(frames, inCombat))) {
        const auto running =
            std::ranges::count_if(frame.minds.soldiers, [&](const ai::SoldierSnapshot& mind) {
                return mind.notFiring == ai::Reason::Sprinting;
            });
        EXPECT_LE(running, 4) << "at tick " << frame.tick;
        coveringShots += std::ranges::count_if(frame.events, [&](const Event& event) {
            return event.type == EventType::Shot && running > 0 &&
                   frame.mind(event.agent)->role == ai::Role::Coverer;
        });
    }
    EXPECT_GT(coveringShots, 10);
}

TEST(FormUp, IsSoonOverForMenWhoAreInPlaceAlready) {
    const LevelPtr level =
        levelFrom(column, {"obstacles=[]", "squads.a.members=[{at: [30, 36.7]}, {at: [30, 43.3]}]"});
    const std::vector<Frame> frames = framesOf(level, 1, 2);
    EXPECT_TRUE(inCombat(frames.back()));
}

TEST(FormUp, IsNotCalledAgainForMenWhoHangBackInTheOnlyCover) {
    const LevelPtr level =
        levelFrom(column, {"obstacles=[{kind: low, rect: [21, 22, 1, 36]}]", "squads.b.at=[75, 40]",
                           "tuning.squad.stalemate=100",
                           "squads.a.members=[{at: [20, 33.5]}, {at: [20, 40]}, {at: [20, 46.5]}]"});
    const std::vector<Frame> frames = framesOf(level, 1, 50);
    const Frame* formed = firstFrame(frames, inCombat);
    ASSERT_NE(formed, nullptr);
    EXPECT_TRUE(std::all_of(formed, &frames.back(), inCombat));
}

TEST(Courage, MakesASquadFearlessFromTheFirstContact) {
    const LevelPtr level = levelFrom(R"(size: [90, 40]
squads:
  - {team: blue, at: [20, 20], facing: 0, courage: 20, members: [{count: 2, health: 100}]}
  - {team: red, at: [55, 20], control: dummy, members: [{count: 6}]})");
    const Frame last = framesOf(level, 1, 5).back();
    EXPECT_EQ(last.squad({1})->confidence, ai::Confidence::Heroic);
    EXPECT_EQ(last.squad({1})->state, ai::SquadState::Press);
}

} // namespace
} // namespace sandtable::test
