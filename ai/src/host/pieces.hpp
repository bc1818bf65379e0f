#pragma once

#include "context.hpp"
#include "team/team.hpp"
#include <memory>
#include <sandtable/ai/jobs.hpp>

namespace sandtable::ai {

/// A share of one stage of a step, with all that it writes. The shares are gathered in order afterwards, so a
/// fight is the same however many there are.
struct alignas(64) Piece final : DecisionSink {
    std::size_t first = 0; ///< Its turns run from this up to `last`.
    std::size_t last = 0;
    bool callsHost = false; ///< One of its soldiers has a selector or a role.
    Status fault;
    std::vector<std::pair<std::size_t, Requests>> requests; ///< By turn.
    // A piece that runs alone uses those of the step instead of these.
    CheckedWorld world;
    Scratch scratch;
    std::vector<Decision> decisions;

    explicit Piece(const CheckedWorld& shared) : world(shared) {}
    void record(const Decision& decision) override { decisions.push_back(decision); }
};

/// Spreads the stages of a step over the host's threads, if it has any and there is enough to do.
class Pieces {
public:
    /// Shares out so many turns. `jobs` may be null.
    void divide(std::size_t turns, JobSystem* jobs, const CheckedWorld& world) {
        constexpr std::size_t leastTurns = 16;
        constexpr std::size_t piecesAThread = 8;
        const std::size_t threads =
            jobs != nullptr && !world.rationed() ? std::min<std::size_t>(jobs->threads(), 64) : 1;
        jobs_ = jobs;
        count_ = threads > 1 ? std::clamp<std::size_t>(turns / leastTurns, 1, threads * piecesAThread) : 1;
        while (all_.size() < count_) {
            all_.push_back(std::make_unique<Piece>(world));
        }
        for (std::size_t i = 0; i < count_; ++i) {
            Piece& piece = *all_[i];
            piece.first = turns * i / count_;
            piece.last = turns * (i + 1) / count_;
            piece.callsHost = false;
            piece.fault = {};
            piece.world.ration(nullptr);
            piece.requests.clear();
            piece.requests.reserve(turns / count_ + 1);
        }
    }

    bool several() const { return count_ > 1; }
    std::span<const std::unique_ptr<Piece>> all() const { return std::span(all_).first(count_); }

    /// Calls `work` with a context and a piece, for each. Those that are `heldBack` run on this thread,
    /// afterwards.
    template <class HeldBack, class Work>
    void run(const Context& ctx, HeldBack heldBack, Work work) {
        if (!several()) {
            work(ctx, *all_[0], 0);
            return;
        }
        const auto runOne = [&](std::size_t index) {
            Piece& piece = *all_[index];
            work(ctx.movedTo(piece.world, piece.scratch, ctx.sink != nullptr ? &piece : nullptr), piece,
                 index);
        };
        Task task([&](std::size_t index) {
            if (index < count_ && !heldBack(*all_[index])) {
                runOne(index);
            }
        });
        jobs_->run(task, count_);
        for (std::size_t i = 0; i < count_; ++i) {
            if (heldBack(*all_[i])) {
                runOne(i);
            }
            gather(ctx, *all_[i]);
        }
    }

private:
    template <class Function>
    class Task final : public Job {
    public:
        explicit Task(Function function) : function_(function) {}
        void run(std::size_t piece) override { function_(piece); }

    private:
        Function function_;
    };

    static void gather(const Context& ctx, Piece& piece) {
        for (const Decision& decision : piece.decisions) {
            ctx.sink->record(decision);
        }
        piece.decisions.clear();
        const char* fault = piece.world.takeFault();
        ctx.world.passes(fault == nullptr, fault);
    }

    JobSystem* jobs_ = nullptr;
    std::size_t count_ = 0;
    std::vector<std::unique_ptr<Piece>> all_;
};

} // namespace sandtable::ai
