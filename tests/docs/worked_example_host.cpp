// Lets four soldiers stand about, has one of them hit, and prints what he and his squad are then running.
#include "../ai/plain.hpp"

#include <sandtable/ai/director.hpp>

#include <iostream>

int main() {
    using namespace sandtable::ai;
    Plain plain;
    Director director(plain);
    bool sound = bool(director.addSquad({.id = {1}, .team = {1}}));
    std::array<Senses, 4> senses;
    for (std::uint32_t i = 0; i < senses.size(); ++i) {
        sound = sound && director.addSoldier({{i + 1}, {1}});
        senses[i] = {.id = {i + 1}, .body = {.position = {50, 50.0F + static_cast<float>(i), 0}}};
    }
    std::array<Intent, 4> intents;
    for (int step = 0; step < 10; ++step) {
        senses[0].damage = step == 5 ? 10 : 0;
        sound = sound && director.step(0.1F, senses, intents);
    }
    const Snapshot snapshot = director.snapshot();
    for (std::size_t row = 0; row < snapshot.actions.size(); ++row) {
        if (const ActionReport& report = snapshot.soldiers[0].actions[row];
            report.state == ActionState::Running) {
            std::cout << snapshot.actions[row].name << ": " << report.words << '\n';
        }
    }
    for (const ManoeuvreReport& report : snapshot.squads[0].manoeuvres) {
        if (report.state == ManoeuvreState::Running) {
            std::cout << report.name << ": " << report.words << '\n';
        }
    }
    return sound ? 0 : 1;
}
