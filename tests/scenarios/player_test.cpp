#include "tests/support/support.hpp"

namespace sandtable::test {
namespace {

using ai::TermId;

/// A guard of four, in cover that faces west, and a stand-in who cannot be killed and hurts nobody much.
std::vector<Frame> against(const std::string& control, std::uint64_t seed, double seconds,
                           const std::vector<std::string>& more = {}) {
    std::vector<std::string> overrides = more;
    overrides.push_back("squads.him.control=" + control);
    return framesOf(levelFrom(R"(
size: [120, 100]
obstacles:
  - {kind: low, rect: [31, 47, 0.8, 6]}
  - {kind: low, rect: [58, 41, 0.8, 4]}
  - {kind: low, rect: [58, 48, 0.8, 4]}
  - {kind: low, rect: [58, 55, 0.8, 4]}
  - {kind: low, rect: [45, 38, 0.8, 4]}
  - {kind: low, rect: [45, 58, 0.8, 4]}
weapons: {toy: {base: rifle, damage: 0.01, suppression: 0.01}}
squads:
  - {name: him, team: blue, at: [30, 50], facing: 0, members: [{health: 1000000, weapons: [toy]}]}
  - {name: guard, team: red, at: [60, 50], facing: 180, members: [{count: 4, weapons: [rifle]}]}
)",
                              overrides),
                    seed, seconds);
}

float valueOf(const ai::Terms& terms, TermId id) {
    const auto* found =
        std::find_if(terms.begin(), terms.end(), [&](const ai::Term& term) { return term.id == id; });
    return found != terms.end() ? found->value : 0;
}

/// The largest that a term ever is, for anyone of the guard.
float peakOf(const std::vector<Frame>& frames, TermId id) {
    float peak = 0;
    for (const Frame& frame : frames) {
        for (const ai::SoldierSnapshot& mind : frame.minds.soldiers) {
            peak = std::max({peak, valueOf(mind.odds.playerTerms, id), valueOf(mind.reactions, id),
                             -valueOf(mind.aim.terms, id)});
        }
    }
    return peak;
}

TEST(AgainstAPlayer, ConfidenceIsEvenUntilHeDoesSomething) {
    const std::array<ai::Fighter, 3> friends{};
    ai::Odds odds{1, friends, {}};
    odds.player.share = 1;
    EXPECT_FLOAT_EQ(weighOdds(odds, {}).value, 1);
    odds.player = {1, 1, 1, 1, 0, 0, 0};
    EXPECT_FLOAT_EQ(weighOdds(odds, {}).value, 1 + 0.6F + 0.5F + 0.4F);
    odds.player = {1, 0, 0, 0, 1, 1, 1};
    EXPECT_FLOAT_EQ(weighOdds(odds, {}).value, 1 / (1 + 1 + 0.6F + 2.5F));
}

TEST(AgainstAPlayer, ACamperIsPressed) {
    for (std::uint64_t seed = 1; seed <= 3; ++seed) {
        const std::vector<Frame> frames = against("camper", seed, 30);
        for (const TermId term :
             {TermId::PlayerStill, TermId::PlayerHiding, TermId::PlayerHit, TermId::Targeted}) {
            EXPECT_GT(peakOf(frames, term), 1) << describe(term).name;
        }
        const Frame* press =
            firstFrame(frames, [](const Frame& f) { return f.squad({2})->state == ai::SquadState::Press; });
        ASSERT_NE(press, nullptr);
        EXPECT_GT(press->tick, 5 * ticksPerSecond);
    }
}

TEST(AgainstAPlayer, ARunnerIsShotAtFromWhereTheyStandAndEverMoreAccurately) {
    for (std::uint64_t seed = 1; seed <= 3; ++seed) {
        const std::vector<Frame> frames = against("runner", seed, 30);
        int holding = 0;
        int shots = 0;
        for (const Frame& frame : std::span(frames).subspan(150)) {
            holding += frame.mind({2})->notMoving == ai::Reason::PlayerSprinting ? 1 : 0;
            shots +=
                static_cast<int>(std::count_if(frame.events.begin(), frame.events.end(),
                                               [](const Event& e) { return e.type == EventType::Shot; }));
        }
        EXPECT_GT(holding, 600);
        EXPECT_GT(shots, 100);
        for (const SoldierId id : frames.back().squad({2})->members) {
            EXPECT_LT(distance(frames[150].soldier(id)->position(), frames.back().soldier(id)->position()),
                      4);
        }
        const auto wounds = [](const std::vector<Frame>& fight) {
            return 1e6F - fight.back().soldiers[0].body.health;
        };
        EXPECT_GT(wounds(frames), 2 * wounds(against("runner", seed, 30, {"tuning.player.practice_gain=0"})));
    }
}

TEST(AgainstAPlayer, AFlankerCountsAsOneAndShakesThoseWhoseCoverHeTurns) {
    for (std::uint64_t seed = 1; seed <= 3; ++seed) {
        const std::vector<Frame> frames = against("flanker", seed, 40);
        EXPECT_GT(peakOf(frames, TermId::PlayerFlanks), 10);
        EXPECT_GT(peakOf(frames, TermId::CoverBlown), 3);
        EXPECT_NE(firstFrame(frames,
                             [](const Frame& f) {
                                 const std::vector<ai::Cluster>& clusters = f.squad({2})->clusters;
                                 return !clusters.empty() && clusters[0].kind == ai::ClusterKind::Flanker &&
                                        f.squad({2})->odds < 1;
                             }),
                  nullptr);
    }
}

TEST(AgainstAPlayer, ABrawlerDrivesThemBack) {
    for (std::uint64_t seed = 1; seed <= 3; ++seed) {
        const std::vector<Frame> frames = against("brawler", seed, 25);
        EXPECT_GT(peakOf(frames, TermId::Melee), 5);
        EXPECT_THAT(statesOf(frames, {2}), testing::Contains(ai::SquadState::Retreat));
    }
}

} // namespace
} // namespace sandtable::test
