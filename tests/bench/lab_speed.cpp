// Times 1,000 fights of crossroads on one core and on two, and shows that memory does not grow with simulated
// time.

#include "engine/content/io/files.hpp"
#include "engine/content/io/folders.hpp"
#include "engine/content/map/override.hpp"
#include "engine/lab/study.hpp"

#include <chrono>
#include <fmt/format.h>
#include <sys/resource.h>

namespace {

double peakMegabytes() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return static_cast<double>(usage.ru_maxrss) / 1024;
}

double timeOf(const sandtable::Plan& plan, unsigned jobs) {
    sandtable::LabProgress progress;
    const auto start = std::chrono::steady_clock::now();
    runPlan(plan, jobs, {}, progress);
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

} // namespace

int main() {
    using namespace sandtable;
    const Node map = loadYaml(dataFolder() / "maps/crossroads.yaml");
    Node endless = map;
    applyOverrides(endless, std::array<std::string, 3>{
                                "tuning.damage.head=0",
                                "archetypes={rifleman: {health: 1000000}, gunner: {health: 1000000}}",
                                "tuning.fight.rout_time=100000"});
    for (const int minutes : {5, 120}) {
        timeOf(planSweep(endless, loadStockAssets(), {}, {1, 2}, minutes * 60 * ticksPerSecond), 2);
        fmt::print("Peak memory after fights of {} minutes: {:.1f} MB\n", minutes, peakMegabytes());
    }
    const Plan plan = planSweep(map, loadStockAssets(), {}, {1, 1000}, 300 * ticksPerSecond);
    const double one = timeOf(plan, 1);
    const double two = timeOf(plan, 2);
    fmt::print("1,000 fights: {:.1f} s on one core and {:.1f} s on two, {:.2f} times as fast; peak memory "
               "{:.1f} MB\n",
               one, two, one / two, peakMegabytes());
}
