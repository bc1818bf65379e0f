#include "host.hpp"

namespace sandtable::ai {
namespace {

/// Sends soldier 2 to a place, with whatever score it is given, and is done once he is there.
class Picket final : public CustomManoeuvre {
public:
    float worth = 3;
    bool waiting = false;
    Vec3 place{20, 115, 0};

    std::string_view name() const override { return "picket"; }
    ManoeuvreBid bid(const ManoeuvreInput& /*input*/, BehaviourMemory& memory) override {
        return memory[0] > 0 ? ManoeuvreBid::decline("has been out") : ManoeuvreBid{{{"open ground", worth}}};
    }
    ManoeuvreResult lead(const ManoeuvreInput& input, BehaviourMemory& memory,
                         std::vector<ManoeuvreOrder>& orders) override {
        if (input.members[1].ours && input.members[1].atPost) {
            memory[0] = 1;
            return ManoeuvreResult::done("nothing there");
        }
        if (waiting) {
            return ManoeuvreResult::running("waiting for dark");
        }
        orders.push_back({{2}, {place}});
        return ManoeuvreResult::running("on his way");
    }
};

class Manoeuvres : public Host {
protected:
    void enlistWith(std::vector<ManoeuvreWeight> weights) {
        ai::Setup setup = plainSetup();
        setup.manoeuvres = {&picket};
        director = Director(world, setup);
        enlist(std::nullopt, std::move(weights));
    }

    ManoeuvreReport report(const std::string& name) const {
        const std::vector<ManoeuvreReport> reports = director.snapshot().squads.at(0).manoeuvres;
        const auto found = std::ranges::find(reports, name, &ManoeuvreReport::name);
        return found != reports.end() ? *found : ManoeuvreReport{};
    }

    Picket picket;
};

TEST_F(Manoeuvres, TheHighestBidHasTheFirstPickAndTheNextTakesTheRest) {
    enlistWith({});
    run(1);
    EXPECT_EQ(report("picket").state, ManoeuvreState::Running);
    EXPECT_EQ(report("picket").words, "on his way");
    EXPECT_EQ(report("picket").terms.at(0).name, "open ground");
    EXPECT_EQ(report("picket").soldiers, std::vector{SoldierId{2}});
    EXPECT_EQ(report("guard").soldiers, std::vector{SoldierId{1}});
    EXPECT_EQ(soldier(1).customRole, "picket");
}

TEST_F(Manoeuvres, OneThatHasTheFirstPickAndTakesNobodyKeepsItsOwnReason) {
    picket.waiting = true;
    enlistWith({});
    run(1);
    EXPECT_EQ(report("picket").state, ManoeuvreState::Declined);
    EXPECT_EQ(report("picket").words, "waiting for dark");
}

TEST_F(Manoeuvres, OneThatASaveNamesAndTheGameHasDroppedIsNotReported) {
    enlistWith({});
    run(1);
    std::string save;
    ASSERT_TRUE(director.save(save));
    director = Director(world, plainSetup());
    ASSERT_TRUE(director.load(save));
    const Snapshot snapshot = director.snapshot();
    EXPECT_THAT(snapshot.squads.at(0).manoeuvres,
                testing::Each(testing::Field(&ManoeuvreReport::name, testing::Not(testing::IsEmpty()))));
    run(1);
    EXPECT_EQ(report("guard").soldiers.size(), 2);
}

TEST_F(Manoeuvres, OneThatEndsSaysWhyAndGivesItsSoldiersBack) {
    enlistWith({});
    run(5);
    EXPECT_LT(groundDistance(senses[1].body.position, picket.place), 1);
    EXPECT_EQ(report("picket").state, ManoeuvreState::Done);
    EXPECT_EQ(report("picket").words, "nothing there");
    EXPECT_EQ(report("guard").soldiers.size(), 2);
    EXPECT_EQ(soldier(1).role, Role::Guard);
}

TEST_F(Manoeuvres, AWeightScalesTheScoreAndZeroTurnsItOff) {
    // Standing guard scores 1.
    enlistWith({{"picket", 0.25F}});
    run(1);
    EXPECT_FLOAT_EQ(report("picket").score, 0.75F);
    EXPECT_EQ(report("picket").state, ManoeuvreState::Outscored);
    enlistWith({{"picket", 0}});
    run(1);
    EXPECT_EQ(report("picket").reason, Reason::TurnedOff);
    EXPECT_EQ(soldier(1).role, Role::Guard);
}

TEST_F(Manoeuvres, OneThatIsOutbidWhileItRunsHasFailed) {
    enlistWith({});
    run(1);
    picket.worth = 0.5F;
    run(1);
    EXPECT_EQ(report("picket").state, ManoeuvreState::Failed);
    EXPECT_EQ(soldier(1).role, Role::Guard);
}

TEST_F(Manoeuvres, BadWeightsAndUnsoundAnswersAreRefusedWithTheirCause) {
    enlistWith({});
    const auto faultOf = [&](std::vector<ManoeuvreWeight> weights) {
        return director.addSquad({.id = {2}, .team = {2}, .manoeuvres = std::move(weights)}).error;
    };
    EXPECT_THAT(faultOf({{"flnak", 1}}), HasSubstr("did you mean 'flank'?"));
    EXPECT_THAT(faultOf({{"flank", -1}}), HasSubstr("'flank' must be from 0 to 100"));
    EXPECT_THAT(faultOf({{"flank", 1}, {"flank", 2}}), HasSubstr("two weights"));
    picket.worth = notANumber;
    ASSERT_FALSE(director.step(0.25F, senses, intents) && director.step(0.25F, senses, intents));
    EXPECT_EQ(soldier(1).role, Role::Guard);
}

} // namespace
} // namespace sandtable::ai
