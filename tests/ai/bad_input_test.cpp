#include "host.hpp"

#include <sandtable/ai/ballistics.hpp>

#include <random>

namespace sandtable::ai {
namespace {

TEST(BadInput, AnUnsoundSetupIsNamedByEveryCall) {
    using Case = std::pair<const char*, void (*)(ai::Setup&)>;
    for (const Case& each :
         {Case{"'aim.base' must be from 0 to 20", [](ai::Setup& s) { s.tuning.aimBase = notANumber; }},
          Case{"physique", [](ai::Setup& s) { s.physique.radius = 0; }},
          Case{"zone 1",
               [](ai::Setup& s) {
                   s.zones.push_back({.outline = {{0, 0}, {1, 1}}});
               }},
          Case{"kill zone",
               [](ai::Setup& s) {
                   s.zones.push_back({ZoneKind::Fortification, {{0, 0}, {1, 1}, {0, 1}}});
               }},
          Case{"weapon 2: it needs a mode", [](ai::Setup& s) { s.weapons[1].modes.clear(); }},
          Case{"a feed that it does not have", [](ai::Setup& s) { s.weapons[0].modes[0].feed = 1; }},
          Case{"'refire'", [](ai::Setup& s) { s.weapons[0].modes[0].refire = 0; }}}) {
        Plain world;
        ai::Setup setup;
        each.second(setup);
        Director director(world, setup);
        EXPECT_THAT(director.health().error, HasSubstr(each.first));
        EXPECT_THAT(director.addSquad({.id = {1}, .team = {1}}).error, HasSubstr(each.first));
        EXPECT_THAT(director.step(0.1F, {}, {}).error, HasSubstr(each.first));
    }
}

TEST_F(Host, EachBadCallSaysWhatIsWrongAndChangesNothing) {
    enlist();
    const Vec3 nowhere{notANumber, 0, 0};
    Tuning wild;
    wild.laneWidth = -1;
    using Case = std::pair<Status, const char*>;
    for (const Case& each :
         {Case{director.addSquad({.id = {1}, .team = {1}}), "squad 1: its id is taken; 2 is free"},
          Case{director.addSquad({.id = {2}}), "team"},
          Case{director.addSquad({.id = {2}, .team = {1}, .zones = {{9}}}), "Setup::zones"},
          Case{director.addSquad({.id = {2}, .team = {1}, .goal = nowhere}), "not finite"},
          Case{director.addSoldier({.id = {1}, .squad = {1}}), "soldier 1: his id is taken"},
          Case{director.addSoldier({.id = {3}, .squad = {7}}), "squad 7: there is no such squad"},
          Case{director.addSoldier({.id = {3}, .squad = {1}, .skill = 2}), "'skill' must be from 0 to 1"},
          Case{director.removeSoldier({5}, Departure::Killed), "no such soldier"},
          Case{director.displace({1}, nowhere), "not finite"},
          Case{director.order({1}, nowhere), "not finite"}, Case{director.hold({1}, {}), "Setup::zones"},
          Case{director.setTuning(wild), "frontline.lane_width"},
          Case{director.setWeapons({}), "as many weapons"}, Case{director.startCapture({}, {}), "sink"},
          Case{director.step(-1, senses, intents), "'dt'"},
          Case{director.step(notANumber, senses, intents), "'dt'"},
          Case{director.step(dt, senses, std::span(intents).first(1)), "room for the results of only 1"}}) {
        EXPECT_THAT(each.first.error, HasSubstr(each.second));
    }
    EXPECT_EQ(director.nextSquadId(), SquadId{2});
    run(1);
    EXPECT_TRUE(latest);
    EXPECT_EQ(director.snapshot().soldiers.size(), 2);
}

TEST_F(Host, ASoldierWithUnsoundSensesStandsWhileTheOtherGoesOn) {
    enlist(Vec3{160, 100, 0});
    senses[0].body.facing = senses[1].body.facing = 135;
    run(1);
    static const Sighting comrade{.id = {1}, .team = {1}};
    static const Sound unlabelled{.id = {1}};
    static const CarriedWeapon unknown{{7}};
    using Case = std::pair<const char*, void (*)(Senses&)>;
    for (const Case& each : {Case{"soldier 2: his body", [](Senses& s) { s.body.velocity.x = notANumber; }},
                             Case{"own team",
                                  [](Senses& s) {
                                      s.sightings = {&comrade, 1};
                                  }},
                             Case{"own team",
                                  [](Senses& s) {
                                      s.sounds = {&unlabelled, 1};
                                  }},
                             Case{"no such mode", [](Senses& s) { s.mode = {2}; }},
                             Case{"Setup::weapons",
                                  [](Senses& s) {
                                      s.weapons = {&unknown, 1};
                                  }},
                             Case{"soldier 1: he is given twice", [](Senses& s) { s.id = {1}; }}}) {
        std::array spoilt = senses;
        each.second(spoilt[1]);
        EXPECT_THAT(director.step(dt, spoilt, intents).error, HasSubstr(each.first));
        EXPECT_NE(intents[0].move, Vec2{});
        EXPECT_EQ(intents[1], Intent{.heading = 135});
    }
}

TEST_F(Host, ACallbackCannotPullASoldierOutFromUnderAStep) {
    struct Meddler final : DecisionSink {
        Director* director = nullptr;
        Status status;
        void record(const Decision& /*decision*/) override {
            status = director->removeSoldier({1}, Departure::Killed);
        }
    } sink;
    sink.director = &director;
    enlist(Vec3{60, 100, 0});
    for (int i = 0; i < 10; ++i) {
        EXPECT_TRUE(director.step(dt, senses, intents, &sink));
    }
    EXPECT_THAT(sink.status.error, HasSubstr("inside a step"));
    EXPECT_EQ(director.snapshot().soldiers.size(), 2);
}

/// Now and then replaces a number with one that is absurd, or merely extreme.
class Gremlin {
public:
    explicit Gremlin(unsigned seed) : dice_(seed) {}

