#include "engine/combat/damage.hpp"
#include "engine/combat/gunfire.hpp"
#include "engine/combat/projectiles.hpp"
#include "tests/support/support.hpp"

#include <fmt/core.h>
#include <sandtable/ai/ballistics.hpp>

namespace sandtable::test {
namespace {

constexpr float plenty = 10000;

/// A shooter at [100, 100] and the soldiers whom he is tried on, with no AI.
class Gallery {
public:
    explicit Gallery(const std::string& yaml)
        : map_(mapFrom("size: [200, 200]\n" + yaml)), terrain_(map_), field_(terrain_, map_.rules) {}

    void arm(std::string_view name, Metres height = 0) {
        const std::vector<WeaponDef>& weapons = map_.rules.weapons;
        const auto found =
            std::find_if(weapons.begin(), weapons.end(), [&](const WeaponDef& w) { return w.name == name; });
        const ai::CarriedWeapon weapon =
            found->fresh(WeaponId::fromIndex(static_cast<std::size_t>(found - weapons.begin())));
        field_.soldiers.clear();
        field_.projectiles.clear();
        place({100, 100, height}).arms = Arms({weapons, {&weapon, 1}, 1});
    }

    Combatant& place(Vec3 at, float armour = 0) {
        const SoldierId id = SoldierId::fromIndex(field_.soldiers.size());
        field_.soldiers.push_back({id,
                                   {id.value == 1 ? 1U : 2U},
                                   {at, {}, 0, ai::Stance::Stand, plenty, armour, 0, {}},
                                   longAgo,
                                   false,
                                   Arms({map_.rules.weapons, {}, 1}),
                                   {1, id.value}});
        Combatant& placed = field_.soldiers.back();
        placed.side = placed.team;
        placed.sideArmour = placed.backArmour = armour;
        return placed;
    }

    /// Fires once along a line and lets everything land. The last soldier accelerates meanwhile.
    void fire(Vec3 line, Vec2 acceleration = {}) {
        ai::Intent intent;
        intent.trigger = true;
        intent.heading = headingOf(line.xy());
        intent.pitch = pitchOf(line);
        field_.events.clear();
        field_.indexCrowd();
        useArms(field_, field_.soldiers[0], intent);
        while (!field_.projectiles.empty()) {
            ai::Body& body = field_.soldiers.back().body;
            body.position =
                body.position.moved((body.velocity + acceleration * (tickLength / 2)) * tickLength);
            body.velocity += acceleration * tickLength;
            field_.indexCrowd();
            advanceProjectiles(field_);
        }
        applyWounds(field_);
    }

    /// The health that one shot takes from a man 10 m off, aimed at a height on him.
    float damageOf(std::string_view weapon, Metres height = 1.2F, float armour = 0) {
        arm(weapon);
        place({110, 100, 0}, armour);
        fire({10, 0, height - 1.65F});
        return lost(1);
    }

