// A second game on the same AI: a skirmish on a text grid. It prints the map whenever a squad changes state.

#include "game.hpp"

#include <cstdlib>
#include <fstream>
#include <iostream>
#include <map>
#include <sstream>
#include <utility>

namespace example {
namespace {

constexpr const char* usage =
    "usage: grid_skirmish [--seed N] [--level field|house] [--rules FILE] [--capture FILE]";

/// From a file that `sandtable export` has written.
Tuning tuningIn(const std::string& path) {
    const std::ifstream file(path);
    require({file ? "" : "cannot read " + path});
    std::ostringstream text;
    text << file.rdbuf();
    Rulebook rulebook;
    const Status status = readRulebook(text.str(), rulebook);
    require({status ? "" : path + ":" + status.error});
    return rulebook.tuning;
}

void play(Game& game, Seconds turnLength) {
    std::map<SquadId, std::optional<SquadState>> states;
    for (int turn = 1; turn <= 1500 && !game.over(); ++turn) {
        game.playTurn();
        for (const SquadSnapshot& squad : game.director().snapshot().squads) {
            if (std::exchange(states[squad.id], squad.state) != squad.state && squad.reason != Reason::None) {
                std::cout << game.draw() << static_cast<float>(turn) * turnLength
                          << " s: " << (squad.team == TeamId{1} ? "blue" : "red") << " goes to "
                          << nameOf(squad.state.value_or(SquadState::Hold)) << " (" << describe(squad.reason)
                          << ")\n\n";
            }
        }
    }
    std::cout << game.draw() << (game.over() ? "One side is left.\n" : "Night falls.\n");
}

} // namespace
} // namespace example

int main(int argc, char** argv) {
    using namespace example;
    Options options;
    std::ofstream capture;
    for (int i = 1; i < argc; i += 2) {
        const std::string flag = i + 1 < argc ? argv[i] : "";
        if (flag == "--seed") {
            options.seed = std::strtoull(argv[i + 1], nullptr, 10);
        } else if (flag == "--level") {
            const std::string name = argv[i + 1];
            require({name == "field" || name == "house" ? "" : usage});
            options.level = name == "house" ? Level::House : Level::Field;
        } else if (flag == "--rules") {
            options.tuning = tuningIn(argv[i + 1]);
        } else {
            require({flag == "--capture" ? "" : usage});
            capture.open(argv[i + 1], std::ios::binary);
            require({capture ? "" : std::string("cannot write ") + argv[i + 1]});
        }
    }

    Game game(options);
    if (capture.is_open()) {
        require(game.director().startCapture(
            [&](std::string_view bytes) { return bool(capture << bytes << std::flush); },
            {"Grid skirmish", game.world().outlines(), {{{1}, "blue"}, {{2}, "red"}}}));
    }
    play(game, options.turnLength);
    require(game.director().stopCapture());
}
