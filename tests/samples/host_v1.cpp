// A game written against release 1.0. It is frozen: every later release must build it and run it as it is.

#include <sandtable/ai/commander.hpp>
#include <sandtable/ai/director.hpp>

#include <fstream>
#include <iostream>

using namespace sandtable::ai;

struct Field : World {
    Box bounds() const override { return {{-50, -50}, {50, 50}}; }
    float clearFraction(Vec3, Vec3, LineKind) const override { return 1; } // your raycast
    bool walkable(Vec3, Vec3) const override { return true; }              // your navmesh
    std::optional<Vec3> nearestGround(Vec3 at, Metres) const override { return Vec3{at.xy(), 0}; }
    RouteStatus route(Vec3 from, Vec3 to, std::vector<Vec3>& corners) override {
        corners = {from, to}; // or Pending, to answer later
        return RouteStatus::Complete;
    }
    void coverNear(Vec3 at, Metres radius, std::vector<CoverSlot>& found) const override {
        std::copy_if(cover.begin(), cover.end(), std::back_inserter(found),
                     [&](const CoverSlot& slot) { return groundDistance(slot.hide, at) <= radius; });
    }
    std::vector<CoverSlot> cover;
};

void check(const Status& status) {
    if (!status) {
        std::cerr << status.error << '\n';
    }
}

int main() {
    Field field;
    const std::vector<Outline> walls{{.corners = {{5, -3}, {6, -3}, {6, 3}, {5, 3}}, .height = 1.1F}};
    check(generateCover(walls, field.bounds(), field.cover));

    const Setup setup; // the default tuning, and the stock weapons
    Director director(field, setup);
    check(director.addSquad({.id = {1}, .team = {1}, .goal = Vec3{40, 0, 0}}));
    check(director.addSoldier({.id = {1}, .squad = {1}}));

    std::ofstream file("first.capture", std::ios::binary);
    check(director.startCapture([&](std::string_view bytes) { return bool(file << bytes); },
                                {.obstacles = walls}));

    const CarriedWeapon rifle = issue(setup.weapons, weaponNamed(setup.weapons, "rifle"));
    const Sighting enemy{.id = {2}, .team = {2}, .body = {.position = {35, 0, 0}, .weapon = rifle.id}};
    Senses senses{.id = {1}, .body = {.weapon = rifle.id}, .weapons = {&rifle, 1}, .sightings = {&enemy, 1}};
    Intent intent;
    for (int frame = 0; frame < 600 && !intent.trigger; ++frame) {
        check(director.step(1 / 60.0F, {&senses, 1}, {&intent, 1}));
        senses.body.position = senses.body.position.moved(intent.move * (4 / 60.0F));
        senses.body.facing = intent.heading;
        senses.body.stance = intent.stance;
        senses.mode = intent.mode ? intent.mode : senses.mode;
    }
    check(director.stopCapture());
    return intent.trigger ? 0 : 1;
}

Setup setupFrom(std::string_view rulebookText) {
    Rulebook rules = stockRulebook();
    check(readRulebook(rulebookText, rules));
    check(rules.tuning.set("aim.base", 2.5F));
    return {.tuning = rules.tuning, .weapons = rules.weapons};
}

struct Medic : CustomRole {
    std::string_view name() const override { return "medic"; }
    std::optional<Post> post(const RoleInput& input) override {
        for (const Squadmate& mate : input.squad) {
            if (mate.body.health < 40) {
                return Post{.place = mate.body.position, .reach = 2};
            }
        }
        return std::nullopt; // he fights with his squad
    }
};

struct Quiet : WeaponSelector {
    bool score(const SelectorInput& input, std::span<WeaponRating> ratings) override {
        for (WeaponRating& rating : ratings) {
            const ModeFacts& mode = input.catalogue[rating.option.weapon.index()].mode(rating.option.mode);
            rating.score /= 1 + mode.loudness / 50;
        }
        return true;
    }
    SwitchRules switchRules() const override { return {}; }
};

std::optional<Vec3> whereTo(Commander& commander, Seconds dt, Body body, Vec3 enemy) {
    const Belief belief{.id = {2}, .position = enemy, .inView = true};
    const Report report{.id = {1}, .body = body, .beliefs = {&belief, 1}, .hasShot = true};
    MoveOrder order;
    check(commander.step(dt, {&report, 1}, {&order, 1}));
    return order.spot ? std::optional(order.spot->hide) : std::nullopt;
}
