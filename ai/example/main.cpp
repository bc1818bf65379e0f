// A second game on the same AI: a skirmish on a text grid. It prints the map whenever a squad changes state.
//   grid_skirmish [SEED]

#include "game.hpp"

#include <cstdlib>
#include <iostream>
#include <map>
#include <utility>

int main(int argc, char** argv) {
    using namespace example;
    Game game({"################################################################",
               "#                                                              #",
               "#            o         ####           o               ##       #",
               "#            o     o           o      o      o        ##       #",
               "# B                o           o             o                 #",
               "#        o               o          o              o           #",
               "# B      o     o         o          o    o         o         R #",
               "#              o     o         o         o     o               #",
               "# B                  o         o               o             R #",
               "#          o             o          o                 o        #",
               "# B        o      o      o          o      o          o      R #",
               "#                 o            o           o                   #",
               "# B     o             o        o      o          o           R #",
               "#       o     o       o               o          o             #",
               "# B           o            o                o            o   R #",
               "#                  o       o      o         o            o     #",
               "#      ##          o              o     ####                   #",
               "#                                                              #",
               "################################################################"},
              argc > 1 ? std::strtoull(argv[1], nullptr, 10) : 1);

    std::map<SquadId, std::optional<SquadState>> states;
    for (int turn = 1; turn <= 1500; ++turn) {
        game.playTurn();
        const Snapshot snapshot = game.director().snapshot();
        for (const SquadSnapshot& squad : snapshot.squads) {
            if (std::exchange(states[squad.id], squad.state) != squad.state && squad.state &&
                squad.reason != Reason::None) {
                std::cout << game.draw() << static_cast<float>(turn) * Game::turnLength
                          << " s: " << (squad.team == TeamId{1} ? "blue" : "red") << " goes to "
                          << nameOf(*squad.state) << " (" << describe(squad.reason) << ")\n\n";
            }
        }
        if (snapshot.squads.empty() ||
            std::all_of(snapshot.squads.begin(), snapshot.squads.end(),
                        [&](const SquadSnapshot& s) { return s.team == snapshot.squads[0].team; })) {
            std::cout << game.draw() << "One side is left.\n";
            break;
        }
    }
}
