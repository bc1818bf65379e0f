// Prints the replay figures in docs/performance.md.

#include "app/session/session.hpp"
#include "engine/content/io/folders.hpp"

#include <fmt/core.h>
#include <sandtable/core/random.hpp>

#include <chrono>
#include <unistd.h>

namespace sandtable {
namespace {

template <class Work>
double millisecondsFor(Work work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

/// Times a branch at the worst tick shortly before `end`, the one just ahead of a snapshot, and discards it.
double branchNear(Session& session, Tick end) {
    const Tick interval = session.recording().snapshots().interval();
    session.setPaused(true);
    session.seek(end / interval * interval - 1);
    const double milliseconds = millisecondsFor([&] {
        session.branchOff(RemoveSoldier{{1}});
        session.catchUp();
    });
    session.returnToOriginal();
    return milliseconds;
}

void reportBranch(std::string_view name, Session& session) {
    const Tick end = session.recording().last();
    const double milliseconds = branchNear(session, end);
    const SnapshotStore& snapshots = session.recording().snapshots();
    fmt::print("| {}, at minute {:.0f} | {:.0f} ms, with {:.0f} MB of snapshots {:.0f} s apart |\n", name,
               secondsAt(end) / 60, milliseconds, static_cast<double>(snapshots.bytes()) / 1e6,
               secondsAt(snapshots.interval()));
}

/// Returns megabytes a minute. Also reports a branch of a fight that is still going after half an hour.
double record(const std::vector<std::string>& overrides, std::uint64_t seed,
              const std::filesystem::path& file) {
    Session session(std::make_shared<const Level>(loadMap(dataFolder() / "maps/crossroads.yaml", overrides)),
                    seed);
    session.seek(1800 * ticksPerSecond);
    session.catchUp();
    saveReplay(file, session.recording());
    if (!session.frame().result) {
        reportBranch("A branch of a live fight", session);
    }
    return static_cast<double>(std::filesystem::file_size(file)) / 1e6 / (secondsAt(session.tick()) / 60);
}

void run() {
    const std::filesystem::path file =
        std::filesystem::temp_directory_path() / fmt::format("sandtable-{}.replay", getpid());
    double largest = 0;
    for (std::uint64_t seed = 1; seed <= 10; ++seed) {
        largest = std::max(largest, record({}, seed, file));
    }
    fmt::print("| Size, the largest of 10 fights | {:.2f} MB a minute |\n", largest);

    // Nobody can die or run dry, so all twelve fight for the whole half hour.
    const double endless = record(
        {"archetypes={rifleman: {health: 1000000}, gunner: {health: 1000000}, grenadier: {health: 1000000}}",
         "weapons={rifle: {clips: 1000}, rifle_launcher: {clips: 1000}, saw: {clips: 1000}}",
         "tuning.confidence={confident_above: 100, heroic_above: 100, worried_below: 0, panicked_below: 0}"},
        1, file);
    std::optional<Session> session;
    const double opening = millisecondsFor([&] { session.emplace(loadReplay(file).recording); });
    std::filesystem::remove(file);
    fmt::print("| Size, of a fight that lasts {:.0f} minutes | {:.2f} MB a minute |\n| Opening that replay | "
               "{:.0f} ms |\n",
               secondsAt(session->recording().last()) / 60, endless, opening);

    ai::Random random(1, 1);
    std::vector<double> seeks;
    seeks.reserve(200);
    for (int i = 0; i < 200; ++i) {
        seeks.push_back(millisecondsFor([&] {
            session->seek(
                static_cast<Tick>(random.next() % static_cast<std::uint64_t>(session->recording().last())));
            for (Tick back = 0; back <= 8 * ticksPerSecond; ++back) {
                session->recording().at(session->tick() - back,
                                        back <= 11 ? Detail::Whole
                                                   : Detail::Aims); // as the window reads them
            }
        }));
    }
    std::sort(seeks.begin(), seeks.end());
    fmt::print("| A seek, with all that the window then reads: median, worst of 200 | {:.0f}, {:.0f} ms |\n",
               seeks[100], seeks.back());

    // The first leaves the snapshots that the second starts from.
    fmt::print("| The first branch of that replay, at minute 30 | {:.0f} ms |\n",
               branchNear(*session, session->recording().last()));
    reportBranch("The next", *session);

    Session battle(std::make_shared<const Level>(loadMap(dataFolder() / "maps/battle.yaml")), 1);
    battle.seek(180 * ticksPerSecond);
    battle.catchUp();
    reportBranch("A branch of `battle`, live", battle);
}

} // namespace
} // namespace sandtable

int main() {
    try {
        sandtable::run();
    } catch (const std::exception& error) {
        fmt::print(stderr, "{}\n", error.what());
        return 2;
    }
}
