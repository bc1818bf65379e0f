#include "tests/support/support.hpp"
#include <sandtable/ai/rulebook.hpp>

namespace sandtable::test {

namespace {

using testing::AllOf;

const Faction& factionCalled(const Map& map, const std::string& name) {
    return *std::ranges::find(map.rules.factions, name, &Faction::name);
}

std::string sourceOf(const TuningLayer& layer, std::string_view key) {
    const auto found = std::ranges::find(layer, key, &TuningSetting::key);
    return found != layer.end() ? found->source : "";
}

TEST(FactionFiles, AFactionHasAllOfItsBaseWhereverThatIsWritten) {
    const Map map = mapFrom(R"(size: [40, 40]
factions:
  elite: {base: raiders, kit: {health: 150}, manoeuvres: {flank: 3}}
  raiders: {base: Militia, tuning: {move: {sprint: 6}}, callouts: {contact: Oi!}}
squads: [{team: red, at: [9, 9], faction: elite, members: [{count: 1}, gunner]}]
)");
    const Faction& elite = factionCalled(map, "elite");
    EXPECT_EQ(tuned({}, elite.tuning).mechanics.sprintSpeed, 6);
    EXPECT_EQ(sourceOf(elite.tuning, "move.sprint"), "faction raiders");
    EXPECT_EQ(sourceOf(elite.tuning, "weapon.burst_scale"), "faction militia");
    EXPECT_EQ(std::ranges::find(elite.manoeuvres, "flank", &ai::ManoeuvreWeight::name)->weight, 3);
    EXPECT_EQ(std::ranges::find(elite.callouts, ai::Callout::Contact, &ai::CalloutWords::callout)->words,
              "Oi!");
    EXPECT_EQ(map.squads[0].members[0].kit.label, "Irregular");
    EXPECT_EQ(map.squads[0].members[0].kit.health, 150);
    EXPECT_EQ(map.squads[0].members[1].kit.label, "Gunner");
}

TEST(FactionFiles, EverySlipIsNamedWithItsPlace) {
    const std::string squads = "squads: [{name: a, team: x, at: [5, 5], members: [rifleman]}, {name: b, "
                               "team: y, at: [9, 9], members: [rifleman]}]\n";
    const auto refusal = [&](const std::string& line, const std::vector<std::string>& set = {}) {
        return errorFrom("size: [40, 40]\n" + squads + line, set);
    };
    for (const auto& [line, message] : std::vector<std::pair<std::string, std::string>>{
             {"factions: {p: {base: milita}}", "did you mean 'militia'"},
             {"factions: {p: {base: q}, q: {base: p}}", "in a circle: 'p', 'q' and again 'p'"},
             {"factions: {p: {base: p}}", "in a circle"},
             {"factions: {p: {tuning: {move: {sprnt: 4}}}}", "did you mean 'sprint'"},
             {"factions: {p: {tuning: {ground: {danger_time: 4}}}}", "holds for the whole fight"},
             {"factions: {p: {manoeuvres: {flnk: 1}}}", "did you mean 'flank'"},
             {"factions: {p: {callouts: {contct: Oi}}}", "did you mean 'contact'"},
             {"teams: {x: {allies: [z]}}", "unknown team 'z'"},
             {"teams: {x: {allies: [y]}, y: {neutral: true}}", "a neutral team is nobody's ally"},
             {"triggers: [{when: alert, of: c, do: nothing}]", "unknown squad 'c'"},
             {"triggers: [{name: t, when: trigger, of: t, do: nothing}]", "cannot wait for itself"},
             {"triggers: [{when: all, conditions: [], do: nothing}]", "needs at least one"},
             {"triggers: [{when: time, after: 1, do: set, squad: a}]", "needs something to set"},
             {"triggers: [{when: time, after: 1, do: set, squad: a, follow: a}]", "cannot follow itself"},
             {"triggers: [{when: time, after: 1, do: door, door: d, state: open}]",
              "no door of this map has a name"}}) {
        EXPECT_THAT(refusal(line), AllOf(StartsWith("map.yaml:3:"), HasSubstr(message))) << line;
    }
    EXPECT_THAT(refusal("", {"squads.a.faction=hord"}), HasSubstr("did you mean 'horde'"));
    EXPECT_THAT(refusal("", {"squads.a.follow=a"}),
                AllOf(StartsWith("--set:1"), HasSubstr("follows itself")));
    EXPECT_THAT(refusal("", {"squads.a.follow=b", "squads.b.follow=a"}), HasSubstr("in a circle"));
}

TEST(FactionFiles, SetReachesAFactionASquadsTuningATeamAndANestedCondition) {
    const Map map = mapFrom(R"(size: [40, 40]
squads: [{name: a, team: x, at: [5, 5], members: [rifleman]}, {team: y, at: [9, 9], members: [rifleman]}]
triggers: [{name: t, when: any, conditions: [{when: time, after: 1}], do: nothing}]
)",
                            {"factions.horde.tuning.move.sprint=7", "squads.a.tuning.senses.sight_range=12",
                             "teams.x.allies=[y]", "triggers.t.conditions.1.after=7"});
    EXPECT_EQ(tuned({}, factionCalled(map, "horde").tuning).mechanics.sprintSpeed, 7);
    EXPECT_EQ(tuned({}, factionCalled(map, "horde").tuning).ai.useCover, 0);
    EXPECT_EQ(tuned({}, map.squads[0].tuning).mechanics.sightRange, 12);
    EXPECT_TRUE(map.alliances.allied({1}, {2}));
    EXPECT_EQ(map.triggers[0].condition.parts[0].after, 7);
}

const std::string raidersMap = "size: [40, 40]\ninclude: [cast.yaml]\nsquads: [{name: a, team: x, at: [5, "
                               "5], faction: raiders, members: [{count: 1}, boss]}]\n";

TEST(Includes, AMapSharesTheirFactionsAndItsReplayNeedsNoneOfThem) {
    const TempFolder folder;
    folder.write("cast.yaml", "include: arms.yaml\nfactions: {raiders: {kit: {weapons: [nailer]}, tuning: "
                              "{move: {sprint: 6, walk: 2}}}}\narchetypes: {boss: {base: heavy}}\n");
    folder.write("arms.yaml", "weapons: {nailer: {base: smg}}\n");
    const std::string path =
        folder.write("m.yaml", raidersMap + "factions: {raiders: {tuning: {move: {walk: 3}}}}\n");
    const Map map = loadMap(path);
    const Mechanics legs = tuned({}, factionCalled(map, "raiders").tuning).mechanics;
    EXPECT_EQ(std::pair(legs.sprintSpeed, legs.walkSpeed), std::pair(6.0F, 3.0F));
    EXPECT_EQ(map.rules.weapon(map.squads[0].members[0].kit.weapons[0].id).name, "nailer");

    ASSERT_EQ(sandtable({"sim", path, "--seconds", "2", "--record", folder.path("r.replay")}).status,
              cli::Exit::Done);
    std::filesystem::remove(folder.path("cast.yaml"));
    EXPECT_EQ(sandtable({"replay", "verify", folder.path("r.replay")}).status, cli::Exit::Done);
    EXPECT_THAT(sandtable({"explain", folder.path("r.replay"), "--agent", "2", "--at", "1"}).out,
                AllOf(HasSubstr("move.walk is 2, from archetype boss"), HasSubstr("aim.turn_rate is 110")));
    EXPECT_THAT(sandtable({"check", path}).err, AllOf(HasSubstr("m.yaml:2:"), HasSubstr("there is no file")));
}

TEST(Triggers, OneThatWaitsForMoreFiringsThanThereCanBeIsWarnedOf) {
    const TempFolder folder;
    const std::string path = folder.write(
        "m.yaml", "size: [20, 20]\ntriggers:\n  - {name: a, when: time, after: 1, repeat: 2, do: nothing}\n"
                  "  - {name: b, when: trigger, of: a, count: 3, do: nothing}\n");
    EXPECT_THAT(sandtable({"check", path}).err,
                AllOf(HasSubstr("m.yaml:4:"), HasSubstr("3 times, but its 'repeat' is 2")));
}

TEST(Includes, ACircleOrASlipInOneIsNamedInThatFile) {
    const TempFolder folder;
    const std::string path = folder.write("m.yaml", raidersMap);
    folder.write("cast.yaml", "factions: {raiders: {}}\ninclude: [m.yaml]\n");
    EXPECT_THAT(sandtable({"check", path}).err,
                AllOf(HasSubstr("cast.yaml:2:"), HasSubstr("in a circle: 'm.yaml', 'cast.yaml'")));
    folder.write("cast.yaml", "archetypes: {boss: {base: heavy}}\nfactions: {raiders: {base: hoard}}\n");
    EXPECT_THAT(sandtable({"check", path}).err,
                AllOf(HasSubstr("cast.yaml:2:"), HasSubstr("unknown faction 'hoard'")));
}

TEST(FactionFiles, ARulebookCarriesAFactionIntoAGame) {
    const Map map = mapFrom(R"(size: [40, 40]
factions:
  raiders: {base: militia, tuning: {move: {sprint: 6}, aim: {turn_rate: 90}}, manoeuvres: {flank: 2}, callouts: {contact: "No. #1 = You!"},
            kit: {archetype: heavy, health: 77}}
)");
    ai::Rulebook book;
    ASSERT_TRUE(ai::readRulebook(ai::writeRulebook(map.rules.rulebook()), book));
    const ai::FactionDef& raiders = book.factions.at(ai::factionNamed(book.factions, "raiders").index());
    EXPECT_THAT(raiders.tuning, testing::Contains(ai::TuningOverride{"aim.turn_rate", 90}));
    EXPECT_THAT(raiders.gameTuning, testing::Contains(ai::TuningOverride{"move.sprint", 6}));
    EXPECT_EQ(std::ranges::find(raiders.manoeuvres, "flank", &ai::ManoeuvreWeight::name)->weight, 2);
    EXPECT_EQ(std::ranges::find(raiders.callouts, ai::Callout::Contact, &ai::CalloutWords::callout)->words,
              "No. #1 = You!");
    EXPECT_EQ(std::tuple(raiders.kit.health, raiders.kit.armour, raiders.kit.backArmour),
              std::tuple(77.0F, 300.0F, 0.0F));
    EXPECT_EQ(book.weapons[raiders.kit.weapons[0].id.index()].name, "minigun");
}

} // namespace

} // namespace sandtable::test
