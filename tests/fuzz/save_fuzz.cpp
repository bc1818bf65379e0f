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

std::size_t takeLength(std::string_view& in) {
    std::size_t length = 0;
    for (unsigned shift = 0; shift < 28 && !in.empty(); shift += 7) {
        const auto byte = static_cast<unsigned char>(in.front());
        in.remove_prefix(1);
        length |= std::size_t{byte & 0x7FU} << shift;
        if (byte < 0x80) {
            break;
        }
    }
    return length;
}

/// The numbers of one column, by chance. Columns follow their count and their names.
std::string_view someColumn(std::string_view bytes, std::size_t chance) {
    const std::size_t count = std::clamp<std::size_t>(takeLength(bytes), 1, 10'000);
    std::string_view column;
    for (std::size_t i = 0; i <= count + chance % count; ++i) {
        const std::size_t length = takeLength(bytes);
        column = bytes.substr(0, length);
        bytes.remove_prefix(column.size());
    }
    return column;
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming)
extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t most);

/// Most of a save is names and lengths, where any change is refused at once. So three changes in four stay
/// within one column.
extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t most,
                                               unsigned seed) {
    const std::string_view all(reinterpret_cast<const char*>(data), size);
    const std::string_view column = someColumn(all, seed / 4);
    if (seed % 4 == 0 || column.empty()) {
        return LLVMFuzzerMutate(data, size, most);
    }
    LLVMFuzzerMutate(data + (column.data() - all.data()), column.size(), column.size());
    return size;
}

/// With a folder in SANDTABLE_FUZZ_SEEDS, it writes the saves of one fight there.
extern "C" int LLVMFuzzerInitialize(int* /*count*/, char*** /*arguments*/) {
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

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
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
// NOLINTEND(readability-identifier-naming)
