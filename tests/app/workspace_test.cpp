#include "tests/support/support.hpp"

#include "app/shell/input.hpp"
#include "app/shell/offscreen_renderer.hpp"

#include <fmt/core.h>

#include "tests/support/buildings.hpp"
#include <set>

namespace sandtable::test {
namespace {

void finishLoading(Workspace& workspace) {
    while (workspace.loading()) {
        workspace.update(0);
    }
}

TEST(Session, PlaybackSpeedAndRestartsNeverChangeTheFight) {
    const LevelPtr level = levelFrom(scene::grenadePractice);
    const std::vector<Frame> reference = framesOf(level, 4, 30);
    const auto thrown = std::find_if(reference.begin(), reference.end(),
                                     [](const Frame& frame) { return !frame.projectiles.empty(); });
    ASSERT_NE(thrown, reference.end());
    Session session(level, 4);
    session.setSpeed(16);
    for (int round = 0; round < 3; ++round) {
        while (session.tick() < thrown->tick + 10) {
            session.advance(0.013 * (round + 1), 1e9);
        }
        EXPECT_FALSE(session.frame().projectiles.empty());
        EXPECT_EQ(session.frame().hash, reference[static_cast<std::size_t>(session.tick())].hash);
        session.restart(4);
    }
}

TEST(Session, PlaysAtItsSpeedAndStepsOneTickEitherWay) {
    Session session(levelFrom(scene::standoff), 1);
    session.shiftSpeed(-99);
    session.advance(2.01, 1e9);
    EXPECT_EQ(session.tick(), 7); // 0.1x
    session.stepBy(1);
    session.advance(5, 1e9);
    EXPECT_EQ(session.frame().tick, 8);
    session.stepBy(-1);
    EXPECT_EQ(session.frame().tick, 7);
    session.shiftSpeed(99);
    EXPECT_EQ(session.speed(), 16);
}

TEST(Camera, ZoomKeepsTheGroundUnderThePointer) {
    Camera camera;
    camera.fit({100, 50});
    camera.setViewport({{200, 0}, {1200, 800}});
    EXPECT_EQ(camera.toScreen({50, 25}), (Vec2{700, 400}));
    const Vec2 ground = camera.toWorld({900, 300});
    camera.zoomAt({900, 300}, 3);
    EXPECT_NEAR(distance(camera.toScreen(ground), {900, 300}), 0, 0.01);
    camera.pan({10, -20});
    EXPECT_NEAR(distance(camera.toScreen(ground), {910, 280}), 0, 0.01);
}

TEST(Layout, SurvivesARoundTripAndADamagedFile) {
    const TempFolder folder;
    Layout layout{.left = 300, .window = {1280, 720}};
    layout.layers.flip(0).flip(6);
    saveLayout(layout, folder.path("new/layout.json"));
    EXPECT_EQ(loadLayout(folder.path("new/layout.json")), layout);
    for (const char* text : {"", "{\"left\": ", "[1]", R"({"left": "wide", "right": -5, "layers": 3})"}) {
        EXPECT_EQ(loadLayout(folder.write("bad.json", text)), Layout{}) << text;
    }
}

TEST(Workspace, ADroppedMapOpensAndABadOneLeavesItAlone) {
    ASSERT_EQ(SDL_Init(SDL_INIT_EVENTS), 0);
    const TempFolder folder;
    const GuiContext context;
    Input input;
    Workspace workspace({});
    const auto drop = [&](const std::string& path) {
        SDL_Event event{};
        event.type = SDL_DROPFILE;
        event.drop.file = SDL_strdup(path.c_str());
        SDL_PushEvent(&event);
        input.poll(workspace, 1);
        finishLoading(workspace);
    };
    drop(folder.write("good.yaml", scene::standoff));
    workspace.run(Command::StepForward);
    EXPECT_EQ(workspace.title(), "good.yaml, seed 1, paused at tick 1 - Sandtable");
    drop(folder.write("bad.yaml", "size: [9, 9]\nzones: 1"));
    EXPECT_EQ(workspace.title(), "good.yaml, seed 1, paused at tick 1 - Cannot open bad.yaml - Sandtable");
    EXPECT_THAT(workspace.takeNewText(), HasSubstr("bad.yaml:2:8: 'zones' must be a list"));
}

TEST(Workspace, WithNoArgumentsTheFightIsAlreadyUnderWay) {
    Workspace workspace({});
    workspace.show(levelFrom(scene::standoff), "map.yaml",
                   {.at = {}, .selected = {}, .inTheThickOfIt = true});
    EXPECT_GT(workspace.session().tick(), 0);
    EXPECT_TRUE(workspace.session().frame().squad({1})->frontline);
    EXPECT_FALSE(workspace.session().frame().result);
}

TEST(Picture, ShowsEachSoldierInHisTeamsColourWhereHeStands) {
    OffscreenRenderer renderer({1280, 720}, true);
    Workspace workspace({});
    workspace.show(levelFrom(scene::standoff), "map.yaml", {});
    const Picture picture = renderer.shoot(workspace);
    for (const SoldierFrame& soldier : workspace.session().frame().soldiers) {
        const Vec2 at = workspace.camera().toScreen(soldier.position());
        const std::uint8_t* pixel =
            &picture.rgb[(static_cast<std::size_t>(at.y) * 1280 + static_cast<std::size_t>(at.x)) * 3];
        EXPECT_EQ(fmt::format("{:02x}{:02x}{:02x}", pixel[0], pixel[1], pixel[2]),
                  soldier.team == TeamId{1} ? "58a6ff" : "ff453a");
    }
}

/// The names of the layers that change the picture of the first frame that passes, with soldier 1 selected.
template <class Test>
std::set<std::string> layersThatDraw(const std::string& map, Test ready) {
    OffscreenRenderer renderer({480, 320}, false);
    Workspace workspace({});
    workspace.show(levelFrom(map), "map.yaml", {.at = {}, .selected = {1}});
    Session& session = workspace.session();
    while (!ready(session.frame()) && !session.frame().result) {
        session.stepBy(1);
    }
    workspace.layout().layers.reset();
    const Picture bare = renderer.shoot(workspace);
    std::set<std::string> names;
    for (std::size_t i = 0; i < layers().size(); ++i) {
        workspace.toggleLayer(i);
        if (renderer.shoot(workspace).rgb != bare.rgb) {
            names.emplace(layers()[i].name);
        }
        workspace.toggleLayer(i);
    }
    return names;
}

TEST(Picture, EveryLayerDrawsSomething) {
    std::set<std::string> drawn = layersThatDraw(scene::assault, [](const Frame& frame) {
        return !frame.squad({1})->flanks.empty() && frame.mind({1})->aim.active;
    });
    drawn.merge(layersThatDraw(scene::grenadePractice,
                               [](const Frame& frame) { return !frame.projectiles.empty(); }));
    drawn.merge(layersThatDraw(scene::house + R"(zones: [{name: in, kind: defend, rect: [20, 10, 20, 20]}]
squads: [{team: a, at: [30, 22], zones: [in], members: [rifleman]}, {team: b, at: [3, 3], control: dummy, members: [rifleman]}])",
                               [](const Frame& frame) { return frame.mind({1})->watches.has_value(); }));
    for (const Layer& layer : layers().first(backdropLayer)) {
        EXPECT_THAT(drawn, testing::Contains(std::string(layer.name)));
    }
}

} // namespace
} // namespace sandtable::test
