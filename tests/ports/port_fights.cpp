// Plays the same fights on every platform. `./run ports` compares what each build writes.
//   port_fights OUT        writes each fight's capture, and a save from the middle of it, into a folder
//   port_fights OUT FROM   does the same, but goes on from the saves in another folder

#include "example/game.hpp"
#include "tests/ai/skirmish.hpp"

#include <fstream>
#include <iterator>

namespace {

using namespace sandtable::ai;
using example::require;

struct Folders {
    std::string out;
    std::string from;
};

/// Saves the fight, and returns the save to go on from.
std::string exchangeSave(const Folders& folders, const std::string& name, const Director& director) {
    std::string saved;
    require(director.save(saved));
    std::ofstream(folders.out + "/" + name + ".save", std::ios::binary) << saved;
    std::ifstream theirs(folders.from + "/" + name + ".save", std::ios::binary);
    return {std::istreambuf_iterator<char>(theirs), {}};
}

template <class Play>
void capture(const std::string& path, Director& director, Play play) {
    std::ofstream file(path, std::ios::binary);
    require(director.startCapture([&](std::string_view bytes) { return bool(file << bytes); }, {}));
    play();
    require(director.stopCapture());
}

void playExample(const Folders& folders, std::uint64_t seed) {
    const std::string name = "example" + std::to_string(seed);
    example::Game game(
        {.seed = seed, .level = seed % 2 == 0 ? example::Level::House : example::Level::Field});
    const auto play = [&](int turns) {
        for (; turns > 0 && !game.over(); --turns) {
            game.playTurn();
        }
    };
    capture(folders.out + "/" + name + "_before.capture", game.director(), [&] { play(100); });
    game.loadAi(exchangeSave(folders, name, game.director()));
    capture(folders.out + "/" + name + "_after.capture", game.director(), [&] { play(900); });
}

void playSkirmish(const Folders& folders, BoxLevel& level, std::uint64_t seed) {
    const std::string name = "skirmish" + std::to_string(seed);
    Skirmish fight(
        level, {.seed = seed, .budget = seed % 2 == 0 ? std::optional(Budget{32, 2, true}) : std::nullopt},
        6);
    capture(folders.out + "/" + name + "_before.capture", fight.director, [&] { fight.run(8); });
    require(fight.director.load(exchangeSave(folders, name, fight.director)));
    capture(folders.out + "/" + name + "_after.capture", fight.director, [&] { fight.run(60); });
    require({fight.shots > 0 ? fight.error : "nobody fired"});
}

} // namespace

int main(int argc, char** argv) {
    require({argc == 2 || argc == 3 ? "" : "usage: port_fights OUT [FROM]"});
    const Folders folders{argv[1], argv[argc - 1]};
    BoxLevel level;
    require(level.sample(BoxLevel::sampling()));
    for (std::uint64_t seed = 1; seed <= 5; ++seed) {
        playExample(folders, seed);
        playSkirmish(folders, level, seed);
    }
}
