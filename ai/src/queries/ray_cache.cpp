#include "queries/ray_cache.hpp"
#include "positions/routes.hpp"
#include <sandtable/core/random.hpp>

namespace sandtable::ai {

namespace {

std::uint64_t keyOfRay(const RayQuery& ray) {
    constexpr Metres fine = 0.3F;
    // The far end of a long ray is mostly a guess at an enemy, who shifts about.
    const Metres span = groundDistance(ray.from, ray.to);
    const Metres coarse = fine * static_cast<float>(1 + int{span > 6} + 2 * int{span > 18});
    std::uint64_t key = static_cast<std::uint64_t>(ray.kind) + 2 * static_cast<std::uint64_t>(coarse / fine);
    for (const float cells : {ray.from.x / fine, ray.from.y / fine, ray.from.z / fine, ray.to.x / coarse,
                              ray.to.y / coarse, ray.to.z / fine}) {
        const auto cell = static_cast<std::int64_t>(std::floor((usable(cells / 10) ? cells : 0) + 0.37F));
        key = (key + static_cast<std::uint64_t>(cell)) * 0x9e3779b97f4a7c15;
        key ^= key >> 29U;
    }
    return Random(key, 0).next();
}

} // namespace

void RayCache::fit(std::uint32_t raysAStep) {
    const std::size_t size =
        std::bit_ceil(std::clamp<std::size_t>(std::size_t{raysAStep} * 256, 8192, 131072));
    if (size > entries_.size()) {
        entries_.assign(size, {});
        queue_.reset(size);
    }
}

std::optional<float> RayCache::recall(const RayQuery& ray, Urgency urgency, Moment now) {
    // Walls change only when the host says so, but smoke comes and goes.
    const Seconds freshFor = ray.kind == LineKind::Sight ? 3 : 20;
    const std::uint64_t key = keyOfRay(ray);
    const std::span<Entry> bucket = bucketOf(key);
    auto entry = std::ranges::find(bucket, key, &Entry::key);
    if (entry == bucket.end() && urgency == Urgency::Never) {
        return std::nullopt;
    }
    if (entry == bucket.end()) {
        entry = std::ranges::min_element(bucket, {}, [](const Entry& each) { return each.ticket.wanted; });
        *entry = {key, ray, {}};
    }
    Ticket& ticket = entry->ticket;
    if (urgency != Urgency::Never) {
        ticket.wanted = now;
        if (now - ticket.answered > freshFor) {
            queue_.want(ticket, static_cast<std::size_t>(&*entry - entries_.data()),
                        ticket.known() ? Urgency::Learning : urgency, now);
        }
    }
    return ticket.known() ? std::optional(entry->ray.clearFraction) : std::nullopt;
}

void RayCache::takeBatch(std::uint32_t most, Moment now, std::vector<RayQuery>& batch) {
    batch.clear();
    queue_.serve(entries_, most, now, [&](const Entry& entry) {
        batch.push_back({entry.ray.from, entry.ray.to, entry.ray.kind});
    });
}

void RayCache::learn(const RayQuery& answer, Moment now) {
    const std::uint64_t key = keyOfRay(answer);
    for (Entry& entry : entries_.empty() ? std::span<Entry>() : bucketOf(key)) {
        if (entry.key == key && entry.ticket.state != TicketState::Idle) {
            entry.ray.clearFraction = clamp01(answer.clearFraction);
            entry.ticket.answer(now);
        }
    }
}

void RayCache::forget(const Box& area) {
    for (Entry& entry : entries_) {
        if (entry.key != 0 && passesNear(std::array{entry.ray.from, entry.ray.to}, area)) {
            entry = {};
        }
    }
}

} // namespace sandtable::ai
