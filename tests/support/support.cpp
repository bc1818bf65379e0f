#include "tests/support/support.hpp"

#include "engine/content/map/override.hpp"
#include "tests/support/trespass.hpp"

#include <fmt/core.h>

#include <cstdlib>
#include <sstream>

namespace sandtable::test {

namespace fs = std::filesystem;

fs::path sourcePath(const std::string& relative) {
    return fs::path(SANDTABLE_SOURCE_DIR) / relative;
}

fs::path thirdPartyPath(const std::string& relative) {
    const char* folder =
        std::getenv("SANDTABLE_TEST_DATA"); // NOLINT(concurrency-mt-unsafe): nothing sets it here
    return folder != nullptr && fs::exists(fs::path(folder) / relative) ? fs::path(folder) / relative
                                                                        : fs::path();
}

TempFolder::TempFolder() {
    std::string pattern = (fs::temp_directory_path() / "sandtable-test-XXXXXX").string();
    if (mkdtemp(pattern.data()) == nullptr) {
        throw std::runtime_error("cannot make a temporary folder");
    }
    root_ = pattern;
}

TempFolder::~TempFolder() {
    std::error_code ignored;
    fs::remove_all(root_, ignored);
}

std::string TempFolder::write(const std::string& name, const std::string& bytes) const {
    fs::create_directories((root_ / name).parent_path());
    writeFile(root_ / name, bytes);
    return path(name);
}

std::string TempFolder::read(const std::string& name) const {
    return readBytes(root_ / name, 1024 * megabyte);
}

Map mapFrom(const std::string& yaml, const std::vector<std::string>& overrides) {
    static const Assets assets = loadStockAssets();
    Node root = parseYaml(yaml, Place::startOf("map.yaml"));
    applyOverrides(root, overrides);
    return readMap(root, assets);
}

std::string errorFrom(const std::string& yaml, const std::vector<std::string>& overrides) {
    try {
        levelFrom(yaml, overrides);
    } catch (const InputError& error) {
        return error.what();
    }
    return "";
}

LevelPtr levelFrom(const std::string& yaml, const std::vector<std::string>& overrides) {
    return std::make_shared<const Level>(mapFrom(yaml, overrides));
}

LevelPtr caseNamed(const std::string& name, const std::vector<std::string>& overrides) {
    return levelFrom(readText(sourcePath("tests/cases/" + name + ".yaml"), megabyte), overrides);
}

LevelPtr shippedLevel(const std::string& name) {
    return std::make_shared<const Level>(loadMap(sourcePath("maps/" + name + ".yaml")));
}

Summary play(const LevelPtr& level, std::uint64_t seed, double seconds,
             const std::function<void(const Frame&)>& watch) {
    Fight fight(level, {seed, tickAt(seconds), bool(watch)});
    for (;; fight.step()) {
        if (watch) {
            watch(fight.frame());
        }
        if (fight.over()) {
            return fight.summary();
        }
    }
}

std::vector<Frame> framesOf(const LevelPtr& level, std::uint64_t seed, double seconds) {
    std::vector<Frame> frames;
    play(level, seed, seconds, [&](const Frame& frame) { frames.push_back(frame); });
    return frames;
}

std::vector<Tick> ticksOf(std::span<const Frame> frames, EventType type, SoldierId agent) {
    std::vector<Tick> ticks;
    for (const Frame& frame : frames) {
        for (const Event& event : frame.events) {
            if (event.type == type && event.agent == agent) {
                ticks.push_back(frame.tick);
            }
        }
    }
    return ticks;
}

const ai::ManoeuvreReport* running(const Frame& frame, SquadId squad, std::string_view manoeuvre) {
    if (frame.squad(squad) == nullptr) {
        return nullptr;
    }
    for (const ai::ManoeuvreReport& report : frame.squad(squad)->manoeuvres) {
        if (report.name == manoeuvre && report.state == ai::ManoeuvreState::Running) {
            return &report;
        }
    }
    return nullptr;
}

std::vector<ai::SquadState> statesOf(const std::vector<Frame>& frames, SquadId squad) {
    std::vector<ai::SquadState> states;
    for (const Frame& frame : frames) {
        const ai::SquadSnapshot* snapshot = frame.squad(squad);
        if (snapshot != nullptr && snapshot->state && (states.empty() || states.back() != *snapshot->state)) {
            states.push_back(*snapshot->state);
        }
    }
    return states;
}

Summary playSoundly(const LevelPtr& level, std::uint64_t seed, double seconds) {
    TrespassWatch watch(*level);
    Fight fight(level, {seed, tickAt(seconds)});
    std::string trespass = watch.check(fight.exactFrame());
    while (trespass.empty() && !fight.over()) {
        fight.step();
        trespass = watch.check(fight.exactFrame());
    }
    EXPECT_EQ(trespass, "") << "seed " << seed;
    EXPECT_EQ(fight.summary().stuck, 0) << "seed " << seed;
    return fight.summary();
}

Output sandtable(const std::vector<std::string>& arguments) {
    std::ostringstream out;
    std::ostringstream err;
    const cli::Exit status = cli::run(arguments, {out, err});
    return {status, out.str(), err.str()};
}

} // namespace sandtable::test
