// Large fights: on two threads, ten thousand strong, and recorded.

#include "engine/fight/fight.hpp"
#include "engine/replay/recording.hpp"
#include "tests/bench/speed/measure.hpp"

#include <sys/resource.h>

#include <chrono>
#include <future>

namespace sandtable::test {
namespace {

/// Two seconds of a fight, in seconds of the wall clock.
double timeTurn(Fight& fight) {
    const auto start = std::chrono::steady_clock::now();
    for (Tick tick = 0; tick < 2 * ticksPerSecond; ++tick) {
        fight.step();
    }
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

/// Two fights that share nothing show what the second core is worth.
void twoThreads(benchmark::State& state) {
    const LevelPtr level = fieldOf(400, 2000);
    Fight alone(level, {});
    Fight spread(level, {.threads = 2});
    Fight left(level, {});
    Fight right(level, {});
    std::array<double, 3> seconds{};
    while (state.KeepRunning()) {
        seconds[0] += timeTurn(alone);
        seconds[1] += timeTurn(spread);
        std::future<double> other = std::async(std::launch::async, timeTurn, std::ref(left));
        const double own = timeTurn(right);
        seconds[2] += (own + other.get()) / 4;
    }
    state.counters["threads_gain"] = seconds[0] / seconds[1];
    state.counters["separate_gain"] = seconds[0] / seconds[2];
    state.counters["same_hash"] = alone.summary().hash == spread.summary().hash ? 1 : 0;
}

void tenThousand(benchmark::State& state) {
    Fight fight(fieldOf(894, 10'000), {.threads = 2});
    double slowest = 0;
    double total = 0;
    while (state.KeepRunning()) {
        const double seconds = timeTurn(fight);
        slowest = std::max(slowest, seconds);
        total += seconds;
    }
    state.counters["x_real_time"] = secondsAt(fight.tick()) / total;
    state.counters["slowest_x_real_time"] = 2 / slowest;
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    state.counters["peak_MB"] = static_cast<double>(usage.ru_maxrss) / 1024;
}

void recordingATick(benchmark::State& state) {
    const LevelPtr level = fieldOf(200, 200);
    Fight plain(level, {});
    Fight watched(level, {1, FightOptions().timeLimit, true});
    Recording recording(level, watched.options());
    recording.add(watched.frame());
    std::array<double, 3> seconds{};
    const std::clock_t began = std::clock();
    while (state.KeepRunning()) {
        const double start = cpuTime();
        plain.step();
        const double stepped = cpuTime();
        watched.step();
        Frame frame = watched.frame();
        const double described = cpuTime();
        recording.add(std::move(frame));
        seconds = {seconds[0] + stepped - start, seconds[1] + described - stepped,
                   seconds[2] + cpuTime() - described};
    }
    state.counters["frame_over_step"] = seconds[1] / seconds[0] - 1;
    state.counters["recording_over_step"] = (seconds[1] + seconds[2]) / seconds[0] - 1;
    state.counters["with_compression"] =
        static_cast<double>(std::clock() - began) / CLOCKS_PER_SEC / seconds[0] - 2;
}

BENCHMARK(twoThreads)->Iterations(10)->Unit(benchmark::kMillisecond);
BENCHMARK(tenThousand)->Iterations(10)->Unit(benchmark::kMillisecond);
BENCHMARK(recordingATick)->Iterations(900)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace sandtable::test
