// Has four soldiers meet enemies who later hide, and one of them hit on his way. Prints what they make of it.
#include "../ai/plain.hpp"

#include <sandtable/ai/director.hpp>

#include <iostream>
#include <set>

namespace {

using namespace sandtable::ai;

void noteRunning(const Snapshot& snapshot, std::set<std::string>& lines) {
    const SoldierSnapshot& last = snapshot.soldiers.back();
    for (std::size_t row = 0; row < snapshot.actions.size(); ++row) {
        if (last.actions[row].state == ActionState::Running) {
            lines.insert(snapshot.actions[row].name + ": " + last.actions[row].words);
        }
    }
    lines.insert("not moving: " + std::string(describe(last.notMoving)));
    for (const ManoeuvreReport& report : snapshot.squads[0].manoeuvres) {
        if (report.state == ManoeuvreState::Running) {
            lines.insert(report.name + ": " + report.words);
        }
    }
}

} // namespace

int main() {
    Plain plain;
    Director director(plain, plainSetup());
    bool sound =
        bool(director.addSquad({.id = {1}, .team = {1}, .manoeuvres = {{"flank", 0}, {"press", 0}}}));
    const CarriedWeapon rifle{{1}, {Ammo{30, 150}}};
    std::array<Senses, 4> senses;
    std::array<Sighting, 4> enemies;
    for (std::uint32_t i = 0; i < senses.size(); ++i) {
        const float y = 94 + 4 * static_cast<float>(i);
        sound = sound && director.addSoldier({{i + 1}, {1}});
        enemies[i] = {{i + 11}, {2}, {.position = {80, y, 0}, .weapon = {1}}, 1};
        senses[i] = {.id = {i + 1}, .body = {.position = {50, y, 0}, .weapon = {1}}, .weapons = {&rifle, 1}};
    }
    std::array<Intent, 4> intents;
    std::set<std::string> lines;
    int guarding = 0;
    for (int step = 0; step < 400 && guarding < 200; ++step) {
        guarding += lines.contains("rear_guard: watching the rear") ? 1 : 0;
        senses[0].sightings = guarding < 70 ? std::span(enemies) : std::span<Sighting>();
        senses[3].damage = guarding == 8 ? 1 : 0;
        sound = sound && director.step(0.1F, senses, intents);
        for (std::size_t i = 0; i < senses.size(); ++i) {
            senses[i].body.position = senses[i].body.position.moved(intents[i].move * 0.3F);
        }
        const Snapshot snapshot = director.snapshot();
        noteRunning(snapshot, lines);
        if (snapshot.squads[0].frontline && snapshot.soldiers[3].action == Action::Watch &&
            direction(intents[3].heading).x < -0.9F) {
            lines.insert("the guard watches west");
        }
    }
    for (const std::string& line : lines) {
        std::cout << line << '\n';
    }
    return sound ? 0 : 1;
}
