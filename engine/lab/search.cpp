#include "engine/lab/search.hpp"

#include "engine/blunders/finder.hpp"
#include "engine/blunders/where.hpp"

#include <fmt/format.h>

#include "engine/fight/thread_pool.hpp"
#include <mutex>
#include <thread>

namespace sandtable {
namespace {

/// Searches one fight, for blunders or for matches.
class FightSearch {
public:
    FightSearch(const Level& level, const std::optional<std::string>& where) : level_(level), finder_(level) {
        if (where) {
            where_.emplace(level, *where);
        }
    }

    BlunderFinder& finder() { return finder_; }

    void watch(const Fight& fight) { where_ ? watch(fight.frame()) : finder_.watch(fight); }

    void watch(const Frame& frame) {
        finder_.watch(frame);
        if (where_) {
            where_->watch(frame, matches_);
            leftOut_ += matches_.size() - std::min(matches_.size(), SearchResult::mostKept);
            matches_.resize(std::min(matches_.size(), SearchResult::mostKept));
        }
    }

    void addTo(SearchResult& result, const Roster& roster, std::uint64_t seed) const {
        const Map& map = level_.map;
        ++result.runs;
        result.leftOut += leftOut_;
        for (std::size_t i = 0; i < map.teams.size(); ++i) {
            result.soldierMinutes += finder_.soldierMinutes(TeamId::fromIndex(i));
        }
        for (const Match& match : matches_) {
            const SoldierId shown = map.shown(match.soldier);
            result.found.push_back({seed,
                                    {},
                                    match.tick,
                                    shown,
                                    roster.teamOf(match.soldier),
                                    match.place,
                                    0,
                                    0,
                                    fmt::format("The condition turns true of soldier {}.", shown.value)});
        }
        for (const Blunder& b : where_ ? std::span<const Blunder>() : finder_.found()) {
            result.found.push_back({seed, b.kind, b.tick, map.shown(b.soldier), roster.teamOf(b.soldier),
                                    b.place, b.lasted, b.severity(), describe(b, &map)});
        }
    }

private:
    const Level& level_;
    BlunderFinder finder_;
    std::optional<WhereWatch> where_;
    std::vector<Match> matches_;
    std::size_t leftOut_ = 0;
};

void keepTheFirst(SearchResult& result) {
    std::ranges::sort(result.found, {}, [](const FoundMoment& m) {
        return std::tuple{-m.severity, m.seed, m.tick, m.soldier, m.kind};
    });
    const std::size_t kept = std::min(result.found.size(), SearchResult::mostKept);
    result.leftOut += result.found.size() - kept;
    result.found.resize(kept);
}

void noteWhatIsLacking(const Level& level, bool shots, bool hits, SearchResult& result) {
    constexpr std::string_view noShots =
        "it has no shots; a game gives them with noteShot, or note_shot in C and Python";
    constexpr std::string_view noHits = "none of its shots names whom it hit";
    constexpr std::string_view noObstacles = "it has no obstacles; a game gives them in CaptureDef";
    for (const BlunderKind kind : {BlunderKind::WallFire, BlunderKind::IdleUnderFire, BlunderKind::WrongSide,
                                   BlunderKind::FriendlyFire, BlunderKind::WrongWay, BlunderKind::Bunching}) {
        const bool needsObstacles = kind == BlunderKind::WallFire || kind == BlunderKind::IdleUnderFire ||
                                    kind == BlunderKind::WrongSide;
        // With cover and no outlines, the game has walls that the file does not show.
        const bool wallsUnknown =
            level.map.obstacles.empty() && (!level.map.host->cover.empty() || kind == BlunderKind::WrongSide);
        if (!shots) {
            result.lacking.emplace_back(kind, noShots);
        } else if (needsObstacles && wallsUnknown) {
            result.lacking.emplace_back(kind, noObstacles);
        } else if (kind == BlunderKind::FriendlyFire && !hits) {
            result.lacking.emplace_back(kind, noHits);
        }
    }
    std::erase_if(result.found, [&](const FoundMoment& moment) {
        return std::ranges::any_of(result.lacking,
                                   [&](const auto& lack) { return moment.kind == lack.first; });
    });
}

} // namespace

SearchResult searchFights(const LevelPtr& level, Seeds seeds, Tick timeLimit,
                          const std::optional<std::string>& where, unsigned jobs, LabProgress& progress) {
    const Roster roster(level);
    SearchResult result;
    std::mutex guard;
    std::atomic<std::uint64_t> next = 0;
    std::atomic<bool> failed = false;
    std::map<std::uint64_t, std::exception_ptr> errors;
    progress.total = seeds.count();
    const auto fightOn = [&](std::uint64_t seed) {
        FightSearch search(*level, where);
        Fight fight(level, {seed, timeLimit});
        for (search.watch(fight); !fight.over() && !progress.cancelled; search.watch(fight)) {
            fight.step();
        }
        if (const std::scoped_lock lock(guard); fight.over()) {
            search.addTo(result, roster, seed);
            ++progress.done;
            if (result.found.size() > 2 * SearchResult::mostKept) {
                keepTheFirst(result);
            }
        }
    };
    const auto work = [&] {
        for (std::uint64_t i = next++; i < seeds.count() && !progress.cancelled && !failed; i = next++) {
            try {
                fightOn(seeds.first + i);
            } catch (...) {
                const std::scoped_lock lock(guard);
                failed = true;
                errors[i] = std::current_exception();
            }
        }
    };
    {
        const std::size_t threads = jobs > 0 ? jobs : ThreadPool::cores();
        std::vector<std::jthread> workers;
        while (workers.size() < std::min<std::uint64_t>(threads, seeds.count())) {
            workers.emplace_back(work);
        }
    }
    if (failed) {
        std::rethrow_exception(errors.begin()->second);
    }
    keepTheFirst(result);
    return result;
}

SearchResult searchRecording(const Recording& recording, const std::optional<std::string>& where) {
    FightSearch search(recording.level(), where);
    std::span<const Change> changes = recording.changes();
    bool shots = false;
    bool hits = false;
    for (Tick tick = recording.first(); tick <= recording.last(); ++tick) {
        for (; !changes.empty() && changes.front().tick < tick; changes = changes.subspan(1)) {
            search.finder().note(changes.front().what);
        }
        const Frame& frame = recording.at(tick);
        shots = shots || std::ranges::count(frame.events, EventType::Shot, &Event::type) > 0;
        hits = hits || std::ranges::count(frame.events, EventType::Hit, &Event::type) > 0;
        search.watch(frame);
        recording.tidy();
    }
    SearchResult result;
    search.addTo(result, recording.roster(), recording.options().seed);
    if (recording.level().map.host && !where) {
        noteWhatIsLacking(recording.level(), shots, hits, result);
    }
    keepTheFirst(result);
    return result;
}

} // namespace sandtable
