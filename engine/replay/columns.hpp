#pragma once

#include "engine/fight/walker.hpp"
#include "engine/replay/vocabulary.hpp"

#include <deque>
#include <map>
#include <stdexcept>
#include <utility>

namespace sandtable {

/// Stored bytes that make no sense.
struct Unsound : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Records stored field by field: a column for each path of names, holding each number's difference from the
/// record before, with runs of zeros counted. Little changes in a tick, so little is left.
class Columns {
public:
    struct Column;

    Columns();
    Columns(const Columns&) = delete;
    Columns& operator=(const Columns&) = delete;
    ~Columns() = default;

    void nextRecord() {
        ++record_;
        keyBy(0);
    }
    /// The memory that the lists so far take up.
    std::size_t weight() const { return weight_; }

    [[gnu::always_inline]] Column* enter(const char* name) {
        Column* parent = at_;
        Column* likely = latest_->follower;
        latest_ = at_ = likely->name == name && likely->parent == parent ? likely : find(name);
        return parent;
    }
    void leave(Column* parent) { at_ = parent; }
    void keyBy(std::uint32_t key);

    struct Column {
        const char* name = "";
        std::string path;
        std::vector<Column*> children;
        Column* parent = nullptr;
        Column* follower = this; ///< Entered after this one last time, and so most likely again.
        std::size_t index = 0;
        std::string written;
        std::optional<std::string_view> unread; ///< Nothing if the file has no such column.
        std::uint64_t zeros = 0;
    };

protected:
    [[gnu::always_inline]] std::uint64_t& previous() {
        History& history = *history_;
        Track& track = history.tracks[at_->index];
        std::uint32_t& link =
            std::exchange(track.record, record_) == record_ ? history.cells[track.last].next : track.first;
        if (link == noCell) {
            return addCell(track, link);
        }
        track.last = link;
        return history.cells[link].value;
    }

    Column& column() const { return *at_; }
    std::deque<Column>& all() { return all_; }
    void addWeight(std::size_t bytes) { weight_ += bytes; }
    /// Each column that is entered from now on reads from these.
    void offer(std::map<std::string_view, std::string_view> stored) { stored_ = std::move(stored); }

private:
    static constexpr std::uint32_t noCell = UINT32_MAX;

    struct Cell {
        std::uint64_t value = 0;
        std::uint32_t next = noCell;
    };
    /// One column's chain of cells.
    struct Track {
        std::uint32_t record = 0; ///< The last that used it.
        std::uint32_t first = noCell;
        std::uint32_t last = noCell;
    };
    /// The numbers that one key had in the record before. They lie in the order of use, for the cache's sake.
    struct History {
        std::vector<Track> tracks; ///< By column.
        std::vector<Cell> cells;
    };

    Column* find(const char* name);
    std::uint64_t& addCell(Track& track, std::uint32_t& link);

    std::deque<Column> all_;
    std::vector<History> histories_; ///< By key.
    std::map<std::string_view, std::string_view> stored_;
    Column* at_;
    std::uint32_t record_ = 1;
    Column* latest_;
    History* history_ = nullptr; ///< It has a track for every column.
    std::size_t weight_ = 0;
};

class ColumnWriter : public Columns {
public:
    static constexpr bool fills = false;

    template <class T>
    void add(const T& record) {
        Walker<ColumnWriter>{*this}(
            "", const_cast<T&>(record)); // A walker changes nothing for a leaf that does not fill.
        nextRecord();
    }
    /// Call once, at the end.
    std::string bytes();

    void real(float value, double steps) { put(static_cast<std::uint64_t>(toSteps(value, steps))); }
    template <class T>
    void whole(T value) {
        put(static_cast<std::uint64_t>(value));
    }
    template <class Tag>
    void whole(ai::Id<Tag> id) {
        put(id.value);
    }
    void length(std::size_t count, std::size_t itemSize, std::size_t /*most*/) {
        addWeight(count * itemSize);
        put(count);
    }

private:
    [[gnu::always_inline]] void put(std::uint64_t value) {
        const std::uint64_t difference = value - std::exchange(previous(), value);
        difference == 0 ? void(++column().zeros) : putDifference(difference);
    }
    void putDifference(std::uint64_t difference);
};

/// The highest id of each kind that a record may hold, and the memory that all records may take.
struct ReadLimits {
    std::size_t soldiers = UINT32_MAX;
    std::size_t teams = 0;
    std::size_t weapons = 0;
    std::size_t zones = 0;
    std::size_t weight = std::size_t{64} << 20U;
};

/// Everything throws `Unsound`.
class ColumnReader : public Columns {
public:
    static constexpr bool fills = true;

    /// `bytes` and `vocabulary` must outlive the reader.
    ColumnReader(std::string_view bytes, const Vocabulary& vocabulary, const ReadLimits& limits);

    template <class T>
    T next() {
        T record{};
        Walker<ColumnReader>{*this}("", record);
        nextRecord();
        return record;
    }

    void real(float& value, double steps) {
        if (column().unread) {
            value = std::clamp(fromSteps(static_cast<std::int64_t>(take()), steps), -1e7F, 1e7F);
        }
    }
    template <class T>
    void whole(T& value) {
        if (!column().unread) {
            return;
        }
        if constexpr (std::is_enum_v<T>) {
            value = vocabulary_.translate<T>(take());
        } else if constexpr (std::is_same_v<T, int>) {
            value = static_cast<int>(
                std::clamp<std::int64_t>(static_cast<std::int64_t>(take()), -1'000'000'000, 1'000'000'000));
        } else {
            value = static_cast<T>(take());
        }
    }
    template <class Tag>
    void whole(ai::Id<Tag>& id) {
        id.value = static_cast<std::uint32_t>(column().unread ? takeUpTo(highest(id)) : 0);
    }
    void length(std::size_t& count, std::size_t itemSize, std::size_t most);

private:
    std::uint64_t take() {
        std::uint64_t& value = previous();
        if (column().zeros > 0) {
            --column().zeros;
            return value;
        }
        return value += takeDifference();
    }
    std::uint64_t takeDifference();
    std::uint64_t takeUpTo(std::uint64_t most);

    std::size_t highest(SoldierId /*id*/) const { return limits_.soldiers; }
    std::size_t highest(TeamId /*id*/) const { return limits_.teams; }
    std::size_t highest(WeaponId /*id*/) const { return limits_.weapons; }
    std::size_t highest(ZoneId /*id*/) const { return limits_.zones; }
    template <class Tag>
    static std::size_t highest(ai::Id<Tag> /*id*/) {
        return INT32_MAX;
    }

    const Vocabulary& vocabulary_;
    ReadLimits limits_;
};

std::string compress(std::string_view bytes);
/// Throws `Unsound`, also if it would grow past a limit.
std::string expand(std::string_view packed);

} // namespace sandtable
