// Loads a save of the example game's AI and, if that is accepted, plays on from it. The input is a save's
// columns: its header and checksum are added here, or nearly every input would be refused for those.
#include "example/game.hpp"

#include <sandtable/core/columns.hpp>

#include <cstdlib>
#include <fstream>

namespace {

using namespace sandtable::ai;

constexpr std::size_t headerSize = 12; // The magic and the version.

struct Idler final : CustomRole {
    std::string_view name() const override { return "idler"; }
    std::optional<Post> post(const RoleInput& /*input*/) override { return std::nullopt; }
};

} // namespace

/// With a folder in SANDTABLE_FUZZ_SEEDS, it writes the saves of one fight there.
extern "C" int LLVMFuzzerInitialize(int* /*count*/,
                                    char*** /*arguments*/) {  // NOLINT(readability-identifier-naming)
    const char* folder = std::getenv("SANDTABLE_FUZZ_SEEDS"); // NOLINT(concurrency-mt-unsafe)
    example::Game game({});
    for (int turn = 0; folder != nullptr && turn < 1000 && !game.over(); ++turn) {
        game.playTurn();
        if (turn % 25 == 0) {
            const std::string save = game.saveAi();
            std::ofstream(std::string(folder) + "/" + std::to_string(turn), std::ios::binary)
                << save.substr(headerSize + 8, save.size() - headerSize - 12);
        }
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data,
                                      std::size_t size) { // NOLINT(readability-identifier-naming)
    static example::Game game({});
    static const std::string header = game.saveAi().substr(0, headerSize);
    static Idler idler;
    Director& director = game.director();
    if (!director.load(header + chunkOf("SAVE", {reinterpret_cast<const char*>(data), size}),
                       [](SoldierDef& soldier) { soldier.role = &idler; })) {
        return 0;
    }
    const CarriedWeapon musket{{1}};
    std::vector<Senses> senses;
    for (const SoldierSnapshot& soldier : director.snapshot().soldiers) {
        const Vec3 at{10 + 9 * static_cast<float>(senses.size() % 12), 11, 0};
        senses.push_back(
            {.id = soldier.id, .body = {.position = at, .weapon = {1}}, .weapons = {&musket, 1}});
    }
    std::vector<Intent> intents(senses.size());
    for (int step = 0; step < 3; ++step) {
        static_cast<void>(director.step(0.15F, senses, intents));
    }
    std::string again;
    static_cast<void>(director.snapshot());
    static_cast<void>(director.save(again));
    return 0;
}
