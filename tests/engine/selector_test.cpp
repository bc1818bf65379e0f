
#include "engine/script/script_selector.hpp"
#include "tests/support/support.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>
#include <sandtable/core/weapon_rating.hpp>

#include <map>

namespace sandtable::test {
namespace {

using ai::Feature;

/// The article's situations: 3 distances, 3 ways to move, 3 tasks, one enemy or several, cramped or not.
std::vector<ai::WeaponSituation> everySituation() {
    std::vector<ai::WeaponSituation> all;
    for (std::size_t i = 0; i < 108; ++i) {
        ai::WeaponSituation situation{.distance = std::array{7.0F, 14.0F, 60.0F}[i % 3]};
        situation.set(
            std::array{Feature::ShortDistance, Feature::MediumDistance, Feature::LongDistance}[i % 3], true);
        situation.set(std::array{Feature::Always, Feature::MovingForward, Feature::MovingBackward}[i / 3 % 3],
                      true);
        situation.set(std::array{Feature::Ambush, Feature::Seek, Feature::Fleeing}[i / 9 % 3], true);
        situation.set(Feature::MultipleEnemies, i / 27 % 2 == 0);
        situation.set(Feature::RestrictedMovement, i / 54 == 0);
        all.push_back(situation);
    }
    return all;
}

/// The stock rules with the Quake II set alone, all of it carried.
struct Quake2 {
    Quake2() {
        std::erase_if(rules.weapons, [](const WeaponDef& w) { return !w.name.starts_with("q2_"); });
        catalogue = rules.catalogue();
        for (std::size_t i = 0; i < rules.weapons.size(); ++i) {
            carried.push_back(rules.weapons[i].fresh(WeaponId::fromIndex(i)));
        }
    }

    /// Every mode's score, with nothing vetoed.
    std::vector<ai::WeaponRating> score(ai::WeaponSelector& selector,
                                        const ai::WeaponSituation& situation) const {
        std::vector<ai::WeaponRating> ratings;
        for (const ai::CarriedWeapon& weapon : carried) {
            for (std::size_t mode = 0; mode < rules.weapon(weapon.id).modes.size(); ++mode) {
                ratings.push_back({{weapon.id, ModeId::fromIndex(mode)}, 0, {}, {}});
            }
        }
        EXPECT_TRUE(selector.score({catalogue, carried, situation}, ratings));
        return ratings;
    }

    ai::VotingSelector table(std::string_view name) const {
        const auto found = std::find_if(rules.selectors.begin(), rules.selectors.end(),
                                        [&](const SelectorDef& s) { return s.name == name; });
        return {std::get<ai::VoteTable>(found->method), catalogue};
    }

    /// In how many situations each weapon wins or ties.
    std::map<std::string, int> wins(std::string_view name) const {
        ai::VotingSelector selector = table(name);
        std::map<std::string, int> counts;
        for (const ai::WeaponSituation& situation : everySituation()) {
            const std::vector<ai::WeaponRating> ratings = score(selector, situation);
            for (const ai::CarriedWeapon& weapon : carried) {
                counts[rules.weapon(weapon.id).name] +=
                    bestModeOf(ratings, weapon.id)->score > bestOf(ratings)->score - 1e-5F ? 1 : 0;
            }
        }
        return counts;
    }