    float lost(std::size_t soldier) const { return plenty - field_.soldiers[soldier].body.health; }
    const Battlefield& field() const { return field_; }

private:
    Map map_;
    Terrain terrain_;
    Battlefield field_;
};

const std::string guns = R"(weapons:
  plain: {type: instant, damage: 40}
  jacketed: {base: plain, ammo: jacketed}
  hollow: {base: plain, ammo: hollow_point}
  buck: {base: plain, ammo: buckshot}
  slug: {base: plain, ammo: slug}
)";

TEST(Gunfire, HeadTorsoAndLegsDifferAndArmourCoversTheTorso) {
    Gallery gallery(guns);
    EXPECT_EQ(gallery.damageOf("plain", 1.7F, 100), 80);
    EXPECT_EQ(gallery.damageOf("plain", 1.2F), 40);
    EXPECT_EQ(gallery.damageOf("plain", 1.2F, 100), 20);
    EXPECT_EQ(gallery.damageOf("plain", 0.4F, 100), 28);
    EXPECT_EQ(gallery.damageOf("plain", 1.9F), 0);
}

TEST(Gunfire, HollowPointsBeatFleshAndJacketedRoundsBeatArmour) {
    Gallery gallery(guns);
    EXPECT_GT(gallery.damageOf("hollow"), gallery.damageOf("jacketed"));
    EXPECT_LT(gallery.damageOf("hollow", 1.2F, 100), gallery.damageOf("jacketed", 1.2F, 100));
}

TEST(Gunfire, BuckshotScattersAndASlugDoesNot) {
    Gallery gallery(guns);
    EXPECT_EQ(gallery.damageOf("slug"), 30);
    EXPECT_THAT(gallery.damageOf("buck"), testing::AllOf(testing::Gt(4), testing::Lt(40)));
    const std::vector<Event>& events = gallery.field().events;
    EXPECT_EQ(std::count_if(events.begin(), events.end(),
                            [](const Event& e) { return e.type == EventType::Pellet; }),
              8);
}

TEST(Gunfire, OnlyJacketedRoundsPassAThinWallOrABody) {
    Gallery screened(guns + "obstacles: [{kind: thin, rect: [105, 90, 0.2, 20]}]");
    EXPECT_EQ(screened.damageOf("jacketed"), 20);
    EXPECT_EQ(screened.damageOf("hollow"), 0);
    Gallery open(guns);
    for (const auto& shot : {std::pair{"jacketed", 20}, {"hollow", 0}}) {
        open.arm(shot.first);
        for (const Metres x : {105.0F, 106.0F, 107.0F}) {
            open.place({x, 100, 0});
        }
        open.fire({6, 0, -0.45F});
        EXPECT_EQ(open.lost(2), shot.second);
        EXPECT_EQ(open.lost(3), 0);
    }
}

TEST(Gunfire, ABlowAndABeamStopAtTheirReach) {
    Gallery gallery("");
    for (const auto& c : {std::tuple{"q1_axe", 1.9F, 20},
                          {"q1_axe", 2.1F, 0},
                          {"q1_lightning_gun", 18.5F, 30},
                          {"q1_lightning_gun", 19.2F, 0}}) {
        gallery.arm(std::get<0>(c));
        gallery.place({100 + std::get<1>(c), 100, 0});
        gallery.fire({std::get<1>(c), 0, -0.4F});
        EXPECT_EQ(gallery.lost(1), std::get<2>(c)) << std::get<0>(c);
    }
}

TEST(Quake, SplashFallsByHalfAPointAUnitIsHalvedForTheShooterAndStopsAtWalls) {
    Gallery gallery("obstacles: [{rect: [95, 101, 20, 0.3]}]");
    gallery.arm("q1_rocket_launcher");
    for (const Vec3 at : {Vec3{104, 98, 0}, {108.9F, 100, 0}, {109.1F, 100, 0}, {104, 102, 0}}) {
        gallery.place(at);
    }
    gallery.fire({4, 0, -1.65F});
    EXPECT_NEAR(gallery.lost(0), (120 - 4 * 32 / 2.0) / 2, 0.5);
    EXPECT_NEAR(gallery.lost(1), 120 - 2 * 32 / 2.0, 0.5);
    EXPECT_NEAR(gallery.lost(2), 120 - 4.9 * 32 / 2, 0.5);
    EXPECT_EQ(gallery.lost(3), 0);
    EXPECT_EQ(gallery.lost(4), 0);
}

TEST(Quake, TheWeaponsHaveTheGamesFigures) {
    Gallery gallery("");
    EXPECT_EQ(gallery.damageOf("q1_nailgun"), 9);
    EXPECT_EQ(gallery.damageOf("q1_super_nailgun"), 18);
    EXPECT_THAT(gallery.damageOf("q1_rocket_launcher"), testing::AllOf(testing::Ge(100), testing::Le(120)));
    for (const auto& gun : {std::pair{"q1_shotgun", 6 * 4}, {"q1_super_shotgun", 14 * 4}}) {
        gallery.arm(gun.first);
        gallery.place({101, 100, 0});
        gallery.fire({1, 0, -0.4F});
        EXPECT_EQ(gallery.lost(1), gun.second);
    }
}

TEST(Quake, TheLauncherThrowsSixHundredForwardAndTwoHundredUp) {
    Gallery gallery("weapons: {q1_grenade_launcher: {bounce: 0}}");
    gallery.arm("q1_grenade_launcher");
    gallery.fire({1, 0, 0});
    const double flight = (200 + std::sqrt(200 * 200 + 2 * 800 * 1.65 * 32)) / 800;
    EXPECT_NEAR(gallery.field().events.back().from.x - 100, 600 * flight / 32, 0.05);
}

TEST(Quake, TheLightningGunSpendsAllItsCellsInWater) {
    Gallery gallery("obstacles: [{kind: water, circle: [100, 100, 3]}]");
    EXPECT_NEAR(gallery.damageOf("q1_lightning_gun"), 50 * 35 - 10 * 32 / 2.0, 1);
    EXPECT_NEAR(gallery.lost(0), 50 * 35 / 2.0, 1);
    EXPECT_EQ(gallery.field().soldiers[0].arms.inventory().carried()[0].ammo[0].total(), 0);
}

TEST(Gunfire, APlatformsSideIsAWallAndItsTopSeesOverLowCover) {
    Gallery gallery(guns + "obstacles: [{kind: platform, rect: [99, 95, 2, 10], height: 4}, {kind: low, "
                           "rect: [108, 95, 0.5, 10]}, {kind: platform, rect: [99, 106, 2, 2]}]");
    for (const Metres height : {4.0F, 0.0F}) {
        gallery.arm("plain", height);
        gallery.place({110, 100, 0}).body.stance = ai::Stance::Crouch;
        gallery.fire({10, 0, 0.6F - height - 1.65F});
        EXPECT_EQ(gallery.lost(1), height > 0 ? 40 : 0);
    }
}

struct Solver {
    const char* name;
    ai::Lead lead;
    float gravity;
    float acceleration;
    std::size_t arc; ///< 0 is the low one.
};

class Solvers : public testing::TestWithParam<Solver> {};

TEST_P(Solvers, EveryAnswerHitsWhenTheEngineFliesIt) {
    const Solver solver = GetParam();
    Gallery gallery(fmt::format(
        "weapons: {{dart: {{type: projectile, speed: 22, gravity: {}, fuse: 6, usage: {{direct: 1}}}}}}",
        solver.gravity));
    const ai::Projectile dart{22, solver.gravity, 6};
    ai::Random random(1, 0);
    const auto planar = [&](float least, float most) {
        const Vec2 way = ai::direction(random.between(0, 360));
        return way * random.between(least, most);
    };
    int hits = 0;
    int asked = 0;
    for (int flown = 0; flown < 10'000; ++asked) {
        gallery.arm("dart", random.between(0, 6));
        const Vec3 feet{Vec2{100, 100} + planar(3, 42), random.between(0, 6)};
        const Vec2 velocity = planar(0, 6);
        const Vec2 acceleration = planar(0, solver.acceleration);
        gallery.place(feet).body.velocity = velocity;
        const ai::Motion motion{
            feet.raised(1) - gallery.field().soldiers[0].eye(), {velocity, 0}, {acceleration, 0}};
        const ai::FixedList<ai::Intercept, 4> arcs = intercepts(motion, dart);
        const std::optional<ai::Intercept> answer =
            solver.arc == 0 ? intercept(motion, dart, solver.lead)
                            : (arcs.size() > 1 ? std::optional(arcs[1]) : std::nullopt);
        if (answer) {
            gallery.fire(answer->velocity, acceleration);
            hits += gallery.lost(1) > 0 ? 1 : 0;
            ++flown;
        }
    }
    EXPECT_EQ(hits, 10'000);
    EXPECT_LT(asked, 12'000);
}

INSTANTIATE_TEST_SUITE_P(Flown, Solvers,
                         testing::Values(Solver{"iteration", ai::Lead::Iteration, 0, 1, 0},
                                         Solver{"first_order", ai::Lead::FirstOrder, 0, 0, 0},
                                         Solver{"second_order", ai::Lead::SecondOrder, 0, 1.5F, 0},
                                         Solver{"low_arc", ai::Lead::SecondOrder, 9.81F, 1, 0},
                                         Solver{"high_arc", ai::Lead::SecondOrder, 9.81F, 1, 1}),
                         [](const testing::TestParamInfo<Solver>& solver) { return solver.param.name; });

} // namespace
} // namespace sandtable::test
