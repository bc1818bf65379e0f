#pragma once

#include "app/cli/cli.hpp"
#include "engine/fight/fight.hpp"

#include <gmock/gmock.h>

#include "tests/support/fields.hpp"
#include "tests/support/scenes.hpp"
#include <functional>

namespace sandtable::test {

using testing::HasSubstr;
using testing::StartsWith;

std::filesystem::path sourcePath(const std::string& relative);
/// A file under `SANDTABLE_TEST_DATA`, or an empty path if it is not there.
std::filesystem::path thirdPartyPath(const std::string& relative);

/// A folder that lasts as long as the object.
class TempFolder {
public:
    TempFolder();
    TempFolder(const TempFolder&) = delete;
    TempFolder& operator=(const TempFolder&) = delete;
    ~TempFolder();

    std::string path(const std::string& name) const { return (root_ / name).string(); }
    /// Returns the file's path.
    std::string write(const std::string& name, const std::string& bytes) const;
    std::string read(const std::string& name) const;

private:
    std::filesystem::path root_;
};

/// Errors name the file "map.yaml".
Map mapFrom(const std::string& yaml, const std::vector<std::string>& overrides = {});
/// The message with which the map is refused, or "" if it is not.
std::string errorFrom(const std::string& yaml, const std::vector<std::string>& overrides = {});
LevelPtr levelFrom(const std::string& yaml, const std::vector<std::string>& overrides = {});
/// One of the maps in `tests/cases`.
LevelPtr caseNamed(const std::string& name, const std::vector<std::string>& overrides = {});
/// Only for tests of the shipped maps themselves. Any other test builds a scene.
LevelPtr shippedLevel(const std::string& name);
/// Runs a fight to its end or the time limit, showing each frame to `watch`.
Summary play(const LevelPtr& level, std::uint64_t seed, double seconds,
             const std::function<void(const Frame&)>& watch = {});
/// Every frame of such a fight.
std::vector<Frame> framesOf(const LevelPtr& level, std::uint64_t seed, double seconds);
/// The ticks at which a soldier was the agent of an event of one type, once for each event.
std::vector<Tick> ticksOf(std::span<const Frame> frames, EventType type, SoldierId agent);
/// Null if no frame passes.
template <class Test>
const Frame* firstFrame(std::span<const Frame> frames, Test test) {
    const auto found = std::find_if(frames.begin(), frames.end(), test);
    return found != frames.end() ? &*found : nullptr;
}
/// The report of a manoeuvre that a squad is running; null if it is not.
const ai::ManoeuvreReport* running(const Frame& frame, SquadId squad, std::string_view manoeuvre);
/// The states that a squad went through, in order.
std::vector<ai::SquadState> statesOf(const std::vector<Frame>& frames, SquadId squad);
/// Plays a fight and fails the test if anyone enters an obstacle, leaves the map or gets stuck.
Summary playSoundly(const LevelPtr& level, std::uint64_t seed, double seconds = 300);

struct Output {
    cli::Exit status = cli::Exit::Done;
    std::string out;
    std::string err;
};

Output sandtable(const std::vector<std::string>& arguments);

} // namespace sandtable::test
