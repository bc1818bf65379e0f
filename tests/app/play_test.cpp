#include "app/shell/gui_context.hpp"
#include "app/shell/input.hpp"
#include "app/shell/workspace.hpp"
#include "tests/support/support.hpp"

namespace sandtable::test {
namespace {

const std::string yard = R"(size: [80, 40]
pickups: [{item: shotgun, at: [10, 21]}]
squads:
  - {team: blue, at: [10, 20], facing: 0, members: [{player: true, carry: 4, weapons: [rifle_launcher, pistol, frag, knife]}]}
  - {team: red, at: [30, 20], control: dummy, members: [{health: 5000}]}
)";

struct Playing {
    explicit Playing(const std::string& map = yard) {
        workspace.welcomePlayers();
        workspace.show(levelFrom(map), "yard.yaml", {});
        controls().pointer = Vec2{30, 20};
    }
    Controls& controls() { return workspace.session().pilot().controls; }
    const Frame& frame() { return workspace.session().frame(); }
    void wait(int ticks) {
        for (const Tick end = frame().tick + ticks; frame().tick < end && !frame().result;) {
            workspace.session().advance(tickLength / 2, 1e9);
            events.insert(events.end(), frame().events.begin(), frame().events.end());
        }
    }
    void tap(Button button, int ticks) {
        controls().set(button, true);
        controls().set(button, false);
        wait(ticks);
    }
    const Event* last(EventType type) {
        const auto found =
            std::find_if(events.rbegin(), events.rend(), [&](const Event& e) { return e.type == type; });
        return found != events.rend() ? &*found : nullptr;
    }
    std::string inHand() {
        return workspace.session().level().map.rules.weapon(frame().soldiers[0].body.weapon).name;
    }

