#include "host.hpp"
#include <sandtable/ai/role.hpp>

namespace sandtable::ai {

namespace {

class HostWithAPlayer : public Host {
protected:
    /// Soldier 1 is driven, and walks east.
    void walk(Seconds duration) {
        for (long step = std::lround(duration / dt); step > 0; --step) {
            senses[0].body.velocity = {2.5F, 0};
            senses[0].body.position = senses[0].body.position.moved({2.5F * dt, 0});
            run(dt);
        }
    }
    Metres gap() const { return length(senses[0].body.position - senses[1].body.position); }
};

TEST_F(HostWithAPlayer, HisSquadFollowsHaltsAndRejoins) {
    enlist();
    ASSERT_TRUE(director.setDriven({1}, true));
    EXPECT_THAT(director.halt({1}).error, HasSubstr("follows nobody"));
    ASSERT_TRUE(director.changeSquad({1}, {.follows = Leader{.soldier = {1}}}));
    walk(20);
    EXPECT_LT(gap(), 9);
    ASSERT_TRUE(director.halt({1}));
    walk(12);
    EXPECT_GT(gap(), 25);
    ASSERT_TRUE(director.rejoin({1}));
    run(20);
    EXPECT_LT(gap(), 9);
}

TEST_F(HostWithAPlayer, ARoleSeesHimAmongItsSquad) {
    struct Counter final : CustomRole {
        std::vector<SoldierId> mates;
        std::string_view name() const override { return "counter"; }
        std::optional<Post> post(const RoleInput& input) override {
            mates.clear();
            for (const Squadmate& mate : input.squad) {
                mates.push_back(mate.id);
            }
            return std::nullopt;
        }
    } role;
    enlist();
    ASSERT_TRUE(director.setDriven({1}, true));
    ASSERT_TRUE(director.updateSoldier({.id = {2}, .role = &role}));
    run(2);
    EXPECT_THAT(role.mates, testing::ElementsAre(SoldierId{1}));
}

TEST_F(Host, BadFactionsAndLeadersAreRefusedByName) {
    enlist();
    EXPECT_THAT(director.changeSquad({1}, {.follows = Leader{.squad = {1}}}).error,
                HasSubstr("follows itself"));
    EXPECT_THAT(director.changeSquad({1}, {.faction = FactionId{99}}).error,
                HasSubstr("not in Setup::factions"));
    EXPECT_THAT(director.addSquad({.id = {2}, .team = {2}, .tuning = {{"aim.turn_rat", 5}}}).error,
                HasSubstr("aim.turn_rate"));
}

TEST_F(Host, ASquadThatHoldsItsFireOpensUpWhenItIsFreed) {
    enlist();
    ASSERT_TRUE(director.changeSquad({1}, {.fire = FireDiscipline::Hold}));
    const std::array enemy{enemyAt(9, {40, 100})};
    senses[0].sightings = enemy;
    const auto pulls = [&] {
        int count = 0;
        for (int step = 0; step < 50; ++step) {
            run(dt);
            count += intents[0].trigger ? 1 : 0;
        }
        return count;
    };
    EXPECT_EQ(pulls(), 0);
    EXPECT_EQ(soldier(0).notFiring, Reason::HoldingFire);
    ASSERT_TRUE(director.changeSquad({1}, {.fire = FireDiscipline::Free}));
    EXPECT_GT(pulls(), 0);
}

} // namespace

} // namespace sandtable::ai
