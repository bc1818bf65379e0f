#pragma once

#include "queries/ticket.hpp"
#include <bit>
#include <optional>
#include <sandtable/ai/budget.hpp>
#include <span>

namespace sandtable::ai {

/// The rays that the host has answered or has yet to. Rays whose ends are close share an answer.
class RayCache {
public:
    /// Grows to suit a budget, and then forgets all that it knew.
    void fit(std::uint32_t raysAStep);

    /// The clear fraction, if it is known. If not, or if it is old, the ray is queued.
    std::optional<float> recall(const RayQuery& ray, Urgency urgency, Moment now);
    /// Replaces `batch` with the rays whose turn it is.
    void takeBatch(std::uint32_t most, Moment now, std::vector<RayQuery>& batch);
    void learn(const RayQuery& answer, Moment now);
    /// Forgets each ray that passes an area.
    void forget(const Box& area);

    void serialise(auto& w) {
        w("entries", entries_);
        w("queue", queue_);
        w.require(queue_.fits(entries_.size()) && entries_.size() % ways == 0,
                  "its rays do not hang together");
    }

private:
    /// A ray may be in any of so many entries in a row.
    static constexpr std::size_t ways = 4;

    struct Entry {
        std::uint64_t key = 0;
        RayQuery ray;
        Ticket ticket;

        void serialise(auto& w) {
            w("key", key);
            w("ray", ray);
            w("ticket", ticket);
        }
    };

    std::span<Entry> bucketOf(std::uint64_t key) {
        return std::span(entries_).subspan(static_cast<std::size_t>(key % (entries_.size() / ways)) * ways,
                                           ways);
    }

    std::vector<Entry> entries_;
    TicketQueue queue_;
};

} // namespace sandtable::ai
