// The cost of a whole tick, beside the baselines, and as the fight grows.

#include "engine/content/io/files.hpp"
#include "engine/content/io/folders.hpp"
#include "engine/fight/fight.hpp"
#include "tests/bench/speed/measure.hpp"

#include <sys/resource.h>

namespace sandtable::test {
namespace {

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
class Thick final : public Contender {
public:
    explicit Thick(LevelPtr level) : level_(std::move(level)) {}

    void step() override {
        while (!fight_ || !inContact_ || living_ * 2 < level_->spawns.size()) {
            if (!fight_ || fight_->over() || living_ * 2 < level_->spawns.size()) {
                fight_.emplace(level_, FightOptions{++seed_});
                contactSeconds_ = 0;
            }
            advance();
        }
        const double start = cpuTime();
        advance();
        ticks_.push_back(cpuTime() - start);
        charge(ticks_.back(), static_cast<double>(living_));
        contactTicks_ += static_cast<double>(living_) * share_;
    }

    void report(benchmark::State& state) const {
        const auto ticks = static_cast<double>(ticks_.size());
        state.counters["sandtable_us"] = microsEach();
        state.counters["living"] = updates() / ticks;
        state.counters["in_contact"] = contactTicks_ / updates();
        state.counters["x_real_time"] = ticks / ticksPerSecond / seconds();
        state.counters["p99_over_median"] = quantile(ticks_, 0.99) / quantile(ticks_, 0.5);
    }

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
    std::vector<double> ticks_; ///< CPU seconds.
    double contactTicks_ = 0;
};

/// Each runs two seconds' ticks in turn, so that whatever else the machine is doing slows them all alike.
void takeTurns(benchmark::State& state, std::initializer_list<Contender*> contenders) {
    while (state.KeepRunning()) {
        for (Contender* contender : contenders) {
            for (Tick tick = 0; tick < 2 * ticksPerSecond; ++tick) {
                contender->step();
            }
        }
    }
}

void sideBySide(benchmark::State& state) {
    const LevelPtr level = fieldOf(200, static_cast<int>(state.range(0)));
    Thick fights(level);
    const std::unique_ptr<Contender> crowd = detourCrowdOn(*level);
    const std::unique_ptr<Contender> bodies = box2dOn(*level);
    takeTurns(state, {&fights, crowd.get(), bodies.get()});
    fights.report(state);
    state.counters["detour_crowd_us"] = crowd->microsEach();
    state.counters["box2d_us"] = bodies->microsEach();
    state.counters["x_detour_crowd"] = crowd->microsEach() / fights.microsEach();
}

void from500To5000(benchmark::State& state) {
    Thick small(fieldOf(200, 500));
    Thick large(fieldOf(632, 5000));
    takeTurns(state, {&small, &large});
    large.report(state);
    state.counters["at_500_us"] = small.microsEach();
    state.counters["growth"] = large.microsEach() / small.microsEach();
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

BENCHMARK(sideBySide)->Arg(100)->Iterations(100)->Unit(benchmark::kMillisecond);
BENCHMARK(sideBySide)->Arg(1000)->Iterations(20)->Unit(benchmark::kMillisecond);
BENCHMARK(from500To5000)->Iterations(15)->Unit(benchmark::kMillisecond);
BENCHMARK(crossroads)->Iterations(40)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace sandtable::test
