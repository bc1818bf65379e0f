#include "tests/support/support.hpp"

#include <nlohmann/json.hpp>

#include <set>

namespace sandtable::test {
namespace {

using testing::Contains;
using testing::IsSupersetOf;
using testing::Not;

/// Six men with the upper hand over two who cannot die, with open ground on both sides of them.
const std::string assault = R"(size: [120, 90]
obstacles: [{kind: low, rect: [40, 25, 1, 40]}, {kind: low, rect: [78, 42, 1, 6]}]
squads:
  - {name: a, team: blue, at: [36, 45], facing: 0, courage: 100, members: [{count: 6, weapons: [rifle]}]}
  - {name: b, team: red, control: dummy, at: [81, 45], members: [{count: 2, health: 9000}]})";

const std::vector<std::string> evenFight{"tuning.confidence.confident_above=100",
                                         "tuning.confidence.heroic_above=100"};

std::set<std::string> manoeuvresRun(std::vector<std::string> overrides,
                                    const std::string& more = "name=plain") {
    overrides.push_back(more);
    std::set<std::string> names;
    play(levelFrom(assault, overrides), 1, 15, [&](const Frame& frame) {
        for (const ai::ManoeuvreReport& report : frame.squad({1})->manoeuvres) {
            names.insert(report.state == ai::ManoeuvreState::Running ? report.name : "");
        }
    });
    return names;
}

TEST(Manoeuvres, AWeightOfZeroTurnsOneOffAndTheLineTakesItsMen) {
    EXPECT_THAT(manoeuvresRun({}), IsSupersetOf({"form_up", "press", "flank", "take_turns"}));
    EXPECT_THAT(manoeuvresRun({}, "squads.a.manoeuvres.flank=0"), Not(Contains("flank")));
    EXPECT_THAT(manoeuvresRun({}, "squads.a.manoeuvres={Take_Turns: 0}"), Not(Contains("take_turns")));
    EXPECT_THAT(manoeuvresRun({}, "squads.a.manoeuvres={press: 0, form_up: 0}"),
                testing::AllOf(Contains("hold_line"), Not(Contains("press")), Not(Contains("form_up"))));
}

TEST(Manoeuvres, AHighWeightSendsAFlankerInAnEvenFight) {
    EXPECT_THAT(manoeuvresRun(evenFight), Not(Contains("flank")));
    EXPECT_THAT(manoeuvresRun(evenFight, "squads.a.manoeuvres.flank=2"), Contains("flank"));
}

TEST(Manoeuvres, NoTwoOwnTheSameSoldiersMovement) {
    const std::set<std::string> ofFire{"take_turns", "watch_flank", "break_contact", "volley",
                                       "fire_in_ranks"};
    play(levelFrom(coverField(1)), 1, 300, [&](const Frame& frame) {
        for (const ai::SquadSnapshot& squad :
             frame.tick > 10 ? frame.minds.squads : std::vector<ai::SquadSnapshot>()) {
            std::vector<SoldierId> owned;
            for (const ai::ManoeuvreReport& report : squad.manoeuvres) {
                owned.insert(owned.end(), report.soldiers.begin(),
                             ofFire.contains(report.name) ? report.soldiers.begin() : report.soldiers.end());
            }
            std::sort(owned.begin(), owned.end());
            ASSERT_EQ(owned, squad.members) << "at tick " << frame.tick;
        }
    });
}

TEST(Manoeuvres, AWrongWeightIsAnErrorThatNamesItsPlace) {
    EXPECT_THAT(errorFrom(assault, {"squads.a.manoeuvres.flnak=1"}), HasSubstr("did you mean 'flank'?"));
    EXPECT_THAT(errorFrom(assault, {"squads.a.manoeuvres.flank=-1"}), HasSubstr("flank"));
}

TEST(Manoeuvres, TheTraceAndExplainNameThemAndTheActions) {
    const TempFolder folder;
    const std::string map = folder.write("m.yaml", assault);
    ASSERT_EQ(sandtable({"sim", map, "--seconds", "6", "--every", "180", "--trace", folder.path("t")}).status,
              cli::Exit::Done);
    const std::string trace = folder.read("t");
    const auto last = nlohmann::json::parse(trace.substr(trace.find('\n')));
    EXPECT_THAT(last["squads"][0]["manoeuvres"].get<std::vector<std::string>>(),
                IsSupersetOf({"flank", "press"}));

    const std::string text = sandtable({"explain", map, "--agent", "3", "--at", "6"}).out;
    EXPECT_THAT(text, HasSubstr("dodge (legs): no grenade near"));
    EXPECT_THAT(text, HasSubstr("press, running: bounding forward in halves; 2.00 (upper hand 2.00)"));
    EXPECT_THAT(text, testing::ContainsRegex("Flank [0-9]+,[0-9]+ .*way round"));
    const auto json =
        nlohmann::json::parse(sandtable({"explain", map, "--agent", "3", "--at", "6", "--json"}).out);
    EXPECT_EQ(
        json["actions"][2],
        nlohmann::json::parse(
            R"({"name": "dodge", "channels": "legs", "state": "declined", "reason": "no grenade near"})"));
    EXPECT_EQ(json["manoeuvres"][0]["name"], "flank");
}

TEST(PositionQueries, FlanksRetreatsAndSearchesEachKeepTheirCandidatesBestFirst) {
    const auto searchFor = [](ai::PositionPurpose purpose, const std::vector<std::string>& overrides) {
        std::vector<ai::SpotRating> candidates;
        play(levelFrom(assault, overrides), 1, 8, [&](const Frame& frame) {
            for (const ai::PositionSearch& search : frame.squad({1})->positionSearches) {
                candidates = search.purpose == purpose ? search.candidates : candidates;
            }
        });
        return candidates;
    };
    for (const auto& candidates : {searchFor(ai::PositionPurpose::Flank, {}),
                                   searchFor(ai::PositionPurpose::Rally, {"squads.a.courage=0.1"}),
                                   searchFor(ai::PositionPurpose::Search, {"tuning.senses.sight_range=5"})}) {
        ASSERT_GT(candidates.size(), 2);
        EXPECT_EQ(candidates[0].veto, ai::Reason::None);
        EXPECT_NEAR(candidates[0].score, sum(candidates[0].terms), 0.03);
        EXPECT_TRUE(candidates[1].veto != ai::Reason::None || candidates[1].score <= candidates[0].score);
    }
}

} // namespace
} // namespace sandtable::test
