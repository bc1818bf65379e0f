#include "app/editor/rule_fields.hpp"
#include "app/editor/trigger_edits.hpp"
#include "engine/content/yaml/yaml_writer.hpp"
#include "tests/support/drafting.hpp"

namespace sandtable::test {

namespace {

const std::string encounter = R"(size: [100, 40]
obstacles: [{line: [[50, 10], [50, 30]]}, {kind: door, rect: [49.8, 14, 0.4, 1.4]}]
zones: [{name: yard, kind: defend, rect: [60, 5, 30, 30]}]
teams: {green: {allies: [blue]}}
squads:
  - {name: hero, team: blue, at: [5, 20], members: [rifleman]}
  - {name: friend, team: green, at: [5, 25], follow: hero, fire: return, members: [rifleman]}
  - {name: guard, team: red, at: [70, 20], members: [rifleman, rifleman, gunner, grenadier]}
triggers:
  - {when: enter, zone: yard, of: hero, do: order, squad: guard, goal: [80, 30]}
  - {when: all, conditions: [{when: trigger, of: trigger_1}, {when: alert, of: guard}], do: nothing}
)";
constexpr Item firstTrigger{Section::Triggers, 0};

void setKey(Drafting& d, const Item& item, const std::string& key, const std::string& value) {
    d.editor.apply("Set",
                   [&](Node& root, Items& /*selection*/) { setProperty(root, item, key, scalar(value)); });
    EXPECT_EQ(d.editor.refusal(), "") << key << ": " << value;
}

TEST(EditorBeats, AnyKindOfConditionOrEffectCanBeChosenAfterAnyOther) {
    for (const auto& [key, words] :
         {std::pair{"when", wordList(conditionNames)}, {"do", wordList(effectNames)}}) {
        Drafting d(encounter);
        for (const std::string_view from : words) {
            for (const std::string_view to : words) {
                setKey(d, firstTrigger, key, std::string(from));
                setKey(d, firstTrigger, key, std::string(to));
            }
        }
    }
}

TEST(EditorBeats, AConditionThatBecomesAllKeepsWhatItWasAndTakesMore) {
    Drafting d(encounter);
    setKey(d, firstTrigger, "when", "all");
    d.editor.apply("Add", [](Node& root, Items& /*selection*/) {
        addCondition(root, 0, {});
        setTriggerField(root, 0, {1}, "when", scalar("door"));
    });
    const Map map = mapFrom(d.text());
    const std::vector<TriggerCondition>& parts = map.triggers[0].condition.parts;
    ASSERT_EQ(parts.size(), 2);
    EXPECT_EQ(std::pair(parts[0].zone, parts[0].squad), std::pair(ZoneId{1}, SquadId{1}));
    EXPECT_EQ(map.obstacle(parts[1].door).name, "door_1");
}

TEST(EditorBeats, ARenameReachesLeadersAndNestedConditions) {
    Drafting d(encounter);
    setKey(d, {Section::Squads, 0}, "name", "me");
    setKey(d, {Section::Squads, 2}, "name", "sentry");
    setKey(d, firstTrigger, "name", "breach");
    EXPECT_THAT(d.text(),
                testing::AllOf(HasSubstr("follow: me"), HasSubstr("of: me"),
                               HasSubstr("{when: trigger, of: breach}, {when: alert, of: sentry}")));
}

TEST(EditorBeats, ALeaderWhoIsCutTakesHisBeatsWithHimAndAPasteBringsAllBack) {
    Drafting d(encounter);
    d.editor.select({{Section::Squads, 0}});
    const std::string clip = copyItems(d.editor.shown(), d.editor.selection());
    d.editor.removeSelection();
    ASSERT_EQ(d.editor.refusal(), "");
    const Map without = mapFrom(d.text());
    EXPECT_TRUE(without.triggers.empty() && !without.squads[0].follows && without.alliances.empty());
    d.editor.paste(clip, std::nullopt);
    const Map again = mapFrom(d.text());
    EXPECT_EQ(again.triggers.size(), 2);
    EXPECT_EQ(again.squads[0].follows, SquadId{3});
    EXPECT_TRUE(again.alliances.allied(again.squads[0].team, again.squads[2].team));
}

TEST(EditorBeats, LinksRunFromEachCauseToWhatItActsOnAndEveryTriggerCanBeDragged) {
    Drafting d(encounter);
    std::vector<std::string> links;
    for (const EntryLink& link : d.editor.links()) {
        links.push_back(referenceName(d.editor.shown(), link.from) + " > " +
                        referenceName(d.editor.shown(), link.to));
    }
    EXPECT_THAT(links, testing::UnorderedElementsAre("hero > friend", "yard > trigger_1", "hero > trigger_1",
                                                     "trigger_1 > guard", "trigger_1 > trigger_2",
                                                     "guard > trigger_2"));
    const Vec2 place = placeAmongLinks(d.editor.shown(), 1);
    d.drag(place, place + Vec2{3, 2});
    EXPECT_EQ(boundsOf(d.editor.shown(), {{Section::Triggers, 1}})->min, (place + Vec2{3, 2}));
}

TEST(EditorFactions, ANewSquadTakesTheKitOfItsFaction) {
    Drafting d(encounter);
    setKey(d, {Section::Squads, 2}, "faction", "horde");
    const Map map = mapFrom(d.text());
    EXPECT_EQ(map.squads[2].members.size(), 4);
    EXPECT_EQ(map.squads[2].members[3].kit.label, "Ghoul");
}

TEST(EditorFactions, EachControlOfAFactionShowsItsValueAndSetsAKeyThatTheReaderTakes) {
    const Assets assets = loadStockAssets();
    const Node root = parseYaml("size: [9, 9]\nfactions: {mob: {base: horde, kit: gunner}}", {});
    const Rules rules = readMap(root, assets).rules;
    Node edited = root;
    for (const Topic& page : subtopicsOf({{"factions", "mob"}}, root, assets)) {
        for (const Rule& rule : rulesOf(page, root, assets, rules)) {
            apply(SetRule{rule.path, toFlow(scalar(rule.field.fallback))}, edited);
        }
    }
    const Faction before = rules.factions.back();
    const Faction after = readMap(edited, assets).rules.factions.back();
    EXPECT_GT(after.tuning.size(), 100);
    EXPECT_EQ(tuned({}, after.tuning).mechanics, tuned({}, before.tuning).mechanics);
    EXPECT_EQ(weightIn(after, "swarm"), 1);
    EXPECT_EQ(weightIn(after, "hit_and_run"), 0);
    EXPECT_EQ(after.kit.weapons[0].id, before.kit.weapons[0].id);
}

} // namespace

} // namespace sandtable::test
