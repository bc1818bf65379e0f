// The cost of a whole tick, beside the baselines, and as the fight grows.

#include "engine/content/files.hpp"
#include "engine/fight/fight.hpp"
#include "tests/bench/speed/measure.hpp"

#include <map>
#include <numeric>
#include <sys/resource.h>

namespace sandtable::test {
namespace {

/// Microseconds an agent-update, by the number of agents, once DetourCrowd has run.
std::map<std::int64_t, double> crowdCost;

/// Summed over the soldiers.
double contactSecondsOf(const Fight& fight) {
    double minutes = 0;
    for (const Measures& team : fight.summary().measures) {
        minutes += team.coverChanges.whole;
    }
    return minutes * 60;
}

/// The thick of one fight after another: each is timed from when most of the living are in contact, until
/// they are not or half of the soldiers are dead.
class Thick {
public:
    explicit Thick(LevelPtr level) : level_(std::move(level)) {}

    /// Runs one tick.
    void step() {
        while (!fight_ || !inContact_ || living_ * 2 < level_->spawns.size()) {
            if (!fight_ || fight_->over() || living_ * 2 < level_->spawns.size()) {
                fight_.emplace(level_, FightOptions{++seed_});
                contactSeconds_ = 0;
            }
            advance();
        }
        const double start = cpuTime();
        advance();
        ticks.push_back(cpuTime() - start);
        soldierTicks += static_cast<double>(living_);
        contactTicks += static_cast<double>(living_) * share_;
    }

    std::vector<double> ticks; ///< CPU seconds.
    double soldierTicks = 0;
    double contactTicks = 0;

private:
    void advance() {
        const std::uint64_t before = fight_->summary().agentTicks;
        fight_->step();
        living_ = fight_->summary().agentTicks - before;
        if (fight_->tick() % Measurer::interval == 0) {
            const double seconds = contactSecondsOf(*fight_);
            share_ = (seconds - std::exchange(contactSeconds_, seconds)) / secondsAt(Measurer::interval) /
                     static_cast<double>(living_);
        }
        inContact_ = fight_->tick() >= Measurer::interval && share_ > 0.5;
    }

    LevelPtr level_;
    std::optional<Fight> fight_;
    std::uint64_t seed_ = 0;
    std::uint64_t living_ = 0;
    double contactSeconds_ = 0;
    double share_ = 0;
    bool inContact_ = false;
};

double runFights(benchmark::State& state, int side) {
    Thick thick(fieldOf(side, static_cast<int>(state.range(0))));
    while (state.KeepRunning()) {
        thick.step();
    }
    const double seconds = std::accumulate(thick.ticks.begin(), thick.ticks.end(), 0.0);
    const auto ticks = static_cast<double>(thick.ticks.size());
    state.counters["living"] = thick.soldierTicks / ticks;
    state.counters["in_contact"] = thick.contactTicks / thick.soldierTicks;
    state.counters["x_real_time"] = ticks / ticksPerSecond / seconds;
    state.counters["p99_over_median"] = quantile(thick.ticks, 0.99) / quantile(thick.ticks, 0.5);
    return reportCost(state, seconds, thick.soldierTicks);
}

void detourCrowd(benchmark::State& state) {
    crowdCost[state.range(0)] = runCrowd(state);
}

void box2d(benchmark::State& state) {
    runBodies(state);
}

void fullTick(benchmark::State& state) {
    const double cost = runFights(state, 200);
    if (crowdCost.contains(state.range(0))) {
        state.counters["x_detour_crowd"] = crowdCost[state.range(0)] / cost;
    }
}

/// 500 soldiers to each 200 m square.
void equalDensity(benchmark::State& state) {
    runFights(state, static_cast<int>(200 * std::sqrt(static_cast<double>(state.range(0)) / 500)));
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    state.counters["peak_MB"] = static_cast<double>(usage.ru_maxrss) / 1024;
}

void crossroads(benchmark::State& state) {
    const auto level = std::make_shared<const Level>(loadMap(dataFolder() / "maps/crossroads.yaml"));
    const double start = cpuTime();
    double simulated = 0;
    for (std::uint64_t seed = 1; state.KeepRunning(); ++seed) {
        Fight fight(level, {seed});
        while (!fight.over()) {
            fight.step();
        }
        simulated += secondsAt(fight.tick());
    }
    state.counters["x_real_time"] = simulated / (cpuTime() - start);
}

BENCHMARK(detourCrowd)->Arg(100)->Iterations(3000);
BENCHMARK(box2d)->Arg(100)->Iterations(3000);
BENCHMARK(fullTick)->Arg(100)->Iterations(3000);
BENCHMARK(detourCrowd)->Arg(1000)->Iterations(900);
BENCHMARK(box2d)->Arg(1000)->Iterations(900);
BENCHMARK(fullTick)->Arg(1000)->Iterations(900);
BENCHMARK(equalDensity)->Arg(500)->Arg(5000)->Iterations(900);
BENCHMARK(crossroads)->Iterations(40)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace sandtable::test