    Rules rules = mapFrom("size: [9, 9]").rules;
    std::vector<ai::WeaponFacts> catalogue;
    std::vector<ai::CarriedWeapon> carried;
};

TEST(Voting, TheArticlesTableFavoursTheLauncherAndTheDefaultMendsThat) {
    Quake2 set;
    EXPECT_EQ(set.wins("article")["q2_grenade_launcher"], 101);
    EXPECT_LT(set.wins("voting")["q2_grenade_launcher"], 36);
    EXPECT_GT(set.wins("voting")["q2_railgun"], 20);

    std::get<ai::VoteTable>(set.rules.selectors.at(0).method).ammoVote = 0; // The features alone.
    EXPECT_EQ(set.wins("article")["q2_grenade_launcher"], 89);
}

TEST(Voting, AScoreIsTheSumOfVotesTimesScaledProperties) {
    Quake2 set;
    set.carried = {set.carried.back()};
    set.carried[0].ammo[0].rounds = 5; // A third of a railgun's 15.
    ai::WeaponSituation situation;
    situation.set(Feature::MultipleEnemies, true);
    situation.set(Feature::LongDistance, true);
    ai::VotingSelector article = set.table("article");
    EXPECT_NEAR(set.score(article, situation)[0].score, 4 * 100.0 / 120 + 2 * 1 + 100.0 / 120 / 3, 1e-5);
}

TEST(Scripts, TheStockScriptAgreesWithTheBuiltInTable) {
    const Quake2 set;
    const Script script = loadScript(sourcePath("assets/scripts/voting.lua"));
    ScriptSelector scripted(script, set.rules, {1, 1});
    ai::VotingSelector builtIn = set.table("voting");
    for (const ai::WeaponSituation& situation : everySituation()) {
        const std::vector<ai::WeaponRating> expected = set.score(builtIn, situation);
        const std::vector<ai::WeaponRating> found = set.score(scripted, situation);
        for (std::size_t i = 0; i < expected.size(); ++i) {
            ASSERT_NEAR(found[i].score, expected[i].score, 1e-5);
        }
    }
    const auto hashWith = [](const std::string& selector) {
        return play(levelFrom(scene::standoff, {"squads.alpha.selector=" + selector}), 2, 40).hash;
    };
    EXPECT_EQ(hashWith("voting.lua"), hashWith("voting"));
    EXPECT_NE(hashWith("fitness"), hashWith("voting"));
}

Output fightWith(const std::string& script) {
    const TempFolder folder;
    folder.write("s.lua", script);
    const std::string map = folder.write("m.yaml", fmt::format(R"(size: [60, 20]
squads:
  - {{team: a, at: [10, 10], facing: 0, selector: {}, members: [rifleman]}}
  - {{team: b, at: [35, 10], control: dummy, members: [{{health: 700}}]}})",
                                                               script.empty() ? "fitness" : "s.lua"));
    return sandtable({"sim", map, "--json", "--seconds", "15"});
}

TEST(Scripts, AFailureGivesItsLineAndFallsBackToFitness) {
    const auto hashOf = [](const Output& output) { return nlohmann::json::parse(output.out)["hash"]; };
    const nlohmann::json byFitness = hashOf(fightWith(""));
    const std::vector<std::pair<std::string, std::string>> cases{
        {"return nil + 1", "arithmetic"},
        {"return io.open('x')", "'io'"},
        {"return os.time()", "'os'"},
        {"return require('os')", "'require'"},
        {"return load('return 1')()", "'load'"},
        {"return dofile('x')", "'dofile'"},
        {"return string.dump(score)", "'dump'"},
        {"return debug.getinfo(1)", "'debug'"},
        {"while true do end", "instructions"},
        {"local s = 'x' while true do s = s .. s end", "memory"},
        {"return #string.rep('x', 1e9)", ""},
        {"return 1 + score()", ""},
        {"return 1 +* 2", "near"},
    };
    for (const auto& c : cases) {
        const Output result = fightWith("function score()\n  local a = 1\n  " + c.first + "\nend\n");
        EXPECT_THAT(result.err, testing::AllOf(HasSubstr("s.lua:3:"), HasSubstr(c.second))) << c.first;
        EXPECT_EQ(hashOf(result), byFitness) << c.first;
    }
    EXPECT_THAT(fightWith("function score() return 0 / 0 end").err, HasSubstr("finite number"));
    EXPECT_THAT(fightWith("function score() return {dsp = 1} end").err, HasSubstr("'dsp'"));
    EXPECT_THAT(fightWith("\x1bLuaT").err, HasSubstr("s.lua:1:"));
}

TEST(Scripts, SeeWhatTheSoldierKnowsAndRepeatExactly) {
    const std::string script = R"(
function score(weapon, situation, soldier)
  local order = ""
  for key in pairs({c = 1, a = 1, d = 1, b = 1, [2] = 1}) do order = order .. key end
  assert(order == "2abcd", order)
  if soldier.target then
    assert(soldier.target.id == 2 and soldier.target.x == 35 and #soldier.threats == 1)
  end
  return (weapon.name == "pistol" and 1 or 0) + math.random()
end)";
    const Output first = fightWith(script);
    EXPECT_EQ(first.err, "");
    EXPECT_EQ(first.out, fightWith(script).out);
    EXPECT_NE(first.out, fightWith("").out);
}

TEST(WeaponsCommand, GivesTheChoiceAndTheTermsAndSuggestsNames) {
    const auto choice = [](const std::string& distance) {
        return nlohmann::json::parse(
            sandtable({"weapons", "--loadout", "sniper,shotgun", "--distance", distance, "--json"})
                .out)["choice"];
    };
    EXPECT_EQ(choice("5"), "shotgun");
    EXPECT_EQ(choice("120"), "sniper");
    EXPECT_THAT(sandtable({"weapons", "--loadout", "saw", "--distance", "200", "--usage", "suppress"}).out,
                HasSubstr("0.50  usage 1.00, range 0.50"));
    EXPECT_THAT(sandtable({"weapons", "--usage", "snype"}).err, HasSubstr("did you mean 'snipe'?"));
    EXPECT_THAT(sandtable({"weapons", "--selector", "votng"}).err, HasSubstr("did you mean 'voting'?"));
}

} // namespace
} // namespace sandtable::test
