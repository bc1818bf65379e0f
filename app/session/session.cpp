#include "app/session/session.hpp"

#include <chrono>

namespace sandtable {
namespace {

constexpr Tick longestWatch = 3600 * ticksPerSecond;

double wallClock() {
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

Fight watchedFight(const LevelPtr& level, std::uint64_t seed) {
    return {level, {seed, longestWatch, true}};
}

} // namespace

Session::Session(LevelPtr level, std::uint64_t seed)
    : level_(std::move(level)), seed_(seed), fight_(watchedFight(level_, seed)) {
    history_.add(fight_.frame());
}

void Session::restart(std::uint64_t seed) {
    seed_ = seed;
    fight_ = watchedFight(level_, seed);
    history_ = History();
    history_.add(fight_.frame());
    playhead_ = 0;
    destination_.reset();
}

void Session::simulateTick() {
    const double start = wallClock();
    fight_.step();
    tickCost_ += (wallClock() - start - tickCost_) * 0.03;
    history_.add(fight_.frame());
}

void Session::advance(double elapsed, double workLimit) {
    const double wanted =
        destination_ ? *destination_ : playhead_ + (paused_ ? 0 : elapsed * speed_ * ticksPerSecond);
    const double deadline = wallClock() + workLimit;
    while (history_.last() < wanted && !fight_.over()) {
        simulateTick();
        if (wallClock() > deadline) {
            break;
        }
    }
    playhead_ = std::clamp<double>(wanted, history_.first(), history_.last());
    if (playhead_ >= wanted || fight_.over()) {
        destination_.reset();
    }
}

void Session::seek(Tick tick) {
    destination_ = tick;
    advance(0, 0);
}

void Session::stepBy(Tick ticks) {
    setPaused(true);
    seek(tick() + ticks);
}

void Session::skipToAction() {
    constexpr Tick longestWait = 60 * ticksPerSecond;
    constexpr Tick warmUp = 9 * ticksPerSecond;
    const auto shooting = [&] {
        return std::any_of(fight_.events().begin(), fight_.events().end(),
                           [](const Event& e) { return e.type == EventType::Shot; });
    };
    while (!fight_.over() && !shooting() && fight_.tick() < longestWait) {
        simulateTick();
    }
    seek(fight_.tick() + warmUp);
    catchUp();
}

void Session::setPaused(bool paused) {
    paused_ = paused;
    playhead_ = paused ? tick() : playhead_;
}

void Session::shiftSpeed(int notches) {
    const auto now =
        std::lower_bound(playbackSpeeds.begin(), playbackSpeeds.end(), speed_) - playbackSpeeds.begin();
    speed_ = playbackSpeeds[static_cast<std::size_t>(
        std::clamp<std::ptrdiff_t>(now + notches, 0, playbackSpeeds.size() - 1))];
}

void Session::selectNext(bool forward) {
    const std::vector<ai::SoldierSnapshot>& living = frame().minds.soldiers;
    if (living.empty()) {
        return;
    }
    if (forward) {
        const auto next =
            std::find_if(living.begin(), living.end(), [&](const auto& s) { return s.id > selected_; });
        selected_ = next != living.end() ? next->id : living.front().id;
    } else {
        const auto next =
            std::find_if(living.rbegin(), living.rend(), [&](const auto& s) { return s.id < selected_; });
        selected_ = next != living.rend() ? next->id : living.back().id;
    }
}

} // namespace sandtable
