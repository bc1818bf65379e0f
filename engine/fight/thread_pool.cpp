#include "engine/fight/thread_pool.hpp"
#include <algorithm>
#include <atomic>
#include <oneapi/tbb/info.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>
#include <thread>
#include <vector>

namespace sandtable {

struct ThreadPool::Arena : tbb::task_arena {
    using task_arena::task_arena;
};

ThreadPool::ThreadPool(std::size_t threads)
    : threads_(std::clamp<std::size_t>(threads, 1, mostThreads)),
      arena_(threads_ > 1 ? std::make_unique<Arena>(static_cast<int>(threads_)) : nullptr) {}

ThreadPool::~ThreadPool() = default;

std::size_t ThreadPool::piecesFor(std::size_t soldiers) const {
    constexpr std::size_t leastSoldiers = 16;
    constexpr std::size_t piecesAThread = 8;
    return threads_ > 1 ? std::clamp<std::size_t>(soldiers / leastSoldiers, 1, threads_ * piecesAThread) : 1;
}

void ThreadPool::run(ai::Job& job, std::size_t pieces) {
    forEach(pieces, [&](std::size_t piece) { job.run(piece); });
}

void ThreadPool::forEach(std::size_t pieces, const std::function<void(std::size_t)>& work) {
    if (!arena_) {
        for (std::size_t piece = 0; piece < pieces; ++piece) {
            work(piece);
        }
        return;
    }
    // Each thread starts on the same pieces in every stage, so that their soldiers stay in its cache. It then
    // helps the others.
    std::vector<std::atomic_flag> taken(pieces);
    const auto take = [&](std::size_t piece) { taken[piece].test_and_set() ? void() : work(piece); };
    const auto runThread = [&](std::size_t thread) {
        for (std::size_t piece = thread; piece < pieces; piece += threads_) {
            take(piece);
        }
        for (std::size_t left = pieces; left > 0; --left) {
            take(left - 1);
        }
    };
#ifdef SANDTABLE_PLAIN_THREADS
    // ThreadSanitizer cannot see oneTBB's own locks, so `./run sanitize` gives it the same work on plain
    // threads.
    std::vector<std::jthread> others;
    for (std::size_t thread = 1; thread < threads_; ++thread) {
        others.emplace_back([&, thread] { runThread(ownSlot = thread); });
    }
    runThread(0);
#else
    const auto runInSlot = [&](std::size_t thread) {
        ownSlot = static_cast<std::size_t>(tbb::this_task_arena::current_thread_index());
        runThread(thread);
    };
    arena_->execute(
        [&] { tbb::parallel_for(std::size_t{0}, threads_, runInSlot, tbb::static_partitioner()); });
#endif
}

std::size_t ThreadPool::cores() {
    return static_cast<std::size_t>(tbb::info::default_concurrency());
}

} // namespace sandtable
