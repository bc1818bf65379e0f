#include "tests/support/drafting.hpp"

namespace sandtable::test {
namespace {

const std::string heldYard = R"(size: [100, 40]
zones:
  - {name: yard, kind: defend, rect: [60, 5, 30, 30]}
  - {name: camp, kind: home, rect: [2, 5, 15, 30]}
squads:
  - {team: blue, at: [5, 20], zones: [camp], ratings: {red: 2}, members: [rifleman]}
  - {team: red, at: [70, 20], zones: [yard], members: [rifleman]}
  - {team: green, at: [40, 35], members: [rifleman]}
triggers: [{when: enter, zone: yard, team: blue, do: order, squad: squad_2, to: camp}]
objectives: [{kind: capture, zone: yard, team: red}]
)";

void cutAndPaste(Drafting& d, const Items& items) {
    d.editor.select(items);
    const std::string clip = copyItems(d.editor.shown(), items);
    d.editor.removeSelection();
    d.editor.paste(clip, std::nullopt);
    EXPECT_EQ(d.editor.refusal(), "");
}

TEST(EditorLinks, ASquadPlacedInAZoneJoinsItsSideAndIsBoundToIt) {
    Drafting d(heldYard);
    d.gestures.setBrush({Tool::Squad});
    d.click({80, 10});
    d.click({80, 30});
    d.drag({10, 10}, {50, 10});
    const Map map = mapFrom(d.text());
    for (const std::size_t guard : {3U, 4U}) {
        EXPECT_EQ(map.teams[map.squads.at(guard).team.index()], "red");
        EXPECT_EQ(map.squads[guard].zones, std::vector{ZoneId{1}});
    }
    EXPECT_EQ(map.teams[map.squads.at(5).team.index()], "blue");
    EXPECT_EQ(map.squads[5].zones, std::vector{ZoneId{2}});
}

TEST(EditorLinks, WhatIsCutAndPastedKeepsEveryReference) {
    const Item yard{Section::Zones, 0};
    const Item guard{Section::Squads, 1};
    for (const Items& items : {Items{yard}, Items{guard}, Items{yard, guard, {Section::Triggers, 0}}}) {
        Drafting d(heldYard);
        cutAndPaste(d, items);
        const Map map = mapFrom(d.text());
        SCOPED_TRACE(d.text());
        ASSERT_EQ(map.triggers.size(), 1);
        ASSERT_EQ(map.objectives.size(), 1);
        const MapSquad& red = map.squads[map.triggers[0].squad.index()];
        EXPECT_EQ(map.teams[red.team.index()], "red");
        EXPECT_EQ(red.zones, std::vector{map.triggers[0].condition.zone});
        EXPECT_EQ(map.zones[map.objectives[0].zone.index()].name, "yard");
        EXPECT_EQ(map.objectives[0].team, red.team);
        EXPECT_EQ(map.squads[0].ratings.size(), 1);
    }
}

TEST(EditorLinks, ACopiedZoneIsBoundButBringsNoSecondObjective) {
    Drafting d(heldYard);
    d.editor.paste(copyItems(d.editor.shown(), {{Section::Zones, 0}}), Vec2{40, 20});
    const Map map = mapFrom(d.text());
    EXPECT_EQ(map.squads[1].zones, (std::vector{ZoneId{1}, ZoneId{3}}));
    EXPECT_EQ(map.objectives.size(), 1);
}

TEST(EditorLinks, AWindowCutsTheWallInThePreviewAndNotInTheDocument) {
    const std::string walled = "size: [60, 30]\nobstacles:\n  - {rect: [30, 0, 1, 30]}\n";
    Drafting d(walled);
    d.gestures.setBrush({Tool::Obstacle, "window"});
    d.drag({30, 10}, {30, 14});
    d.editor.preview().finish();
    EXPECT_THAT(d.text(), StartsWith(walled));
    EXPECT_EQ(d.editor.preview().level()->map.obstacles[0].footprint.rings.size(), 2);
}

} // namespace
} // namespace sandtable::test
