// Each fight here is acted out frame by frame, so that a better AI cannot take a blunder away from its test.

#include "engine/blunders/finder.hpp"

#include "tests/support/support.hpp"

namespace sandtable::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

constexpr SoldierId pointMan{1};
constexpr SoldierId wingMan{2};
constexpr SoldierId foe{5};

/// Four of blue in a column at x 10, 8 m apart from y 10, and one of red at [50, 10].
class Play {
public:
    explicit Play(const std::string& more = "", const std::vector<std::string>& overrides = {})
        : level_(levelFrom(R"(size: [100, 60]
squads:
  - {team: blue, members: [{at: [10, 10]}, {at: [10, 18]}, {at: [10, 26]}, {at: [10, 34]}]}
  - {team: red, at: [50, 10], members: [rifleman]}
)" + more,
                           overrides)),
          finder_(*level_), frame_(Fight(level_, {}).frame()) {
        setState(ai::SquadState::Hold);
        frame_.minds.squads[1].state = ai::SquadState::Hold;
    }

    ai::Body& body(SoldierId id) { return frame_.soldiers[id.index()].body; }
    ai::SoldierSnapshot& mind(SoldierId id) { return frame_.minds.soldiers[id.index()]; }
    void setState(ai::SquadState state) { frame_.minds.squads[0].state = state; }
    void walk(SoldierId id, Vec2 velocity) {
        body(id).position = body(id).position.moved(velocity * tickLength);
    }

    /// A round at a point, three times a second, which stops at whatever is in the way.
    void fire(SoldierId id, Vec2 at) {
        if (frame_.tick % 10 == 0) {
            const Vec3 eye = physique.eye(body(id).position, ai::Stance::Stand);
            const Vec3 mark{at, 0.9F};
            frame_.events.push_back(
                {EventType::Shot, id, frame_.soldiers[id.index()].arms.hand, eye,
                 mix(eye, mark, level_->terrain.cast(eye, mark, Medium::Solid).fraction)});
        }
    }

    void hit(SoldierId by, SoldierId victim, float damage) {
        body(victim).health -= damage;
        frame_.events.push_back({EventType::Hit, by, {}, body(victim).position, {}, victim, damage});
    }

    /// `act` is called for each tick, with the seconds since this began.
    Play& run(double seconds, const std::function<void(double)>& act = {}) {
        for (Tick tick = 0; tick < tickAt(seconds); ++tick) {
            ++frame_.tick;
            if (act) {
                act(secondsAt(tick));
            }
            finder_.watch(frame_);
            frame_.events.clear();
        }
        return *this;
    }

    std::vector<Blunder> found(BlunderKind kind) const {
        std::vector<Blunder> all = finder_.finish();
        std::erase_if(all, [&](const Blunder& blunder) { return blunder.kind != kind; });
        return all;
    }

    const BlunderFinder& finder() const { return finder_; }

private:
    LevelPtr level_;
    BlunderFinder finder_;
    Frame frame_;
};

MATCHER_P(IsOf, soldier, "") {
    return arg.soldier == soldier;
}

TEST(Blunders, WallFireIsOneFindingHoweverLongItGoesOn) {
    Play play("obstacles: [{rect: [48, 0, 1, 60]}]");
    const std::vector<Blunder> found = play.run(30,
                                                [&](double) {
                                                    play.fire(pointMan, {50, 10});
                                                })
                                           .found(BlunderKind::WallFire);
    ASSERT_THAT(found, ElementsAre(IsOf(pointMan)));
    EXPECT_EQ(describe(found[0]),
              "Soldier 1 fires 90 rounds in 30 s toward soldier 5, whom they cannot reach.");
    EXPECT_LT(found[0].tick, 15);
}

TEST(Blunders, FireOnCoverThatAManCanFireFromIsNoWallFire) {
    for (const std::string cover : {"{kind: low, rect: [48, 0, 1, 60]}", "{rect: [48, 9.3, 1, 20]}",
                                    "{kind: thin, rect: [48, 0, 0.2, 60]}"}) {
        Play play("weapons: {rifle: {ammo: jacketed}}\nobstacles: [" + cover + "]");
        play.body(foe).stance = ai::Stance::Crouch;
        EXPECT_THAT(play.run(30,
                             [&](double) {
                                 play.fire(pointMan, {50, 10});
                             })
                        .found(BlunderKind::WallFire),
                    IsEmpty())
            << cover;
    }
}

TEST(Blunders, FireAtNobodyIsWallFireUnlessItIsSuppressionOrBrief) {
    for (const auto& [action, seconds, count] :
         {std::tuple{ai::Action::Fire, 20, 1}, {ai::Action::Suppress, 20, 0}, {ai::Action::Fire, 5, 0}}) {
        Play play;
        play.mind(pointMan).action = action;
        EXPECT_EQ(play.run(seconds,
                           [&](double) {
                               play.fire(pointMan, {50, 50});
                           })
                      .found(BlunderKind::WallFire)
                      .size(),
                  count);
    }
}

