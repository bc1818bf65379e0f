#include "host.hpp"

namespace sandtable::ai {
namespace {

using testing::ElementsAre;

/// Walks to a place once it is told to, and logs what the library tells it.
class Courier final : public CustomAction {
public:
    bool wanted = false;
    Vec3 place{20, 80, 0};
    std::vector<ActionEvent> events;
    std::string called = "errand";
    Seconds sinceHit = 0;

    std::string_view name() const override { return called; }
    ActionChannels channels() const override { return {.legs = true}; }
    ActionVerdict decide(const ActionInput& input, BehaviourMemory& /*memory*/) override {
        sinceHit = input.senses.id == SoldierId{1} ? input.sinceHit : sinceHit;
        return wanted && input.senses.id == SoldierId{1} ? ActionVerdict::yes("has a message to carry")
                                                         : ActionVerdict::no("no message");
    }
    ActionControls step(const ActionInput& /*input*/, BehaviourMemory& /*memory*/) override {
        return {.goTo = place};
    }
    void notify(ActionEvent event, const ActionInput& /*input*/, BehaviourMemory& /*memory*/) override {
        events.push_back(event);
    }
};

class Actions : public Host {
protected:
    void SetUp() override {
        ai::Setup setup = plainSetup();
        setup.actions = {{&errand}};
        director = Director(world, setup);
        enlist();
    }

    ActionReport report(const std::string& name) const {
        const Snapshot snapshot = director.snapshot();
        const auto row = std::ranges::find(snapshot.actions, name, &ActionInfo::name);
        return snapshot.soldiers.at(0).actions.at(static_cast<std::size_t>(row - snapshot.actions.begin()));
    }

