#include "host.hpp"

#include "example/game.hpp"

#include <set>
#include <thread>

namespace sandtable::ai {
namespace {

/// Plays the example game to its end, and returns its last picture.
std::string playOut(example::Game& game, Seconds turnLength, std::set<SquadState>* states = nullptr) {
    std::vector<SoldierStatus> soldiers;
    std::vector<SquadStatus> squads;
    for (long turn = std::lround(400 / turnLength); turn > 0 && !game.over(); --turn) {
        game.playTurn();
        game.director().status(soldiers, squads);
        for (const SquadStatus& squad : states != nullptr ? squads : std::vector<SquadStatus>()) {
            states->insert(squad.state.value_or(SquadState::Hold));
        }
    }
    return game.draw();
}

TEST(Embedding, AFightRunsItsCourseAtAnyTickRate) {
    for (const float rate : {4.0F, 10.0F, 30.0F, 60.0F, 144.0F}) {
        example::Game game({.seed = 1, .turnLength = 1 / rate});
        std::set<SquadState> states;
        playOut(game, 1 / rate, &states);
        EXPECT_TRUE(game.over()) << rate << " Hz";
        EXPECT_THAT(states,
                    testing::IsSupersetOf({SquadState::FormUp, SquadState::Combat, SquadState::Press}))
            << rate << " Hz";
    }
}

TEST(Embedding, TheExampleGameClearsTheRoomsOfItsOwnHouse) {
    std::set<int> doors;
    for (std::uint64_t seed = 1; seed <= 3; ++seed) {
        example::Game game({.seed = seed, .level = example::Level::House});
        std::set<Callout> callouts;
        for (int turn = 0; turn < 1500 && !game.over(); ++turn) {
            game.playTurn();
            const Snapshot snapshot = game.director().snapshot();
            for (const ManoeuvreReport& report : snapshot.squads[0].manoeuvres) {
                if (report.name == "clear_rooms" && report.words == "going in" &&
                    snapshot.squads[0].destination) {
                    doors.insert(static_cast<int>(snapshot.squads[0].destination->x / 8));
                }
            }
            for (const SoldierSnapshot& soldier : snapshot.soldiers) {
                callouts.insert(soldier.callout);
            }
        }
        EXPECT_TRUE(game.over()) << "seed " << seed;
        EXPECT_THAT(callouts,
                    testing::IsSupersetOf({Callout::StackUp, Callout::GoingIn, Callout::RoomClear}));
    }
    EXPECT_GE(doors.size(), 2);
}

TEST(Embedding, DirectorsOnSeveralThreadsFightAsTheyDoAlone) {
    const auto fight = [](std::uint64_t seed) {
        example::Game game({.seed = seed});
        std::string capture;
        example::require(game.director().startCapture(
            [&](std::string_view bytes) { return !capture.append(bytes).empty(); }, {}));
        return playOut(game, 0.2F) + std::to_string(std::hash<std::string>()(capture));
    };
    std::array<std::string, 4> together;
    std::vector<std::thread> threads;
    for (std::size_t i = 0; i < together.size(); ++i) {
        threads.emplace_back([&, i] { together[i] = fight(i % 2); });
    }
    for (std::thread& thread : threads) {
        thread.join();
    }
    const std::array alone{fight(0), fight(1)};
    EXPECT_NE(alone[0], alone[1]);
    EXPECT_THAT(together, testing::ElementsAre(alone[0], alone[1], alone[0], alone[1]));
}

TEST(Embedding, ACaptureNeverChangesTheFightEvenIfItsSinkFails) {
    example::Game plain({});
    example::Game captured({});
    int calls = 0;
    ASSERT_TRUE(
        captured.director().startCapture([&](std::string_view /*bytes*/) { return ++calls < 20; }, {}));
    EXPECT_THAT(captured.director().startCapture([](std::string_view) { return true; }, {}).error,
                HasSubstr("already"));
    EXPECT_EQ(playOut(captured, 0.2F), playOut(plain, 0.2F));
    EXPECT_THAT(captured.director().stopCapture().error, HasSubstr("sink refused"));
    EXPECT_EQ(calls, 20);
}

TEST_F(Host, ACaptureWhoseSinkHasFailedMakesWayForAnother) {
    enlist();
    int calls = 0;
    ASSERT_TRUE(director.startCapture([&](std::string_view /*bytes*/) { return ++calls < 2; }, {}));
    run(2);
    EXPECT_TRUE(director.startCapture([](std::string_view /*bytes*/) { return true; }, {}));
    EXPECT_TRUE(director.stopCapture());
}

/// One soldier with the stock rifle and pistol, and an enemy in view 30 m off.
class Stock : public testing::Test {
protected:
    Intent stepFor(Seconds duration, const std::function<Seconds(int)>& dt,
                   const std::function<bool(const Intent&)>& until = {}) {
        Intent intent;
        Seconds time = 0;
        for (int i = 0; time < duration && !(until && until(intent)); ++i) {
            time += dt(i);
            const Senses senses{
                .id = {1},
                .body = {.position = {20, 100, 0}, .weapon = intent.weapon ? intent.weapon : rifle},
                .weapons = carried,
                .mode = intent.mode,
                .sightings = {&enemy, 1}};
            EXPECT_TRUE(director.step(dt(i), {&senses, 1}, {&intent, 1}));
        }
        elapsed = time;
        return intent;
    }

    void SetUp() override {
        world.answer = RouteStatus::Failed;
        ASSERT_TRUE(director.addSquad({.id = {1}, .team = {1}}));
        ASSERT_TRUE(director.addSoldier({.id = {1}, .squad = {1}}));
    }

