// Fights on random maps with random loadouts, and looks for a crash, a NaN, a hang or a soldier inside a
// wall or off his floor. Every third map has buildings, and some of those a mesh.
//   soak FIRST LAST                fight on the maps of those seeds
//   soak FIRST LAST --sync-test    also check every frame against a twin that is reloaded each second
//   soak SEED                      print that map

#include "tests/soak/random_map.hpp"
#include "tests/soak/random_player.hpp"
#include "tests/support/frame_bits.hpp"

#include "engine/fight/fight_snapshot.hpp"
#include "engine/fight/frame_fields.hpp"
#include "tests/support/trespass.hpp"

#include <fmt/core.h>

#include <unistd.h>

namespace sandtable::test {
namespace {

constexpr Tick timeLimit = 120 * ticksPerSecond;
/// Hundreds of times what a fight takes, so that only a hang gets there.
constexpr unsigned patience = 200;

/// Rounding hides a NaN in a frame, so this looks at the numbers before that.
struct NanFinder : ai::Bystander {
    bool found = false;

    void real(float& value, double /*steps*/) { found = found || !std::isfinite(value); }
};

std::string faultIn(Frame frame, TrespassWatch& watch) {
    NanFinder finder;
    Walker<NanFinder>{finder}("", frame);
    return finder.found ? fmt::format("tick {}: a number is not finite", frame.tick) : watch.check(frame);
}

/// In every other fight a player takes part, over a bad link.
void checkSync(const LevelPtr& level, std::uint64_t seed) {
    Fight plain(level, {seed, timeLimit, true});
    Fight twin(level, plain.options());
    RandomPlayer player(seed);
    while (!plain.over()) {
        if (twin.tick() % ticksPerSecond == 0 && !saveAndReload(twin)) {
            throw std::runtime_error(fmt::format("tick {}: it cannot be saved", twin.tick()));
        }
        const Frame frame = plain.exactFrame();
        if (const std::string field = FrameBits(frame).firstDifference(FrameBits(twin.exactFrame()));
            !field.empty()) {
            throw std::runtime_error(fmt::format("tick {}: its twin differs in {}", frame.tick, field));
        }
        for (const Change::What& change : seed % 2 == 0 ? player.next(frame) : std::vector<Change::What>()) {
            plain.apply(change);
            twin.apply(change);
        }
        plain.step();
        twin.step();
    }
    if (!twin.over() ||
        summaryJson(plain.summary(), level->map.teams) != summaryJson(twin.summary(), level->map.teams)) {
        throw std::runtime_error("its twin has another summary");
    }
}

struct Tally {
    int fights = 0;
    int faults = 0;
    int unplayable = 0;
    int decided = 0;
    int withStuck = 0;
    std::uint64_t agentTicks = 0;
};

void fightOn(std::uint64_t seed, bool syncTest, Tally& tally) {
    Map map = readMap(parseYaml(randomMap(seed), Place::startOf("random.yaml")), assetsFor(seed));
    LevelPtr level;
    try {
        level = std::make_shared<const Level>(std::move(map));
    } catch (const InputError&) {
        ++tally.unplayable; // A squad has no room to stand.
        return;
    }
    TrespassWatch watch(*level);
    Fight fight(level, {seed, timeLimit, true});
    for (;; fight.step()) {
        if (const std::string fault = faultIn(fight.exactFrame(), watch); !fault.empty()) {
            throw std::runtime_error(fault);
        }
        if (fight.over()) {
            break;
        }
    }
    if (syncTest) {
        checkSync(level, seed);
    }
    ++tally.fights;
    tally.decided += fight.summary().result->outcome != Outcome::Timeout ? 1 : 0;
    tally.withStuck += fight.summary().stuck > 0 ? 1 : 0;
    tally.agentTicks += fight.summary().agentTicks;
}

int soak(std::uint64_t first, std::uint64_t last, bool syncTest) {
    Tally tally;
    for (std::uint64_t seed = first; seed <= last; ++seed) {
        alarm(patience);
        fmt::print(stderr, "seed {}\r", seed);
        try {
            fightOn(seed, syncTest, tally);
        } catch (const std::exception& error) {
            fmt::print("seed {}: {}\n", seed, error.what());
            ++tally.faults;
        }
    }
    fmt::print("{} faults. {} sound fights of {} soldier-ticks in all; {} decided in 120 s, {} with someone "
               "stuck. {} maps had no room for a squad.\n",
               tally.faults, tally.fights, tally.agentTicks, tally.decided, tally.withStuck,
               tally.unplayable);
    return tally.faults > 0 || tally.fights == 0 ? 1 : 0;
}

} // namespace
} // namespace sandtable::test

int main(int argc, char** argv) { // NOLINT(bugprone-exception-escape)
    if (argc == 2) {
        fmt::print("{}", sandtable::test::randomMap(std::stoull(argv[1])));
        return 0;
    }
    const bool syncTest = argc == 4 && std::string_view(argv[3]) == "--sync-test";
    return argc == 3 || syncTest ? sandtable::test::soak(std::stoull(argv[1]), std::stoull(argv[2]), syncTest)
                                 : 2;
}
