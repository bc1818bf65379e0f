#include "tests/support/fields.hpp"
#include "tests/support/support.hpp"

namespace sandtable::test {
namespace {

/// Well inside the field of view and the range, and with room to spare, since a frame is rounded.
bool inPlainView(const Terrain& terrain, const SoldierFrame& viewer, const SoldierFrame& other) {
    const Vec2 offset = other.position() - viewer.position();
    const Vec3 eye = physique.eye(viewer.body.position, viewer.body.stance);
    const Vec3 head = physique.eye(other.body.position, other.body.stance).raised(-0.05F);
    const Vec2 side = perpendicular(unit(offset)) * 0.05F;
    return other.alive() && other.team != viewer.team && length(offset) < 85 &&
           dot(unit(offset), ai::direction(viewer.body.facing)) > 0.35F &&
           !terrain.cast(eye.moved(side), head.moved(side), Medium::Solid).hit() &&
           !terrain.cast(eye.moved(-side), head.moved(-side), Medium::Solid).hit();
}

TEST(Crowd, AnEnemyInPlainViewIsSensedWithinNineTicks) {
    const LevelPtr level = levelFrom(crowdedField(100, 120, 200));
    std::vector<int> overlooked(level->spawns.size());
    int chances = 0;
    play(level, 1, 10, [&](const Frame& frame) {
        for (const ai::SoldierSnapshot& mind : frame.minds.soldiers) {
            int& ticks = overlooked[mind.id.index()];
            const bool senses = std::ranges::any_of(mind.beliefs, &ai::Belief::inView);
            const bool could = senses || std::ranges::any_of(frame.soldiers, [&](const SoldierFrame& other) {
                                   return inPlainView(level->terrain, *frame.soldier(mind.id), other);
                               });
            ticks = could && !senses ? ticks + 1 : 0;
            chances += ticks == 1 ? 1 : 0;
            ASSERT_LE(ticks, 9) << "soldier " << mind.id.value << " at tick " << frame.tick;
        }
    });
    EXPECT_GT(chances, 200);
}

TEST(Crowd, ManyHiddenEnemiesNearbyDoNotKeepADistantOneFromBeingSeen) {
    const LevelPtr level = levelFrom(R"(size: [100, 60]
obstacles: [{rect: [12, 0, 1, 27]}, {rect: [12, 26, 88, 1]}]
squads:
  - {team: blue, at: [5, 30], members: [{weapons: []}], zones: [post]}
  - {team: red, at: [85, 30], control: dummy, members: [rifleman]}
  - {team: red, at: [28, 13], control: dummy, members: [{count: 100}]}
zones: [{name: post, kind: defend, circle: [5, 30, 2]}])");
    const std::vector<Frame> frames = framesOf(level, 1, 0.3);
    const std::vector<ai::Belief>& beliefs = frames.back().mind(SoldierId{1})->beliefs;
    ASSERT_EQ(beliefs.size(), 1);
    EXPECT_EQ(beliefs[0].id, SoldierId{2});
}

TEST(Crowd, ASoldierFollowsOnlyTheNearestAndSaysSoOfTheRest) {
    std::string map = "size: [60, 20]\ntuning: {senses: {attention: 3}}\nsquads:\n  - {team: blue, at: [5, "
                      "10], members: [{weapons: []}]}\n";
    for (const int x : {50, 20, 40, 30, 25}) {
        map += "  - {team: red, control: dummy, members: [rifleman], at: [" + std::to_string(x) + ", 10]}\n";
    }
    Fight fight(levelFrom(map), {1, 9, true});
    while (!fight.over()) {
        fight.step();
    }
    std::vector<std::uint32_t> seen;
    std::vector<std::uint32_t> tooMany;
    const Frame frame = fight.frame();
    for (const SightCheck& check : frame.soldiers[0].sight) {
        (check.result == SightResult::Seen ? seen : tooMany).push_back(check.enemy.value);
        EXPECT_THAT(check.result, testing::AnyOf(SightResult::Seen, SightResult::TooMany));
    }
    EXPECT_THAT(seen, testing::ElementsAre(3, 6, 5));
    EXPECT_THAT(tooMany, testing::ElementsAre(4, 2));
}

} // namespace
} // namespace sandtable::test