    unsigned below(unsigned limit) { return static_cast<unsigned>(dice_() % limit); }
    float operator()(float sound, unsigned oneIn = 150) {
        constexpr std::array odd{
            notANumber, std::numeric_limits<float>::infinity(), -3e38F, 1e30F, 9e6F, -9e6F, 1e-40F, 0.0F,
            -1.0F};
        return below(oneIn) == 0 ? odd[below(odd.size())] : sound;
    }
    Vec3 operator()(Vec3 v) { return {(*this)(v.x), (*this)(v.y), (*this)(v.z)}; }

private:
    std::mt19937 dice_;
};

class HauntedWorld final : public Plain {
public:
    explicit HauntedWorld(Gremlin& gremlin) : spoil_(gremlin) {}

    Box bounds() const override { return {{spoil_(0, 9), 0}, {spoil_(200, 9), 200}}; }
    float clearFraction(Vec3 /*from*/, Vec3 /*to*/, LineKind /*kind*/) const override { return spoil_(1); }
    std::optional<Vec3> nearestGround(Vec3 point, Metres /*radius*/) const override { return spoil_(point); }
    RouteStatus route(Vec3 from, Vec3 to, std::vector<Vec3>& corners) override {
        corners = {spoil_(from), spoil_(to)};
        corners.resize(spoil_.below(10) == 0 ? spoil_.below(2) : 2);
        return static_cast<RouteStatus>(spoil_.below(10) == 0 ? spoil_.below(5) : 0);
    }
    void coverNear(Vec3 point, Metres /*radius*/, std::vector<CoverSlot>& slots) const override {
        slots = {{{spoil_.below(9)}, CoverKind::Low, spoil_(point), spoil_(point), {spoil_(1), 0}}};
    }

private:
    Gremlin& spoil_;
};

/// Returns how many steps were reported as faulty.
int fightHaunted(unsigned seed) {
    Gremlin spoil(seed);
    HauntedWorld world(spoil);
    Director director(world, {.seed = seed});
    const auto weapons = stockRulebook().weapons;
    std::array<Sighting, 6> men;
    std::array<std::array<CarriedWeapon, 2>, 6> kit;
    for (std::uint32_t i = 0; i < men.size(); ++i) {
        const std::uint32_t side = 1 + i / 3;
        kit[i] = {issue(weapons, {1 + spoil.below(static_cast<unsigned>(weapons.size()))}),
                  issue(weapons, weaponNamed(weapons, "frag"))};
        men[i] = {{0xFFFFFFF0 + i},
                  {side},
                  {.position = {30 * static_cast<float>(side), 5 * static_cast<float>(i % 3), 0},
                   .weapon = kit[i][0].id}};
        EXPECT_TRUE(i % 3 > 0 || director.addSquad({.id = {side}, .team = {side}}));
        EXPECT_TRUE(director.addSoldier({.id = men[i].id, .squad = {side}}));
    }
    EXPECT_TRUE(director.startCapture([](std::string_view /*bytes*/) { return true; }, {}));
    int faults = 0;
    for (int step = 0; step < 300; ++step) {
        std::array seen = men;
        std::array<Senses, 6> senses;
        const Hazard hazard{spoil(men[0].body.position), spoil(3)};
        for (std::size_t i = 0; i < men.size(); ++i) {
            Body& body = seen[i].body;
            body = {spoil(body.position),
                    {spoil(0), spoil(0)},
                    spoil(0),
                    Stance::Stand,
                    spoil(100),
                    spoil(0),
                    spoil(0),
                    body.weapon};
            seen[i].visibility = spoil(1);
            senses[i] = {.id = men[i].id,
                         .body = body,
                         .weapons = kit[i],
                         .mode = {spoil.below(40) == 0 ? spoil.below(9) : 0},
                         .recoil = spoil(0),
                         .damage = spoil(0),
                         .sightings = std::span(seen).subspan(i < 3 ? 3 : 0, 3),
                         .hazards = {&hazard, step % 50 < 5 ? 1U : 0U}};
        }
        std::array<Intent, 6> intents;
        faults += director.step(spoil(0.1F), senses, intents) ? 0 : 1;
        for (std::size_t i = 0; i < men.size(); ++i) {
            const Intent& intent = intents[i];
            EXPECT_TRUE(length(intent.move) < 1.001F &&
                        std::isfinite(intent.heading + intent.pitch + intent.power))
                << "seed " << seed << ", step " << step;
            men[i].body.position = men[i].body.position.moved(intent.move * 0.3F);
            men[i].body.weapon = intent.weapon ? intent.weapon : men[i].body.weapon;
        }
    }
    return faults;
}

TEST(BadInput, NoNumberFromAHostOrItsWorldSpoilsAnIntent) {
    for (unsigned seed = 0; seed < 60 && !HasFailure(); ++seed) {
        EXPECT_GT(fightHaunted(seed), 0);
    }
}

TEST(BadInput, ThePartsAloneGiveNoAnswerToNonsense) {
    const std::array<Vec2, 1> one{Vec2{1, 1}};
    EXPECT_FALSE(computeFrontline({}, one, {}));
    EXPECT_FALSE(computeFrontline(one, std::array{Vec2{notANumber, 0}}, {}));
    for (const Lead method : {Lead::Iteration, Lead::FirstOrder, Lead::SecondOrder}) {
        EXPECT_FALSE(intercept({{notANumber, 0, 0}}, {10}, method));
        EXPECT_FALSE(intercept({{10, 0, 0}}, {0}, method));
        EXPECT_FALSE(intercept({{10, 0, 0}}, {10, notANumber}, method));
    }
    EXPECT_FALSE(speedForArc(notANumber, 0, 45, 9.81F));
    std::vector<WeaponRating> ratings;
    const CarriedWeapon unknown{{3}};
    rateWeapons({.carried = {&unknown, 1}}, nullptr, ratings);
    EXPECT_EQ(bestOf(ratings), nullptr);
    ratings = {{.score = notANumber}, {.score = 0.1F}};
    EXPECT_EQ(bestOf(ratings), &ratings[1]);
    const std::vector<WeaponFacts> stock = stockRulebook().weapons;
    const CarriedWeapon rifle = issue(stock, weaponNamed(stock, "rifle"));
    EXPECT_EQ(weaponFitness(stock[rifle.id.index()], rifle, {1}, {.distance = notANumber}).score, 0);
    EXPECT_FALSE(computeFrontline(one, std::array{Vec2{30, 1}}, {.enemyPadding = -4}));
    const Fighter ghost{notANumber};
    EXPECT_EQ(weighOdds({.enemies = {&ghost, 1}}, {}).value, 1);
}

} // namespace
} // namespace sandtable::ai
