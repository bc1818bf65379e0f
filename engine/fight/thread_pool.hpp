#pragma once

#include <functional>
#include <memory>
#include <sandtable/ai/jobs.hpp>

namespace sandtable {

/// The threads over which one fight's tick is spread.
class ThreadPool final : public ai::JobSystem {
public:
    static constexpr std::size_t mostThreads = 64;

    /// With one, it starts none.
    explicit ThreadPool(std::size_t threads);
    ThreadPool(const ThreadPool&) = delete;
    ThreadPool& operator=(const ThreadPool&) = delete;
    ~ThreadPool() override;

    std::size_t threads() const override { return threads_; }
    void run(ai::Job& job, std::size_t pieces) override;

    /// Calls `work` with each number below `pieces`. What one of the calls throws is thrown from here.
    void forEach(std::size_t pieces, const std::function<void(std::size_t)>& work);
    /// Those that this process may use.
    static std::size_t cores();

    /// How many pieces so many soldiers are worth cutting into.
    std::size_t piecesFor(std::size_t soldiers) const;
    /// Calls `work` with each piece, and with its share of `items`: from `first` up to `last`.
    template <class Work>
    void share(std::size_t items, Work work) {
        const std::size_t pieces = piecesFor(items);
        const auto runPiece = [&](std::size_t piece) {
            work(piece, items * piece / pieces, items * (piece + 1) / pieces);
        };
        pieces == 1 ? runPiece(0) : forEach(pieces, std::ref(runPiece));
    }

    /// Which of the pool's threads this is. It is 0 for the one that steps the fight.
    static std::size_t slot() { return ownSlot; }

private:
    struct Arena;

    static inline thread_local std::size_t ownSlot = 0;
    std::size_t threads_;
    std::unique_ptr<Arena> arena_;
};

} // namespace sandtable