TEST(Blunders, HeIsIdleUnderFireUnlessHeMovesAnswersOrHasCover) {
    const auto idlers = [](const std::string& map, const std::function<void(Play&)>& response) {
        Play play(map);
        return play
            .run(8,
                 [&](double) {
                     play.fire(foe, play.body(pointMan).position.xy());
                     response(play);
                 })
            .found(BlunderKind::IdleUnderFire);
    };
    EXPECT_THAT(idlers("", [](Play&) {}), ElementsAre(IsOf(pointMan)));
    EXPECT_THAT(idlers("", [](Play& play) { play.walk(pointMan, {0, -0.6F}); }), IsEmpty());
    EXPECT_THAT(idlers("", [](Play& play) { play.fire(pointMan, {50, 10}); }), IsEmpty());
    EXPECT_THAT(idlers("obstacles: [{kind: low, rect: [10.6, 8, 0.5, 4]}]", [](Play&) {}), IsEmpty());
}

TEST(Blunders, ADummyAndAnAmbusherWhomNobodyFiresOnAreNotIdle) {
    Play dummies("", {"squads.1.control=dummy"});
    EXPECT_THAT(dummies.run(60,
                            [&](double) {
                                dummies.fire(foe, {10, 10});
                            })
                    .found(BlunderKind::IdleUnderFire),
                IsEmpty());
    Play ambush;
    EXPECT_THAT(ambush.run(120,
                           [&](double t) {
                               ambush.walk(foe, {t < 12 ? -3.0F : 0, 0});
                           })
                    .finder()
                    .found(),
                IsEmpty());
}

TEST(Blunders, ASquadStallsUnlessItAdvancesHurtsTheEnemyOrHoldsItsPost) {
    const auto stalls = [](const std::vector<std::string>& orders,
                           const std::function<void(Play&, double)>& act) {
        Play play("zones: [{name: post, kind: defend, rect: [5, 5, 10, 35]}]", orders);
        play.setState(ai::SquadState::Combat);
        return play.run(90, [&](double t) { act(play, t); }).found(BlunderKind::Stall);
    };
    const std::vector<std::string> attack{"squads.1.goal=[90, 10]"};
    const std::vector<Blunder> found = stalls(attack, [](Play&, double) {});
    ASSERT_EQ(found.size(), 1);
    EXPECT_THAT(describe(found[0]), HasSubstr("no nearer to their goal, 80 m off"));
    EXPECT_EQ(stalls({}, [](Play&, double) {}).size(), 1) << "a fight that goes nowhere";
    EXPECT_THAT(stalls(attack, [](Play& play, double) { play.walk(pointMan, {0.3F, 0}); }), IsEmpty());
    EXPECT_THAT(stalls(attack, [](Play& play,
                                  double t) { tickAt(t) % 300 == 0 ? play.hit(pointMan, foe, 20) : void(); }),
                IsEmpty());
    EXPECT_THAT(stalls({"squads.1.zones=[post]"}, [](Play&, double) {}), IsEmpty());
}

TEST(Blunders, HeIsStuckIfHeTriesToMoveAndGetsNowhere) {
    for (const auto& [action, speed, count] :
         {std::tuple{ai::Action::Move, 0.0F, 1}, {ai::Action::Move, 0.3F, 0}, {ai::Action::Queue, 0.0F, 0}}) {
        Play play;
        play.mind(wingMan).action = action;
        const Vec2 velocity{speed, 0};
        EXPECT_EQ(
            play.run(15, [&](double) { play.walk(wingMan, velocity); }).found(BlunderKind::Stuck).size(),
            count);
    }
}

TEST(Blunders, HeDithersBetweenTwoPlacesButNotByLeaningOutOrZigzagging) {
    const auto dithers = [](Vec2 out, Vec2 back) {
        Play play;
        return play
            .run(24, [&](double t) { play.walk(pointMan, static_cast<int>(t / 2) % 2 == 0 ? out : back); })
            .found(BlunderKind::Dither);
    };
    const std::vector<Blunder> found = dithers({3, 0}, {-3, 0});
    ASSERT_EQ(found.size(), 1);
    EXPECT_THAT(describe(found[0]), HasSubstr("between two places 11 times"));
    EXPECT_THAT(dithers({0.7F, 0}, {-0.7F, 0}), IsEmpty());
    EXPECT_THAT(dithers({2, 3}, {2, -3}), IsEmpty());
}

TEST(Blunders, HeDithersBetweenWeaponsUnlessHeUsesThem) {
    for (const bool fires : {false, true}) {
        Play play;
        play.run(12, [&](double t) {
            play.body(pointMan).weapon = WeaponId::fromIndex(static_cast<std::size_t>(t / 1.5) % 2);
            fires ? play.fire(pointMan, {50, 10}) : void();
        });
        EXPECT_EQ(play.found(BlunderKind::Dither).size(), fires ? 0 : 1);
    }
}