    const std::vector<WeaponFacts> weapons = stockRulebook().weapons;
    const WeaponId rifle = weaponNamed(weapons, "rifle");
    const WeaponId pistol = weaponNamed(weapons, "pistol");
    const std::array<CarriedWeapon, 2> carried{issue(weapons, rifle), issue(weapons, pistol)};
    const Sighting enemy{.id = {9}, .team = {2}, .body = {.position = {50, 100, 0}, .weapon = rifle}};
    Plain world;
    Director director{world};
    Seconds elapsed = 0;
};

TEST_F(Stock, WithNoSetupHeFiresAStockRifleAfterTheSameTimeAtAnyRate) {
    EXPECT_EQ(carried[0].ammo[0], (Ammo{30, 270}));
    std::vector<Seconds> times;
    for (const Seconds dt : {0.001F, 1 / 60.0F, 0.1F, -1.0F}) {
        director = Director(world);
        SetUp();
        const auto uneven = [&](int i) {
            return dt > 0 ? dt : 0.004F + 0.013F * static_cast<float>(i * 7 % 5);
        };
        const Intent intent = stepFor(5, uneven, [](const Intent& i) { return i.trigger; });
        EXPECT_TRUE(intent.trigger);
        EXPECT_EQ(intent.weapon, rifle);
        times.push_back(elapsed);
    }
    EXPECT_THAT(times, testing::Each(testing::FloatNear(times[0], 0.25F)));
}

struct Favourite final : WeaponSelector {
    WeaponId weapon;
    float worth = 1;

    bool score(const SelectorInput& /*input*/, std::span<WeaponRating> ratings) override {
        for (WeaponRating& rating : ratings) {
            rating.score = rating.option.weapon == weapon ? worth : 0.1F;
        }
        return true;
    }
    SwitchRules switchRules() const override { return {0, false}; }
};

TEST_F(Stock, TheHostsSelectorChoosesAndABrokenOneFallsBackToFitness) {
    Favourite selector;
    selector.weapon = pistol;
    ASSERT_TRUE(director.updateSoldier({.id = {1}, .selector = &selector}));
    EXPECT_EQ(stepFor(5, [](int) { return 0.1F; }).weapon, pistol);
    selector.worth = notANumber;
    EXPECT_EQ(stepFor(5, [](int) { return 0.1F; }).weapon, rifle);
}

struct Errand final : CustomRole {
    std::optional<Vec3> place;
    bool arrived = false;
    std::size_t mates = 0;

    std::string_view name() const override { return "runner"; }
    std::optional<Post> post(const RoleInput& input) override {
        arrived = input.atPost;
        mates = input.squad.size();
        return place ? std::optional(Post{*place}) : std::nullopt;
    }
};

TEST_F(Host, ACustomRoleTakesASoldierFromHisSquadAndGivesHimBack) {
    enlist(Vec3{40, 100, 0});
    Errand role;
    role.place = Vec3{20, 190, 0};
    ASSERT_TRUE(director.updateSoldier({.id = {2}, .role = &role}));
    run(3);
    EXPECT_FALSE(role.arrived);
    run(35);
    EXPECT_TRUE(role.arrived);
    EXPECT_EQ(role.mates, 1);
    EXPECT_LT(distance(senses[1].body.position.xy(), {20, 190}), 1);
    EXPECT_EQ(soldier(1).customRole, "runner");
    EXPECT_EQ(soldier(1).squad, SquadId{1}) << "however far it sends him";
    EXPECT_NE(soldier(0).role, Role::Custom);

    role.place = Vec3{notANumber, 0, 0};
    std::string faults;
    for (int i = 0; i < 10; ++i) {
        run(dt);
        faults += latest.error;
    }
    EXPECT_THAT(faults, HasSubstr("CustomRole::post"));
    role.place.reset();
    run(2);
    EXPECT_THAT(soldier(1).role, testing::AnyOf(Role::Marcher, Role::Guard));
}

TEST_F(Host, ALatecomerJoinsTheMarchAndADeadMansIdCanBeUsedAgain) {
    enlist(Vec3{90, 100, 0});
    run(1);
    ASSERT_TRUE(director.removeSoldier({2}, Departure::Killed));
    run(3);
    EXPECT_EQ(latest.error, "soldier 2: there is no such soldier");
    ASSERT_TRUE(director.addSoldier({.id = {2}, .squad = {1}}));
    run(27);
    EXPECT_TRUE(latest);
    EXPECT_LT(distance(senses[1].body.position.xy(), {90, 100}), 8);

    EXPECT_FALSE(director.removeSquad({1}));
    EXPECT_TRUE(director.removeSoldier({1}, Departure::Left) &&
                director.removeSoldier({2}, Departure::Left) && director.removeSquad({1}));
    EXPECT_EQ(director.nextSquadId(), SquadId{2});
    EXPECT_TRUE(director.step(dt, {}, {}));
}

TEST(Embedding, AWorldFliesAProjectileUnlessTheHostDoes) {
    const Plain world;
    // From 1.5 m up at (10, 0, 10) m/s under 10 m/s^2, it lands after 1 + sqrt(1.3) s.
    const Flight flight = world.flight({}, {.gravity = 10, .fuse = 5}, {0, 0, 1.5F}, {10, 0, 10});
    EXPECT_NEAR(flight.end.x, 21.4, 0.05);
    EXPECT_NEAR(flight.end.z, 0, 1e-3);
    EXPECT_NEAR(world.flight({}, {.gravity = 10, .fuse = 1}, {0, 0, 1.5F}, {10, 0, 10}).end.z, 6.5, 0.06);
}

} // namespace
} // namespace sandtable::ai