    Workspace workspace{{}};
    std::vector<Event> events;
};

/// The player stands at (10, 20) and faces east.
std::string besideThePlayer(const std::string& obstacles) {
    return "size: [40, 40]\nsquads: [{team: blue, at: [10, 20], facing: 0, members: [{player: true, weapons: "
           "[rifle, frag]}]}]\n"
           "obstacles: [" +
           obstacles + "]";
}

TEST(Play, HoldingTheUseKeyOpensOrBreachesTheDoorAhead) {
    for (const std::string state : {"closed", "locked"}) {
        Playing game(besideThePlayer(
            "{kind: wall, rect: [10.7, 0, 0.4, 40]}, {kind: door, rect: [10.7, 19.3, 0.4, 1.4], state: " +
            state + "}"));
        game.controls().move = {1, 0};
        game.wait(30);
        EXPECT_LT(game.frame().soldiers[0].position().x, 10.7F);
        game.controls().set(Button::PickUp, true);
        game.wait(200);
        ASSERT_NE(game.last(EventType::Door), nullptr);
        EXPECT_EQ(game.last(EventType::Door)->forced, state == "locked");
        EXPECT_GT(game.frame().soldiers[0].position().x, 12);
    }
}

TEST(Play, OnePressClimbsALadderOnceAndFromTheTopHeThrowsIntoTheYard) {
    Playing game(besideThePlayer(
        "{kind: floor, storey: 1, rect: [11, 15, 10, 10]}, {kind: ladder, at: [10.5, 20], facing: 0}"));
    game.controls().set(Button::PickUp, true);
    game.wait(20);
    game.controls().pointer = Vec2{2, 20};
    game.wait(300);
    EXPECT_EQ(std::ranges::count(game.events, EventType::Climb, &Event::type), 1);
    EXPECT_NEAR(game.frame().soldiers[0].body.position.z, 3, 0.05F);
    game.controls().pointer = Vec2{5, 32};
    game.tap(Button::Throw, 200);
    ASSERT_NE(game.last(EventType::Explosion), nullptr);
    EXPECT_LT(length(game.last(EventType::Explosion)->from - Vec3{5, 32, 0}), 2.5F);
}

TEST(Play, AThrowIndoorsPassesUnderTheCeiling) {
    Playing game(besideThePlayer("{kind: floor, storey: 1, rect: [1, 1, 38, 38]}"));
    game.controls().pointer = Vec2{28, 20};
    game.tap(Button::Throw, 200);
    ASSERT_NE(game.last(EventType::Explosion), nullptr);
    EXPECT_LT(length(game.last(EventType::Explosion)->from - Vec3{28, 20, 0}), 3);
}

TEST(Play, EveryButtonWorksOnTheServerAndOverALink) {
    for (const bool remote : {false, true}) {
        Playing game;
        game.workspace.session().branchOff(SetPlayOptions{true, {remote, 0.15F, 0.05F, 0}});
        game.tap(Button::Fire, 30);
        EXPECT_LT(game.frame().soldiers[1].body.health, 5000);
        game.tap(Button::Reload, 90);
        EXPECT_EQ(game.frame().soldiers[0].inHand().ammo[0].rounds, 30);
        game.tap(Button::SecondFire, 70);
        ASSERT_NE(game.last(EventType::Explosion), nullptr);
        EXPECT_LT(distance(game.last(EventType::Explosion)->from.xy(), {30, 20}), 3);

        game.controls().pointer = Vec2{20, 35};
        game.controls().set(Button::Throw, true);
        game.wait(50);
        const Vec3 previewed = game.workspace.session()
                                   .pilot()
                                   .arc(game.workspace.session().recording().roster(), game.frame())
                                   .back();
        game.controls().set(Button::Throw, false);
        game.wait(150);
        EXPECT_LT(distance(game.last(EventType::Explosion)->from.xy(), previewed.xy()), 0.3F);
        EXPECT_LT(distance(previewed.xy(), {20, 35}), 2.5F);
        EXPECT_EQ(game.inHand(), "rifle_launcher");

        game.tap(Button::Melee, 80);
        EXPECT_EQ(game.workspace.session().level().map.rules.mode(game.last(EventType::Shot)->weapon).type,
                  ai::FireType::Melee);
        game.tap(Button::NextWeapon, 40);
        EXPECT_EQ(game.inHand(), "pistol");
        game.tap(Button::PickUp, 70);
        EXPECT_EQ(game.inHand(), "shotgun");
        game.tap(Button::Drop, 15);
        EXPECT_EQ(game.frame().soldiers[0].weapons.size(), 3);

        game.tap(Button::Crouch, 1);
        EXPECT_EQ(game.frame().soldiers[0].body.stance, ai::Stance::Crouch);
        game.controls().move = {0, -1};
        game.controls().set(Button::Sprint, true);
        game.wait(30);
        EXPECT_NEAR(game.frame().soldiers[0].body.velocity.y, -5.2, 0.1);
    }
}

TEST(Play, APlayedFightVerifiesBranchesAndIsHandedBack) {
    const TempFolder folder;
    Playing game;
    Session& session = game.workspace.session();
    session.branchOff(SetPlayOptions{false, {true, 0.1F, 0.05F, 0.2F}});
    for (int i = 0; i < 60; ++i) {
        game.controls().pointer = Vec2{30, 20 + 0.123F * static_cast<float>(i)};
        game.controls().move = ai::direction(7.0F * static_cast<float>(i));
        game.tap(Button::Fire, 2);
    }
    const std::uint64_t hash = game.frame().hash;
    const Tick end = game.frame().tick;
    saveReplay(folder.path("a.replay"), session.recording());
    EXPECT_EQ(sandtable({"replay", "verify", folder.path("a.replay")}).status, cli::Exit::Done);

    session.seek(40);
    game.workspace.run(Command::GoLive);
    game.controls().move = {};
    game.wait(end - 40);
    EXPECT_EQ(game.frame().hash, hash);

    game.wait(2);
    game.workspace.run(Command::ToggleControl);
    const float health = game.frame().soldiers[1].body.health;
    game.wait(400);
    EXPECT_FALSE(game.frame().player);
    EXPECT_LT(game.frame().soldiers[1].body.health, health - 100);
}

TEST(Play, InvulnerabilityHoldsAndTheEnemyTreatsHimAsAPlayer) {
    Playing game("{size: [60, 40], squads: [{team: blue, at: [10, 20], members: [{player: true}]}, {team: "
                 "red, at: [25, 20], facing: 180, members: [gunner, gunner]}]}");
    game.workspace.session().branchOff(SetPlayOptions{true, {}});
    game.wait(400);
    EXPECT_EQ(game.frame().soldiers[0].body.health, 100);
    EXPECT_FALSE(game.frame().mind({2})->odds.playerTerms.empty());
    game.workspace.session().branchOff(SetPlayOptions{});
    game.wait(600);
    EXPECT_EQ(game.frame().result.value().winner, TeamId{2});
}

TEST(Play, AGameControllerMovesAimsAndFires) {
    ASSERT_EQ(SDL_Init(SDL_INIT_EVENTS), 0);
    const GuiContext context;
    Input input;
    Playing game;
    for (const auto& axis : {std::pair{SDL_CONTROLLER_AXIS_LEFTX, 32767},
                             {SDL_CONTROLLER_AXIS_RIGHTY, -32767},
                             {SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 30000}}) {
        SDL_Event event{};
        event.caxis = {SDL_CONTROLLERAXISMOTION,         0, 0, static_cast<Uint8>(axis.first), 0, 0, 0,
                       static_cast<Sint16>(axis.second), 0};
        SDL_PushEvent(&event);
    }
    input.poll(game.workspace, 1);
    game.wait(30);
    EXPECT_NEAR(game.frame().soldiers[0].position().x, 12.9, 0.2);
    EXPECT_EQ(game.frame().soldiers[0].body.facing, -90);
    EXPECT_NE(game.last(EventType::Shot), nullptr);
}

TEST(Play, ShotsAreHeardUnlessMutedAndEachSoundDiesAway) {
    for (const bool muted : {false, true}) {
        Playing game;
        game.workspace.layout().muted = muted;
        game.tap(Button::Fire, 1);
        EXPECT_EQ(game.workspace.takeCues().size(), muted ? 0 : 1);
    }
    for (std::size_t kind = 0; kind < soundKindCount; ++kind) {
        const std::vector<float> samples = synthesise(static_cast<SoundKind>(kind), 44100);
        EXPECT_GT(*std::max_element(samples.begin(), samples.end()), 0.1F);
        EXPECT_LE(*std::max_element(samples.begin(), samples.end()), 1);
        EXPECT_LT(std::abs(samples.back()), 0.005F);
    }
}

TEST(Playing, HisKeysOrderHisCompanions) {
    Playing game(yard + "  - {team: blue, at: [6, 24], follow: squad_1, members: [rifleman]}\n");
    game.wait(10);
    game.controls().pointer = Vec2{10, 36};
    game.tap(Button::GoThere, 240);
    EXPECT_LT(distance(game.frame().soldiers[2].position(), {10, 36}), 5);
    game.tap(Button::FollowMe, 300);
    EXPECT_LT(distance(game.frame().soldiers[2].position(), {10, 20}), 9);
}

TEST(Playing, TrueSightShowsHisAlliesAndOnlyWhatHeSeesOfAllElse) {
    Playing game(R"(size: [80, 40]
obstacles: [{rect: [20, 26, 1, 14]}]
teams: {green: {allies: [blue]}, town: {neutral: true}}
squads:
  - {team: blue, at: [10, 20], facing: 0, members: [{player: true}]}
  - {team: red, control: dummy, members: [{at: [30, 18]}, {at: [26, 35]}]}
  - {team: town, control: dummy, members: [{at: [30, 22]}, {at: [24, 36]}]}
  - {team: green, control: dummy, members: [{at: [25, 38]}]}
  - {team: red, at: [40, 10], fire: ambush, members: [rifleman]}
)");
    game.wait(20);
    const TrueSight sight(game.workspace.session().level(), game.frame(), {});
    std::vector<bool> seen;
    for (const SoldierFrame& soldier : game.frame().soldiers) {
        seen.push_back(sight.sees(soldier));
    }
    EXPECT_THAT(seen, testing::ElementsAre(true, true, false, true, false, true, false));
}

} // namespace
} // namespace sandtable::test