TEST(Blunders, HeDithersBetweenTargetsIfHeSwingsAtEachBurst) {
    for (const double dwell : {0.67, 3.0}) {
        Play play("  - {team: red, control: dummy, at: [40, 40], members: [rifleman]}");
        play.run(12, [&](double t) {
            play.fire(pointMan, static_cast<int>(t / dwell) % 2 == 0 ? Vec2{50, 10} : Vec2{40, 40});
        });
        EXPECT_EQ(play.found(BlunderKind::Dither).size(), dwell < 1 ? 1 : 0);
    }
}

TEST(Blunders, CoverAtHisBackIsTheWrongSideUnlessItShieldsHimFromAnother) {
    const auto wrong = [](const std::string& more, bool crossfire) {
        Play play(more);
        play.mind(pointMan).cover = {1};
        return play
            .run(10,
                 [&](double) {
                     play.fire(foe, {10, 10});
                     crossfire ? play.fire({6}, {10, 10}) : void();
                 })
            .found(BlunderKind::WrongSide);
    };
    const std::string behind = "obstacles: [{kind: low, rect: [8.8, 8, 0.6, 4]}]";
    EXPECT_THAT(wrong(behind, false), ElementsAre(IsOf(pointMan)));
    EXPECT_THAT(wrong("obstacles: [{kind: low, rect: [10.6, 8, 0.6, 4]}]", false), IsEmpty());
    EXPECT_THAT(wrong("  - {team: red, at: [1, 10], members: [rifleman]}\n" + behind, true), IsEmpty());
}

TEST(Blunders, ABurstIntoAFriendIsOneFindingAndAHitOnAnEnemyOrHimselfIsNone) {
    Play play;
    play.run(1, [&](double t) { tickAt(t) % 10 == 0 ? play.hit(pointMan, wingMan, 10) : void(); });
    play.hit(wingMan, foe, 30);
    play.hit(wingMan, wingMan, 10);
    play.run(10);
    play.hit(foe, wingMan, 10);
    play.run(1).hit({3}, {4}, 100);
    const std::vector<Blunder> found = play.run(1).found(BlunderKind::FriendlyFire);
    ASSERT_EQ(found.size(), 2);
    EXPECT_EQ(describe(found[0]), "Soldier 3 kills a friend, soldier 4.") << "the worst is first";
    EXPECT_EQ(describe(found[1]), "Soldier 1 does 30 damage to a friend, soldier 2.");
}

TEST(Blunders, ARunAtTheEnemyIsTheWrongWayOnlyForOneWhoMeansToGetAway) {
    const auto wrong = [](ai::SquadState state, Vec2 velocity) {
        Play play;
        play.setState(state);
        return play
            .run(4,
                 [&](double) {
                     play.fire(foe, {10, 18});
                     play.walk(wingMan, velocity);
                 })
            .found(BlunderKind::WrongWay);
    };
    EXPECT_THAT(wrong(ai::SquadState::Retreat, {4, 0}), ElementsAre(IsOf(wingMan)));
    EXPECT_THAT(wrong(ai::SquadState::Press, {4, 0}), IsEmpty());
    EXPECT_THAT(wrong(ai::SquadState::Retreat, {0, 4}), IsEmpty());
    EXPECT_THAT(wrong(ai::SquadState::Retreat, {1, 0}), IsEmpty()) << "a few steps to cover";
}

TEST(Blunders, ABunchIsOneFindingAndOnlyInContact) {
    const auto bunches = [](Metres apart, bool contact, double seconds) {
        Play play;
        for (std::uint32_t id = 1; id <= 4; ++id) {
            play.body({id}).position = {10, 10 + apart * static_cast<float>(id), 0};
        }
        return play.run(seconds,
                        [&](double) {
                            contact ? play.fire(foe, {10, 12}) : void();
                        })
            .found(BlunderKind::Bunching);
    };
    const std::vector<Blunder> found = bunches(0.9F, true, 30);
    ASSERT_EQ(found.size(), 1);
    EXPECT_EQ(found[0].count, 4);
    EXPECT_THAT(bunches(0.9F, false, 30), IsEmpty());
    EXPECT_THAT(bunches(0.9F, true, 5), IsEmpty());
    EXPECT_THAT(bunches(3.5F, true, 30), IsEmpty());
}

TEST(Blunders, SoldierMinutesCountTheLiving) {
    Play play;
    play.run(30).body(pointMan).health = 0;
    EXPECT_NEAR(play.run(30).finder().soldierMinutes({1}), 4 * 0.5 + 3 * 0.5, 1e-6);
}

} // namespace
} // namespace sandtable::test