    Courier errand;
};

TEST_F(Actions, EachChannelRunsOneActionAndTheHigherOnesSayWhyTheyDeclined) {
    run(2);
    const Snapshot snapshot = director.snapshot();
    std::vector<std::string> running;
    for (std::size_t row = 0; row < snapshot.actions.size(); ++row) {
        const ActionReport& each = snapshot.soldiers[0].actions.at(row);
        EXPECT_TRUE(each.reason != Reason::None || !each.words.empty()) << snapshot.actions[row].name;
        if (each.state == ActionState::Running) {
            running.push_back(snapshot.actions[row].name);
        }
    }
    EXPECT_THAT(running, ElementsAre("hold_spot", "look_out"));
    EXPECT_EQ(report("dodge").reason, Reason::NoGrenadeNear);
    EXPECT_EQ(report("errand").words, "no message");
    EXPECT_EQ(report("fire").reason, Reason::NoTarget);
}

TEST_F(Actions, AHostsActionTakesItsPlaceInTheTableAndHeGoesBackToHisPostAfterwards) {
    const std::vector<ActionInfo> table = director.snapshot().actions;
    EXPECT_EQ(std::ranges::find(table, "errand", &ActionInfo::name)[1].name, "fetch");
    run(2);
    const Vec3 post = senses[0].body.position;
    errand.wanted = true;
    run(9);
    EXPECT_LT(groundDistance(senses[0].body.position, errand.place), 0.5F);
    EXPECT_EQ(soldier(0).action, Action::Custom);
    EXPECT_EQ(report("hold_spot").state, ActionState::Suspended);
    errand.wanted = false;
    run(9);
    EXPECT_LT(groundDistance(senses[0].body.position, post), 0.5F);
    EXPECT_THAT(errand.events, ElementsAre(ActionEvent::End));
}

TEST_F(Actions, AHigherActionSuspendsALowerOneWhichThenResumes) {
    errand.wanted = true;
    run(1);
    const Hazard grenade{senses[0].body.position, 5};
    senses[0].hazards = {&grenade, 1};
    run(1);
    EXPECT_EQ(report("dodge").state, ActionState::Running);
    EXPECT_EQ(report("errand").state, ActionState::Suspended);
    senses[0].hazards = {};
    run(12);
    EXPECT_THAT(errand.events, ElementsAre(ActionEvent::Suspend, ActionEvent::Resume));
    EXPECT_LT(groundDistance(senses[0].body.position, errand.place), 0.5F);
}

TEST_F(Actions, AHostsActionHearsOfAHumanTakingOverAndHandingBack) {
    errand.wanted = true;
    run(1);
    ASSERT_TRUE(director.setDriven({1}, true));
    run(1);
    ASSERT_TRUE(director.setDriven({1}, false));
    run(1);
    EXPECT_THAT(errand.events, ElementsAre(ActionEvent::Suspend, ActionEvent::Resume));
}

TEST_F(Actions, AHostsActionLearnsOfAHitBetweenTwoThoughts) {
    // He thinks on every second step, so one of the two hits falls between.
    for (const Seconds wait : {1.0F, 1.0F}) {
        run(wait);
        senses[0].damage = 1;
        run(dt);
        senses[0].damage = 0;
        run(2 * dt);
        EXPECT_LT(errand.sinceHit, 2.5F * dt);
    }
}

TEST_F(Actions, AHostMayTakeANameThatTheLibraryAlsoHas) {
    errand.called = "recover";
    errand.wanted = true;
    ai::Setup setup = plainSetup();
    setup.actions = {{&errand}};
    director = Director(world, setup);
    enlist();
    run(9);
    EXPECT_LT(groundDistance(senses[0].body.position, errand.place), 0.5F);
}

TEST_F(Actions, HeReloadsAsHeWalks) {
    errand.wanted = true;
    rifle[0].ammo[0].rounds = 0;
    run(1);
    EXPECT_TRUE(intents[0].reload);
    EXPECT_GT(length(intents[0].move), 0.9F);
}

TEST_F(Actions, UnsoundControlsAreReportedAndHeStands) {
    errand.wanted = true;
    errand.place.x = notANumber;
    run(1);
    EXPECT_THAT(latest.error, HasSubstr("CustomAction::step"));
    EXPECT_EQ(intents[0].move, Vec2{});
}

TEST_F(Actions, ARegistrationThatCannotWorkIsRefusedWithItsCause) {
    const auto faultOf = [&](std::vector<ActionDef> actions) {
        return Director(world, {.actions = std::move(actions)}).health().error;
    };
    EXPECT_THAT(faultOf({{nullptr}}), HasSubstr("action 1: it is null"));
    EXPECT_THAT(faultOf({{&errand, "dogde"}}), HasSubstr("did you mean 'dodge'?"));
    EXPECT_THAT(faultOf({{&errand}, {&errand}}), HasSubstr("action 2: the name 'errand' is taken"));
    EXPECT_THAT(faultOf({{&errand, "track_target"}}), HasSubstr("never run; put it before 'hold_spot'"));
    EXPECT_EQ(faultOf({{&errand, "hold_spot"}}), "");
}

/// Two slots of cover, one of which is much the better for both soldiers.
class OneGoodSlot final : public Plain {
public:
    void coverNear(Vec3 /*point*/, Metres /*radius*/, std::vector<CoverSlot>& slots) const override {
        slots = {{{1}, CoverKind::Low, {22, 102, 0}, {22, 102, 0}, {1, 0}},
                 {{2}, CoverKind::Low, {24, 107, 0}, {24, 107, 0}, {1, 0}}};
    }
};

TEST_F(Actions, OfTwoWhoPickOneSlotOnOneStepTheLowerIdGetsIt) {
    OneGoodSlot ground;
    for (const bool reversed : {false, true}) {
        director = Director(ground, plainSetup());
        enlist();
        if (reversed) {
            std::swap(senses[0], senses[1]);
        }
        // With steps this long, both think on every one.
        for (int step = 0; step < 2; ++step) {
            ASSERT_TRUE(director.step(0.25F, senses, intents));
        }
        EXPECT_EQ(soldier(0).cover, CoverId{1}) << reversed;
        EXPECT_EQ(soldier(1).cover, CoverId{2}) << reversed;
    }
}

TEST_F(Actions, OnlyOneOfTwoGoesForTheSamePickup) {
    const Loot box{{7}, {30, 102, 0}};
    rifle[0].ammo[0] = {1, 0};
    senses[0].loot = senses[1].loot = {&box, 1};
    for (int step = 0; step < 3; ++step) {
        ASSERT_TRUE(director.step(0.25F, senses, intents));
    }
    EXPECT_EQ(soldier(0).action, Action::Fetch);
    EXPECT_NE(soldier(1).action, Action::Fetch);
}

} // namespace
} // namespace sandtable::ai
