#include "app/session/branch.hpp"
#include "engine/replay/capture_file.hpp"

#include "engine/fight/thread_pool.hpp"
#include <fmt/core.h>

namespace sandtable {
namespace {

FightOptions watching(std::uint64_t seed) {
    constexpr Tick longestWatch = 3600 * ticksPerSecond;
    // A small fight is not cut into pieces, and past this many threads a large one gains little.
    constexpr std::size_t mostUseful = 8;
    return {seed, longestWatch, true, std::min(ThreadPool::cores(), mostUseful)};
}

} // namespace

std::string cannotReproduce(const Recording& recording, Tick tick) {
    return fmt::format(
        "This build ({}) does not reproduce the recording (from {}): it first differs at tick {}.", buildId(),
        recording.build(), tick);
}

Branch::Branch(const LevelPtr& level, std::uint64_t seed)
    : line_{{level, watching(seed)}, Fight(level, watching(seed)), {}} {
    line_.recording.add(line_.fight->frame());
}

void Branch::Line::grow() {
    for (; !toRepeat.empty() && toRepeat.front().tick <= fight->tick(); toRepeat.pop_front()) {
        recording.add(toRepeat.front());
        fight->apply(toRepeat.front().what);
    }
    fight->step();
    Stopwatch stopwatch;
    stopwatch.start(System::Recording);
    recording.add(fight->frame());
    recording.snapshots().offer(*fight);
    stopwatch.stop(0);
    if (times.size() == std::size_t{10} * ticksPerSecond) {
        times.erase(times.begin());
    }
    times.push_back(fight->stopwatch().times());
    times.back().of(System::Recording) = stopwatch.times().total();
}

void Branch::grow() {
    line_.grow();
    if (original_ && original_->fight && !original_->fight->over() &&
        original_->recording.last() < recording().last()) {
        original_->grow();
    }
    try {
        if (writer_) {
            writer_->follow(recording());
        }
    } catch (const InputError& error) {
        writer_.reset();
        trouble_ = fmt::format("Recording has stopped. {}", error.what());
    }
    if (!growing()) {
        stopRecording();
    }
}

void Branch::branchOff(Tick tick, std::optional<Change::What> change) {
    const std::optional<Result>& result = recording().history().result();
    if (change) {
        quantise(*change);
    }
    if (recording().level().map.host) {
        trouble_ = onlyWatchable;
    } else if (tick == recording().last() && growing()) {
        goOn(change);
    } else if (tick == recording().last() && result &&
               (result->outcome != Outcome::Timeout || tick >= watching(0).timeLimit)) {
        trouble_ = "The fight is over by now. Go back to an earlier moment to change it.";
    } else {
        FightOptions options = watching(recording().options().seed);
        options.timeLimit = std::max(options.timeLimit, recording().options().timeLimit);
        branching_.emplace(Branching{{recording(), options}, tick, std::move(change)});
        branching_->rerun.skipToward(recording(), tick);
    }
}

void Branch::queue(Change::What change) {
    quantise(change);
    line_.toRepeat.push_back({recording().last(), std::move(change)});
}

void Branch::work() {
    Rerun& rerun = branching_->rerun;
    const Tick tick = branching_->tick;
    if (const std::optional<Tick> difference = rerun.difference()) {
        trouble_ = cannotReproduce(recording(), *difference) +
                   " It still plays, and can be branched before that tick.";
        branching_.reset();
    } else if (rerun.fight().tick() < tick) {
        rerun.step(recording());
    } else {
        stopRecording(); // The file holds the original, and stays that way.
        Line branch{recording().until(tick, rerun.fight().options()), std::move(rerun.fight()), {}};
        std::copy_if(recording().changes().begin(), recording().changes().end(),
                     std::back_inserter(branch.toRepeat),
                     [&](const Change& change) { return change.tick >= tick; });
        branchedAt_ = original_ ? std::min(branchedAt_, tick) : tick;
        if (!original_) {
            original_.emplace(std::move(line_));
        }
        line_ = std::move(branch);
        goOn(std::exchange(branching_, std::nullopt)->change);
    }
}

void Branch::goOn(const std::optional<Change::What>& change) {
    if (change && growing()) {
        line_.toRepeat = {{recording().last(), *change}};
        grow();
    }
    arrival_ = recording().last();
}

std::optional<float> Branch::progress() const {
    return branching_ ? std::optional(static_cast<float>(branching_->rerun.fight().tick()) /
                                      static_cast<float>(branching_->tick + 1))
                      : std::nullopt;
}

void Branch::returnToOriginal() {
    if (original_) {
        stopRecording();
        branching_.reset();
        line_ = std::move(*original_);
        original_.reset();
    }
}

void Branch::startRecording(const std::filesystem::path& path) {
    stopRecording();
    auto writer = std::make_unique<ReplayWriter>(path);
    writer->follow(recording());
    writer_ = std::move(writer);
    writerPath_ = path;
    if (!growing()) {
        stopRecording();
    }
}

void Branch::stopRecording() {
    try {
        if (const std::unique_ptr<ReplayWriter> writer = std::move(writer_)) {
            writer->finish(recording());
        }
    } catch (const InputError& error) {
        trouble_ = fmt::format("The end of the recording is lost. {}", error.what());
    }
}

} // namespace sandtable
