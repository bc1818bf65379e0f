#include "engine/fight/profile.hpp"

#include <algorithm>
#include <numeric>
#include <vector>

namespace sandtable {

float TickTimes::total() const {
    return std::accumulate(micros.begin(), micros.end(), 0.0F);
}

void Stopwatch::start(System system) {
    times_ = {};
    since_ = std::chrono::steady_clock::now();
    running_ = system;
    started_ = true;
}

System Stopwatch::switchTo(System system) {
    if (started_) {
        const auto now = std::chrono::steady_clock::now();
        times_.of(running_) +=
            std::chrono::duration<float, std::micro>(now - std::exchange(since_, now)).count();
    }
    return std::exchange(running_, system);
}

void Stopwatch::begin(ai::Stage stage) {
    constexpr std::array byStage{System::Beliefs, System::Squads, System::Soldiers};
    switchTo(byStage[static_cast<std::size_t>(stage)]);
}

void Stopwatch::stop(std::size_t soldiers) {
    switchTo(System::Senses);
    times_.soldiers = static_cast<std::uint32_t>(soldiers);
    started_ = false;
}

Profile::Profile(std::span<const TickTimes> ticks) {
    if (ticks.empty()) {
        return;
    }
    const auto count = static_cast<double>(ticks.size());
    std::array<double, systems.size()> sums{};
    std::vector<float> totals;
    for (const TickTimes& tick : ticks) {
        std::transform(sums.begin(), sums.end(), tick.micros.begin(), sums.begin(), std::plus());
        soldiers += tick.soldiers / count;
        totals.push_back(tick.total());
    }
    std::transform(sums.begin(), sums.end(), mean.micros.begin(),
                   [&](double sum) { return static_cast<float>(sum / count); });
    std::sort(totals.begin(), totals.end());
    median = totals[totals.size() / 2];
    slowestHundredth = totals[(totals.size() - 1) * 99 / 100];
    slowest = totals.back();
}

} // namespace sandtable
