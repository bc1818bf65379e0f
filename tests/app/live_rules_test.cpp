#include "tests/support/support.hpp"

#include "app/shell/workspace.hpp"
#include "engine/replay/rerun.hpp"

namespace sandtable::test {
namespace {

const std::string firingRange = R"(size: [60, 40]
squads: # sides
  - {team: blue, at: [10, 20], members: [{archetype: gunner, skill: 1}]}
  - {team: red, at: [25, 20], control: dummy, members: [{archetype: rifleman, health: 100000, weapons: []}]}
)";

TEST(LiveRules, AWeaponAndAnArchetypeChangeInTheRunningFight) {
    Fight fight(levelFrom(firingRange), {});
    const auto run = [&] {
        for (int i = 0; i < 150; ++i) {
            fight.step();
        }
        return fight.frame();
    };
    EXPECT_LT(run().soldiers[1].body.health, 100000);
    fight.apply(SetRule{{"weapons", "saw", "damage"}, "0.001"});
    fight.apply(SetRule{{"weapons", "saw", "magazine"}, "3"});
    const float health = fight.frame().soldiers[1].body.health;
    EXPECT_LE(fight.frame().soldiers[0].weapons[0].ammo[0].rounds, 3);
    EXPECT_NEAR(run().soldiers[1].body.health, health, 1);
    fight.apply(SetRule{{"archetypes", "gunner", "health"}, "250"});
    fight.apply(SetRule{{"archetypes", "gunner", "weapons"}, "[smg]"});
    const Frame last = run();
    EXPECT_EQ(last.soldiers[0].body.health, 250);
    EXPECT_LT(last.soldiers[1].body.health, health - 50);
}

TEST(LiveRules, AValueThatIsWrongOrReshapesTheCatalogueIsRefused) {
    Roster roster(levelFrom(firingRange));
    for (const SetRule& change :
         {SetRule{{"weapons", "saw", "damage"}, "-1"},
          SetRule{{"weapons", "rifle", "modes", "auto"}, "false"}, SetRule{{"weapons", "new", "base"}, "saw"},
          SetRule{{"squads", "1", "team"}, "red"}, SetRule{}}) {
        EXPECT_THROW(roster.revise(change), InputError) << change.value;
    }
}

TEST(LiveRules, AChangeShowsFromItsTickVerifiesAndIsSavedIntoTheMap) {
    const TempFolder folder;
    Workspace workspace({});
    workspace.show(levelFrom(firingRange), folder.write("m.yaml", firingRange), {.at = 30, .selected = {}});
    Session& session = workspace.session();
    session.catchUp();
    session.branchOff(SetRule{{"weapons", "saw", "magazine"}, "7"});
    session.seek(90);
    session.catchUp();
    const WeaponId saw = session.frame().soldiers[0].weapons[0].id;
    EXPECT_NE(session.recording().rosterAt(30).rules().weapon(saw).feeds[0].magazine, 7);
    EXPECT_EQ(session.recording().rosterAt(31).rules().weapon(saw).feeds[0].magazine, 7);
    saveReplay(folder.path("a.replay"), session.recording());
    EXPECT_EQ(sandtable({"replay", "verify", folder.path("a.replay")}).status, cli::Exit::Done);
    workspace.run(Command::SaveRules);
    EXPECT_EQ(folder.read("m.yaml"), firingRange + "weapons:\n  saw: {magazine: 7}\n");
}

} // namespace
} // namespace sandtable::test
